package sound

import (
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// strongest returns the frequency, within a semitone of hz, at which a wave has most energy.
func strongest(wave []float64, hz float64) (best float64) {
	var most float64
	for cents := -100.0; cents <= 100; cents += 2 {
		candidate := hz * math.Exp2(cents/1200)
		var sum complex128
		phase, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi*candidate/Rate)
		for _, x := range wave {
			sum, phase = sum+complex(x, 0)*phase, phase*turn
		}
		if cmplx.Abs(sum) > most {
			best, most = candidate, cmplx.Abs(sum)
		}
	}
	return best
}

func TestInstrumentsPlayInTune(t *testing.T) {
	for _, on := range []*instrument{harp, lute, psaltery, recorder, vielle, shawm} {
		for name, hz := range map[string]float64{"A2": 110, "Bb3": 233.08, "F#4": 369.99, "A5": 880} {
			clip := newClip(name, 0.6, -20, func(t *take) { t.perform(on, 1, 0.6, name) })
			if cents := 1200 * math.Log2(strongest(waveOf(clip), hz)/hz); math.Abs(cents) > 10 {
				t.Errorf("the %s's %s is %.0f cents out", on.name, name, cents)
			}
		}
	}
}

func TestEveryBarOfTheScoreIsFull(t *testing.T) {
	word := regexp.MustCompile(`^([A-G][#b]?[2-6]|-|\.)$`)
	check := func(phrase string, count int) {
		words := strings.Fields(phrase)
		if len(words) != count || slices.ContainsFunc(words, func(w string) bool { return !word.MatchString(w) }) {
			t.Errorf("%q is not %d notes, holds and rests", phrase, count)
		}
	}
	for _, s := range form {
		check(s.roots, barsPerStrain)
		for _, p := range parts {
			bars, steps := p.figures, quaversPerBar
			if p.tune != nil && p.tune(s) != "" {
				if bars = strings.Split(p.tune(s), "|"); len(bars) != barsPerStrain {
					t.Errorf("the %s has %d bars in %q", p.on.name, len(bars), p.tune(s))
				}
			}
			if p.brisk {
				steps *= 2
			}
			for _, bar := range bars {
				check(bar, steps)
			}
		}
	}
}

func TestEveryLayerStartsEveryBarOnTheBeat(t *testing.T) {
	const bar = quaversPerBar * quaver
	piece := Nocturne()
	for start := 0; start < piece.Length; start += bar {
		for layer := range Layer(Layers) {
			if !slices.ContainsFunc(piece.Notes, func(n Note) bool { return n.Layer == layer && n.At >= start && n.At < start+Rate/100 }) {
				t.Errorf("layer %d misses the first beat of bar %d", layer, start/bar+1)
			}
		}
	}
}
