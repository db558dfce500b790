package sim

import (
	"cmp"
	"slices"

	"offguard/game/simulation/guard"
	"offguard/levels/geom"
)

// Vicinity is how far from the thief a guard can be, and still be the player's concern.
const Vicinity = 40 * geom.Tile

// Around lists, in ID order, the guards within a distance of a place, without the deleted.
// Its cost does not grow with the level.
func (s *Sim) Around(place geom.Vec, distance geom.Length) (guards []*guard.Guard) {
	for id := range s.World.Near(place, distance) {
		if g := s.Guard(id); g != nil && !g.Body().Gone {
			guards = append(guards, g)
		}
	}
	slices.SortFunc(guards, func(a, b *guard.Guard) int { return cmp.Compare(a.BodyID, b.BodyID) })
	return guards
}

// Neighbours lists the guards in the thief's [Vicinity].
func (s *Sim) Neighbours() []*guard.Guard {
	return s.Around(s.World.ThiefPos(), Vicinity)
}
