package menu

import (
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const margin = 56

// shade darkens the left of the window, and returns the column that a menu has there.
func shade(c *ui.Canvas, width float64) ui.Rect {
	const bands, bandWidth, darkest = 60, 4, 0.93
	window := c.Bounds()
	solid := width + margin - 30
	c.Fill(ui.Box(0, 0, solid, window.H), ui.Fade(ui.Night, darkest))
	for i := range bands {
		left := 1 - (float64(i)+0.5)/bands
		c.Fill(ui.Box(solid+float64(i)*bandWidth, 0, bandWidth, window.H), ui.Fade(ui.Night, darkest*left*left*(3-2*left)))
	}
	height := min(window.H-36, 620)
	return ui.Box(margin, (window.H-height)/2, width, height)
}

// item is one line of a menu's column.
type item struct {
	id, label, note string
	do              func()
}

// drawItems paints a column of large choices.
func (m *Menu) drawItems(c *ui.Canvas, column ui.Rect, items []item) {
	height := min(48, column.H/float64(len(items)))
	for _, it := range items {
		row, font, ink := column.Cut(height), ui.Regular(21), ui.Muted
		if m.drawRow(c, it.id, row, it.do) {
			font, ink = ui.Bold(21), ui.Bright
		}
		width := c.Text(it.label, ui.Pt(row.X+30, row.Centre().Y), font, ink)
		c.RightAligned(c.Fit(it.note, ui.Regular(13), row.W-width-56), ui.Pt(row.Right()-12, row.Centre().Y), ui.Regular(13), ui.Muted)
	}
}

// drawRow makes a row a button, and reports whether it is the one in hand.
func (m *Menu) drawRow(c *ui.Canvas, id string, row ui.Rect, do func(), options ...widgets.Option) bool {
	hot := m.kit.Area(id, row, do, options...).Hot
	if hot {
		c.Rounded(row.Inset(2), 7, ui.Fade(ui.Teal, 0.16))
		c.Mark(ui.Dart, ui.Pt(row.X+15, row.Centre().Y), 11, ui.Teal)
	}
	return hot
}

// drawHeading titles a column, with a button that goes back.
func (m *Menu) drawHeading(c *ui.Canvas, column *ui.Rect, title, note string) {
	row := column.Cut(44)
	c.Text(title, ui.Pt(row.X+4, row.Centre().Y), ui.Bold(30), ui.Bright)
	c.Text(c.Fit(note, ui.Regular(14), row.W), ui.Pt(row.X+4, column.Cut(34).Y+12), ui.Regular(14), ui.Muted)
	m.backButton(ui.Box(row.Right()-104, row.Y+4, 104, 36))
}

func (m *Menu) backButton(box ui.Rect) {
	m.kit.Button("back", box, "Back", m.back, widgets.Key(m.reader.Prompts().Pick("Esc", "B")))
}
