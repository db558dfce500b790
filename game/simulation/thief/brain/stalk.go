package brain

import (
	"slices"

	"offguard/ai/agent"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// How the careful go.

// Course is the next few seconds of his way.
type Course struct {
	Steps   []way.Step `json:",omitempty"`
	Made    int64
	Checked int64 // when it was made, or last found to hold
}

// stalk follows a plan that he checks a few times a second, and makes afresh at least once in each.
func stalk(t *Thief, e *entry) agent.Progress {
	v, c := t.view, &t.Course
	me := v.Self.Pos
	if t.input.Sneak = true; v.Self.Afloat {
		t.input.Move = t.ride()
		return agent.Progress{}
	}
	if place, near := t.withinPounce(); near && !v.Self.Hidden {
		t.input.Move, c.Steps = towards(me, place), c.Steps[:0]
		return agent.Progress{}
	}
	for len(c.Steps) > 0 && t.hasTaken(c.Steps[0]) {
		c.Steps = slices.Delete(c.Steps, 0, 1)
	}
	if age := v.Tick - c.Made; age >= planLasts || len(c.Steps) == 0 && age > 4 || t.Elapsed(e) == 0 {
		c.Steps = c.Steps[:0]
		t.replan(e.Order.Sprint)
	} else if v.Tick-c.Checked >= t.checkEvery(e.Order.Sprint) {
		t.replan(e.Order.Sprint)
	}
	step := way.Step{Place: way.Centre(t.tile()), Gait: world.Still, Hide: v.Self.Hidden}
	if len(c.Steps) > 0 {
		step = c.Steps[0]
	} else if e := &t.Errand; t.tile() == t.Survey.Goal {
		if step = (way.Step{Place: e.Place, Gait: world.Sneaking}); e.Purpose == putOutLamp {
			step.Place = v.Map.Lamps[e.Index].Pos
		}
	}
	switch shelter := t.scratch.fixtures.at(t.tile()).shelter; {
	case v.Self.Hidden:
		t.input.Use = !step.Hide
	case step.Hide && shelter != 0 && !t.observed():
		t.input.Use, t.input.Move = v.Self.AtHand.Act == world.Hide, v.Map.Hideouts[shelter-1].Centre().Sub(me)
	default:
		t.input.Move, t.input.Sprint = towards(me, step.Place), step.Gait == world.Sprinting
		t.input.Sneak = step.Gait == world.Sneaking || step.Gait == world.Still
	}
	return agent.Progress{}
}

// observed reports whether a guard has his eye on him, and so would mark where he hid.
func (t *Thief) observed() bool {
	me := t.view.Self.Pos
	return slices.ContainsFunc(t.Tracks, func(tr Track) bool {
		return tr.Seen == t.Glanced && tr.able() && tr.Suspicion >= 15 && inSector(tr.Cone, me) && t.ground().Seen(tr.Pos(), me, 0)
	})
}

func (t *Thief) hasTaken(step way.Step) bool {
	if step.Gait == world.Still {
		return t.view.Tick >= t.Course.Made+int64(step.Until)
	}
	return t.view.Self.Pos.Within(step.Place, geom.Tile/6)
}

const planLasts = world.Second

// checkEvery is sooner the nearer he is to being seen.
func (t *Thief) checkEvery(fleeing bool) int64 {
	if fleeing {
		return 12
	}
	every := int64(planLasts)
	for i := range t.Tracks {
		switch tr := &t.Tracks[i]; {
		case tr.Fallen || !tr.Pos().Within(t.view.Self.Pos, 11*geom.Tile):
		case !t.view.Self.Hidden && tr.Pos().Within(t.view.Self.Pos, 9*geom.Tile) && (tr.Temper != Calm || t.view.Terrain.InSight(t.view.Self.Pos, tr.Pos())):
			return 20
		default:
			every = 36
		}
	}
	return every
}

// replan makes a new plan, unless the old one holds. One to get away or to catch a guard never does.
func (t *Thief) replan(fleeing bool) {
	v := t.view
	problem := way.Problem{
		From: v.Self.Pos, Hidden: v.Self.Hidden, Field: t.field(), Ground: t.ground(),
		Final: t.Errand.Purpose == getOut,
	}
	problem.Caution, problem.Limit = t.nerve()
	if problem.Reckless = fleeing; fleeing { // he has been seen already
		problem.Caution, problem.Limit = min(problem.Caution, 96), way.Never
	}
	if problem.Forecast, problem.Quarry = t.forecast(); fleeing {
		problem.Breath = int32(v.Self.Breath / 3)
	}
	problem.Budget = 2 * len(problem.Forecast) * len(problem.Forecast)
	problem.Observed = t.observed()
	c, planner := &t.Course, &t.scratch.planner
	if c.Checked = v.Tick; fleeing || problem.Quarry != nil || len(c.Steps) == 0 || !planner.Holds(c.Steps, int32(v.Tick-c.Made), &problem) {
		c.Steps, c.Made = planner.Plan(c.Steps[:0], &problem), v.Tick
	}
}

// desperation is the impatience at which he runs for it, whoever sees him.
const desperation = 75 * world.Second

// nerve says how much he minds being glimpsed, and how much he will risk. He grows bolder as he grows impatient, and just after a throw.
func (t *Thief) nerve() (caution, limit int32) {
	const halved = 12 * world.Second
	impatience := t.Impatience
	if t.hasHisChance() {
		impatience += 2 * halved
	}
	if t.Impatience > desperation && t.Identity.Kind == Rival {
		return 1, way.Never
	}
	caution = int32(int64(t.Whims.Caution) * halved * halved / ((halved + impatience) * (halved + impatience)))
	return caution, t.Whims.Limit + int32(impatience/2)
}

// hasHisChance reports whether he has just thrown something to get past a guard.
func (t *Thief) hasHisChance() bool { return t.view.Tick < t.Chance }

// withinPounce reports whether what he is after is so near that he should creep straight to it.
func (t *Thief) withinPounce() (place geom.Vec, near bool) {
	me, e := t.view.Self.Pos, &t.Errand
	quarry := t.track(e.Guard)
	switch {
	case !t.view.Terrain.InSight(e.Place, me):
		return place, false
	case quarry == nil || !quarry.able():
		return e.Place, (quarry != nil || t.Survey.Chart.Toll(t.Survey.Goal) == way.Closed) && me.Within(e.Place, geom.Tile*8/5)
	}
	at := quarry.Pos().Add(quarry.Velocity.Scale(t.view.Tick-quarry.Seen, 1))
	return at.Sub(quarry.Cone.Facing.Vec(geom.Tile * 9 / 10)), quarry.Temper != Hunting && way.Behind(me, at, quarry.Cone.Facing, 2*geom.Tile)
}

// ride keeps him at the back of any guard who shares his raft.
func (t *Thief) ride() geom.Vec {
	if crew := t.nearest(3*geom.Tile, Calm); crew != nil && inSector(crew.Cone, t.view.Self.Pos) {
		return towards(t.view.Self.Pos, crew.Pos().Sub(crew.Cone.Facing.Vec(geom.Tile*5/4)))
	}
	return geom.Vec{}
}

// dodge steps out of the marked ground by the nearest way that is clear.
func dodge(t *Thief, _ *entry) agent.Progress {
	mark, me := t.mark(), t.view.Self.Pos
	if mark == nil {
		return agent.DoneIf(true)
	}
	for reach := geom.Tile / 2; reach <= 2*geom.Tile; reach += geom.Tile / 2 {
		for _, turn := range [...]geom.Angle{geom.South, geom.North, geom.South / 2, geom.North + geom.South/2, 0, geom.South * 3 / 2, geom.North - geom.South/2} {
			if to := me.Add((mark.Facing + turn).Vec(reach)); !threatens(*mark, to) && way.Clear(me, to, t.passable) {
				t.input.Move, t.input.Sprint = to.Sub(me), true
				return agent.Progress{}
			}
		}
	}
	t.input.Move, t.input.Sprint = me.Sub(mark.Origin), true
	return agent.Progress{}
}
