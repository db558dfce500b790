package kinds

import (
	"cmp"
	"math"

	"offguard/ai/utility"
)

// Curves lists the shapes that a consideration can have. It starts with the default.
var Curves = []string{"linear", "quadratic", "sigmoid"}

// Consideration is one reason for or against a mode. As Input goes Over a range, the
// consideration Gives a score from one level to another, along a Curve. Each range is 0 to 1 by default.
type Consideration struct {
	Name  string     `toml:"name"`
	Input string     `toml:"input"` // a formula
	Over  [2]float64 `toml:"over"`
	Curve string     `toml:"curve"`
	Gives [2]float64 `toml:"gives"`
}

var unit = [2]float64{0, 1}

// Consider returns a consideration that passes its input through.
func Consider(input string) Consideration {
	return Consideration{Input: input, Over: unit, Curve: Curves[0], Gives: unit}
}

// Title is its name, or else its input.
func (c *Consideration) Title() string { return cmp.Or(c.Name, c.Input) }

// Scale says how far a value of the input is along Over.
func (c *Consideration) Scale(input float64) utility.Score {
	return Score((input - c.Over[0]) / (c.Over[1] - c.Over[0]))
}

// Shape returns the curve, whose input is from [Consideration.Scale]. It is nil if it would change nothing.
func (c *Consideration) Shape() utility.Curve {
	switch from, to := Score(c.Gives[0]), Score(c.Gives[1]); {
	case c.Curve == "quadratic":
		return utility.Quadratic(from, to)
	case c.Curve == "sigmoid":
		return utility.Sigmoid(0, utility.One, from, to)
	case c.Gives != unit:
		return utility.Linear(from, to)
	default:
		return nil
	}
}

// Score clamps and rounds a number. Only one that is not above 0 gives 0, which rules a mode out.
func Score(n float64) utility.Score {
	switch {
	case n >= 1:
		return utility.One
	case n > 0:
		return max(1, utility.Score(math.Round(n*float64(utility.One))))
	default:
		return 0
	}
}
