package input

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

var directions = map[Action]image.Point{Up: {0, -1}, Left: {-1, 0}, Down: {0, 1}, Right: {1, 0}}

// stepper turns a held direction into steps of the focus: one at once, and then a steady run of them.
type stepper struct {
	way     image.Point
	heldFor int
}

func (s *stepper) step(way image.Point, pressed bool) image.Point {
	const delay, interval = 26, 6
	if s.heldFor++; way != s.way || pressed {
		s.way, s.heldFor = way, 0
	}
	if s.heldFor == 0 || s.heldFor > delay && s.heldFor%interval == 0 {
		return way
	}
	return image.Point{}
}

// readSteps moves the focus. A menu has every key and stick; panels beside the game have only the D-pad and A.
func (r *Reader) readSteps(d Devices, scene Scene, f *Frame) {
	var way image.Point
	fresh, keys, pad := false, scene.Menu && !scene.Typing, scene.Menu || scene.Panels
	for _, action := range Actions[:len(directions)] {
		button, bound := padControls[action].button, r.Bindings[action]
		if keys && (d.Keys.WasPressed(arrows[action]) || d.Keys.WasPressed(bound)) || pad && d.Pad.WasPressed(button) {
			way, fresh = directions[action], true
			break
		}
		if keys && (d.Keys.IsHeld(arrows[action]) || d.Keys.IsHeld(bound)) || pad && d.Pad.IsHeld(button) {
			way = directions[action]
		}
	}
	if stick := d.Sticks[0]; scene.Menu && stick.Len() > sneakTilt {
		if way = image.Pt(int(math.Copysign(1, stick.X)), 0); math.Abs(stick.Y) > math.Abs(stick.X) {
			way = image.Pt(0, int(math.Copysign(1, stick.Y)))
		}
	}
	enter := d.Keys.WasPressed(ebiten.KeyEnter) || d.Keys.WasPressed(ebiten.KeyNumpadEnter)
	f.Controls.Move = r.stepper.step(way, fresh)
	f.Controls.Accept = enter && (scene.Menu || scene.Typing) || keys && d.Keys.WasPressed(ebiten.KeySpace) || pad && d.Pad.WasPressed(padAccept)
	f.Controls.Back = d.Keys.WasPressed(ebiten.KeyEscape) || d.Pad.WasPressed(padBack)
}
