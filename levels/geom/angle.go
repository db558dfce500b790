package geom

import "math"

// Angle is a direction in 65536ths of a turn, clockwise from east.
type Angle uint16

// The compass points, and one degree.
const (
	East   Angle = 0
	South  Angle = 1 << 14
	West   Angle = 2 << 14
	North  Angle = 3 << 14
	Degree Angle = 182
)

// Radians converts a for display.
func (a Angle) Radians() float64 { return float64(a) * math.Pi / float64(West) }

// Vec returns the vector of length l that points along a.
func (a Angle) Vec(l Length) Vec { return Vec{(a + South).Sine(l), a.Sine(l)} }

// Sine returns l times the sine of a.
func (a Angle) Sine(l Length) Length { return Length(int64(l) * sine(a) / unit) }

// Gap returns the size of the shorter turn between a and b.
func (a Angle) Gap(b Angle) Angle { return min(a-b, b-a) }

// Turn returns a, turned at most step towards goal.
func (a Angle) Turn(goal, step Angle) Angle {
	switch {
	case a.Gap(goal) <= step:
		return goal
	case goal-a < West:
		return a + step
	default:
		return a - step
	}
}

// Angle returns the direction of v to within a tenth of a degree; East for zero.
func (v Vec) Angle() Angle {
	if v.IsZero() {
		return East
	}
	x, y := int64(max(v.X, -v.X)), int64(max(v.Y, -v.Y))
	// atan(t) ≈ πt/4 + t(1-t)(0.2447+0.0663t) on [0, 1], scaled to Angle.
	t := min(x, y) * unit / max(x, y)
	a := Angle((t*int64(South/2) + t*(unit-t)/unit*(2552+692*t/unit)) / unit)
	if y > x {
		a = South - a
	}
	if v.X < 0 {
		a = West - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}

// unit is 1.0 in the trigonometry's own fixed point.
const unit = 1 << 16

// sine is a fifth-order fit, exact at the compass points and within 0.0002 elsewhere.
func sine(a Angle) int64 {
	sign := 1 - 2*int64(a/West)
	a %= West
	t := int64(min(a, West-a)) * unit / int64(South)
	square := t * t / unit
	return sign * (t * (102907 - square*(42055-square*4684/unit)/unit) / unit)
}
