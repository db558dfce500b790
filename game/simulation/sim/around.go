package sim

import (
	"slices"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Vicinity is how far from the thief a guard can be, and still be the player's concern.
const Vicinity = 40 * geom.Tile

// Around lists, in ID order, the guards within a distance of a place, without the deleted.
// Its cost does not grow with the level.
func (s *Sim) Around(place geom.Vec, distance geom.Length) (guards []*guard.Guard) {
	for _, id := range slices.Sorted(s.World.Near(place, distance)) {
		if id != world.ThiefBody && !s.World.Bodies[id].Gone {
			guards = append(guards, s.Guard(id))
		}
	}
	return guards
}

// Neighbours lists the guards in the thief's [Vicinity].
func (s *Sim) Neighbours() []*guard.Guard {
	return s.Around(s.World.ThiefPos(), Vicinity)
}
