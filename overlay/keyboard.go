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

func (o *Overlay) studying() bool { return o.Open && o.docked && o.session.Paused }

// enter gives the arrows to the open tab's controls. Once they have them, it presses the one in focus.
func (o *Overlay) enter() {
	switch {
	case !o.studying():
	case o.kit.Steering():
		o.kit.Navigate(widgets.Input{Accept: true})
	default:
		o.kit.FocusOn(o.keyboard.content)
	}
}

// steer gives one of the tree's keys to the controls if they have the arrows, and reports whether it did.
func (o *Overlay) steer(command treeview.Command) bool {
	k := &o.keyboard
	if k.steering && (!o.studying() || command == treeview.Follow) {
		o.kit.Blur()
	}
	if k.steering = o.studying() && o.kit.Steering(); !k.steering {
		return false
	}
	if pages := map[treeview.Command]int{treeview.PageUp: -1, treeview.PageDown: 1}[command]; o.shows(traceTab) {
		o.trace.top += float64(pages * o.trace.room())
	}
	o.kit.Navigate(widgets.Input{Move: steps[command]})
	return true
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
func (o *Overlay) keyHint() string {
	switch {
	case !o.studying() || o.kit.Typing():
		return ""
	case o.kit.Steering():
		return "Home: arrows to the tree"
	default:
		return "Enter: arrows to this tab"
	}
}
