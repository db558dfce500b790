package sound

import "math"

// stride is the number of samples between changes to a moving filter or pitch.
const stride = 32

// band is a state-variable band-pass filter, which stays stable while it is retuned.
type band struct {
	g, a, damping float64
	s1, s2        float64
}

// tune sets the centre, where the gain is 1, and the sharpness.
func (b *band) tune(hz, q float64) {
	b.g, b.damping = math.Tan(math.Pi*min(hz, 0.45*Rate)/Rate), 1/q
	b.a = 1 / (1 + b.g*(b.g+b.damping))
}

func (b *band) pass(x float64) float64 {
	mid := b.a * (b.s1 + b.g*(x-b.s2))
	b.s2 += 2 * b.g * mid
	b.s1 = 2*mid - b.s1
	return mid * b.damping
}

// air is a burst of noise through a filter that glides from one frequency to another.
type air struct {
	from, to float64 // in hertz
	q        float64
	swell    float64 // the share of its length for which it grows
}

// blow adds a burst of air. Gain is about its greatest RMS, whatever the filter.
func (t *take) blow(at, length, gain float64, a air) {
	var first, second band
	var scale float64
	swell, step, out := max(a.swell, 0.0005/length), 1/(length*Rate), t.span(at, length)
	for i := range out {
		progress := float64(i) * step
		if i%stride == 0 {
			hz := a.from + (a.to-a.from)*progress
			first.tune(hz, a.q)
			second.tune(hz, a.q)
			scale = gain * math.Sqrt(2*Rate*a.q/hz)
		}
		out[i] += second.pass(first.pass(t.white())) * scale * envelope(progress, swell)
	}
}

// envelope rises smoothly until swell, and has died away when progress is 1.
func envelope(progress, swell float64) float64 {
	if progress < swell {
		return ease(progress / swell)
	}
	left := (1 - progress) / (1 - swell)
	return left * left * left
}

// ease goes from 0 to 1 with no corner at either end.
func ease(x float64) float64 {
	if x >= 1 {
		return 1
	}
	return x * x * (3 - 2*x)
}

// scatter plays count grains at random, thickest and loudest at the start.
func (t *take) scatter(at, length, gain float64, count int, grain func(at, gain float64)) {
	for range count {
		late := t.dice.Float64()
		grain(at+late*late*length, t.about(gain, 0.6)*(1-0.8*late))
	}
}

// crackle adds tiny bursts of noise: grit, stalks or sparks.
func (t *take) crackle(at, length, gain, hz float64, count int) {
	t.scatter(at, length, gain, count, func(at, gain float64) {
		hz := t.about(hz, 0.5)
		t.blow(at, 0.012, gain, air{hz, hz, 1.5, 0})
	})
}

// rustle adds the sound of cloth.
func (t *take) rustle(at, length, gain float64) {
	t.scatter(at, length*0.6, gain, 5, func(at, gain float64) {
		t.blow(at, length*0.4, gain, air{t.about(1900, 0.4), t.about(1200, 0.4), 0.6, 0.4})
	})
}
