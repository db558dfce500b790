package overlay

import (
	"fmt"

	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/view"
)

// DrawMarks paints, in the world, where each guard is going, where he believes
// the thief is, and what he is doing. Labels keep inside bounds.
func (o *Overlay) DrawMarks(c *ui.Canvas, camera *view.Camera, bounds ui.Rect) {
	o.targets = o.targets[:0]
	if !o.Open {
		return
	}
	for _, g := range o.sim.Guards {
		if g.Body().Alive() {
			drawPath(c, camera, g)
			o.drawReservation(c, camera, g)
			drawBelief(c, camera, g, g == o.selected)
		}
	}
	var taken []ui.Rect
	tile := camera.TileSize()
	for _, g := range o.sim.Guards {
		if feet := camera.Point(g.Body().Pos); camera.Free.Contains(feet) {
			taken = append(taken, ui.Around(feet.Sub(ui.Pt(0, tile/2)), tile*0.8, tile*1.3))
			o.targets = append(o.targets, target{taken[len(taken)-1], g, true})
		}
	}
	taken = append(taken, ui.Around(camera.Point(o.sim.World.Bodies[0].Pos).Sub(ui.Pt(0, tile/2)), tile*0.8, tile*1.3))
	for _, g := range o.sim.Guards {
		if feet := camera.Point(g.Body().Pos); camera.Free.Contains(feet) {
			box := o.drawLabel(c, g, feet.Add(ui.Pt(0, 20)), bounds, taken)
			taken, o.targets = append(taken, box), append(o.targets, target{box, g, false})
		}
	}
}

func drawPath(c *ui.Canvas, camera *view.Camera, g *guard.Guard) {
	if len(g.Motion.Path) == 0 {
		return
	}
	ink := resourceLooks[guard.Mover].ink
	from, skip := camera.Point(g.Body().Pos), 12.0
	for _, corner := range g.Motion.Path {
		c.Dots(from, camera.Point(corner), 9, 4, skip, ink)
		from, skip = camera.Point(corner), 4
	}
	c.Mark(ui.Ring, camera.Point(g.Motion.Goal), 16, ink)
}

// drawReservation marks the cover point that a guard holds.
func (o *Overlay) drawReservation(c *ui.Canvas, camera *view.Camera, g *guard.Guard) {
	if e := g.Doing(guard.TaskReserve); e != nil && e.Order.Cover != 0 {
		at := camera.Point(e.Order.Place)
		c.Mark(ui.Ring, at, 30, ui.Green)
		c.Centred(fmt.Sprint(int(g.BodyID)), at.Add(ui.Pt(19, -14)), heavy, ui.Green)
	}
}

func drawBelief(c *ui.Canvas, camera *view.Camera, g *guard.Guard, named bool) {
	facts := g.Facts()
	place, name := facts.LastKnown.Value, "last known"
	if g.Mode() == guard.Investigate {
		place, name = facts.Lead.Value, facts.Lead.Source
	}
	if !place.Known || g.Mode() == guard.Patrol {
		return
	}
	at, ink := camera.Point(place.Pos), view.ModeColor(g.Mode())
	c.Mark(ui.Ring, at, 26, ink)
	if facts.Visible.Value && facts.Tracking.Value {
		return
	}
	c.Mark(ui.Cross, at, 11, ink)
	if named {
		box := ui.Around(at.Sub(ui.Pt(0, 24)), c.Measure(name, small)+10, 16)
		c.Rounded(box, 4, ui.Fade(ui.Night, 0.8))
		c.Centred(name, box.Centre(), small, ink)
	}
}

func (o *Overlay) drawLabel(c *ui.Canvas, g *guard.Guard, at ui.Point, bounds ui.Rect, taken []ui.Rect) ui.Rect {
	number, mode, leaf := fmt.Sprint(int(g.BodyID)), modePath(g), c.Fit(g.Activity(), small, 160)
	const gap = 6
	bold := ui.Bold(11)
	width := c.Measure(number, bold) + c.Measure(mode, small) + c.Measure(leaf, bold) + 4*gap
	box := ui.Around(at, width, 18).Inside(bounds).Avoiding(taken, 4)
	border := ui.Rule
	if g == o.selected {
		border = ui.Teal
	}
	c.Framed(box, 5, ui.Night, border)
	p := ui.Pt(box.X+gap, box.Centre().Y)
	p.X += c.Text(number, p, bold, ui.Bright) + gap
	p.X += c.Text(mode, p, small, view.ModeColor(g.Mode())) + gap
	c.Text(leaf, p, bold, ui.Bright)
	return box
}
