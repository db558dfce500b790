package world

import (
	"slices"

	"offguard/ai/trace"
	"offguard/game/geom"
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
	Speaker  BodyID
	Listener BodyID // if it is an order
	Errand   uint8  // what the listener is to do at Place; zero if the thief was seen there
	Place    geom.Vec
	Seen     int64 // when he was
}

// MakeNoise sends out a noise.
func (w *World) MakeNoise(sound Sound, pos geom.Vec, radius geom.Length, word Word) {
	if event := w.log.Add(EventNoise); event != nil {
		event.Reason = string(sound)
	}
	w.Noises = append(w.Noises, Noise{w.Tick, sound, pos, radius, word, w.log.Cause()})
}

// Scent is where the thief was on some tick. Hounds follow it.
type Scent struct {
	Tick int64
	Pos  geom.Vec
}

// ScentTime is how long a scent lasts.
const ScentTime = 15 * Second

func (w *World) leaveScent() {
	thief := &w.Bodies[ThiefBody]
	last := len(w.Scents) - 1
	if w.Thief.Gait != Still && thief.Riding == 0 && !w.Invisible && (last < 0 || !w.Scents[last].Pos.Within(thief.Pos, geom.Tile)) {
		w.Scents = append(w.Scents, Scent{w.Tick, thief.Pos})
	}
}

func (w *World) forgetNoises() {
	count := len(w.Noises)
	w.Noises = slices.DeleteFunc(w.Noises, func(n Noise) bool { return w.Tick-n.Tick > Second })
	if count -= len(w.Noises); count > 0 {
		w.dropEchoes(count)
	}
}
