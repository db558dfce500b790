package guard

import (
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// stride is a way to go, and how fast.
type stride struct {
	to      geom.Vec
	speed   geom.Length
	walking bool // and so slower while he is still turning to it
}

func (m *Motion) strideTo(to geom.Vec, pace Pace) stride {
	return stride{to, pace.Speed() * geom.Length(m.g.kind.speed) / 100, pace == Walk}
}

// take returns the bearing of the way.
func (s stride) take(body *world.Body) geom.Angle {
	way := s.to.Sub(body.Pos)
	bearing := way.Angle()
	if s.walking && body.Facing.Gap(bearing) > 50*geom.Degree {
		s.speed /= 3
	}
	accelerate(body, way.Limit(s.speed))
	return bearing
}

func accelerate(body *world.Body, velocity geom.Vec) {
	body.Velocity = body.Velocity.Add(velocity.Sub(body.Velocity).Limit(acceleration))
}

func (m *Motion) accelerate(velocity geom.Vec) { accelerate(m.g.Body(), velocity) }

// halt brakes, and reports whether he is at rest.
func (m *Motion) halt() bool {
	m.accelerate(geom.Vec{})
	if !m.g.Body().Velocity.IsZero() {
		return false
	}
	m.dropPath()
	return true
}

func (m *Motion) dropPath() {
	m.Path = m.Path[:0]
	m.Query.Withdraw()
}

// Turning speeds, per tick.
const (
	calmTurn  = 4 * geom.Degree
	alertTurn = 10 * geom.Degree
)

func (m *Motion) turnRate() geom.Angle {
	if mode := m.g.Mode(); mode == Patrol || mode == Investigate && !m.g.isStartled() {
		return calmTurn
	}
	return alertTurn
}

func (m *Motion) turnTowards(p geom.Vec) { turn(m.g.Body(), p, m.turnRate()) }

func turn(body *world.Body, towards geom.Vec, rate geom.Angle) {
	if towards != body.Pos {
		body.Facing = body.Facing.Turn(towards.Sub(body.Pos).Angle(), rate)
	}
}

// scan takes a gaze to one side, to the other and back.
type scan struct {
	middle, width geom.Angle
	since, ticks  uint32
}

func (s scan) follow(body *world.Body, now int64) {
	phase := geom.Angle(uint64(uint32(now)-s.since) << 16 / uint64(max(1, s.ticks)))
	body.Facing = body.Facing.Turn(s.middle+geom.Angle(phase.Sine(geom.Length(s.width))), alertTurn)
}
