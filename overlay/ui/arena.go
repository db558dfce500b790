package ui

import "math"

// Arena is a disc of the screen on which something is going on that notes must keep away from, such as a fight.
// Whoever is in it moves too fast to be followed by text, so text about them is docked in rows above and below.
type Arena struct {
	Centre Point
	Radius float64
	// Heat is 1 while it is going on and 0 when it is not. It should pass between them by degrees.
	Heat float64
}

// Crowding goes from 0 to the arena's heat as a place comes into it.
func (a Arena) Crowding(p Point) float64 {
	if a.Heat == 0 {
		return 0
	}
	return a.Heat * Ramp(p.Sub(a.Centre).Len()/a.Radius, 1.7, 1.3)
}

// Dock is a row beside the arena. Those above it count up from 1, and those below it down from -1.
type Dock int

// Docked returns a note's forms for when all is calm, followed by its places in a dock for when it is not.
// The rows close in on the arena near the edge of the screen, and if that is not enough, or something is in the way, it goes beyond those on the other side.
func (n *Notes) Docked(dock Dock, size Point, calm ...Rect) []Form {
	const rim, pitch, rows = 12, 29, 2
	a, forms := n.Arena, Boxes(calm...)
	for i := range forms {
		forms[i].Fade = a.Heat
	}
	side, row := math.Copysign(1, float64(dock)), math.Abs(float64(dock))
	room := max(side*(a.Centre.Y-n.Bounds.Y), side*(a.Centre.Y-n.Bounds.Bottom())) - pitch/2
	out := min(a.Radius+rim+row*pitch, room-(rows-row)*pitch)
	cramped := Ramp(out, a.Radius*0.6+1, a.Radius*0.6-1)
	at := func(up float64) Rect { return Around(a.Centre.Sub(Pt(0, up)), size.X, size.Y) }
	return append(forms, Form{at(side * out), max(1-a.Heat, cramped)}, Form{at(-side * (a.Radius + rim + (row+rows)*pitch)), 1 - a.Heat})
}

// Expel slides a box the least way that takes it out of the arena, on the side where its owner is.
func (a Arena) Expel(box Rect, owner Point) Rect {
	way, radius := owner.Sub(a.Centre), a.Radius*a.Heat
	slid := func(by float64) Rect {
		return Around(box.Centre().Add(Polar(math.Atan2(way.Y, way.X), by)), box.W, box.H)
	}
	outside := func(r Rect) bool { return Around(a.Centre, 0, 0).Inside(r).Centre().Sub(a.Centre).Len() >= radius }
	if outside(box) {
		return box
	}
	near, far := 0.0, 2*radius+box.W+box.H
	for far-near > 0.1 {
		if middle := (near + far) / 2; outside(slid(middle)) {
			far = middle
		} else {
			near = middle
		}
	}
	return slid(far)
}
