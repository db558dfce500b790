package world

import (
	"slices"

	"offguard/ai/trace"
	"offguard/levels/geom"
)

// BoltWidth is how near the middle of a bolt's lane the thief must be to be hit.
const BoltWidth = geom.Tile * 2 / 5

// Bolts is the shots in flight.
type Bolts struct {
	List[Bolt]
	w *World
}

// Bolt is a shot in flight. It belongs to the world, whatever becomes of the archer.
type Bolt struct {
	Pos        geom.Vec
	Start, End geom.Vec // of its lane
	By         BodyID
	Event      trace.ID
}

// Loose shoots a bolt along the middle of a sector.
func (bs *Bolts) Loose(by BodyID, lane Sector) {
	bs.All = append(bs.All, Bolt{lane.Origin, lane.Origin, bs.w.Terrain.LaneEnd(lane), by, bs.w.log.Cause()})
}

// LaneEnd returns where a bolt shot along a sector would stop.
func (t *Terrain) LaneEnd(lane Sector) geom.Vec {
	end, _ := t.cast(lane.Origin, lane.Origin.Add(lane.Facing.Vec(lane.Reach)), opaque)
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

func (bs *Bolts) fly() {
	const speed = 150 * Tenth
	for i := range bs.All {
		bolt := &bs.All[i]
		next := bolt.Pos.Add(bolt.End.Sub(bolt.Pos).Limit(speed))
		// The lane already ends at any wall, so only a door that has shut since can be in the way.
		free := bs.w.Terrain.blocksAt(next.Cell())&opaque == 0 || bs.w.level.At(next.Cell()).Opaque
		if bs.w.Thief.Vulnerable() && bolt.sweeps(bs.w.ThiefPos(), next) {
			bs.w.log.Because(bolt.Event)
			bs.w.Hurt(ThiefBody, bolt.By, 1)
			free = false
		}
		if bolt.Pos = next; !free {
			bolt.End = next
		}
	}
	bs.All = slices.DeleteFunc(bs.All, func(b Bolt) bool { return b.Pos == b.End })
}
