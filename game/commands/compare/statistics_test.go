package compare

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"offguard/game/simulation/world"
)

// drawn makes up a side's runs, with skewed figures, rare ones and ones that only some runs have.
func drawn(dice *rand.Rand, seeds int, losses float64) []Run {
	runs := make([]Run, seeds)
	for i := range runs {
		r := &runs[i]
		if r.Outcome = world.Won; dice.Float64() < losses {
			r.Outcome = world.Lost
		}
		r.Ticks, r.Spotted, r.Unseen = 600+int64(dice.ExpFloat64()*4000), int(math.Pow(dice.ExpFloat64(), 3)), dice.IntN(2) == 0
		r.Wounds, r.Attacks, r.Rejections, r.Thrashes = dice.IntN(4), dice.IntN(3), dice.IntN(9), dice.IntN(12)/11
		r.Modes = []Stay{{"patrol", 100 + dice.IntN(900)}, {"search", 1 + dice.IntN(90)}, {"engage", 1 + dice.IntN(30)}}
	}
	return runs
}

func TestChanceIsSeldomCalledADifference(t *testing.T) {
	const trials = 200
	dice, alarms := rand.New(rand.NewPCG(1, 1)), 0
	for range trials {
		if slices.ContainsFunc(measure([2][]Run{drawn(dice, 20, 0.3), drawn(dice, 20, 0.3)}), func(f Figure) bool { return f.Differs }) {
			alarms++
		}
	}
	// One in twenty is due. Without the correction for many figures it would be one in two.
	if alarms < 2 || alarms > 19 {
		t.Errorf("%d of %d comparisons of like sides found a difference", alarms, trials)
	}
}

func TestARealDifferenceIsFoundInItsOwnFiguresAndItsIntervalHoldsTheTruth(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for _, f := range measure([2][]Run{drawn(dice, 200, 0.6), drawn(dice, 200, 0.2)}) {
		truth := map[string]float64{"wins": 40, "losses": -40, "unseen wins": 20}[f.Name]
		if d := f.Difference; f.Differs != (truth != 0) || d.Low > truth || d.High < truth || math.Abs(d.Value-(f.B.Value-f.A.Value)) > 1e-9 {
			t.Errorf("%s: %+v from %+v and %+v, differs %t", f.Name, d, f.A, f.B, f.Differs)
		}
	}
}

func TestItTakesSixSeedsToShowADifference(t *testing.T) {
	for seeds := 1; seeds <= FewestSeeds; seeds++ {
		dice := rand.New(rand.NewPCG(3, 3))
		lost := drawn(dice, seeds, 1)
		won := slices.Clone(lost)
		for i := range won {
			won[i].Outcome = world.Won
		}
		if wins := measure([2][]Run{lost, won})[0]; wins.Differs != (seeds == FewestSeeds) {
			t.Errorf("with %d seeds, differs is %t", seeds, wins.Differs)
		}
	}
}

func TestIntervalsAreTheTextbooks(t *testing.T) {
	var share, mean sample
	for i := range 10 {
		share.add(float64(100*min(1, i/2)), true)
		mean.add(float64(i), i != 9)
	}
	for _, c := range []struct {
		got       *Estimate
		low, high float64
	}{{share.estimate(OfRuns), 49.02, 94.33}, {mean.estimate(Seconds), 1.895, 6.105}} {
		if math.Abs(c.got.Low-c.low) > 0.01 || math.Abs(c.got.High-c.high) > 0.01 {
			t.Errorf("got %+v, want %v to %v", c.got, c.low, c.high)
		}
	}
}
