package world

import (
	"slices"

	"offguard/ai/trace"
	"offguard/game/geom"
)

// BoltWidth is how near the middle of a bolt's lane the thief must be to be hit.
const BoltWidth = geom.Tile * 2 / 5

// Bolt is a shot in flight. It belongs to the world, whatever becomes of the archer.
type Bolt struct {
	Pos, End geom.Vec
	By       BodyID
	Event    trace.ID
}

// Loose shoots a bolt along the middle of a sector.
func (w *World) Loose(by BodyID, lane Sector) {
	w.Bolts = append(w.Bolts, Bolt{lane.Origin, w.LaneEnd(lane), by, w.log.Cause()})
}

// LaneEnd returns where a bolt shot along a sector would stop.
func (w *World) LaneEnd(lane Sector) geom.Vec {
	end, _ := w.cast(lane.Origin, lane.Origin.Add(lane.Facing.Vec(lane.Reach)), opaque)
	return end
}

func (w *World) flyBolts() {
	const speed = 150 * Tenth
	for i := range w.Bolts {
		bolt := &w.Bolts[i]
		next, free := w.cast(bolt.Pos, bolt.Pos.Add(bolt.End.Sub(bolt.Pos).Limit(speed)), opaque)
		if w.ThiefOpen() && bolt.Pos.Within(w.Bodies[ThiefBody].Pos, BoltWidth) {
			w.log.Because(bolt.Event)
			w.Hurt(ThiefBody, bolt.By, 1)
			free = false
		}
		if bolt.Pos = next; !free {
			bolt.End = next
		}
	}
	w.Bolts = slices.DeleteFunc(w.Bolts, func(b Bolt) bool { return b.Pos == b.End })
}
