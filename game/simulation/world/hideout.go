package world

import (
	"image"
	"iter"
	"slices"

	"offguard/levels/geom"
)

// Hideouts is the level's hiding places. Who is in one is kept in [Body.Hideout].
type Hideouts struct{ w *World }

// Point returns the point just outside a hiding place that is nearest to p.
func (hs *Hideouts) Point(hideout int, p geom.Vec) geom.Vec {
	edge := nearestIn(hs.w.level.Hideouts[hideout].Tiles, p)
	return edge.Add(p.Sub(edge).Limit(geom.Tile / 16))
}

// Around yields, in order, at least the hiding places whose [Hideouts.Point] is within a distance of p.
func (hs *Hideouts) Around(p geom.Vec, distance geom.Length) iter.Seq[int] {
	return func(yield func(int) bool) {
		tile, all := image.Pt(p.Cell()), hs.w.level.Hideouts
		box := image.Rectangle{tile, tile}.Inset(-int(distance/geom.Tile) - 3)
		for i := range all {
			if all[i].Tiles.Overlaps(box) && !yield(i) {
				return
			}
		}
	}
}

// occupant returns who is in a hiding place.
func (hs *Hideouts) occupant(hideout int) (id BodyID, occupied bool) {
	i := slices.IndexFunc(hs.w.Bodies, func(b Body) bool { return b.Hideout == hideout+1 })
	return BodyID(max(0, i)), i >= 0
}

func (hs *Hideouts) offer(n *nearest, act Act, verb string) {
	for i := range hs.Around(n.from, HandReach) {
		if at := hs.Point(i, n.from); at.Within(n.from, HandReach*3/4) && hs.w.Terrain.InSight(n.from, at) {
			if _, occupied := hs.occupant(i); !occupied {
				n.offer(Interaction{act, hs.w.level.Hideouts[i].Centre(), verb, i}, at)
			}
		}
	}
}

// putAway hides a body. It will come out where the thief is standing.
func (hs *Hideouts) putAway(id BodyID, h Interaction) {
	body, thief := &hs.w.Bodies[id], &hs.w.Bodies[ThiefBody]
	body.Hideout, body.Pos, body.Riding = h.Index+1, thief.Pos, thief.Riding
	body.Velocity, body.Knock = geom.Vec{}, geom.Vec{}
	hs.w.Thief.Dragging, hs.w.physics.crowd.outdated = 0, true
	hs.w.did(h.Act, h.Pos)
}

// Rummage is a guard's search of a hiding place. Whoever is in it tumbles out, and the thief cannot hide again for a while.
func (hs *Hideouts) Rummage(hideout int) (found BodyID, occupied bool) {
	hs.w.did(Rummage, hs.w.level.Hideouts[hideout].Centre())
	if found, occupied = hs.occupant(hideout); occupied {
		hs.w.Bodies[found].Hideout = 0
	}
	if occupied && found == ThiefBody {
		hs.w.Thief.Flushed = hs.w.Tick + 3*Second
	}
	return found, occupied
}
