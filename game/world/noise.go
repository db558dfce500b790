package world

import (
	"slices"

	"offguard/ai/trace"
	"offguard/game/geom"
)

// Sound is what made a noise.
type Sound string

// The sounds.
const (
	Footsteps Sound = "footsteps"
	Clatter   Sound = "a pebble"
	Clash     Sound = "a fight"
)

// Noise is heard, on the next tick, by every guard within its radius.
type Noise struct {
	Tick   int64
	Sound  Sound
	Pos    geom.Vec
	Radius geom.Length
	Event  trace.ID
}

// How far things carry, and how far a pebble flies.
const (
	PebbleRadius = 5 * geom.Tile
	PebbleRange  = 8 * geom.Tile
	clashRadius  = 7 * geom.Tile
)

func (w *World) makeNoise(sound Sound, pos geom.Vec, radius geom.Length) {
	if event := w.log.Add(EventNoise); event != nil {
		event.Reason = string(sound)
	}
	w.Noises = append(w.Noises, Noise{w.Tick, sound, pos, radius, w.log.Cause()})
}

// Pebble is a throw in the air.
type Pebble struct {
	From, To      geom.Vec
	Thrown, Lands int64
}

// Landing returns where a pebble would land, if the thief threw it with this aim.
func (w *World) Landing(aim geom.Vec) geom.Vec {
	from := w.Bodies[ThiefBody].Pos
	end, clear := w.cast(from, from.Add(aim.Limit(PebbleRange)), isOpaque)
	if clear {
		return end
	}
	flight := end.Sub(from)
	return from.Add(flight.Resize(max(0, flight.Len()-geom.Tile/4)))
}

func (w *World) throw(aim geom.Vec) {
	const speed = 140 * Tenth
	from, to := w.Bodies[ThiefBody].Pos, w.Landing(aim)
	w.Pebbles = append(w.Pebbles, Pebble{from, to, w.Tick, w.Tick + 8 + int64(from.Dist(to)/speed)})
}

func (w *World) landPebbles() {
	w.Pebbles = slices.DeleteFunc(w.Pebbles, func(p Pebble) bool {
		if p.Lands <= w.Tick {
			w.log.Because(0)
			w.makeNoise(Clatter, p.To, PebbleRadius)
		}
		return p.Lands <= w.Tick
	})
}
