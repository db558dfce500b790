package world

import (
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Townsman is the speaker of a word that comes from no body.
const Townsman BodyID = -1

// makeRackets sounds those of the level's rackets whose time has come. Each has its own moment, which follows from its place.
func (ns *Noises) makeRackets() {
	const radius = 9 * geom.Tile
	for _, r := range ns.w.level.Rackets {
		if (uint32(ns.w.Tick)+uint32(r.Pos.X*31+r.Pos.Y*17)/128*7919)%uint32(r.Seconds*Second) != 0 {
			continue
		}
		if event := ns.w.log.Root(trace.Timer); event != nil {
			event.Reason = "it was time for a racket"
		}
		if r.Alarm {
			ns.Make(Cry, r.Pos, radius, Word{Speaker: Townsman, Place: r.Pos, Seen: ns.w.Tick})
		} else {
			ns.Make(Yowl, r.Pos, radius, Word{})
		}
	}
}
