package sound

import (
	"math"
	"sync"
)

const cycleSize = 1024

// cycle is one period of a waveform, with its first sample repeated at the end.
type cycle [cycleSize + 1]float64

// harmonics promises the waveform whose partials have these strengths.
func harmonics(strengths ...float64) func() *cycle {
	return sync.OnceValue(func() *cycle {
		var c cycle
		for n, strength := range strengths {
			for i := range c {
				c[i] += strength * math.Sin(2*math.Pi*float64((n+1)*i)/cycleSize)
			}
		}
		return &c
	})
}

// sawtooth lists the strengths of a sawtooth's first partials.
func sawtooth(count int) []float64 {
	strengths := make([]float64, count)
	for n := range strengths {
		strengths[n] = 1 / float64(n+1)
	}
	return strengths
}

// at reads the waveform at a phase, counted in periods.
func (c *cycle) at(phase float64) float64 {
	place := phase * cycleSize
	whole := int(place)
	i := whole & (cycleSize - 1)
	return c[i] + (c[i+1]-c[i])*(place-float64(whole))
}

var (
	sine    = harmonics(1)
	glottis = harmonics(sawtooth(28)...)
)

// timbre is a blown or bowed instrument.
type timbre struct {
	wave            func() *cycle
	attack, release float64
	vibrato         float64 // as a share of the pitch
	breath          float64 // noise, around the third partial
	second          float64 // the strength of a second string or pipe, a little out of tune
}

// hold adds a sustained note. It is soft-edged and flat at first, and never quite steady.
func (t *take) hold(at, gain, hz, length float64, tone timbre) {
	var breath band
	breath.tune(3*hz, 1.5)
	var phase, step, waver, level, slope float64
	wave, pure, out := tone.wave(), sine(), t.span(at, length+tone.release)
	for i := range out {
		if i%stride == 0 {
			time := float64(i+stride) / Rate
			waver += (t.white() - waver) * 0.02
			scoop := 0.012 * (1 - ease(time/0.05))
			step = hz / Rate * (1 - scoop + 0.012*waver + tone.vibrato*ease(time/0.7)*pure.at(5.2*time))
			goal := ease(time/tone.attack) * (1 - ease(max(0, time-length)/tone.release)) * (1 + waver) / (1 + 0.25*time)
			slope = (goal - level) / stride
		}
		phase, level = phase+step, level+slope
		x := level*wave.at(phase) + (1-level)*pure.at(phase) + tone.breath*breath.pass(t.white())
		if tone.second > 0 {
			x += tone.second * wave.at(phase*1.004)
		}
		out[i] += gain * level * x
	}
}

// vowel is the first three resonances of a mouth, in hertz.
type vowel [3]float64

var (
	ah = vowel{760, 1200, 2550}
	uh = vowel{600, 1180, 2450}
	eh = vowel{540, 1800, 2500}
	ee = vowel{330, 2150, 2850}
	oh = vowel{480, 830, 2450}
	oo = vowel{330, 760, 2300}
	mm = vowel{240, 1050, 2200}
)

// syllable is one wordless sound of a voice.
type syllable struct {
	pitch    [3]float64 // at the start, the middle and the end
	from, to vowel
	aspirate float64 // the share of its length that is breath before the voice comes in
	rough    float64 // from 0 to 1
}

// utter adds a syllable: a buzzing throat through the moving resonances of a mouth.
func (t *take) utter(at, length, gain float64, s syllable) {
	var mouth [3]band
	var phase, step, jitter, voiced, level float64
	throat, growl, key, out := glottis(), sine(), t.about(1, 0.06), t.span(at, length)
	for i := range out {
		if p := float64(i) / (length * Rate); i%stride == 0 {
			jitter += (t.white() - jitter) * 0.2
			early, late := s.pitch[0]+(s.pitch[1]-s.pitch[0])*ease(2*p), (s.pitch[2]-s.pitch[1])*ease(max(0, 2*p-1))
			step = (early + late) * key * (1 + jitter*(0.03+0.12*s.rough)) / Rate
			for f := range mouth {
				mouth[f].tune(s.from[f]+(s.to[f]-s.from[f])*ease(p), 5+3*float64(f))
			}
			voiced, level = ease(max(0, p-s.aspirate)/0.1), ease(p/0.1)*ease((1-p)/0.4)
		}
		phase += step
		source := voiced*throat.at(phase)*(1+0.6*s.rough*growl.at(phase/2)) + t.white()*(0.8-0.7*voiced+0.4*s.rough)
		out[i] += gain * level * (mouth[0].pass(source) - 0.9*mouth[1].pass(source) + 0.55*mouth[2].pass(source))
	}
}
