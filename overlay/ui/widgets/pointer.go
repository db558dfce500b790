package widgets

import (
	"image"
	"math"

	"github.com/ebitenui/ebitenui/event"
	uiinput "github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
)

// Input is what the player did to the controls since the last update.
type Input struct {
	Cursor        ui.Point
	Pressed, Down bool    // the left button or a finger went down, and is down
	Touch         bool    // the pointer is a finger, which cannot hover
	Still         bool    // the mouse has not moved, even if a change of scale has changed Cursor
	Wheel         float64 // positive scrolls up

	Move         image.Point // a step of the focus
	Accept, Back bool
}

// Update runs the callbacks of the controls that the last frame declared.
func (k *Kit) Update(in Input) {
	k.restedFor++
	if in.Cursor != k.input.Cursor && !in.Still || in.Pressed {
		k.restedFor, k.showFocus = 0, false
	}
	before := k.input.Cursor
	k.input, k.hovered = in, ""
	under := k.at(in.Cursor)
	if under != nil && (!in.Touch || in.Down) {
		k.hovered = under.id
		if k.restedFor == 0 && under.focusable() {
			k.focus = under.id
		}
	}
	if under != nil && in.Wheel != 0 {
		const notch = 40
		under.area().scroll(-max(-3, min(3, in.Wheel)) * notch)
	}
	if in.Pressed {
		k.held, k.pressedAt = under, in.Cursor
	}
	if k.editor != nil && k.edit(in, under) {
		return
	}
	if k.held != nil {
		k.follow(in, before)
	}
	k.Navigate(in)
}

// follow carries a press on until it is let go.
func (k *Kit) follow(in Input, before ui.Point) {
	const slop = 10 // how far a press moves before it is a swipe
	c := k.held
	if !in.Down {
		k.held = nil
	}
	switch area := c.area(); {
	case c.disabled && area == nil:
	case c.drag != nil && !c.disabled:
		c.drag(in.Cursor)
	case area != nil && area.overflow > 0 && (c == area || math.Abs(in.Cursor.Y-k.pressedAt.Y) > slop):
		if in.Down && !in.Pressed {
			k.held = area
			area.scroll(before.Y - in.Cursor.Y)
		}
	case c.click != nil && k.find(c.id) == c:
		c.widget.SetLocation(image.Rect(int(c.visible.X), int(c.visible.Y), int(c.visible.Right())+1, int(c.visible.Bottom())+1))
		feed(c.widget, &pointer{at: image.Pt(int(in.Cursor.X), int(in.Cursor.Y)), pressed: in.Pressed, down: in.Down})
	}
}

// feed updates one ebitenui widget. The library's input is global, so it is set each time.
func feed(w interface{ Update(*widget.UpdateObject) }, p *pointer) {
	uiinput.SetCursorUpdater(p)
	uiinput.Update()
	w.Update(&widget.UpdateObject{})
	uiinput.AfterUpdate()
	event.ExecuteDeferred()
}

// pointer shows ebitenui the mouse or a finger as one left button.
type pointer struct {
	at                      image.Point
	pressed, down, released bool
}

func (p *pointer) CursorPosition() (x, y int) { return p.at.X, p.at.Y }

func (p *pointer) MouseButtonPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && p.down
}

func (p *pointer) MouseButtonJustPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && p.pressed
}

func (p *pointer) MouseButtonJustReleased(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && p.released
}

func (*pointer) Update()                             {}
func (*pointer) AfterUpdate()                        {}
func (*pointer) Draw(*ebiten.Image)                  {}
func (*pointer) AfterDraw(*ebiten.Image)             {}
func (*pointer) GetCursorImage(string) *ebiten.Image { return nil }
func (*pointer) GetCursorOffset(string) image.Point  { return image.Point{} }
