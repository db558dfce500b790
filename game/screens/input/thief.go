package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// wishes are what all the devices together ask of the thief.
type wishes struct {
	Buttons[Action]
	stick ui.Point
	aim   geom.Vec
}

func (w *wishes) tilt(stick ui.Point) {
	if stick.Len() >= deadZone {
		w.stick = stick
		w.Note(Sneak, stick.Len() < sneakTilt, false)
	}
}

func (w *wishes) readKeys(d Devices, bindings Bindings) {
	for action, key := range bindings {
		w.Note(action, d.Keys.IsHeld(key), d.Keys.WasPressed(key))
	}
	for action, key := range arrows {
		if _, taken := bindings.actionOf(key); !taken {
			w.Note(action, d.Keys.IsHeld(key), false)
		}
	}
}

// readMouse lets a press reach the thief only if it is on the world.
func (w *wishes) readMouse(d Devices, onWorld bool) {
	for action, button := range map[Action]ebiten.MouseButton{Strike: ebiten.MouseButtonLeft, Pebble: ebiten.MouseButtonRight} {
		w.Note(action, d.Mouse.IsHeld(button), onWorld && d.Mouse.WasPressed(button))
	}
}

func (w *wishes) move() geom.Vec {
	move := w.stick
	for action, way := range directions {
		if w.IsHeld(action) {
			move = move.Add(ui.Pt(float64(way.X), float64(way.Y)))
		}
	}
	return tiles(move)
}

// Throws pairs each action that throws with its item.
var Throws = []struct {
	Action Action
	Item   world.Item
}{{Pebble, world.Pebble}, {Smoke, world.Smoke}, {Stun, world.Flash}}

// hands remembers the thief's actions that span several updates.
type hands struct {
	striking   bool // the strike button went down on the world, and is still held
	strikeWish int  // updates for which a tap is remembered, so that one made just early is not lost
	throw      Action
	throwing   world.Item
	throwAim   geom.Vec // kept, because a stick springs back as its button is let go
}

func (h *hands) act(w *wishes) world.Input {
	in := world.Input{Move: w.move(), Aim: w.aim, Sneak: w.IsHeld(Sneak), Sprint: w.IsHeld(Sprint), Use: w.WasPressed(Use)}
	h.strikeWish = max(0, h.strikeWish-1)
	if w.WasPressed(Strike) {
		h.striking, h.strikeWish = true, 8
	}
	h.striking = h.striking && w.IsHeld(Strike)
	in.Strike = h.striking || h.strikeWish > 0

	// A throw is aimed while its button is held, and made when it is let go.
	for _, throw := range Throws {
		if w.WasPressed(throw.Action) {
			h.throw, h.throwing, h.throwAim = throw.Action, throw.Item, geom.Vec{}
		}
	}
	if h.throwing == world.Nothing {
		return in
	}
	if !w.aim.IsZero() {
		h.throwAim = w.aim
	}
	if in.Aim = h.throwAim; !w.IsHeld(h.throw) {
		in.Throw, h.throwing = h.throwing, world.Nothing
	}
	return in
}
