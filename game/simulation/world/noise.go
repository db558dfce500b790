package world

import (
	"image"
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

// Noises is the noises of the last second, oldest first, and how far each travelled.
type Noises struct {
	List[Noise]
	w         *World
	echoes    []echo // by noise
	rehearsal echo   // of one that is yet to be made
	cells     []image.Point
}

// Noise is heard, on the next tick, by every guard whom it reaches. Radius is how far it travels; see [Noises.Hears].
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
	Seen     int64  // when he was
	Theft    bool   `json:",omitempty"` // the loot is gone
	Armed    bool   `json:",omitempty"` // he has used his dagger
	Signal   string `json:",omitempty"` // the name of a signal about Place, if it is one
}

// Listeners yields the bodies that a noise of the last tick has reached, in no order and once for each noise.
func (ns *Noises) Listeners() iter.Seq[BodyID] {
	return func(yield func(BodyID) bool) {
		for i := len(ns.All) - 1; i >= 0 && ns.All[i].Tick >= ns.w.Tick-1; i-- {
			if noise := &ns.All[i]; noise.Tick < ns.w.Tick {
				for id := range ns.w.Near(noise.Pos, noise.Radius+geom.Tile) {
					if ns.Hears(i, ns.w.Bodies[id].Pos) && !yield(id) {
						return
					}
				}
			}
		}
	}
}

// Make sends out a noise.
func (ns *Noises) Make(sound Sound, pos geom.Vec, radius geom.Length, word Word) {
	if event := ns.w.log.Add(EventNoise); event != nil {
		event.Reason = string(sound)
	}
	ns.All = append(ns.All, Noise{ns.w.Tick, sound, pos, radius, word, ns.w.log.Cause()})
}

func (ns *Noises) forget() {
	count := len(ns.All)
	ns.All = slices.DeleteFunc(ns.All, func(n Noise) bool { return ns.w.Tick-n.Tick > Second })
	if count -= len(ns.All); count > 0 {
		ns.dropEchoes(count)
	}
}
