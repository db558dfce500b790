package overlay

import (
	"image"

	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// keyboard is who has the arrows while the game is paused with the dock open: the tree or, after Enter, the controls.
type keyboard struct {
	steering bool    // the controls have them
	typed    bool    // a field had the keys on the last update, so an Enter was its own
	turned   bool    // the tab has been turned by its key, and the focus has yet to follow
	content  ui.Rect // of the open tab
}

var steps = map[treeview.Command]image.Point{treeview.Up: {Y: -1}, treeview.Down: {Y: 1}, treeview.Fold: {X: -1}, treeview.Unfold: {X: 1}}

func (m *model) studying() bool { return m.panes.Docked() && m.Clock.Paused() }

// drew notes where the open tab was drawn, and brings the focus there if the tab has been turned.
func (k *keyboard) drew(kit *widgets.Kit, content ui.Rect) {
	if k.content = content; k.turned {
		k.turned = false
		kit.FocusOn(content)
	}
}

// enter gives the arrows to the open tab's controls. Once they have them, it presses the one in focus.
func (k *keyboard) enter(m *model) {
	switch {
	case !m.studying():
	case m.Kit.Steering():
		m.Kit.Navigate(widgets.Input{Accept: true})
	default:
		m.Kit.FocusOn(k.content)
	}
}

// steer gives one of the tree's keys to the controls if they have the arrows, and reports whether it did.
func (k *keyboard) steer(m *model, command treeview.Command) bool {
	if k.steering && (!m.studying() || command == treeview.Follow) {
		m.Kit.Blur()
	}
	if k.steering = m.studying() && m.Kit.Steering(); k.steering {
		m.Kit.Navigate(widgets.Input{Move: steps[command]})
	}
	return k.steering
}

// sideways lets the left and right arrows work a control.
func sideways(by func(step int)) widgets.Option {
	return widgets.Steer(func(step image.Point) bool {
		if step.X != 0 {
			by(step.X)
		}
		return step.X != 0
	})
}

// keyHint says what the arrows do.
func keyHint(f *frame) string {
	switch {
	case f.c.Touch || !f.studying() || f.Kit.Typing():
		return ""
	case f.Kit.Steering():
		return "Home: arrows to the tree"
	default:
		return "Enter: arrows to this tab"
	}
}
