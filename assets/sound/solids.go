package sound

import "math"

// material lists the frequencies at which a struck thing rings, as multiples of the lowest.
type material []float64

var (
	timber  = material{1, 1.63, 2.41, 3.56, 4.9, 6.7}
	rock    = material{1, 1.37, 1.92, 2.63}
	blade   = material{1, 1.007, 2.756, 2.77, 4.13, 5.404, 7.2, 8.933}
	iron    = material{1, 1.48, 2.19, 2.87, 3.9}
	skin    = material{1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5}
	bronze  = material{1, 2, 2.006, 2.38, 3.01, 4, 4.01, 5.03, 5.34, 8.1} // a bell, with its minor third; close pairs beat
	trinket = material{1, 1.73, 2.33}
)

// fall is the factor, per period of a frequency, that loses 60 decibels in a time.
func fall(seconds, hz float64) float64 { return math.Pow(0.001, 1/(seconds*hz)) }

// strike adds a struck object that rings for a time. Its higher modes are weaker and die sooner.
func (t *take) strike(at, gain, hz, ring float64, m material) {
	for i, ratio := range m {
		turn := 2 * math.Pi * hz * ratio / Rate
		if turn > 0.9*math.Pi {
			return
		}
		life := ring / math.Sqrt(ratio)
		r := fall(life, Rate)
		a, b := 2*r*math.Cos(turn), r*r
		now, before := 0.0, -math.Sin(turn)*t.about(gain, 0.35)/(1+0.35*float64(i))
		out := t.span(at, life)
		for j := range out {
			out[j] += now
			now, before = a*now-b*before, now
		}
	}
}

// knock is a strike with the noise of the contact.
func (t *take) knock(at, gain, hz, ring float64, m material) {
	t.strike(at, gain, hz, ring, m)
	t.blow(at, 0.02, gain*0.6, air{max(1500, 3*hz), 2 * hz, 0.7, 0})
}

// thud adds a dull weight, whose pitch drops as it settles.
func (t *take) thud(at, gain, hz, length float64) {
	var phase float64
	out := t.span(at, length)
	for i := range out {
		level := envelope(float64(i)/(length*Rate), 0.002/length)
		phase += hz * (0.7 + 0.9*level) / Rate
		out[i] += gain * level * sine().at(phase)
	}
	t.blow(at, length*0.6, gain*0.35, air{5 * hz, 2 * hz, 0.7, 0})
}

// creak adds wood or rope that sticks and slips, at a rate a second that glides.
func (t *take) creak(at, length, gain, hz, fromRate, toRate float64) {
	for time := 0.0; time < length; {
		progress := time / length
		t.strike(at+time, gain*math.Sin(math.Pi*progress), hz*(1+0.1*progress), 0.022, timber)
		time += t.about(1/(fromRate+(toRate-fromRate)*progress), 0.06)
	}
}

// jingle adds small pieces of metal that fall against each other.
func (t *take) jingle(at, length, gain, hz, ring float64, count int) {
	t.scatter(at, length, gain, count, func(at, gain float64) { t.strike(at, gain, t.about(hz, 0.3), ring, trinket) })
}

// pluck adds a Karplus-Strong string. Brightness is from 0 to 1.
func (t *take) pluck(at, gain, hz, ring, brightness float64) {
	// The loop's delay is the line's, plus the damping filter's, plus a fraction from an all-pass filter.
	damping := 0.5 - 0.4*brightness
	delay := Rate/hz - damping
	line := make([]float64, int(delay-0.5))
	fraction := delay - float64(len(line))
	tuning, loss := (1-fraction)/(1+fraction), fall(ring, hz)

	// The string starts bent at the finger, and a little rough.
	const finger = 0.17
	var grain, rough, mean float64
	for i := range line {
		x := float64(i) / float64(len(line))
		grain += (t.white() - grain) * (0.1 + 0.5*brightness)
		rough += (grain - rough) * 0.5
		line[i] = min(x/finger, (1-x)/(1-finger)) + rough*brightness
		mean += line[i] / float64(len(line))
	}
	for i := range line {
		line[i] -= mean
	}

	var last, damped, tuned float64
	out, head := t.span(at, ring), 0
	for i := range out {
		x := line[head]
		out[i] += gain * x * ease(float64(i)/(0.002*Rate))
		next := loss * (x + damping*(last-x))
		tuned = tuning*(next-tuned) + damped
		line[head], last, damped = tuned, x, next
		if head++; head == len(line) {
			head = 0
		}
	}
}
