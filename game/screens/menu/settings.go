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

// page is a tab of the settings: rows of controls, a note under them, and perhaps a button under that.
type page struct {
	rows     []setting
	abreast  int
	width    float64 // the most that a control takes
	note     string
	warning  bool // the note is one
	readOnly bool
	foot     func(ui.Rect)
}

// setting is a label with a control or a value beside it.
type setting struct {
	label string
	draw  func(ui.Rect)
}

func (m *Menu) drawSettings(c *ui.Canvas) {
	const gap, tabsWidth = 6, 330
	window, padding, height := c.Bounds().Inset(6), pick(c, 24, 10), c.Target(36)
	card := ui.Around(window.Centre(), min(680, window.W), min(pick(c, 460, 480), window.H))
	c.Fill(c.Bounds(), ui.Fade(ui.Night, 0.6))
	m.kit.Panel(card)
	rest := card.Inset(padding)
	tabs := rest.Cut(height)
	m.backButton(c, &tabs)
	c.Label("Settings", tabs, ui.Bold(pick(c, 26, 22)), ui.Bright)
	if tabs.W < tabsWidth+100 {
		rest.Cut(gap)
		tabs = rest.Cut(height)
	} else {
		tabs = tabs.CutRight(tabsWidth, 0)
	}
	m.kit.Tabs("settings.tab", tabs, []string{"Game", "Keyboard", "Gamepad"}, m.tab, func(tab int) { m.tab, m.refusal = tab, "" })
	rest.Cut(pick(c, 20, gap))
	m.drawPage(c, rest, [...]func(*ui.Canvas) page{m.gamePage, m.keysPage, m.padPage}[m.tab](c))
}

func (m *Menu) drawPage(c *ui.Canvas, room ui.Rect, p page) {
	const gutter, narrowest, barWidth = 30, 250, 10
	abreast, height, font, small := max(1, min(p.abreast, int(room.W/narrowest))), c.Target(36), ui.Regular(pick(c, 15, 14)), ui.Regular(13)
	rows := (len(p.rows) + abreast - 1) / abreast
	if p.readOnly { // the focus could not scroll it
		height = 24
	}
	pitch := height + pick(c, 7, 3)
	note, labelWidth := c.Wrap(p.note, small, room.W-barWidth), 0.0
	if p.warning { // it must be seen, however far the page has been scrolled
		room.Cut(c.Paragraph(note, room, small, ui.Amber, false) + 4)
		note = nil
	}
	for _, row := range p.rows {
		labelWidth = max(labelWidth, c.Measure(row.label, font)+8)
	}
	total := float64(rows)*pitch + small.LineHeight()*float64(len(note))
	if p.foot != nil {
		total += pitch + 4
	}
	m.kit.Scroll(fmt.Sprint("settings.page.", m.tab), room, total, func(rest ui.Rect) {
		table := rest.Cut(float64(rows) * pitch)
		width := (table.W+gutter)/float64(abreast) - gutter
		for i, row := range p.rows {
			cell := ui.Box(table.X+float64(i/rows)*(width+gutter), table.Y+float64(i%rows)*pitch, width, height)
			control := cell.CutRight(min(p.width, width-labelWidth), 0)
			c.Label(row.label, cell, font, ui.Muted)
			row.draw(control)
		}
		if rest.Cut(c.Paragraph(note, rest, small, ui.Faint, false) + 4); p.foot != nil {
			p.foot(ui.Box(rest.X, rest.Y, 180, height))
		}
	})
}

// changing returns a callback that makes a change to the settings, and tells the host.
func changing[T any](m *Menu, change func(T)) func(T) {
	return func(value T) {
		change(value)
		m.host.SettingsChanged()
	}
}

func (m *Menu) gamePage(c *ui.Canvas) page {
	s, kit := m.Settings, m.kit
	p := page{width: 420, note: "The difficulty applies when you next open or restart a mission."}
	add := func(label string, draw func(ui.Rect)) { p.rows = append(p.rows, setting{label, draw}) }
	volume := func(id string, value *int, first bool) func(ui.Rect) {
		return func(r ui.Rect) {
			c.RightAligned(fmt.Sprint(*value, "%"), ui.Pt(r.Right(), r.Centre().Y), ui.Regular(15), ui.Bright)
			r.W -= 48
			kit.Slider(id, r, float64(*value), widgets.Range{Max: 100, Step: 5}, changing(m, func(v float64) { *value = int(v) }), widgets.First(first))
		}
	}
	add("Effects", volume("settings.effects", &s.Effects, true))
	add("Music", volume("settings.music", &s.Music, false))
	if devices.CanFullscreen() {
		add("Display", func(r ui.Rect) {
			kit.Toggle("settings.fullscreen", r, "Fullscreen", s.Fullscreen, changing(m, func(on bool) { s.Fullscreen = on }))
		})
	}
	add("Comfort", func(r ui.Rect) {
		kit.Toggle("settings.calm", r, "Less shake and flashing", s.Calm, changing(m, func(on bool) { s.Calm = on }))
	})
	if !c.Compact() { // which has one scale
		add("Interface scale", func(r ui.Rect) {
			names := []string{"Suit the window"}
			for _, scale := range scales[1:] {
				names = append(names, fmt.Sprint(scale, "%"))
			}
			nearest, _ := slices.BinarySearch(scales, s.Scale)
			kit.Choice("settings.scale", r, names, nearest, changing(m, func(i int) { s.Scale = scales[i] }))
		})
	}
	add("Difficulty", func(r ui.Rect) {
		kit.Choice("settings.difficulty", r, []string{"Easy", "Normal", "Hard"}, slices.Index(difficulties, s.Difficulty),
			changing(m, func(i int) { s.Difficulty = difficulties[i] }))
	})
	return p
}
