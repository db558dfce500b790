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

// labelledCell names the ith place of a table in two columns, and returns the room beside the name.
func labelledCell(c *ui.Canvas, table ui.Rect, i int, label string) ui.Rect {
	const rows, gutter, width = 6, 36, 150
	half := (table.W - gutter) / 2
	cell := ui.Box(table.X+float64(i/rows)*(half+gutter), table.Y+float64(i%rows)*(rowHeight+rowGap), half, rowHeight)
	c.Text(label, ui.Pt(cell.X, cell.Centre().Y), ui.Regular(15), ui.Muted)
	return ui.Box(cell.Right()-width, cell.Y, width, cell.H)
}

func (m *Menu) drawKeys(c *ui.Canvas, table, foot ui.Rect) {
	prompts := m.reader.Prompts().As(input.Keyboard)
	for i, action := range input.Actions {
		label := prompts.For(action)
		if action == m.rebinding {
			label = "Press a key…"
		}
		m.kit.Button("keys."+string(action), labelledCell(c, table, i, actionTitles[action]), label,
			func() { m.rebinding, m.refusal = action, "" }, widgets.Selected(action == m.rebinding))
	}
	note, ink := "The arrows also walk. The mouse aims, strikes (left) and throws a pebble (right).", ui.Faint
	if m.refusal != "" {
		note, ink = m.refusal+". Press another key, or Esc.", ui.Amber
	}
	c.Text(note, ui.Pt(table.X, foot.Y-40), ui.Regular(13), ink)
	m.kit.Button("keys.reset", ui.Box(foot.X, foot.Y, 180, foot.H), "Reset the keys", func() {
		maps.Copy(m.reader.Bindings, input.DefaultBindings())
		m.keysChanged()
	})
}

func (m *Menu) drawPad(c *ui.Canvas, table, foot ui.Rect) {
	prompts := m.reader.Prompts().As(input.Gamepad)
	rows := [][2]string{{"Walk", "Left stick"}, {"Aim", prompts.Named("aim")}}
	for _, action := range []input.Action{input.Sneak, input.Sprint, input.Use, input.Strike, input.Pebble, input.Smoke, input.Stun} {
		rows = append(rows, [2]string{actionTitles[action], prompts.For(action)})
	}
	for i, row := range append(rows, [2]string{"Zoom", "Click a stick"}, [2]string{"Menu", "Start"}) {
		cell := labelledCell(c, table, i, row[0])
		c.Text(row[1], ui.Pt(cell.X, cell.Centre().Y), ui.Bold(15), ui.Bright)
	}
	c.Text("A gentle push on the stick also sneaks. Hold a throw to aim it, and let go to throw.", ui.Pt(table.X, foot.Y-40), ui.Regular(13), ui.Faint)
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
