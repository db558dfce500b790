package guard

import (
	"slices"

	"offguard/ai/mind"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// How a guard gets about. Times are in ticks.
const (
	acceleration = 7 * world.Tenth // so a running guard takes six ticks to halt
	pathLatency  = 2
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
	Search  LongSearch  `json:",omitzero"`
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
		if w.Terrain.CrossesBar(from, corner) {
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
	m.Asked, m.Goal = goal, w.Paths.Standable(goal)
	if w.Paths.Walkable(g.Body().Pos, m.Goal) {
		m.Path = append(m.Path[:0], m.Goal)
		m.Query.Withdraw()
	} else if !m.Query.Pending() {
		m.Search = LongSearch{}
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
	if pos.Within(m.Goal, near) && w.Terrain.InSight(pos, m.Goal) {
		m.Ending = true
	} else if m.Stuck >= patience {
		m.Ending, m.Failure = true, Blocked
	}
}

// receivePath takes the answer to his query for a path, if there is one on this tick.
func (g *Guard) receivePath() {
	m, answer := &g.Motion, g.answer
	if answer == nil {
		return
	}
	switch arrived, current := m.Query.Receive(g.Mind.Epoch, g.now(), "path", g.env.log); {
	case !arrived:
	case !current:
		g.headFor(m.Asked)
	case answer.err == nil:
		m.Path = append(m.Path[:0], answer.path...)
		if m.Path[len(m.Path)-1] != m.Goal { // it moved during a long search
			g.headFor(m.Asked)
		}
	default:
		m.Path, m.Ending, m.Failure = m.Path[:0], true, answer.err.Error()
	}
}
