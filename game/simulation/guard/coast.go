package guard

import (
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
	goal geom.Vec
	near geom.Length // the executor must look again once he is so near the goal
	scan
}

type coasting uint8

const (
	scanning coasting = iota
	facing
	walking
)

// coast sets his course, which holds until a tick.
func (m *Motion) coast(c course, until int64) progress {
	c.bars = m.Bars
	m.g.env.courses[m.g.Identity.ID] = c
	return progress{CoastUntil: until}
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
	case body.Pos.Within(c.to, cornerReach) || body.Pos.Within(c.goal, c.near):
		return false
	default:
		body.Facing = body.Facing.Turn(c.take(body), c.turn)
	}
	return true
}
