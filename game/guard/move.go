package guard

import (
	"slices"

	"offguard/ai/mind"
	"offguard/game/geom"
	"offguard/game/world"
)

// How a guard gets about. Times are in ticks.
const (
	acceleration = 7 * world.Tenth // so a running guard takes six ticks to halt
	pathLatency  = 2
	pathBudget   = 1 << 18
	cornerReach  = geom.Tile * 3 / 10
	checkEvery   = 12 // how often he asks whether he is getting anywhere
	patience     = 15 // checks without headway before he gives up
)

// Blocked is the failure of a move that makes no headway.
const Blocked = "the way is blocked"

// Motion is the state of whichever action owns the mover.
type Motion struct {
	Asked   geom.Vec    // where he was told to go
	Goal    geom.Vec    // the nearest place to that where he can stand
	Path    []geom.Vec  // the corners still ahead, ending at the goal
	Query   mind.Query  // for a path
	Bars    uint32      // the version of the barred doors that the path allows for
	Edits   uint32      // likewise of the level
	Ending  bool        // he is braking to finish
	Failure string      // why, if he has not arrived
	Nearest geom.Length // the shortest that the rest of his way has been; 0 before the first check
	Stuck   int         // checks in a row without headway
	Ahead   geom.Angle  // the middle of a look around
}

func refuseMove(g *Guard, e *entry) string {
	if e.Order.Bars != g.env.World.Bars {
		return "a door has changed since he decided"
	}
	return ""
}

// wayIsBarred checks his path, and any query for one, against doors that have changed.
func (g *Guard) wayIsBarred() bool {
	w, m := g.env.World, &g.Motion
	m.Bars = w.Bars
	m.Query.Outdate()
	from := g.Body().Pos
	for _, corner := range m.Path {
		if w.CrossesBar(from, corner) {
			g.env.log.Because(w.DoorEvent)
			return true
		}
		from = corner
	}
	return false
}

func startMove(g *Guard, e *entry) {
	g.Motion.Query.Withdraw()
	g.Motion = Motion{Path: g.Motion.Path[:0], Query: g.Motion.Query, Bars: g.env.World.Bars, Edits: g.env.World.Edits}
	g.Body().Impulse = g.env.log.Cause()
	g.headFor(g.destination(e))
}

// destination is fixed for a move. A pursuit follows his belief, never the thief himself.
func (g *Guard) destination(e *entry) geom.Vec {
	switch e.Order.Task {
	case TaskPursue:
		return g.Facts().LastKnown.Value.Pos
	case TaskBoard:
		goal, _ := g.boardingGoal()
		return goal
	default:
		return e.Order.Place
	}
}

// headFor goes straight if it can, and otherwise asks for a path and keeps to the old one meanwhile.
func (g *Guard) headFor(goal geom.Vec) {
	w, m := g.env.World, &g.Motion
	m.Asked, m.Goal = goal, w.Standable(goal)
	if w.Walkable(g.Body().Pos, m.Goal) {
		m.Path = append(m.Path[:0], m.Goal)
		m.Query.Withdraw()
	} else if !m.Query.Pending() {
		m.Query.Ask(g.Mind.Epoch, g.now()+pathLatency)
	}
}

func runMove(g *Guard, e *entry) progress {
	m, body := &g.Motion, g.Body()
	if !m.Ending {
		g.navigate(e)
	}
	switch {
	case m.Ending && g.halt():
		return progress{true, m.Failure}
	case m.Ending:
	case len(m.Path) == 0:
		g.accelerate(geom.Vec{})
	default:
		g.stride(m.Path[0], e.Order.Pace)
	}
	if (e.Order.Watch || e.Order.Task == TaskPursue && g.sightingIsFresh()) && g.Facts().Tracking.Value {
		g.turnTowards(g.Facts().LastKnown.Value.Pos)
	} else if len(m.Path) > 0 && !m.Ending && !body.Pos.Within(m.Path[0], cornerReach) {
		g.turnTowards(m.Path[0])
	}
	return ongoing
}

// navigate keeps the path current, and decides when the move is over.
func (g *Guard) navigate(e *entry) {
	w, m, pos := g.env.World, &g.Motion, g.Body().Pos
	if g.receivePath(); m.Ending {
		return
	}
	if m.Edits != w.Edits {
		m.Edits, m.Nearest, m.Stuck = w.Edits, 0, 0
		m.Query.Outdate()
		g.headFor(g.destination(e))
	} else if goal := g.destination(e); !goal.Within(m.Asked, geom.Tile/4) {
		m.Nearest = 0
		g.headFor(goal)
	}
	if len(m.Path) > 1 && pos.Within(m.Path[0], cornerReach) {
		m.Path = slices.Delete(m.Path, 0, 1)
	}
	if g.elapsed(e)%checkEvery == checkEvery-1 {
		g.checkHeadway(e.Order.Pace)
		m.Ending = e.Order.Task == TaskMove && (g.Mode() == Search || g.Mode() == Investigate) && g.goalIsThronged()
	}
	// Someone may be standing on the goal, so being held up makes him less exact.
	near := max(e.Order.Within, geom.Tile/6) + geom.Length(min(m.Stuck, 4))*geom.Tile/3
	if pos.Within(m.Goal, near) && w.InSight(pos, m.Goal) {
		m.Ending = true
	} else if m.Stuck >= patience {
		m.Ending, m.Failure = true, Blocked
	}
}

// goalIsThronged reports whether so many are between him and the place where he is going that he may as well stop.
func (g *Guard) goalIsThronged() bool {
	const furthest, least = 6 * geom.Tile, 4
	w, pos, goal := g.env.World, g.Body().Pos, g.Motion.Goal
	distance, ahead := pos.Dist(goal), 0
	if distance > furthest {
		return false
	}
	for id := range w.Near(goal, distance-1) {
		if w.Bodies[id].Alive() {
			ahead++
		}
	}
	return ahead >= max(least, int(distance/geom.Tile*distance/geom.Tile)/2) && w.InSight(pos, goal)
}

// checkHeadway notices when a guard is held up, and finds a new way for one who was pushed off his.
func (g *Guard) checkHeadway(pace Pace) {
	m, body := &g.Motion, g.Body()
	if len(m.Path) == 0 || m.Query.Pending() {
		return
	}
	if g.env.World.CrossesBar(body.Pos, body.Pos.Add(m.Path[0].Sub(body.Pos).Limit(2*geom.Tile))) {
		g.announce("Barred! Break it down!|Open up!")
		return
	}
	// Moving is not enough: two guards who want one spot would circle it for ever.
	left, from := geom.Length(1), body.Pos
	for _, corner := range m.Path {
		left, from = left+from.Dist(corner), corner
	}
	if m.Nearest != 0 && left > m.Nearest-pace.Speed()*checkEvery/4 {
		m.Stuck++
	} else {
		m.Stuck, m.Nearest = max(0, m.Stuck-1), left
	}
	if len(m.Path) > 1 && g.env.World.Walkable(body.Pos, m.Path[1]) {
		m.Path = slices.Delete(m.Path, 0, 1)
	} else if m.Stuck > 0 {
		g.headFor(m.Asked)
	}
}

// stride heads for a point, slowly while he is still turning to it.
func (g *Guard) stride(to geom.Vec, pace Pace) {
	body, speed := g.Body(), pace.Speed()*geom.Length(g.kind.speed)/100
	way := to.Sub(body.Pos)
	if pace == Walk && body.Facing.Gap(way.Angle()) > 50*geom.Degree {
		speed /= 3
	}
	g.accelerate(way.Limit(speed))
}

func (g *Guard) accelerate(velocity geom.Vec) {
	body := g.Body()
	body.Velocity = body.Velocity.Add(velocity.Sub(body.Velocity).Limit(acceleration))
}

// halt brakes, and reports whether he is at rest.
func (g *Guard) halt() bool {
	g.accelerate(geom.Vec{})
	if !g.Body().Velocity.IsZero() {
		return false
	}
	g.Motion.Path = g.Motion.Path[:0]
	g.Motion.Query.Withdraw()
	return true
}

// runMenace keeps him facing the thief, just out of a dagger's reach. Without a time, it ends only by cancel.
func runMenace(g *Guard, e *entry) progress {
	if e.Order.Ticks != 0 && g.elapsed(e) >= e.Order.Ticks {
		return overIf(g.halt())
	}
	distance := min(geom.Tile*7/4, g.reach()*4/5)
	pos, target := g.Body().Pos, g.Facts().LastKnown.Value.Pos
	g.turnTowards(target)
	way := target.Add(pos.Sub(target).Resize(distance)).Sub(pos)
	g.accelerate(way.Resize(max(0, way.Len()-geom.Tile/6) / 6).Limit(Hurry.Speed())) // he eases into place
	return ongoing
}
