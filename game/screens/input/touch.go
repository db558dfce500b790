package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
)

// How far a finger goes from where it landed, in points. The thief sneaks
// inside SneakRadius, and sprints beyond SprintRadius.
const (
	SneakRadius  = 48
	SprintRadius = 100
	aimRadius    = 64 // a drag from a throw's button that aims as far as can be
)

var touchLabels = map[Action]string{
	Up: "Stick", Left: "Stick", Down: "Stick", Right: "Stick", Sneak: "Stick, gently", Sprint: "Stick, far out",
	Use: "Use", Strike: "Strike", Pebble: "Pebble", Smoke: "Smoke", Stun: "Stun", Restart: "Menu",
}

// TouchButton is a round button on screen.
type TouchButton struct {
	Action Action
	At     ui.Point
	Radius float64
	Held   bool
}

// TouchPad is the stick and buttons that fingers play with.
type TouchPad struct {
	Stick, Knob ui.Point
	Steering    bool
	Buttons     []TouchButton
}

// grip is a finger and what it landed on: a button, the stick, the pointer or nothing.
type grip struct {
	id             ebiten.TouchID
	from, at       ui.Point
	action         Action
	stick, pointer bool
}

// TouchPad lays the stick and buttons out in the part of the window that is free.
func (r *Reader) TouchPad(free ui.Rect) TouchPad {
	corner := func(left, up float64) ui.Point { return ui.Pt(free.Right()-left, free.Bottom()-up) }
	rest := ui.Pt(free.X+SprintRadius+20, free.Bottom()-SprintRadius-20)
	pad := TouchPad{Stick: rest, Knob: rest, Buttons: []TouchButton{
		{Action: Use, At: corner(72, 72), Radius: 48}, {Action: Strike, At: corner(180, 56), Radius: 40},
		{Action: Pebble, At: corner(160, 152), Radius: 36}, {Action: Smoke, At: corner(64, 178), Radius: 36}, {Action: Stun, At: corner(64, 262), Radius: 36},
	}}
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
	const slack = 8
	g, pad := grip{id: finger.ID, from: finger.At}, r.TouchPad(scene.Free)
	if !scene.Playing || scene.Claims(finger.At) {
		g.pointer = !slices.ContainsFunc(r.grips, func(g grip) bool { return g.pointer })
		return g
	}
	for _, button := range pad.Buttons {
		if finger.At.Sub(button.At).Len() < button.Radius+slack {
			g.action = button.Action
			return g
		}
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
