package menu

import (
	"maps"

	"offguard/game/screens/input"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

var actionTitles = map[input.Action]string{
	input.Up: "Walk up", input.Left: "Walk left", input.Down: "Walk down", input.Right: "Walk right",
	input.Sneak: "Sneak", input.Sprint: "Sprint", input.Use: "Use", input.Strike: "Strike",
	input.Pebble: "Throw a pebble", input.Smoke: "Throw smoke", input.Stun: "Throw a stun", input.Restart: "Restart",
}

func (m *Menu) keysPage(*ui.Canvas) page {
	prompts := m.reader.Prompts().As(input.Keyboard)
	p := page{abreast: 2, width: 150, note: "The arrows also walk. The mouse aims, strikes (left) and throws a pebble (right)."}
	if p.warning = m.refusal != ""; p.warning {
		p.note = m.refusal + ". Press another key, or Esc."
	}
	for _, action := range input.Actions {
		label := prompts.For(action)
		if action == m.rebinding {
			label = "Press a key…"
		}
		p.rows = append(p.rows, setting{actionTitles[action], func(r ui.Rect) {
			m.kit.Button("keys."+string(action), r, label, func() { m.rebinding, m.refusal = action, "" }, widgets.Selected(action == m.rebinding))
		}})
	}
	p.foot = func(r ui.Rect) {
		m.kit.Button("keys.reset", r, "Reset the keys", func() {
			maps.Copy(m.reader.Bindings, input.DefaultBindings())
			m.keysChanged()
		})
	}
	return p
}

func (m *Menu) padPage(c *ui.Canvas) page {
	prompts := m.reader.Prompts().As(input.Gamepad)
	p := page{abreast: 2, width: 150, readOnly: true, note: "A gentle push on the stick also sneaks. Hold a throw to aim it, and let go to throw."}
	add := func(label, control string) {
		p.rows = append(p.rows, setting{label, func(r ui.Rect) { c.Label(control, r, ui.Bold(15), ui.Bright) }})
	}
	add("Walk", "Left stick")
	add("Aim", prompts.Named("aim"))
	for _, action := range []input.Action{input.Sneak, input.Sprint, input.Use, input.Strike, input.Pebble, input.Smoke, input.Stun} {
		add(actionTitles[action], prompts.For(action))
	}
	add("Zoom", "Click a stick")
	add("Menu", "Start")
	return p
}

// TakeKey gives a frame to an action that is waiting for its key, and reports whether one was.
func (m *Menu) TakeKey(f input.Frame) bool {
	switch keys := f.Devices.Keys.Pressed; {
	case m.rebinding == "":
		return false
	case f.Controls.Back || f.Any && len(keys) == 0:
		m.rebinding, m.refusal = "", ""
	case len(keys) > 0:
		if err := m.reader.Bindings.Bind(m.rebinding, keys[0]); err != nil {
			m.refusal = err.Error()
			break
		}
		m.keysChanged()
	}
	return true
}

func (m *Menu) keysChanged() {
	m.Settings.Keys, m.rebinding, m.refusal = m.reader.Bindings.Names(), "", ""
	m.host.SettingsChanged()
}
