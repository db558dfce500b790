package sound

import (
	"slices"

	synth "offguard/assets/sound"
)

// band plays the music. Every layer keeps its place whether or not it is heard, so that they stay together.
type band struct {
	now    int // samples into the piece
	next   int // the note
	notes  []voice
	levels [synth.Layers]float64
}

// mix adds the next block, and moves each layer towards its level: quickly up, and slowly down.
func (b *band) mix(block *[blockSize]frame, c controls) {
	const rise, fall = blockSize / (0.5 * synth.Rate), blockSize / (2.0 * synth.Rate)
	for layer, level := range b.levels {
		b.levels[layer] = min(level+rise, max(level-fall, c.layers[layer]))
	}
	b.startNotes()
	for i := range b.notes {
		v := &b.notes[i]
		v.mix(block, c.music*b.levels[v.layer])
	}
	b.notes = slices.DeleteFunc(b.notes, func(v voice) bool { return v.over })
}

func (b *band) startNotes() {
	const hall = 0.4
	piece := synth.Nocturne()
	for piece.Notes[b.next].At < b.now+blockSize {
		note := &piece.Notes[b.next]
		v := newVoice(note.Clip, place{gain: note.Gain, pan: note.Pan, echo: hall}, 1)
		v.layer, v.position = note.Layer, float64(b.now-note.At)
		b.notes = append(b.notes, v)
		if b.next++; b.next == len(piece.Notes) {
			b.next, b.now = 0, b.now-piece.Length
		}
	}
	b.now += blockSize
}
