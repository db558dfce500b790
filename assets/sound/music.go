package sound

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
)

// Layer is a group of players who fade in and out together. All layers share one beat and one harmony.
type Layer uint8

// The layers, in order of alarm.
const (
	Calm Layer = iota
	Suspicious
	Search
	Chase

	Layers = iota
)

// Note is a clip to start at a moment of a piece.
type Note struct {
	At    int // in samples
	Clip  *Clip
	Layer Layer
	Gain  float64
	Pan   float64 // from -1, left, to 1
}

// Piece is music that loops. Its last notes ring on over its first.
type Piece struct {
	Notes  []Note // in order of time
	Length int    // in samples
}

// Nocturne returns the game's music. It synthesises none of the notes.
var Nocturne = sync.OnceValue(func() *Piece {
	const bar = quaversPerBar * quaver
	a := arranger{clips: map[sounding]*Clip{}, dice: rand.New(rand.NewPCG(1, 1))}
	for _, s := range form {
		for _, p := range parts {
			if p.tune != nil {
				a.add(p, a.Length, 0, p.tune(s))
				continue
			}
			for root := range read(s.roots) {
				a.add(p, a.Length+root.step*bar, root.pitch-(d4-12), p.figures[root.step%len(p.figures)])
			}
		}
		a.Length += barsPerStrain * bar
	}
	slices.SortStableFunc(a.Notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return &a.Piece
})

// arranger writes out a piece. Notes that sound alike share a clip.
type arranger struct {
	Piece
	clips map[sounding]*Clip
	dice  *rand.Rand
}

// sounding is all that makes one note's clip differ from another's.
type sounding struct {
	on            *instrument
	pitch         pitch
	length, level float64
}

// add writes a phrase as a person would play it: leaning on the beat, and never exactly in time.
func (a *arranger) add(p part, start int, transpose pitch, phrase string) {
	const beat, lateness = 3 * quaver, Rate / 125
	step := quaver
	if p.brisk {
		step /= 2
	}
	if p.fixed {
		transpose = 0
	}
	for note := range read(phrase) {
		at, gain := start+note.step*step, 1-0.15*a.dice.Float64()
		if at%beat != 0 {
			gain *= 0.75
		}
		clip := a.clip(p, note.pitch+transpose, float64(note.steps*step)/Rate)
		a.Notes = append(a.Notes, Note{At: at + a.dice.IntN(lateness), Clip: clip, Layer: p.layer, Gain: gain, Pan: p.pan})
	}
}

func (a *arranger) clip(p part, note pitch, length float64) *Clip {
	if !p.on.sustains {
		length = 0
	}
	key := sounding{p.on, note, length, p.level}
	if a.clips[key] == nil {
		name := fmt.Sprintf("%s %d for %gs at %gdB", p.on.name, note, length, p.level)
		a.clips[key] = newClip(name, length+p.on.ring, p.level, func(t *take) { p.on.play(t, 0, 1, hertz(note), length) })
	}
	return a.clips[key]
}
