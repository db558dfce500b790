package compare

import (
	"math"
	"slices"

	"offguard/ai/random"
)

// FewestSeeds is the least that can show a difference: five pairs all fall the same way too often by chance.
const FewestSeeds = 6

// Estimate is a value and its interval. From a single run, that is only the value.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Runs  int     `json:"runs"` // that it rests on
}

// sample is one figure of one side, by seed.
type sample struct {
	values []float64
	counts []bool
	sum    float64
	size   int
}

func (s *sample) add(value float64, counts bool) {
	if s.values, s.counts = append(s.values, value), append(s.counts, counts); counts {
		s.sum, s.size = s.sum+value, s.size+1
	}
}

const z95 = 1.959964

// estimate gives Wilson's interval for a share of runs, and Student's for any other mean.
func (s *sample) estimate(unit Unit) *Estimate {
	if s.size == 0 {
		return nil
	}
	n := float64(s.size)
	mean := s.sum / n
	middle, margin := mean, 0.0
	if unit == OfRuns {
		p, k := mean/100, z95*z95/n
		middle, margin = 100*(p+k/2)/(1+k), 100*math.Sqrt(k*p*(1-p)+k*k/4)/(1+k)
	} else if s.size > 1 {
		var squares float64
		for i, value := range s.values {
			if s.counts[i] {
				squares += (value - mean) * (value - mean)
			}
		}
		margin = student95(s.size-1) * math.Sqrt(squares/(n-1)/n)
	}
	e := &Estimate{mean, min(mean, max(0, middle-margin)), max(mean, middle+margin), s.size}
	if unit == OfRuns || unit == OfTime {
		e.High = min(e.High, 100)
	}
	return e
}

// student95 is the t that bounds the middle 95%. Above four degrees of freedom a series gives it to within 0.01.
func student95(freedom int) float64 {
	if freedom <= 4 {
		return [...]float64{12.706, 4.303, 3.182, 2.776}[freedom-1]
	}
	f := float64(freedom)
	return z95 + 2.3723/f + 2.8225/(f*f) + 2.5558/(f*f*f)
}

// differences returns each seed's part in B's mean less A's, which is their sum. Where only some
// runs count, as for a time to catch, a run's part is how far it pulls its side from the mean of both.
func differences(a, b sample) []float64 {
	if a.size == 0 || b.size == 0 {
		return nil
	}
	pooled, parts := (a.sum+b.sum)/float64(a.size+b.size), make([]float64, len(a.values))
	pull := func(s sample, i int) float64 {
		if !s.counts[i] {
			return 0
		}
		return (s.values[i] - pooled) / float64(s.size)
	}
	for i := range parts {
		parts[i] = pull(b, i) - pull(a, i)
	}
	return parts
}

// spread is the standard deviation that the sum of some parts would have if their signs were random.
func spread(parts []float64) float64 {
	var squares float64
	for _, part := range parts {
		squares += part * part
	}
	return math.Sqrt(squares)
}

// criticalScore returns how many spreads from zero a difference must be. If the sides are alike, it is as
// likely as not that a seed's two runs were swapped. So this swaps them at random many times, and takes the
// score that the greatest of all the figures' exceeds one time in twenty (Westfall and Young's max-T test).
func criticalScore(figures [][]float64) float64 {
	const trials = 4000
	seeds, spreads := 0, make([]float64, len(figures))
	for i, parts := range figures {
		seeds, spreads[i] = max(seeds, len(parts)), spread(parts)
	}
	dice, signs, greatest := random.New(1, 0), make([]float64, seeds), make([]float64, trials)
	for trial := range greatest {
		for i := range signs {
			signs[i] = float64(2*dice.Below(2) - 1)
		}
		for f, parts := range figures {
			if spreads[f] == 0 {
				continue
			}
			var sum float64
			for i, part := range parts {
				sum += signs[i] * part
			}
			greatest[trial] = max(greatest[trial], math.Abs(sum)/spreads[f])
		}
	}
	slices.Sort(greatest)
	return greatest[trials*95/100]
}

func difference(parts []float64, critical float64) (e *Estimate, differs bool) {
	var sum float64
	for _, part := range parts {
		sum += part
	}
	const rounding = 1e-9 // a score that ties with the critical one is not beyond it
	margin := critical * spread(parts) * (1 + rounding)
	return &Estimate{sum, sum - margin, sum + margin, len(parts)}, math.Abs(sum) > margin
}
