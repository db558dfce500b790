package utility

import (
	"fmt"
	"math/bits"
)

// Score is a fraction in thousandths, from 0 to [One].
type Score int32

// One is the highest score.
const One Score = 1000

// String gives the score to the nearest hundredth, such as "0.81".
func (s Score) String() string {
	sign, size := "", int64(s)
	if size < 0 {
		sign, size = "-", -size
	}
	hundredths := (size + 5) / 10
	return fmt.Sprintf("%s%d.%02d", sign, hundredths/100, hundredths%100)
}

// Ratio returns part/whole, rounded down. It is 0 if part is not positive, and
// otherwise One if part is at least whole.
func Ratio(part, whole int64) Score {
	switch {
	case part <= 0:
		return 0
	case part >= whole:
		return One
	}
	high, low := bits.Mul64(uint64(part), uint64(One))
	quotient, _ := bits.Div64(high, low, uint64(whole))
	return Score(quotient)
}

// Bool returns One for true and 0 for false.
func Bool(b bool) Score {
	if b {
		return One
	}
	return 0
}

func (s Score) clamped() Score { return min(max(s, 0), One) }
