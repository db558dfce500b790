package guard

import "offguard/levels/geom"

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

// Turning speeds, per tick.
const (
	calmTurn  = 4 * geom.Degree
	alertTurn = 10 * geom.Degree
)

func (g *Guard) turnTowards(p geom.Vec) {
	body, rate := g.Body(), alertTurn
	if g.Mode() == Patrol || g.Mode() == Investigate {
		rate = calmTurn
	}
	if p != body.Pos {
		body.Facing = body.Facing.Turn(p.Sub(body.Pos).Angle(), rate)
	}
}
