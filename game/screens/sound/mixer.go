package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	synth "offguard/assets/sound"
)

const (
	blockSize = 256 // frames mixed at a time; gains glide across a block
	frameSize = 8   // bytes: left and right, each a little-endian float32

	maxEffects = 20 // sounding at once
	maxAlike   = 3  // of one effect
)

// cue asks for an effect.
type cue struct {
	effect *synth.Effect
	place
	pitch float64 // a factor
	bus   bus
}

// bus is what a sound belongs to, which decides its volume and what stops it.
type bus uint8

const (
	inWorld bus = iota
	inMenu
	inMusic
)

// controls are the settings that the mixer glides towards.
type controls struct {
	effects, music float64
	layers         [synth.Layers]float64
}

// mixer is an endless stream of stereo frames. One goroutine may read it while another sends it cues.
type mixer struct {
	lock    sync.Mutex
	asked   controls
	waiting []cue // at most one for each effect
	hushed  bool
	neglect int // frames mixed since the controls were last set

	// The rest belongs to the reader.
	starting []cue
	effects  []voice
	variant  map[*synth.Effect]int // the last that was played
	dice     *rand.Rand
	band     band
	room     room
	peak     float32 // the limiter's memory
	block    [blockSize]frame
	encoded  [blockSize * frameSize]byte
	unread   []byte
}

// frame is one moment of the mix.
type frame struct{ left, right, echo float32 }

func newMixer() *mixer {
	return &mixer{variant: map[*synth.Effect]int{}, dice: rand.New(rand.NewPCG(1, 2))}
}

// set changes the controls. If it is not called for a second, as in a hidden tab, the sound fades out.
func (m *mixer) set(c controls) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.asked, m.neglect = c, 0
}

// play queues a cue. Of several for one effect, only the loudest is kept.
func (m *mixer) play(c cue) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if i := slices.IndexFunc(m.waiting, func(w cue) bool { return w.effect == c.effect }); i < 0 {
		m.waiting = append(m.waiting, c)
	} else if c.gain > m.waiting[i].gain {
		m.waiting[i] = c
	}
}

// hush stops every effect but those of the menus.
func (m *mixer) hush() {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.waiting, m.hushed = slices.DeleteFunc(m.waiting, func(c cue) bool { return c.bus != inMenu }), true
}

// Read never fails or ends. It gives at most one block, so that the device buffers no more than it needs.
func (m *mixer) Read(p []byte) (int, error) {
	if len(m.unread) == 0 {
		m.mix()
		m.unread = m.encoded[:]
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

// collect takes what has been asked for since the last block.
func (m *mixer) collect() (c controls, hushed bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	c, hushed, m.hushed = m.asked, m.hushed, false
	m.starting, m.waiting = m.waiting, m.starting[:0]
	if m.neglect > synth.Rate {
		c.layers = [synth.Layers]float64{}
	} else {
		m.neglect += blockSize
	}
	return c, hushed
}

func (m *mixer) mix() {
	c, hushed := m.collect()
	for i := range m.effects {
		if v := &m.effects[i]; hushed && v.bus != inMenu {
			v.stopping = true
		}
	}
	for _, cue := range m.starting {
		if m.makeRoom(cue) {
			m.start(cue)
		}
	}

	clear(m.block[:])
	for i := range m.effects {
		if v := &m.effects[i]; v.bus == inMusic {
			v.mix(&m.block, c.music)
		} else {
			v.mix(&m.block, c.effects)
		}
	}
	m.effects = slices.DeleteFunc(m.effects, func(v voice) bool { return v.over })
	m.band.mix(&m.block, c)
	m.room.reverberate(&m.block)
	m.encode()
}

// makeRoom reports whether a cue may start, and stops the faintest sound in its way if it has to.
func (m *mixer) makeRoom(c cue) bool {
	const tooSoon = synth.Rate / 16 // two alike that start closer than this are heard as one
	var all, alike crowd
	for i := range m.effects {
		v := &m.effects[i]
		if v.stopping {
			continue
		}
		if all.add(v); v.effect == c.effect {
			if v.position < tooSoon && v.gain >= c.gain {
				return false
			}
			alike.add(v)
		}
	}
	switch {
	case alike.count >= maxAlike:
		return alike.yieldTo(c)
	case all.count >= maxEffects:
		return all.yieldTo(c)
	default:
		return true
	}
}

// start plays a variant other than the last one, a little off its pitch.
func (m *mixer) start(c cue) {
	variants := c.effect.Variants
	variant := (m.variant[c.effect] + 1 + m.dice.IntN(max(1, len(variants)-1))) % len(variants)
	m.variant[c.effect] = variant
	v := newVoice(variants[variant], c.place, c.pitch*(1+c.effect.Spread*(2*m.dice.Float64()-1)))
	v.effect, v.bus = c.effect, c.bus
	m.effects = append(m.effects, v)
}

// encode writes the block through a limiter, which turns the whole mix down instead of clipping it.
func (m *mixer) encode() {
	const ceiling, recovery = 0.95, 1 - 5.0/synth.Rate
	for i, f := range m.block {
		m.peak *= recovery
		for _, level := range [...]float32{ceiling, f.left, -f.left, f.right, -f.right} { // in a browser, max of floats is a call
			if level > m.peak {
				m.peak = level
			}
		}
		gain := ceiling / m.peak
		binary.LittleEndian.PutUint32(m.encoded[i*frameSize:], math.Float32bits(f.left*gain))
		binary.LittleEndian.PutUint32(m.encoded[i*frameSize+4:], math.Float32bits(f.right*gain))
	}
}
