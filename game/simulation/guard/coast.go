package guard

import (
	"math"

	"offguard/ai/action"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// course is all that a walk, a stare or a look around needs between two decisions. Courses lie
// together, so that a crowd can coast on them and leave most of its guards untouched. They are a cache.
type course struct {
	bars uint32 // the version of the barred doors
	turn geom.Angle
	does coasting
	stride
	goal  geom.Vec
	near  geom.Length // the executor must look again once he is so near the goal
	check uint32      // the tick of a walk's next check of headway
	scan
}

type coasting uint8

const (
	scanning coasting = iota
	facing
	walking
)

// walk is what a walking course needs only for those checks.
type walk struct {
	way
	stuck, mindsCrowds bool
}

// coast sets his course, which holds until a tick.
func (m *Motion) coast(c course, until int64) progress {
	c.bars = m.Bars
	m.g.env.courses[m.g.Identity.ID] = c
	return progress{CoastUntil: until}
}

func (m *Motion) coastOnFoot(e *entry) progress {
	g := m.g
	g.env.walks[g.Identity.ID] = walk{m.way(e.Order.Pace), m.Stuck > 0, m.mindsCrowds(e)}
	return m.coast(course{
		does: walking, stride: m.strideTo(m.Path[0], e.Order.Pace), turn: m.turnRate(), goal: m.Goal, near: m.nearEnough(e),
		check: uint32(g.Now() + checkEvery - (g.Elapsed(e)+1)%checkEvery),
	}, math.MaxInt64)
}

// coast takes a guard one tick along his course, unless there is something to decide.
func (env *Env) coast(id action.AgentID) bool {
	w, c := env.World, &env.courses[id]
	switch body := &w.Bodies[world.BodyID(id)+1]; {
	case c.bars != w.Bars:
		return false
	case c.does == scanning:
		c.follow(body, w.Tick)
	case c.does == facing:
		turn(body, c.to, c.turn)
	case body.Pos.Within(c.to, cornerReach) || body.Pos.Within(c.goal, c.near) || c.check == uint32(w.Tick) && !env.passesCheck(id, body.Pos):
		return false
	default:
		body.Facing = body.Facing.Turn(c.take(body), c.turn)
	}
	return true
}

// passesCheck notes a walker's headway, if that is all that there is to do about it.
func (env *Env) passesCheck(id action.AgentID, pos geom.Vec) bool {
	c, y := &env.courses[id], &env.walks[id]
	if y.stuck {
		return false
	}
	found := y.check(env.World, pos, env.Shared.Nearest[id])
	if found != (headway{left: found.left}) || y.mindsCrowds && isCrowded(env.World, pos, c.goal) {
		return false
	}
	env.Shared.Nearest[id], c.check = found.left, c.check+checkEvery
	return true
}
