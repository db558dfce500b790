package world

import (
	"slices"

	"offguard/levels/geom"
)

// HideoutPoint returns the point just outside a hiding place that is nearest to p.
func (w *World) HideoutPoint(hideout int, p geom.Vec) geom.Vec {
	edge := nearestIn(w.level.Hideouts[hideout].Tiles, p)
	return edge.Add(p.Sub(edge).Limit(geom.Tile / 16))
}

// occupant returns who is in a hiding place.
func (w *World) occupant(hideout int) (id BodyID, occupied bool) {
	i := slices.IndexFunc(w.Bodies, func(b Body) bool { return b.Hideout == hideout+1 })
	return BodyID(max(0, i)), i >= 0
}

func (w *World) offerHideouts(n *nearest, act Act, verb string) {
	for i, hideout := range w.level.Hideouts {
		if at := w.HideoutPoint(i, n.from); at.Within(n.from, HandReach*3/4) && w.InSight(n.from, at) {
			if _, occupied := w.occupant(i); !occupied {
				n.offer(Handy{act, hideout.Centre(), verb, i}, at)
			}
		}
	}
}

// putAway hides a body. It will come out where the thief is standing.
func (w *World) putAway(id BodyID, h Handy) {
	body, thief := &w.Bodies[id], &w.Bodies[ThiefBody]
	body.Hideout, body.Pos, body.Riding = h.Index+1, thief.Pos, thief.Riding
	body.Velocity, body.Knock = geom.Vec{}, geom.Vec{}
	w.Thief.Dragging, w.crowd.outdated = 0, true
	w.did(h.Act, h.Pos)
}

// Rummage is a guard's search of a hiding place. Whoever is in it tumbles out.
func (w *World) Rummage(hideout int) (found BodyID, occupied bool) {
	w.did(Rummage, w.level.Hideouts[hideout].Centre())
	if found, occupied = w.occupant(hideout); occupied {
		w.Bodies[found].Hideout = 0
	}
	return found, occupied
}
