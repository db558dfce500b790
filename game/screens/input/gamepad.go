package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/levels/geom"
	"offguard/overlay/ui"
)

const (
	padAccept = ebiten.StandardGamepadButtonRightBottom
	padBack   = ebiten.StandardGamepadButtonRightRight
	padMenu   = ebiten.StandardGamepadButtonCenterRight

	deadZone  = 0.25 // of a stick's tilt
	sneakTilt = 0.6  // below which the thief sneaks

	longestAim = 8 // tiles, at full tilt
)

var padControls = map[Action]struct {
	button ebiten.StandardGamepadButton
	label  string
}{
	Up:     {ebiten.StandardGamepadButtonLeftTop, "D-pad"},
	Left:   {ebiten.StandardGamepadButtonLeftLeft, "D-pad"},
	Down:   {ebiten.StandardGamepadButtonLeftBottom, "D-pad"},
	Right:  {ebiten.StandardGamepadButtonLeftRight, "D-pad"},
	Sneak:  {ebiten.StandardGamepadButtonFrontBottomLeft, "LT"},
	Sprint: {ebiten.StandardGamepadButtonFrontBottomRight, "RT"},
	Use:    {padAccept, "A"},
	Strike: {ebiten.StandardGamepadButtonRightLeft, "X"},
	Pebble: {ebiten.StandardGamepadButtonFrontTopRight, "RB"},
	Smoke:  {ebiten.StandardGamepadButtonFrontTopLeft, "LB"},
	Stun:   {ebiten.StandardGamepadButtonRightTop, "Y"},
}

func tiles(p ui.Point) geom.Vec { return geom.Vec{X: geom.FromTiles(p.X), Y: geom.FromTiles(p.Y)} }

// aimOf turns a stick's tilt into a place to aim at: further tilt aims further away.
func aimOf(tilt ui.Point) geom.Vec {
	if tilt.Len() < deadZone {
		return geom.Vec{}
	}
	return tiles(tilt.Mul(longestAim / max(1, tilt.Len())))
}

// readPad adds the gamepad's wishes. If panels are open, they have the D-pad and A.
func (w *wishes) readPad(d Devices, panels bool) {
	for action, control := range padControls {
		if _, walks := arrows[action]; !panels || !walks && action != Use {
			w.Note(action, d.Pad.IsHeld(control.button), d.Pad.WasPressed(control.button))
		}
	}
	w.tilt(d.Sticks[0])
	w.aim = aimOf(d.Sticks[1])
}
