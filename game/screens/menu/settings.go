package menu

import (
	"fmt"
	"slices"

	"offguard/game/keeping/settings"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
	"offguard/overlay/ui/widgets"
)

var (
	scales       = []int{0, settings.SmallestScale, 90, 100, 115, 130, settings.LargestScale}
	difficulties = []world.Difficulty{world.Easy, world.Normal, world.Hard}
)

const rowHeight, rowGap = 36, 7

func (m *Menu) drawSettings(c *ui.Canvas) {
	c.Fill(c.Bounds(), ui.Fade(ui.Night, 0.6))
	card := ui.Around(c.Bounds().Centre(), 680, 460)
	m.kit.Panel(card)
	rest := card.Inset(24)
	head := rest.Cut(56)
	c.Text("Settings", ui.Pt(head.X, head.Y+18), ui.Bold(26), ui.Bright)
	m.kit.Tabs("settings.tab", ui.Box(head.Right()-420, head.Y, 420, rowHeight), []string{"Game", "Keyboard", "Gamepad"}, m.tab,
		func(tab int) { m.tab, m.refusal = tab, "" })
	foot := ui.Box(rest.X, rest.Bottom()-rowHeight, rest.W, rowHeight)
	rest.H -= rowHeight
	[...]func(*ui.Canvas, ui.Rect, ui.Rect){m.drawGameSettings, m.drawKeys, m.drawPad}[m.tab](c, rest, foot)
	m.backButton(ui.Box(foot.Right()-140, foot.Y, 140, foot.H))
}

// changing returns a callback that makes a change to the settings, and tells the host.
func changing[T any](m *Menu, change func(T)) func(T) {
	return func(value T) {
		change(value)
		m.host.SettingsChanged()
	}
}

func (m *Menu) drawGameSettings(c *ui.Canvas, rest, _ ui.Rect) {
	const controlWidth = 420
	s, kit := m.Settings, m.kit
	row := func(label string) ui.Rect {
		r := rest.Cut(rowHeight + rowGap)
		c.Text(label, ui.Pt(r.X, r.Y+rowHeight/2), ui.Regular(15), ui.Muted)
		return ui.Box(r.Right()-controlWidth, r.Y, controlWidth, rowHeight)
	}
	volume := func(id, label string, value *int, first bool) {
		r := row(label)
		c.RightAligned(fmt.Sprint(*value, "%"), ui.Pt(r.Right(), r.Centre().Y), ui.Regular(15), ui.Bright)
		r.W -= 54
		kit.Slider(id, r, float64(*value), widgets.Range{Max: 100, Step: 5}, changing(m, func(v float64) { *value = int(v) }), widgets.First(first))
	}
	volume("settings.effects", "Effects volume", &s.Effects, true)
	volume("settings.music", "Music volume", &s.Music, false)
	if devices.CanFullscreen() {
		kit.Toggle("settings.fullscreen", row("Display"), "Fullscreen", s.Fullscreen, changing(m, func(on bool) { s.Fullscreen = on }))
	}
	kit.Toggle("settings.calm", row("Comfort"), "Less shake and flashing", s.Calm, changing(m, func(on bool) { s.Calm = on }))

	names := []string{"Suit the window"}
	for _, scale := range scales[1:] {
		names = append(names, fmt.Sprint(scale, "%"))
	}
	nearest, _ := slices.BinarySearch(scales, s.Scale)
	kit.Choice("settings.scale", row("Interface scale"), names, nearest, changing(m, func(i int) { s.Scale = scales[i] }))
	kit.Choice("settings.difficulty", row("Difficulty"), []string{"Easy", "Normal", "Hard"}, slices.Index(difficulties, s.Difficulty),
		changing(m, func(i int) { s.Difficulty = difficulties[i] }))
	c.Text("It applies when you next open or restart a mission.", ui.Pt(rest.Right()-controlWidth, rest.Y+8), ui.Regular(13), ui.Faint)
}
