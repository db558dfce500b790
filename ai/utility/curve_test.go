package utility_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/utility"
)

type score = utility.Score

func TestAScorePrintsToTheNearestHundredth(t *testing.T) {
	for s, want := range map[score]string{0: "0.00", 50: "0.05", 814: "0.81", 815: "0.82", 999: "1.00", 1000: "1.00", -250: "-0.25"} {
		if s.String() != want {
			t.Errorf("%d prints as %s, want %s", s, s, want)
		}
	}
}

func TestARatioIsClampedAndCannotOverflow(t *testing.T) {
	for _, c := range []struct {
		part, whole int64
		want        score
	}{{1, 3, 333}, {-1, 3, 0}, {4, 3, 1000}, {0, 0, 0}, {1, 0, 1000}, {math.MaxInt64/2 + 1, math.MaxInt64, 500}} {
		if got := utility.Ratio(c.part, c.whole); got != c.want {
			t.Errorf("Ratio(%d, %d) = %d, want %d", c.part, c.whole, got, c.want)
		}
	}
}

func TestEachCurveHasItsShape(t *testing.T) {
	inputs := [...]score{-100, 200, 300, 400, 600, 5000}
	for name, c := range map[string]struct {
		curve utility.Curve
		want  [len(inputs)]score
	}{
		"linear":            {utility.Linear(100, 600), [...]score{100, 200, 250, 300, 400, 600}},
		"steep linear":      {utility.Linear(-500, 1500), [...]score{0, 0, 100, 300, 700, 1000}},
		"falling quadratic": {utility.Quadratic(1000, 0), [...]score{1000, 960, 910, 840, 640, 0}},
		"sigmoid":           {utility.Sigmoid(200, 600, 0, 1000), [...]score{0, 0, 156, 500, 1000, 1000}},
		"reversed sigmoid":  {utility.Sigmoid(600, 200, 0, 1000), [...]score{1000, 1000, 844, 500, 0, 0}},
		"step":              {utility.Sigmoid(400, 400, 100, 900), [...]score{100, 100, 100, 900, 900, 900}},
	} {
		for i, input := range inputs {
			if got := c.curve(input); got != c.want[i] {
				t.Errorf("%s(%d) = %d, want %d", name, input, got, c.want[i])
			}
		}
	}
}

func TestCurvesRunFromOneLevelToTheOtherWithoutTurningBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := score(rapid.IntRange(0, 1000).Draw(t, "a")), score(rapid.IntRange(0, 1000).Draw(t, "b"))
		from := rapid.IntRange(0, 999).Draw(t, "from")
		to := rapid.IntRange(from+1, 1000).Draw(t, "to")
		for i, curve := range []utility.Curve{utility.Linear(a, b), utility.Quadratic(a, b), utility.Sigmoid(score(from), score(to), a, b)} {
			if curve(0) != a || curve(utility.One) != b {
				t.Fatalf("curve %d runs from %d to %d", i, curve(0), curve(utility.One))
			}
			for x := range utility.One {
				if (curve(x+1)-curve(x))*(b-a) < 0 {
					t.Fatalf("curve %d turns back at %d", i, x)
				}
			}
		}
	})
}
