// Package sound synthesises the game's effects and music. There are no sample
// files: each clip is computed from a recipe the first time that it is needed.
package sound

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"sync/atomic"
)

// Rate is the number of samples in a second.
const Rate = 32000

// Clip is one mono recording. It starts and ends in silence.
type Clip struct {
	Name string

	seconds, level float64
	perform        func(*take)
	samples        atomic.Pointer[[]int16]
}

// newClip promises a clip whose loudest moment is at level, in decibels below full scale.
// Its name seeds its noise, so it is the same on every run.
func newClip(name string, seconds, level float64, perform func(*take)) *Clip {
	return &Clip{Name: name, seconds: seconds, level: level, perform: perform}
}

// Samples synthesises the clip unless that has been done. It is safe for concurrent use, and never waits for [Clip.Prepare].
func (c *Clip) Samples() []int16 {
	c.Prepare(func() {})
	return *c.samples.Load()
}

// Prepare synthesises the clip ahead of its use, and calls rest between the parts of that work.
func (c *Clip) Prepare(rest func()) {
	if c.samples.Load() == nil {
		seed := fnv.New64()
		seed.Write([]byte(c.Name))
		t := &take{wave: make([]float64, frames(c.seconds)), dice: rand.New(rand.NewPCG(seed.Sum64(), 0)), rest: rest}
		c.perform(t)
		c.samples.Store(new(t.master(c.level)))
	}
}

// Clips lists every clip, those of the music first, in the order in which they are played.
func Clips() []*Clip {
	var clips []*Clip
	listed := map[*Clip]bool{}
	for _, note := range Nocturne().Notes {
		if !listed[note.Clip] {
			clips, listed[note.Clip] = append(clips, note.Clip), true
		}
	}
	for _, effect := range effects {
		clips = append(clips, effect.Variants...)
	}
	return clips
}

// take is a clip being recorded. Times are in seconds from its start.
type take struct {
	wave []float64
	dice *rand.Rand
	rest func()
}

func frames(seconds float64) int { return int(seconds * Rate) }

// span returns as much of a stretch of time as the take holds.
func (t *take) span(at, length float64) []float64 {
	t.rest()
	return t.wave[min(frames(at), len(t.wave)):min(frames(at)+frames(length), len(t.wave))]
}

// about returns value, off by up to a share of itself.
func (t *take) about(value, share float64) float64 { return value * (1 + share*t.white()) }

func (t *take) white() float64 { return float64(int32(t.dice.Uint32())) / (1 << 31) }

// master removes any offset, fades both ends and sets the level, short of clipping.
func (t *take) master(level float64) []int16 {
	const fadeIn, ceiling = Rate / 2000, 0.95
	var offset, peak float64
	t.rest()
	fadeOut := float64(len(t.wave) / 6)
	for i, x := range t.wave {
		offset += (x - offset) * (2 * math.Pi * 30 / Rate)
		if x -= offset; i < fadeIn {
			x *= float64(i) / fadeIn
		} else if left := float64(len(t.wave) - 1 - i); left < fadeOut {
			x *= left / fadeOut
		}
		if t.wave[i] = x; math.Abs(x) > peak {
			peak = math.Abs(x)
		}
	}
	t.rest()
	gain := math.MaxInt16 * min(math.Pow(10, level/20)/loudness(t.wave), ceiling/peak)
	samples := make([]int16, len(t.wave))
	for i, x := range t.wave {
		samples[i] = int16(x * gain)
	}
	return samples
}

// loudness is the greatest RMS over a twentieth of a second, with the deep bass, which is hardly heard, turned down.
func loudness(wave []float64) float64 {
	var bass, power, most float64
	for _, x := range wave {
		bass += (x - bass) * (2 * math.Pi * 100 / Rate)
		if power += ((x-bass)*(x-bass) - power) * (20.0 / Rate); power > most {
			most = power
		}
	}
	return math.Sqrt(most)
}
