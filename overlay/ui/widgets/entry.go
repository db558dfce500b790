package widgets

import (
	"image"
	"sort"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

const doubleClick = 24 // updates

// entry is the one field that is being typed in.
type entry struct {
	id      string
	initial string
	commit  func(string) error
	refusal string

	line       devices.Line
	system     devices.TextInput // that was last listened to, if any
	sinceClick int               // updates
	dragged    int               // the place that the pointer was last at

	canvas *ui.Canvas
	box    ui.Rect
	font   ui.Font
	scroll float64 // how much of the text lies to the left of box
}

// listen takes in whatever has been typed.
func (e *entry) listen(system devices.TextInput) (keysUsed, dismissed bool) {
	if system == nil {
		return false, false
	}
	e.system = system
	scale := e.canvas.Scale()
	x := int((e.box.X + e.offset(e.line.Caret()) - e.scroll) * scale)
	return system.Type(&e.line, image.Rect(x, int(e.box.Y*scale), x+1, int(e.box.Bottom()*scale)))
}

// settle must come before any change to the line that was not typed.
func (e *entry) settle() {
	if e.system != nil {
		e.system.Settle()
	}
}

// change makes a change to the line between two spells of listening.
func (e *entry) change(do func()) {
	e.settle()
	do()
	e.sinceClick = doubleClick
	e.listen(e.system)
}

// press acts on the keys that type nothing.
func (e *entry) press(d devices.State) {
	const delay, interval = 28, 2
	l, selecting := &e.line, d.Keys.IsHeld(ebiten.KeyShift)
	repeats := func(key ebiten.Key) bool { return d.Repeats(key, delay, interval) }
	switch {
	case repeats(ebiten.KeyArrowLeft):
		e.change(func() { e.step(d, -1, selecting) })
	case repeats(ebiten.KeyArrowRight):
		e.change(func() { e.step(d, 1, selecting) })
	case repeats(ebiten.KeyBackspace):
		e.change(func() { e.erase(d, -1) })
	case repeats(ebiten.KeyDelete):
		e.change(func() { e.erase(d, 1) })
	case d.Keys.WasPressed(ebiten.KeyHome):
		e.change(func() { l.MoveTo(0, selecting) })
	case d.Keys.WasPressed(ebiten.KeyEnd):
		e.change(func() { l.MoveTo(l.Len(), selecting) })
	case d.Shortcut('a'):
		e.change(l.SelectAll)
	case e.system == nil:
	case d.Shortcut('c') && l.Selected() != "":
		e.system.Copy(l.Selected())
	case d.Shortcut('x') && l.Selected() != "":
		e.system.Copy(l.Selected())
		e.change(func() { l.Insert("") })
	case d.Shortcut('v'):
		if text := e.system.Paste(); text != "" {
			e.change(func() { l.Insert(text) })
		}
	}
}

// step moves the caret left (-1) or right (1): by a character, by a word with Ctrl or Option, or all the way with Cmd.
func (e *entry) step(d devices.State, way int, selecting bool) {
	l := &e.line
	switch from, to := l.Selection(); {
	case d.Keys.IsHeld(ebiten.KeyMeta):
		l.MoveTo(way*l.Len(), selecting)
	case d.Keys.IsHeld(ebiten.KeyControl) || d.Keys.IsHeld(ebiten.KeyAlt):
		l.MoveTo(l.WordEdge(way), selecting)
	case selecting || from == to:
		l.MoveTo(l.Caret()+way, selecting)
	case way < 0:
		l.MoveTo(from, false)
	default:
		l.MoveTo(to, false)
	}
}

func (e *entry) erase(d devices.State, way int) {
	if e.line.Selected() == "" {
		e.step(d, way, true)
	}
	e.line.Insert("")
}

// point follows the pointer: a press places the caret, a drag selects, and a double click selects all.
func (e *entry) point(p ui.Point, in Input) {
	l, place := &e.line, e.placeAt(p)
	switch {
	case in.Pressed && e.sinceClick < doubleClick && place == l.Caret() && l.Selected() == "":
		e.change(l.SelectAll)
	case in.Pressed || place != e.dragged:
		e.change(func() { l.MoveTo(place, !in.Pressed || in.Devices.Keys.IsHeld(ebiten.KeyShift)) })
	}
	e.sinceClick, e.dragged = 0, place
}

// offset returns how far along the text a place is.
func (e *entry) offset(place int) float64 { return e.canvas.Measure(e.line.Prefix(place), e.font) }

func (e *entry) placeAt(p ui.Point) int {
	return sort.Search(e.line.Len(), func(place int) bool { return (e.offset(place)+e.offset(place+1))/2 > p.X-e.box.X+e.scroll })
}

func (e *entry) draw() {
	const caretWidth = 1.5
	c, l := e.canvas, &e.line
	from, to := l.Selection()
	left, right, caret := e.offset(from), e.offset(to), e.offset(l.Caret())
	if l.Composing != "" {
		right = left + c.Measure(l.Composing, e.font)
		caret = right
	}
	room := e.box.W - caretWidth
	e.scroll = max(0, caret-room, min(e.scroll, caret, c.Measure(l.String(), e.font)-room))
	x, row := e.box.X-e.scroll, ui.Around(e.box.Centre(), e.box.W, e.font.LineHeight())
	c.Clipped(e.box, func() {
		if l.Composing != "" {
			c.Fill(ui.Box(x+left, row.Bottom()-1, right-left, 1), ui.Teal)
		} else if right > left {
			c.Fill(ui.Box(x+left, row.Y, right-left, row.H), ui.Chosen)
		}
		c.Text(l.String(), ui.Pt(x, row.Centre().Y), e.font, ui.Bright)
		c.Fill(ui.Box(x+caret, row.Y, caretWidth, row.H), ui.Teal)
	})
}
