package guard

import "offguard/levels/geom"

// stride heads for a point, slowly while he is still turning to it.
func (m *Motion) stride(to geom.Vec, pace Pace) {
	body, speed := m.g.Body(), pace.Speed()*geom.Length(m.g.kind.speed)/100
	way := to.Sub(body.Pos)
	if pace == Walk && body.Facing.Gap(way.Angle()) > 50*geom.Degree {
		speed /= 3
	}
	m.accelerate(way.Limit(speed))
}

func (m *Motion) accelerate(velocity geom.Vec) {
	body := m.g.Body()
	body.Velocity = body.Velocity.Add(velocity.Sub(body.Velocity).Limit(acceleration))
}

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

func (m *Motion) turnTowards(p geom.Vec) {
	body, rate := m.g.Body(), alertTurn
	if m.g.Mode() == Patrol || m.g.Mode() == Investigate {
		rate = calmTurn
	}
	if p != body.Pos {
		body.Facing = body.Facing.Turn(p.Sub(body.Pos).Angle(), rate)
	}
}
