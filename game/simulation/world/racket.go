package world

import (
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Townsman is the speaker of a word that comes from no body.
const Townsman BodyID = -1

// makeRackets sounds those of the level's rackets whose time has come. Each has its own moment, which follows from its place.
func (w *World) makeRackets() {
	const radius = 9 * geom.Tile
	for _, r := range w.level.Rackets {
		if (uint32(w.Tick)+uint32(r.Pos.X*31+r.Pos.Y*17)/128*7919)%uint32(r.Seconds*Second) != 0 {
			continue
		}
		if event := w.log.Root(trace.Timer); event != nil {
			event.Reason = "it was time for a racket"
		}
		if r.Alarm {
			w.MakeNoise(Cry, r.Pos, radius, Word{Speaker: Townsman, Place: r.Pos, Seen: w.Tick})
		} else {
			w.MakeNoise(Yowl, r.Pos, radius, Word{})
		}
	}
}
