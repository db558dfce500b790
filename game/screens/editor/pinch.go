package editor

import (
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

// pinch is two fingers on the map. It lasts until both have lifted, so that the last does not paint.
type pinch struct {
	active bool
	centre ui.Point
	spread float64 // when the zoom last changed, or 0 while there are not two fingers
}

// readPinch lets two fingers pull and zoom the map, and reports whether they have it.
func (e *Editor) readPinch(fingers []devices.Finger) bool {
	const step = 1.35 // of the spread, for a step of zoom
	p := &e.pinch
	if len(fingers) < 2 {
		p.active, p.spread = p.active && len(fingers) > 0, 0
		return p.active
	}
	a, b := fingers[0].At, fingers[1].At
	if !p.active && (e.kit.Claims(a) || e.kit.Claims(b)) {
		return false
	}
	centre, spread := a.Add(b).Mul(0.5), max(1, a.Sub(b).Len())
	if p.spread == 0 {
		*p = pinch{true, centre, spread}
		e.box.Abandon()
		e.onMap, e.panning = false, false
	}
	e.camera.Pan(p.centre.Sub(centre))
	switch p.centre = centre; {
	case spread > p.spread*step:
		e.camera.ZoomAt(1, centre)
		p.spread = spread
	case spread < p.spread/step:
		e.camera.ZoomAt(-1, centre)
		p.spread = spread
	}
	return true
}
