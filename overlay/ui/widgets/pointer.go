package widgets

import (
	"image"
	"math"

	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

// Input is what the player did to the controls since the last update.
type Input struct {
	Cursor        ui.Point
	Pressed, Down bool    // the left button or a finger went down, and is down
	Touch         bool    // the pointer is a finger, which cannot hover
	Still         bool    // the mouse has not moved, even if a change of scale has changed Cursor
	Wheel         float64 // in notches; positive scrolls up

	Move         image.Point // a step of the focus
	Accept, Back bool

	Devices devices.State // for the field that has the keyboard
}

// Update runs the callbacks of the controls that the last frame declared.
func (k *Kit) Update(in Input) {
	if id := k.waiting; id != "" && !k.stale {
		k.waiting = ""
		k.activate(k.find(id))
	}
	k.restedFor++
	if in.Cursor != k.input.Cursor && !in.Still || in.Pressed {
		k.restedOn, k.restedFor, k.showFocus = "", 0, false
	}
	before := k.input.Cursor
	k.input, k.hovered = in, ""
	under := k.at(in.Cursor)
	if under != nil && (!in.Touch || in.Down) {
		k.hovered = under.id
		if k.restedFor == 0 && in.Cursor != before && !in.Down {
			k.restedOn = under.id
		}
		if k.restedFor == 0 && under.focusable() {
			k.focus = under.id
		}
	}
	if under != nil && in.Wheel != 0 {
		const notch = 60
		under.area().scroll(-max(-3, min(3, in.Wheel)) * notch)
	}
	if in.Pressed {
		if k.menu != nil && k.menu.box.W > 0 && !k.menu.box.Contains(in.Cursor) {
			k.menu = nil
		}
		if k.held, k.pressedAt = under, in.Cursor; under != nil {
			k.pressedIn = under.visible
		}
	}
	typing := k.Typing()
	if typing {
		k.edit(in)
	}
	if k.held != nil {
		k.follow(in, before)
	}
	if !typing {
		k.Navigate(in)
	}
	if text := in.Devices.Text; text != nil {
		text.Expect(k.held != nil && k.held.field)
	}
}

// follow carries a press on until it is let go.
func (k *Kit) follow(in Input, before ui.Point) {
	const slop = 10 // how far a press moves before it is a swipe
	c := k.held
	if !in.Down {
		k.held = nil
	}
	switch area := c.area(); {
	case c.drag != nil && !c.disabled:
		if c.drag(in.Cursor); !in.Down && c.drop != nil {
			c.drop()
		}
	case area != nil && area.overflow > 0 && (c == area || math.Abs(in.Cursor.Y-k.pressedAt.Y) > slop):
		if in.Down && !in.Pressed {
			k.held = area
			area.scroll(before.Y - in.Cursor.Y)
		}
	case in.Down || !k.pressedIn.Contains(in.Cursor) && !c.visible.Contains(in.Cursor):
	case k.stale: // what the control does, and whether it can, may depend on what was typed
		k.waiting = c.id
	default:
		k.activate(k.find(c.id))
	}
}
