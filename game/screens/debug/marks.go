package debug

import (
	"fmt"
	"slices"

	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/overlay"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// inView lists the guards whom the camera shows or nearly does, and the selected one wherever he is.
func (d *Debugger) inView() []*guard.Guard {
	guards := d.camera.Guards(d.run.session.Sim)
	if g := d.Selected(); g != nil && !slices.Contains(guards, g) {
		guards = append(guards, g)
	}
	return guards
}

// DrawLabels says what each guard is doing. Labels keep inside bounds, and off the characters and what is taken.
func (d *Debugger) DrawLabels(c *ui.Canvas, bounds ui.Rect, taken []ui.Rect) {
	const fightingDistance = 3 // within which a click on a guard strikes him
	if !d.Open {
		return
	}
	camera, s, tile := d.camera, d.run.session, d.camera.TileSize()
	outline := func(feet ui.Point) ui.Rect { return ui.Around(feet.Sub(ui.Pt(0, tile/2)), tile*0.8, tile*1.3) }
	thief := outline(camera.Point(s.Sim.World.ThiefPos()))
	thief.H += tile // his breath is shown under him
	var figures []overlay.Figure
	for _, g := range d.inView() {
		if feet := camera.Point(g.Body().Pos); camera.Free.Contains(feet) {
			figures = append(figures, overlay.Figure{Agent: g.Name(), Box: outline(feet), Busy: !s.Paused && d.run.distance(g) <= fightingDistance})
		}
	}
	taken = d.Overlay.DrawLabels(c, figures, bounds, append(taken, thief))
	if g := d.Selected(); g != nil && g.Body().Alive() && !g.Facts().Visible.Value {
		if place, name := belief(g); place.Known && bounds.Contains(camera.Point(place.Pos)) {
			box, _ := ui.Around(camera.Point(place.Pos).Add(ui.Pt(0, 24)), c.Measure(name, look.Small)+10, 16).Placed(bounds, taken, 4)
			c.Rounded(box, 4, ui.Fade(ui.Night, 0.8))
			c.Centred(name, box.Centre(), look.Small, view.ModeColor(g.Mode()))
		}
	}
}

// DrawMarks paints, on the ground, where each guard is going, where he believes the thief is, and the selected one's search.
func (d *Debugger) DrawMarks(c *ui.Canvas) {
	camera := d.camera
	if !d.Open {
		return
	}
	if g := d.Selected(); g != nil && g.Searcher.Hunt() != nil {
		drawHunt(c, camera, g.Searcher.Hunt())
	}
	for _, g := range d.inView() {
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
	ink := look.Resource(int(guard.Mover), "").Ink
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
