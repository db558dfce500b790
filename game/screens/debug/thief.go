package debug

import (
	"fmt"
	"iter"

	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// cast is the run's guards and, if the computer plays him with a brain, the thief.
// His mind has a trace of its own, which stands in for the run's while he is selected.
type cast struct {
	*run
	selected func() string
}

func (c cast) mind(name string) *brain.Thief {
	if name != brain.Name {
		return nil
	}
	return c.session.Thief()
}

func (c cast) Agents() iter.Seq[string] {
	return func(yield func(string) bool) {
		if c.session.Thief() == nil || yield(brain.Name) {
			c.run.Agents()(yield)
		}
	}
}

func (c cast) Events() []trace.Event {
	if c.session.Thief() != nil && c.selected() == brain.Name {
		return c.session.Thoughts()
	}
	return c.run.Events()
}

func (c cast) Glance(name string) (inspect.Summary, bool) {
	t := c.mind(name)
	if t == nil {
		return c.run.Glance(name)
	}
	return inspect.Summary{
		Name: name, Title: words.Capital(t.Identity.Kind), Tag: "T", Mode: string(t.Errand.Purpose), Activity: t.Busy(), Interval: 1,
		Fallen: c.session.Sim.World.Thief.Outcome == world.Lost,
	}, true
}

func (c cast) Inspect(name string) *inspect.Agent {
	t := c.mind(name)
	if t == nil {
		return c.run.Inspect(name)
	}
	a := inspect.Of(&t.Agent)
	a.Summary, _ = c.Glance(name)
	a.Kind, a.Remark = "the thief", "He has yet to look round."
	if w := c.session.Sim.World; !w.ThiefAbout() {
		a.Remark = fmt.Sprintf("He has %s.", w.Thief.Outcome)
	} else if t.Errand.Purpose != "" {
		a.Remark = fmt.Sprintf("Means to %s, at %v. Has %s in mind.", t.Errand.Purpose, t.Errand.Place, inspect.Count(int64(len(t.Tracks)), "guard"))
	}
	return a
}

// thiefFigure lets a click select the thief, if he has a mind to show.
func (d *Debugger) thiefFigure() []overlay.Figure {
	feet, tile := d.camera.Point(d.run.session.Sim.World.ThiefPos()), d.camera.TileSize()
	if d.run.session.Thief() == nil || !d.camera.Free.Contains(feet) {
		return nil
	}
	return []overlay.Figure{{Agent: brain.Name, Box: ui.Around(feet.Sub(ui.Pt(0, tile/2)), tile*0.8, tile*1.3)}}
}

// drawCourse marks, while the thief is selected, the steps that he has planned, where he means to wait, and where he last saw each guard.
func (d *Debugger) drawCourse(c *ui.Canvas) {
	t, camera := d.run.session.Thief(), d.camera
	if t == nil || d.Overlay.Selected() != brain.Name {
		return
	}
	ink, from := look.Resource(0, "").Ink, camera.Point(d.run.session.Sim.World.ThiefPos())
	for _, step := range t.Course.Steps {
		to := camera.Point(step.Place)
		if c.Dots(from, to, 9, 4, 4, ink); step.Gait == world.Still {
			c.Mark(ui.Square, to, 9, ink)
		}
		from = to
	}
	c.Mark(ui.Ring, camera.Point(t.Errand.Place), 26, ui.Teal)
	for i := range t.Tracks {
		c.Mark(ui.Cross, camera.Point(t.Tracks[i].Pos()), 11, ui.Teal)
	}
}
