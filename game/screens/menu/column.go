package menu

import (
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// noticeRoom is what a menu leaves for notices at the top of an upright screen.
const noticeRoom = 76

// pick returns the first of two sizes in a roomy window, and the second in a compact one.
func pick(c *ui.Canvas, roomy, compact float64) float64 {
	if c.Compact() {
		return compact
	}
	return roomy
}

// column darkens the world behind a menu, and returns the menu's room, which is no larger than it asks for. That
// lies at the left of the window or, if it would take the whole width, at the foot, where thumbs reach.
func (m *Menu) column(c *ui.Canvas, width, height float64) ui.Rect {
	const bands, darkest = 60, 0.93
	window, side, end := c.Bounds(), pick(c, 56, 14), pick(c, 18, 8)
	column := ui.Box(side, 0, width, min(height, window.H-2*end))
	column.Y = (window.H - column.H) / 2
	solid, band, step := ui.Box(0, 0, width+side-30, window.H), ui.Box(width+side-30, 0, 4, window.H), ui.Pt(4, 0)
	if m.atFoot = c.Upright() && width+200 > window.W; m.atFoot {
		column.W, column.H = window.W-2*side, min(height, window.H-side-noticeRoom)
		column.Y = window.H - side - column.H
		solid, band, step = ui.Box(0, column.Y, window.W, window.H-column.Y), ui.Box(0, column.Y-2, window.W, 2), ui.Pt(0, -2)
	}
	c.Fill(solid, ui.Fade(ui.Night, darkest))
	for i := range bands {
		left := 1 - (float64(i)+0.5)/bands
		c.Fill(band, ui.Fade(ui.Night, darkest*left*left*(3-2*left)))
		band.X, band.Y = band.X+step.X, band.Y+step.Y
	}
	m.room = column.Intersect(window.Inset(end))
	m.kit.Cover(m.room)
	return m.room
}

// Beside returns the part of the window in which the world shows past the menu, as that was last drawn.
func (m *Menu) Beside(window ui.Rect) ui.Rect {
	const least = 120
	switch {
	case m.Showing() == Settings:
	case m.atFoot:
		window.H = max(least, m.room.Y)
	default:
		window.CutLeft(min(m.room.Right(), window.W-least), 0)
	}
	return window
}

// item is one choice of a menu.
type item struct {
	id, label, note string
	do              func()
}

const itemHeight = 48

// itemColumn is column for some items under a head. If they are too many for the window's height, it has room for two abreast.
func (m *Menu) itemColumn(c *ui.Canvas, width, head float64, items []item) (column ui.Rect, abreast int) {
	abreast = 1
	if head+float64(len(items))*c.Target(34) > c.Bounds().H-36 && !c.Upright() {
		abreast, width = 2, 440
	}
	return m.column(c, width, head+float64((len(items)+abreast-1)/abreast)*itemHeight), abreast
}

// drawItems fills a room with large choices.
func (m *Menu) drawItems(c *ui.Canvas, room ui.Rect, abreast int, items []item) {
	rows, size, small := (len(items)+abreast-1)/abreast, pick(c, 21, 18), ui.Regular(pick(c, 13, 12))
	height := max(c.Target(30), room.H/float64(rows))
	m.kit.Scroll("list."+string(m.Showing()), room, height*float64(rows)-0.01, func(room ui.Rect) {
		for i, it := range items {
			row := ui.Box(room.X+float64(i/rows)*room.W/float64(abreast), room.Y+float64(i%rows)*height, room.W/float64(abreast), height)
			font, ink := ui.Regular(size), ui.Muted
			text, hot := m.drawRow(c, it.id, row, it.do)
			if hot || c.Touch {
				font, ink = ui.Bold(size), ui.Bright
			}
			if beside := text.W - c.Measure(it.label, ui.Bold(size)) - 14; it.note != "" && (abreast > 1 || c.Measure(it.note, small) > beside) && height >= 40 {
				c.Label(it.label, ui.Box(text.X, text.Centre().Y-17, text.W, 20), font, ink)
				c.Label(it.note, ui.Box(text.X, text.Centre().Y+3, text.W, 14), small, ui.Muted)
			} else {
				c.Label(it.label, text, font, ink)
				c.RightAligned(c.Fit(it.note, small, max(0, beside)), ui.Pt(text.Right(), text.Centre().Y), small, ui.Muted)
			}
		}
	})
}

// rowText returns the part of a row that its text may take.
func rowText(c *ui.Canvas, row ui.Rect) ui.Rect {
	indent := 30.0
	if c.Touch {
		indent = 12
	}
	return ui.Box(row.X+indent, row.Y, row.W-indent-12, row.H)
}

// drawRow makes a row a button. It returns the room for its text, and whether it is the one in hand.
func (m *Menu) drawRow(c *ui.Canvas, id string, row ui.Rect, do func(), options ...widgets.Option) (text ui.Rect, hot bool) {
	switch hot = m.kit.Area(id, row, do, options...).Hot; {
	case c.Touch && hot:
		c.Rounded(row.Inset(2), 7, ui.Chosen)
	case c.Touch: // nothing hovers, so each row must look like a button
		c.Rounded(row.Inset(2), 7, ui.Raised)
	case hot:
		c.Rounded(row.Inset(2), 7, ui.Fade(ui.Teal, 0.16))
		c.Mark(ui.Dart, ui.Pt(row.X+15, row.Centre().Y), 11, ui.Teal)
	}
	return rowText(c, row), hot
}

// drawHeading titles a column, with a button that goes back.
func (m *Menu) drawHeading(c *ui.Canvas, column *ui.Rect, title, note string) {
	row, font := column.Cut(44), ui.Regular(pick(c, 14, 13))
	m.backButton(c, &row)
	c.Text(title, ui.Pt(row.X+4, row.Centre().Y), ui.Bold(pick(c, 30, 24)), ui.Bright)
	text := ui.Box(column.X+4, column.Y+2, column.W-4, 0)
	column.Cut(c.Paragraph(c.Wrap(note, font, text.W), text, font, ui.Muted, false) + pick(c, 14, 6))
}

// backButton takes the right end of a row.
func (m *Menu) backButton(c *ui.Canvas, row *ui.Rect) {
	box := row.CutRight(pick(c, 104, 84), 8)
	m.kit.Button("back", ui.Around(box.Centre(), box.W, c.Target(36)), "Back", m.back, widgets.Key(m.reader.Prompts().Pick("Esc", "B")))
}
