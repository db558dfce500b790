package world

import (
	"iter"
	"slices"

	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Sound is what made a noise, in words that fit after "he heard".
type Sound string

// The sounds that the thief causes.
const (
	Footsteps Sound = "footsteps"
	Clatter   Sound = "a pebble"
	Clash     Sound = "a fight"
	Bang      Sound = "a bang"
)

// The sounds that guards make, besides their voices.
const (
	Bell  Sound = "the alarm bell"
	Thump Sound = "a door being battered"
)

// The sounds of a level's rackets.
const (
	Yowl Sound = "a cat"
	Cry  Sound = "a cry of thief"
)

const clashRadius = 7 * geom.Tile

// Noise is heard, on the next tick, by every guard whom it reaches. Radius is how far it travels; see [World.Hears].
type Noise struct {
	Tick   int64
	Sound  Sound
	Pos    geom.Vec
	Radius geom.Length
	Word   Word
	Event  trace.ID
}

// Word is what a noise tells those who understand it. It is zero for a mere sound.
type Word struct {
	Speaker  BodyID // or Townsman
	Listener BodyID // if it is an order
	Errand   uint8  // what the listener is to do at Place; zero if the thief was seen there
	Place    geom.Vec
	Seen     int64 // when he was
}

// Listeners yields the bodies that a noise of the last tick has reached, in no order and once for each noise.
func (w *World) Listeners() iter.Seq[BodyID] {
	return func(yield func(BodyID) bool) {
		for i := len(w.Noises) - 1; i >= 0 && w.Noises[i].Tick >= w.Tick-1; i-- {
			if noise := &w.Noises[i]; noise.Tick < w.Tick {
				for id := range w.Near(noise.Pos, noise.Radius+geom.Tile) {
					if w.Hears(i, w.Bodies[id].Pos) && !yield(id) {
						return
					}
				}
			}
		}
	}
}

// MakeNoise sends out a noise.
func (w *World) MakeNoise(sound Sound, pos geom.Vec, radius geom.Length, word Word) {
	if event := w.log.Add(EventNoise); event != nil {
		event.Reason = string(sound)
	}
	w.Noises = append(w.Noises, Noise{w.Tick, sound, pos, radius, word, w.log.Cause()})
}

func (w *World) forgetNoises() {
	count := len(w.Noises)
	w.Noises = slices.DeleteFunc(w.Noises, func(n Noise) bool { return w.Tick-n.Tick > Second })
	if count -= len(w.Noises); count > 0 {
		w.dropEchoes(count)
	}
}
