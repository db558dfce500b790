package sound

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"testing"
	"testing/iotest"

	synth "offguard/assets/sound"
)

// recording is interleaved stereo.
type recording []float32

// record reads a mixer as a device does, keeping its controls as they are.
func record(t *testing.T, m *mixer, seconds float64) (r recording) {
	t.Helper()
	block := make(recording, 2*blockSize)
	for range int(seconds * synth.Rate / blockSize) {
		m.set(m.asked)
		if err := binary.Read(m, binary.LittleEndian, []float32(block)); err != nil {
			t.Fatal(err)
		}
		r = append(r, block...)
	}
	return r
}

// measure returns the RMS of a function of each frame and the one before.
func (r recording) measure(of func(now, before []float32) float32) float64 {
	var sum float64
	for i := 2; i < len(r); i += 2 {
		x := float64(of(r[i:], r[i-2:]))
		sum += x * x
	}
	return math.Sqrt(sum / float64(len(r)/2))
}

func (r recording) side(channel int) float64 {
	return r.measure(func(now, _ []float32) float32 { return now[channel] })
}

func (r recording) level() float64 { return (r.side(0) + r.side(1)) / 2 }

// brightness grows with the share of high frequencies.
func (r recording) brightness() float64 {
	return r.measure(func(now, before []float32) float32 { return now[0] - before[0] }) / r.side(0)
}

// jump is the greatest change from one sample to the next.
func (r recording) jump() (most float32) {
	for i := 2; i < len(r); i++ {
		most = max(most, r[i]-r[i-2], r[i-2]-r[i])
	}
	return most
}

const silence = 1e-4

func mixerWith(c controls, cues ...cue) *mixer {
	m := newMixer()
	m.set(c)
	for _, cue := range cues {
		m.play(cue)
	}
	return m
}

func plain(effect *synth.Effect) cue { return cue{effect, place{gain: 1}, 1, inWorld} }

func TestTheStreamIsTheSameHoweverItIsRead(t *testing.T) {
	read := func(wrap func(io.Reader) io.Reader) []byte {
		data := make([]byte, 5000)
		if _, err := io.ReadFull(wrap(mixerWith(controls{effects: 1}, plain(synth.Parry))), data); err != nil {
			t.Fatal(err)
		}
		return data
	}
	if whole := read(iotest.HalfReader); !bytes.Equal(whole, read(iotest.OneByteReader)) || bytes.Count(whole, []byte{0}) > 1000 {
		t.Error("reading a byte at a time changed the sound, or there was none")
	}
}

func TestEverythingAtOnceStaysFewAndUnclipped(t *testing.T) {
	m := mixerWith(controls{1, 1, arrangements[synth.Chase]})
	var peak float32
	for range 200 {
		for _, effect := range []*synth.Effect{
			synth.Bell, synth.Stun, synth.Parry, synth.Hit, synth.Shout, synth.Bark, synth.Loose, synth.Smoke, synth.Win, synth.Lose,
		} {
			for range 100 {
				m.play(plain(effect))
			}
		}
		for _, x := range record(t, m, 0.01) {
			peak = max(peak, x, -x)
		}
		if len(m.effects) > maxEffects {
			t.Fatalf("%d effects are sounding", len(m.effects))
		}
	}
	if !(peak > 0.9 && peak < 0.96) {
		t.Errorf("the peak is %v, not the limiter's ceiling", peak)
	}
}

func TestAnEffectNeverSoundsTheSameTwiceRunning(t *testing.T) {
	m := mixerWith(controls{effects: 1})
	var last voice
	for range 20 {
		m.play(plain(synth.OnStone.Walk))
		record(t, m, 0.01)
		if v := m.effects[0]; v.step == last.step || last.samples != nil && &v.samples[0] == &last.samples[0] {
			t.Fatal("a step had the pitch or the variant of the one before")
		}
		last = m.effects[0]
		record(t, m, 0.4)
	}
}

func TestHushingFadesTheWorldOutWithoutAClickAndSparesTheMenus(t *testing.T) {
	m := mixerWith(controls{effects: 1}, plain(synth.Bell))
	ringing := record(t, m, 0.4)
	ringing = ringing[len(ringing)-2*blockSize:]
	m.hush()
	if cut := append(ringing, record(t, m, 0.05)...); cut.jump() > 1.2*ringing.jump() {
		t.Errorf("the cut jumps by %v, and the bell by %v", cut.jump(), ringing.jump())
	}
	if level := record(t, m, 0.1).level(); level > silence {
		t.Errorf("the bell rings on at %v", level)
	}
	m.play(cue{synth.MenuConfirm, atHand, 1, inMenu})
	m.hush()
	if record(t, m, 0.1).level() < silence {
		t.Error("starting a mission cut off the menu's sound")
	}
}

func TestEachDegreeOfAlarmIsLouderThanTheLast(t *testing.T) {
	var last float64
	for degree, layers := range arrangements {
		level := record(t, mixerWith(controls{1, 1, layers}), 6).level()
		if level < max(silence, 1.1*last) {
			t.Errorf("degree %d has a level of %.4f, after %.4f", degree, level, last)
		}
		last = level
	}
}

func TestTheMusicLoopsInTimeWithoutAGapOrAClick(t *testing.T) {
	const into = 4 // seconds after the start
	m := mixerWith(controls{1, 1, arrangements[synth.Calm]})
	length := synth.Nocturne().Length
	all := record(t, m, float64(length)/synth.Rate+into+1)
	seam, elsewhere := all[2*(length-blockSize):2*(length+2*blockSize)], all[:2*(length-synth.Rate)]
	if seam.jump() > elsewhere.jump() || seam[:2*blockSize].level() < silence {
		t.Errorf("the seam jumps by %v and has a level of %v", seam.jump(), seam.level())
	}
	first, second := all[2*into*synth.Rate:][:synth.Rate], all[2*(length+into*synth.Rate):]
	for i := range first {
		if math.Abs(float64(first[i]-second[i])) > 0.001 {
			t.Fatalf("the second time round differs at sample %d", i/2)
		}
	}
}

func TestTheMusicFadesWhenTheGameStopsRunning(t *testing.T) {
	m := mixerWith(controls{1, 1, arrangements[synth.Calm]})
	if _, err := io.CopyN(io.Discard, m, 5*synth.Rate*frameSize); err != nil {
		t.Fatal(err)
	}
	if level := m.band.levels[synth.Calm]; level != 0 {
		t.Errorf("the music plays on at %v", level)
	}
	if record(t, m, 1).level() < silence {
		t.Error("the music did not come back")
	}
}
