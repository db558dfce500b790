package sound

import (
	"iter"
	"strings"
)

// written is a note in a phrase. Its times are counted in steps.
type written struct {
	step, steps int
	pitch       pitch
}

// read goes through a phrase, which has a word for each step: a note such as
// "F#4" or "Bb2", "-" to hold the last note or "." to rest. Bar lines are only for the eye.
func read(phrase string) iter.Seq[written] {
	words := strings.Fields(strings.ReplaceAll(phrase, "|", " "))
	return func(yield func(written) bool) {
		for step, word := range words {
			if word == "-" || word == "." {
				continue
			}
			note := written{step: step, steps: 1, pitch: pitchOf(word)}
			for step+note.steps < len(words) && words[step+note.steps] == "-" {
				note.steps++
			}
			if !yield(note) {
				return
			}
		}
	}
}

func pitchOf(name string) pitch {
	octave := int(name[len(name)-1] - '0')
	return pitch(12*(octave+1) + strings.IndexByte("C D EF G A B", name[0]) + strings.Count(name, "#") - strings.Count(name, "b"))
}

// perform adds a phrase to a take, with steps of a given length.
func (t *take) perform(on *instrument, gain, step float64, phrase string) {
	for note := range read(phrase) {
		on.play(t, float64(note.step)*step, gain, hertz(note.pitch), float64(note.steps)*step)
	}
}
