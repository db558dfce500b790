package view

import (
	"fmt"
	"math"

	"offguard/overlay/ui"
)

// Arrows to what may be off screen.

// noteGoal points to where the thief should make for.
func (sg *signs) noteGoal(c *ui.Canvas, notes *ui.Notes) {
	const dart = 24
	w, font := sg.sim.World, ui.Bold(12)
	if !w.ThiefAbout() || sg.Onlooker {
		return
	}
	name, goal, ink := sg.goal()
	if at := sg.above(goal, 1.8); notes.Bounds.Contains(at) {
		notes.Add(ui.Note{Rank: ui.Useful, Forms: ui.Boxes(ui.Around(at, dart, dart+4)), Draw: func(s ui.Shown) {
			pointer{angle: math.Pi / 2}.drawDart(c, s.Box.Centre().Add(ui.Pt(0, 2*math.Sin(sg.clock/10))), ink, s.Opacity)
		}})
		return
	}
	p, label := sg.pointTo(notes.Bounds, sg.Camera.Point(goal)), fmt.Sprintf("%s, %.0f tiles", name, goal.Dist(w.ThiefPos()).Tiles())
	forms := p.forms(ui.Pt(c.Measure(label, font)+dart+14, dart))
	labelled := len(forms)
	for i := range forms { // in a fight the way is enough
		forms[i].Fade = notes.Arena.Heat
	}
	notes.Add(ui.Note{Rank: ui.Useful, Forms: append(forms, p.forms(ui.Pt(dart, dart))...), Draw: func(s ui.Shown) {
		text, tip := s.Box, s.Box
		if s.Form < labelled {
			if c.Rounded(s.Box, dart/2, ui.Fade(ui.Night, 0.85*s.Opacity)); math.Abs(p.angle) < math.Pi/2 {
				tip = text.CutRight(dart+2, -4)
			} else {
				tip = text.CutLeft(dart+2, -4)
			}
			c.Centred(label, text.Centre(), font, ui.Fade(ink, s.Opacity))
		}
		p.drawDart(c, tip.Centre(), ink, s.Opacity)
	}})
}

// pointer is where the line from the thief to something off screen leaves the screen.
type pointer struct {
	edge  ui.Point
	angle float64
}

func (sg *signs) pointTo(bounds ui.Rect, target ui.Point) pointer {
	inner := bounds.Inset(12)
	from := ui.Around(sg.Camera.Point(sg.sim.World.ThiefPos()), 0, 0).Inside(inner.Inset(1)).Centre()
	way := target.Sub(from)
	reach := min(
		max((inner.X-from.X)/way.X, (inner.Right()-from.X)/way.X),
		max((inner.Y-from.Y)/way.Y, (inner.Bottom()-from.Y)/way.Y),
	)
	return pointer{from.Add(way.Mul(reach)), math.Atan2(way.Y, way.X)}
}

// forms offers a box at the edge, and others further in for when something is in its way.
func (p pointer) forms(size ui.Point) (forms []ui.Form) {
	for _, in := range [...]float64{0, 70, 140} {
		forms = append(forms, ui.Form{Box: ui.Around(p.edge.Sub(ui.Polar(p.angle, in)), size.X, size.Y)})
	}
	return forms
}

func (p pointer) drawDart(c *ui.Canvas, at ui.Point, ink ui.Color, opacity float64) {
	c.Turned(ui.Dart, at, 22, p.angle, ui.Fade(ui.Night, opacity))
	c.Turned(ui.Dart, at, 16, p.angle, ui.Fade(ink, opacity))
}
