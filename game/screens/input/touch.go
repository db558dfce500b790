package input

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
)

// How far a finger goes from where it landed, in points. The thief sneaks
// inside SneakRadius, and sprints beyond SprintRadius.
const (
	SneakRadius  = 38
	SprintRadius = 82
	aimRadius    = 56 // a drag from a throw's button that aims as far as can be
)

// StickRoom is the width that the stick takes at rest.
const StickRoom = 2*SprintRadius + 6

const touchStick = "the stick"

var touchLabels = map[Action]string{
	Up: touchStick, Left: touchStick, Down: touchStick, Right: touchStick, Sneak: "the stick in its inner ring", Sprint: "the stick past its outer ring",
	Use: "Use", Strike: "Strike", Pebble: "Pebble", Smoke: "Smoke", Stun: "Stun", Restart: "Menu",
}

// TouchButton is a round button on screen.
type TouchButton struct {
	Action Action
	At     ui.Point
	Radius float64
	Held   bool
}

// Box returns the square round a button.
func (b TouchButton) Box() ui.Rect { return ui.Around(b.At, 2*b.Radius, 2*b.Radius) }

// TouchPad is the stick and buttons that fingers play with.
type TouchPad struct {
	Stick, Knob ui.Point
	Steering    bool
	Cramped     bool // there is no room to show the stick at rest, nor for the throws
	Buttons     []TouchButton
}

// grip is a finger and what it landed on: a button, the stick, the pointer or nothing.
type grip struct {
	id             ebiten.TouchID
	from, at       ui.Point
	action         Action
	stick, pointer bool
}

// cramped reports whether panels leave too little of the world to lay a whole pad over.
func cramped(free ui.Rect) bool { return free.H < 300 || free.W < 300 || free.W < 520 && free.H < 520 }

// ThumbRoom returns the width and height of the corner that the touch buttons take.
func ThumbRoom(free ui.Rect) ui.Point {
	if cramped(free) {
		return ui.Pt(150, 84)
	}
	return ui.Pt(150, 204)
}

// TouchPad lays the stick and buttons out in the part of the window that is free.
func (r *Reader) TouchPad(free ui.Rect) TouchPad {
	corner := func(left, up float64) ui.Point { return ui.Pt(free.Right()-left, free.Bottom()-up) }
	rest := ui.Pt(free.X+StickRoom-SprintRadius, free.Bottom()-SprintRadius-10)
	pad := TouchPad{Stick: rest, Knob: rest, Cramped: cramped(free), Buttons: []TouchButton{
		{Action: Use, At: corner(46, 48), Radius: 35}, {Action: Strike, At: corner(118, 40), Radius: 30},
	}}
	if !pad.Cramped {
		pad.Buttons = append(pad.Buttons, TouchButton{Action: Pebble, At: corner(104, 107), Radius: 27},
			TouchButton{Action: Smoke, At: corner(40, 118), Radius: 27}, TouchButton{Action: Stun, At: corner(40, 177), Radius: 27})
	}
	for _, g := range r.grips {
		if g.stick {
			pad.Stick, pad.Knob, pad.Steering = g.from, g.at, true
		}
		for i := range pad.Buttons {
			pad.Buttons[i].Held = pad.Buttons[i].Held || pad.Buttons[i].Action == g.action
		}
	}
	return pad
}

// land decides what a new finger holds. The stick appears under one that lands in the left half.
func (r *Reader) land(finger Finger, scene Scene) grip {
	const slack = 12
	g, pad := grip{id: finger.ID, from: finger.At}, r.TouchPad(scene.Free)
	if !scene.Playing || scene.Claims(finger.At) {
		g.pointer = !slices.ContainsFunc(r.grips, func(g grip) bool { return g.pointer })
		return g
	}
	beyond := func(b TouchButton) float64 { return finger.At.Sub(b.At).Len() - b.Radius }
	if nearest := slices.MinFunc(pad.Buttons, func(a, b TouchButton) int { return cmp.Compare(beyond(a), beyond(b)) }); beyond(nearest) < slack {
		g.action = nearest.Action
		return g
	}
	g.stick = !pad.Steering && finger.At.X < scene.Free.Centre().X
	return g
}

// readFingers adds the fingers' wishes, and lets one of them be the menus' pointer.
func (r *Reader) readFingers(d Devices, scene Scene, w *wishes, f *Frame) {
	r.grips = slices.DeleteFunc(r.grips, func(g grip) bool {
		return !slices.ContainsFunc(d.Fingers, func(finger Finger) bool { return finger.ID == g.id })
	})
	for _, finger := range d.Fingers {
		i := slices.IndexFunc(r.grips, func(g grip) bool { return g.id == finger.ID })
		landed := i < 0
		if landed {
			i, r.grips, f.Any = len(r.grips), append(r.grips, r.land(finger, scene)), true
		}
		g := &r.grips[i]
		g.at = finger.At
		switch drag := g.at.Sub(g.from); {
		case g.pointer:
			r.finger, f.Controls.Down, f.Controls.Pressed = g.at, true, landed
		case g.stick:
			w.tilt(drag.Mul(sneakTilt / SneakRadius))
			w.Note(Sprint, drag.Len() > SprintRadius, false)
		case g.action != "":
			w.Note(g.action, true, landed)
			if aim := aimOf(drag.Mul(1.0 / aimRadius)); !aim.IsZero() {
				w.aim = aim
			}
		}
	}
	if r.device == Touch {
		f.Controls.Cursor, f.Controls.Touch = r.finger, true
	}
}
