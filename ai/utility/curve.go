package utility

// Curve turns an input into how much it counts. The curves made here clamp
// both, and fall if their first level is above their second.
type Curve func(Score) Score

const one = int64(One)

// Linear is a straight line.
func Linear(atZero, atOne Score) Curve {
	return func(input Score) Score { return blend(atZero, atOne, int64(input.clamped()), one) }
}

// Quadratic leaves atZero slowly and reaches atOne fast.
func Quadratic(atZero, atOne Score) Curve {
	return func(input Score) Score {
		x := int64(input.clamped())
		return blend(atZero, atOne, x*x, one*one)
	}
}

// Sigmoid is a smoothstep from low at the input from to high at the input to,
// and is flat beyond them. from may be above to; if they are equal, the curve
// is high from there up.
func Sigmoid(from, to, low, high Score) Curve {
	if from > to {
		from, to, low, high = to, from, high, low
	}
	return func(input Score) Score {
		input = input.clamped()
		if input >= to {
			return high.clamped()
		}
		x := int64(Ratio(int64(input)-int64(from), int64(to)-int64(from)))
		return blend(low, high, x*x*(3*one-2*x), one*one*one)
	}
}

// blend goes part/whole of the way from a to b.
func blend(a, b Score, part, whole int64) Score {
	return Score(int64(a) + (int64(b)-int64(a))*part/whole).clamped()
}
