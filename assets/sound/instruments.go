package sound

import "math"

// pitch is a note's MIDI number.
type pitch int

// d4 is the music's keynote.
const d4 pitch = 62

func hertz(p pitch) float64 { return 440 * math.Exp2(float64(p-69)/12) }

// instrument plays notes.
type instrument struct {
	name string
	// ring is how long a note sounds, after its written length if the instrument sustains.
	ring     float64
	sustains bool
	play     func(t *take, at, gain, hz, length float64)
}

func plucked(name string, ring, brightness, secondString float64) *instrument {
	return &instrument{name: name, ring: ring * 0.75, play: func(t *take, at, gain, hz, _ float64) {
		t.pluck(at, gain, hz, ring, brightness)
		if secondString > 0 {
			t.pluck(at+0.006, gain*secondString, hz*1.002, ring, brightness)
		}
		t.strike(at, gain*0.05, 190, 0.08, timber) // the soundboard
	}}
}

func sustained(name string, tone timbre) *instrument {
	return &instrument{name: name, ring: tone.release, sustains: true, play: func(t *take, at, gain, hz, length float64) {
		t.hold(at, gain*0.4, hz, length*0.9, tone)
	}}
}

// The consort.
var (
	harp     = plucked("harp", 3.4, 0.25, 0)
	lute     = plucked("lute", 0.9, 0.55, 0.7)
	psaltery = plucked("psaltery", 2.2, 0.85, 0.8)

	recorder = sustained("recorder", timbre{
		wave: harmonics(1, 0.08, 0.2, 0.03, 0.04), attack: 0.06, release: 0.14, vibrato: 0.004, breath: 0.14,
	})
	vielle = sustained("vielle", timbre{
		wave:   harmonics(0.7, 0.8, 0.55, 0.3, 0.36, 0.2, 0.12, 0.15, 0.1, 0.05, 0.06, 0.04, 0.03, 0.02),
		attack: 0.3, release: 0.45, vibrato: 0.002, breath: 0.2, second: 0.35,
	})
	shawm = sustained("shawm", timbre{
		wave:   harmonics(0.6, 0.65, 0.8, 0.45, 0.4, 0.22, 0.2, 0.1, 0.08, 0.04, 0.03),
		attack: 0.025, release: 0.06, vibrato: 0.005, breath: 0.25, second: 0.2,
	})

	drum = &instrument{name: "drum", ring: 0.5, play: func(t *take, at, gain, hz, _ float64) {
		t.thud(at, gain, hz, 0.22)
		t.strike(at, gain*0.6, hz, 0.55, skin)
		t.blow(at, 0.04, gain*0.15, air{12 * hz, 6 * hz, 0.7, 0})
	}}
	tambourine = &instrument{name: "tambourine", ring: 0.25, play: func(t *take, at, gain, hz, _ float64) {
		t.strike(at, gain*0.4, hz, 0.08, skin)
		t.jingle(at, 0.06, gain*0.4, 5200, 0.16, 12)
	}}
)
