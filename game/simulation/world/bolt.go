package world

import (
	"slices"

	"offguard/ai/trace"
	"offguard/levels/geom"
)

// BoltWidth is how near the middle of a bolt's lane the thief must be to be hit.
const BoltWidth = geom.Tile * 2 / 5

// Bolt is a shot in flight. It belongs to the world, whatever becomes of the archer.
type Bolt struct {
	Pos        geom.Vec
	Start, End geom.Vec // of its lane
	By         BodyID
	Event      trace.ID
}

// Loose shoots a bolt along the middle of a sector.
func (w *World) Loose(by BodyID, lane Sector) {
	w.Bolts = append(w.Bolts, Bolt{lane.Origin, lane.Origin, w.LaneEnd(lane), by, w.log.Cause()})
}

// LaneEnd returns where a bolt shot along a sector would stop.
func (w *World) LaneEnd(lane Sector) geom.Vec {
	end, _ := w.cast(lane.Origin, lane.Origin.Add(lane.Facing.Vec(lane.Reach)), opaque)
	return end
}

// sweeps reports whether p is in the part of the lane that the bolt passes on its
// way to next. That reaches a little way back, so that nobody can run through it.
func (b *Bolt) sweeps(p, next geom.Vec) bool {
	lane, offset := b.End.Sub(b.Start), p.Sub(b.Start)
	width, along := int64(BoltWidth)*int64(lane.Len()), lane.Dot(offset)
	return width > 0 && max(lane.Cross(offset), offset.Cross(lane)) <= width &&
		along >= max(0, lane.Dot(b.Pos.Sub(b.Start))-width) && along <= lane.Dot(next.Sub(b.Start))
}

func (w *World) flyBolts() {
	const speed = 150 * Tenth
	for i := range w.Bolts {
		bolt := &w.Bolts[i]
		next := bolt.Pos.Add(bolt.End.Sub(bolt.Pos).Limit(speed))
		// The lane already ends at any wall, so only a door that has shut since can be in the way.
		free := w.blocksAt(next.Cell())&opaque == 0 || w.level.At(next.Cell()).Opaque
		if w.ThiefOpen() && bolt.sweeps(w.ThiefPos(), next) {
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
