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

// NoteLabels asks for room to say what each guard is doing, and what the selected one believes.
func (d *Debugger) NoteLabels(c *ui.Canvas, notes *ui.Notes) {
	const fightingDistance = 3 // within which a click on a guard strikes him
	if !d.Open {
		return
	}
	camera, tile := d.camera, d.camera.TileSize()
	caption := func(text string, owner, offset ui.Point, font ui.Font, ink ui.Color) {
		notes.Add(ui.Note{
			Fade: notes.Arena.Crowding(owner), Forms: ui.Boxes(ui.Around(owner.Add(offset), c.Measure(text, font)+10, 16)),
			Draw: func(s ui.Shown) {
				c.Rounded(s.Box, 4, ui.Fade(ui.Night, 0.8*s.Opacity))
				c.Centred(text, s.Box.Centre(), font, ui.Fade(ink, s.Opacity))
			},
		})
	}
	figures := d.thiefFigure()
	guards := d.inView()
	for _, g := range guards {
		if feet := camera.Point(g.Body().Pos); camera.Free.Contains(feet) {
			outline := ui.Around(feet.Sub(ui.Pt(0, tile/2)), tile*0.8, tile*1.3)
			figures = append(figures, overlay.Figure{Agent: g.Name(), Box: outline, Busy: !d.run.session.Paused && d.run.distance(g) <= fightingDistance})
		}
	}
	d.Overlay.NoteLabels(c, figures, notes)
	for _, g := range guards {
		if at, holds := reservation(camera, g); holds && notes.Bounds.Contains(at) {
			caption(fmt.Sprint(int(g.BodyID)), at, ui.Pt(22, -16), look.Heavy, ui.Green)
		}
	}
	if g := d.Selected(); g != nil && g.Body().Alive() && !g.Facts().Visible.Value {
		if place, name := belief(g); place.Known && notes.Bounds.Contains(camera.Point(place.Pos)) {
			caption(name, camera.Point(place.Pos), ui.Pt(0, 24), look.Small, view.ModeColor(g.Mode()))
		}
	}
}

// DrawMarks paints, on the ground, where each guard is going, where he believes the thief is, and the selected one's search.
func (d *Debugger) DrawMarks(c *ui.Canvas) {
	camera := d.camera
	if !d.Open {
		return
	}
	d.drawCourse(c)
	if g := d.Selected(); g != nil && g.Searcher.Hunt() != nil {
		drawHunt(c, camera, g.Searcher.Hunt())
	}
	for _, g := range d.inView() {
		if !g.Body().Alive() {
			continue
		}
		drawPath(c, camera, g)
		if at, holds := reservation(camera, g); holds {
			c.Mark(ui.Ring, at, 30, ui.Green)
		}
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

// reservation returns where on screen the cover point is that a guard holds.
func reservation(camera *view.Camera, g *guard.Guard) (ui.Point, bool) {
	if e := g.Doing(guard.TaskReserve); e != nil && e.Order.Cover != 0 {
		return camera.Point(e.Order.Place), true
	}
	return ui.Point{}, false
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
