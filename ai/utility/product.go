package utility

// product multiplies scores without rounding a small result away. It is digits/whole,
// divided by One so many more times, which keeps twelve significant digits or more.
type product struct {
	digits int64
	shifts int
}

const whole = 1e15

func (p product) times(s Score) product {
	if p.digits *= int64(s); p.digits > whole {
		p.digits /= int64(One)
	} else {
		p.shifts++
	}
	return p
}

func (p product) exceeds(q product) bool {
	if p.digits == 0 || q.digits == 0 || p.shifts == q.shifts {
		return p.digits > q.digits
	}
	return p.shifts < q.shifts
}

// score rounds down, but never to zero, which is kept for an option that has been ruled out.
func (p product) score() Score {
	if p.shifts > 0 {
		return Score(min(1, p.digits))
	}
	return Score(p.digits / (whole / int64(One)))
}
