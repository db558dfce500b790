package compare

import (
	"slices"

	"offguard/game/simulation/world"
)

// Unit is what a figure counts.
type Unit string

// The units.
const (
	OfRuns    Unit = "% of runs"
	OfTime    Unit = "% of guards' time"
	Seconds   Unit = "seconds"
	PerRun    Unit = "a run"
	PerMinute Unit = "a minute"
)

// Figure is one measure of both sides.
type Figure struct {
	Name string `json:"name"`
	Unit Unit   `json:"unit"`
	// A and B have 95% intervals. One is nil if no run gave it a value.
	A *Estimate `json:"a"`
	B *Estimate `json:"b"`
	// Difference is B less A, or nil. Its interval is wider: all the figures' hold together, with 95% confidence.
	Difference *Estimate `json:"difference"`
	Differs    bool      `json:"differs"` // that interval leaves out zero
}

// gauge reads a figure from one run, which counts towards it or does not.
type gauge struct {
	name string
	unit Unit
	read func(*Run) (value float64, counts bool)
}

func share(name string, is func(*Run) bool) gauge {
	return gauge{name, OfRuns, func(r *Run) (float64, bool) {
		if is(r) {
			return 100, true
		}
		return 0, true
	}}
}

func timeTo(name string, outcome world.Outcome) gauge {
	return gauge{name, Seconds, func(r *Run) (float64, bool) { return float64(r.Ticks) / world.Second, r.Outcome == outcome }}
}

func perRun(name string, count func(*Run) int) gauge {
	return gauge{name, PerRun, func(r *Run) (float64, bool) { return float64(count(r)), true }}
}

func perMinute(name string, count func(*Run) int) gauge {
	return gauge{name, PerMinute, func(r *Run) (float64, bool) {
		return float64(count(r)) * 60 * world.Second / float64(r.Ticks), r.Ticks > 0
	}}
}

func timeIn(mode string) gauge {
	return gauge{"time in " + mode, OfTime, func(r *Run) (float64, bool) {
		in, all := 0, 0
		for _, stay := range r.Modes {
			if all += stay.Samples; stay.Mode == mode {
				in = stay.Samples
			}
		}
		return 100 * float64(in) / float64(all), all > 0
	}}
}

// modesOf lists the modes that any guard was in, the commonest first.
func modesOf(runs [2][]Run) (modes []string) {
	samples := map[string]int{}
	for _, run := range slices.Concat(runs[:]...) {
		for _, stay := range run.Modes {
			if samples[stay.Mode] == 0 {
				modes = append(modes, stay.Mode)
			}
			samples[stay.Mode] += stay.Samples
		}
	}
	slices.SortStableFunc(modes, func(a, b string) int { return samples[b] - samples[a] })
	return modes
}

func gauges(runs [2][]Run) []gauge {
	all := []gauge{
		share("wins", func(r *Run) bool { return r.Outcome == world.Won }),
		share("unseen wins", func(r *Run) bool { return r.Outcome == world.Won && r.Unseen }),
		share("losses", func(r *Run) bool { return r.Outcome == world.Lost }),
		share("out of time", func(r *Run) bool { return r.Outcome == world.Playing }),
		perRun("times seen", func(r *Run) int { return r.Spotted }),
		share("attacked", func(r *Run) bool { return r.Attacks > 0 }),
		perRun("attacks", func(r *Run) int { return r.Attacks }),
		perRun("wounds taken", func(r *Run) int { return r.Wounds }),
		perRun("guards down", func(r *Run) int { return r.Felled }),
		timeTo("time to catch", world.Lost),
		timeTo("time to win", world.Won),
	}
	for _, mode := range modesOf(runs) {
		all = append(all, timeIn(mode))
	}
	return append(all,
		perMinute("rejections", func(r *Run) int { return r.Rejections }),
		perMinute("thrashing", func(r *Run) int { return r.Thrashes }))
}

func measure(runs [2][]Run) []Figure {
	var figures []Figure
	var pairs [][]float64
	for _, g := range gauges(runs) {
		var samples [2]sample
		for side := range runs {
			for i := range runs[side] {
				samples[side].add(g.read(&runs[side][i]))
			}
		}
		figures = append(figures, Figure{Name: g.name, Unit: g.unit, A: samples[0].estimate(g.unit), B: samples[1].estimate(g.unit)})
		pairs = append(pairs, differences(samples[0], samples[1]))
	}
	critical := criticalScore(pairs)
	for i := range figures {
		if f := &figures[i]; pairs[i] != nil {
			f.Difference, f.Differs = difference(pairs[i], critical)
		}
	}
	return figures
}
