package overlay

import (
	"fmt"

	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// DrawMarks paints, on the ground, where each guard is going, where he believes the thief is, and the selected one's search.
func (o *Overlay) DrawMarks(c *ui.Canvas) {
	camera := o.camera
	if !o.Open {
		return
	}
	if g := o.Selected(); g != nil && g.Hunt() != nil {
		drawHunt(c, camera, g.Hunt())
	}
	for _, g := range o.inView() {
		if !g.Body().Alive() {
			continue
		}
		drawPath(c, camera, g)
		drawReservation(c, camera, g)
		if place, _ := belief(g); place.Known {
			c.Mark(ui.Ring, camera.Point(place.Pos), 26, view.ModeColor(g.Mode()))
			c.Mark(ui.Cross, camera.Point(place.Pos), 11, view.ModeColor(g.Mode()))
		}
	}
}

func drawPath(c *ui.Canvas, camera *view.Camera, g *guard.Guard) {
	if len(g.Motion.Path) == 0 {
		return
	}
	ink := look.Resource(guard.Mover.String()).Ink
	from, skip := camera.Point(g.Body().Pos), 12.0
	for _, corner := range g.Motion.Path {
		c.Dots(from, camera.Point(corner), 9, 4, skip, ink)
		from, skip = camera.Point(corner), 4
	}
	c.Mark(ui.Ring, camera.Point(g.Motion.Goal), 16, ink)
}

// drawReservation marks the cover point that a guard holds.
func drawReservation(c *ui.Canvas, camera *view.Camera, g *guard.Guard) {
	if e := g.Doing(guard.TaskReserve); e != nil && e.Order.Cover != 0 {
		at := camera.Point(e.Order.Place)
		c.Mark(ui.Ring, at, 30, ui.Green)
		c.Centred(fmt.Sprint(int(g.BodyID)), at.Add(ui.Pt(19, -14)), look.Heavy, ui.Green)
	}
}

// belief is the place that a guard's mode is about, and what to call it.
func belief(g *guard.Guard) (guard.Place, string) {
	switch facts := g.Facts(); g.Mode() {
	case guard.Patrol:
		return guard.Place{}, ""
	case guard.Investigate:
		return facts.Lead.Value, facts.Lead.Source
	default:
		return facts.LastKnown.Value, "last known"
	}
}
