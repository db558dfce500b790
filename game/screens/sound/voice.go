package sound

import (
	"math"

	synth "offguard/assets/sound"
)

// voice is a clip that is sounding.
type voice struct {
	place
	effect *synth.Effect // nil for a note
	bus    bus
	layer  synth.Layer

	samples        []int16
	position, step float64 // in samples; a voice waits while its position is negative
	level          float32 // at the end of the last block
	low, lower     float32 // the muffling filter's two stages

	begun, stopping, over bool
}

func newVoice(clip *synth.Clip, at place, pitch float64) voice {
	return voice{place: at, samples: clip.Samples(), step: pitch}
}

// mix adds the voice's next block at a volume. One that is stopping fades out across it.
func (v *voice) mix(block *[blockSize]frame, volume float64) {
	goal := float32(v.gain * volume / math.MaxInt16)
	if v.stopping {
		goal = 0
	}
	if !v.begun {
		v.level, v.begun = goal, true
	}
	if goal > 0 || v.level > 0 {
		v.glide(block, goal)
	}
	v.level, v.position = goal, v.position+v.step*blockSize
	v.over = v.stopping || v.position >= float64(len(v.samples))
}

func (v *voice) glide(block *[blockSize]frame, goal float32) {
	// Panning keeps the power constant, and is 1 on each side in the middle.
	right, left := math.Sincos((v.pan + 1) * math.Pi / 4)
	toLeft, toRight, toEcho := float32(left*math.Sqrt2), float32(right*math.Sqrt2), float32(v.echo)
	openness := float32(math.Pow(0.12, v.muffle))
	level, slope, low, lower := v.level, (goal-v.level)/blockSize, v.low, v.lower
	for i := range block {
		at := v.position + float64(i)*v.step
		whole := int(at)
		if level += slope; at < 0 || whole+1 >= len(v.samples) {
			continue
		}
		a, b := float32(v.samples[whole]), float32(v.samples[whole+1])
		low += (a + (b-a)*float32(at-float64(whole)) - low + faint) * openness
		lower += (low - lower) * openness
		x, f := lower*level, &block[i]
		f.left, f.right, f.echo = f.left+x*toLeft, f.right+x*toRight, f.echo+x*toEcho
	}
	v.low, v.lower = low, lower
}

// faint keeps a filter that has died away out of subnormal numbers, which are slow.
const faint = 1e-18

// strength is how much would be lost by stopping the voice now.
func (v *voice) strength() float64 { return v.gain * (1 - v.position/float64(len(v.samples))) }

// crowd counts voices, and remembers the one that would be missed least.
type crowd struct {
	count    int
	faintest *voice
}

func (c *crowd) add(v *voice) {
	if c.count++; c.faintest == nil || v.strength() < c.faintest.strength() {
		c.faintest = v
	}
}

// yieldTo stops the faintest voice if the cue is much stronger, and reports whether it did.
func (c *crowd) yieldTo(next cue) bool {
	c.faintest.stopping = c.faintest.strength() < next.gain/2
	return c.faintest.stopping
}
