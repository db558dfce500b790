package guard

import (
	"slices"

	"offguard/ai/agent"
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
	Query   agent.Query // for a path
	Search  LongSearch  `json:",omitzero"`
	Bars    uint32      // the version of the barred doors that the path allows for
	Edits   uint32      // likewise of the level
	Ending  bool        // he is braking to finish
	Failure string      // why, if he has not arrived
	Stuck   int         // checks in a row without headway
	Ahead   geom.Angle  // the middle of a look around

	g     *Guard
	found []geom.Vec // the answer to Query, on the tick that it comes
}

func refuseMove(g *Guard, e *entry) string {
	if e.Order.Bars != g.env.World.Bars {
		return "a door has changed since he decided"
	}
	return ""
}

// wayIsBarred checks his path, and any query for one, against doors that have changed.
func (m *Motion) wayIsBarred() bool {
	w := m.g.env.World
	m.Bars = w.Bars
	m.Query.Outdate()
	from := m.g.Body().Pos
	for _, corner := range m.Path {
		if w.Terrain.CrossesBar(from, corner) {
			m.g.Log().Because(w.DoorEvent)
			return true
		}
		from = corner
	}
	return false
}

func startMove(g *Guard, e *entry) {
	g.Motion.Query.Withdraw()
	g.Motion = Motion{g: g, Path: g.Motion.Path[:0], Query: g.Motion.Query, Bars: g.env.World.Bars, Edits: g.env.World.Edits}
	*g.Motion.nearest(), g.Body().Impulse = 0, g.Log().Cause()
	g.Motion.headFor(g.Motion.destination(e))
}

// destination is fixed for a move. A pursuit follows his belief, never the thief himself.
func (m *Motion) destination(e *entry) geom.Vec {
	switch m.g.ExecutorOf(e) {
	case TaskPursue:
		if e.Order.Ahead {
			return m.g.Arms.headOff()
		}
		return m.g.Facts().LastKnown.Value.Pos
	case TaskBoard:
		goal, _ := boardingGoal(m.g)
		return goal
	default:
		return e.Order.Place
	}
}

// headFor goes straight if it can, and otherwise asks for a path and keeps to the old one meanwhile.
func (m *Motion) headFor(goal geom.Vec) {
	w := m.g.env.World
	m.Asked, m.Goal = goal, w.Paths.Standable(goal)
	if w.Paths.Walkable(m.g.Body().Pos, m.Goal) {
		m.Path = append(m.Path[:0], m.Goal)
		m.Query.Withdraw()
	} else if !m.Query.Pending() {
		m.Search = LongSearch{}
		m.g.Ask(&m.Query, pathLatency)
	}
}

func runMove(g *Guard, e *entry) progress {
	m, body := &g.Motion, g.Body()
	if !m.Ending {
		g.Motion.navigate(e)
	}
	switch {
	case m.Ending && g.Motion.halt():
		return progress{Over: true, Failure: m.Failure}
	case m.Ending:
	case len(m.Path) == 0:
		g.Motion.accelerate(geom.Vec{})
	default:
		m.strideTo(m.Path[0], e.Order.Pace).take(body)
	}
	if (e.Order.Watch || g.ExecutorOf(e) == TaskPursue && g.sightingIsFresh()) && g.Facts().Tracking.Value {
		g.Motion.turnTowards(g.Facts().LastKnown.Value.Pos)
	} else if len(m.Path) > 0 && !m.Ending && !body.Pos.Within(m.Path[0], cornerReach) {
		g.Motion.turnTowards(m.Path[0])
	}
	if m.Ending || len(m.Path) == 0 || e.Order.Watch || g.ExecutorOf(e) != TaskMove {
		return ongoing
	}
	return m.coastOnFoot(e)
}

// nearEnough grows while he is held up, since someone may be standing on the goal.
func (m *Motion) nearEnough(e *entry) geom.Length {
	return max(e.Order.Within, geom.Tile/6) + geom.Length(min(m.Stuck, 4))*geom.Tile/3
}

// navigate keeps the path current, and decides when the move is over.
func (m *Motion) navigate(e *entry) {
	w, pos := m.g.env.World, m.g.Body().Pos
	if m.receivePath(); m.Ending {
		return
	}
	if m.Edits != w.Edits {
		m.Edits, *m.nearest(), m.Stuck = w.Edits, 0, 0
		m.Query.Outdate()
		m.headFor(m.destination(e))
	} else if goal := m.destination(e); !goal.Within(m.Asked, geom.Tile/4) {
		*m.nearest() = 0
		m.headFor(goal)
	}
	if len(m.Path) > 1 && pos.Within(m.Path[0], cornerReach) {
		m.Path = slices.Delete(m.Path, 0, 1)
	}
	if m.g.Elapsed(e)%checkEvery == checkEvery-1 {
		m.checkHeadway(e.Order.Pace)
		m.Ending = m.mindsCrowds(e) && isCrowded(w, pos, m.Goal)
	}
	if pos.Within(m.Goal, m.nearEnough(e)) && w.Terrain.InSight(pos, m.Goal) {
		m.Ending = true
	} else if m.Stuck >= patience {
		m.Ending, m.Failure = true, Blocked
	}
}

// receivePath takes the answer to his query for a path, if there is one on this tick.
func (m *Motion) receivePath() {
	switch arrived, current, err := m.g.Receive(&m.Query, pathQuery); {
	case !arrived:
	case !current:
		m.headFor(m.Asked)
	case err == nil:
		m.Path = append(m.Path[:0], m.found...)
		if m.Path[len(m.Path)-1] != m.Goal { // it moved during a long search
			m.headFor(m.Asked)
		}
	default:
		m.Path, m.Ending, m.Failure = m.Path[:0], true, err.Error()
	}
}
