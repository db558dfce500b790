package guard

import (
	"slices"

	"offguard/levels/geom"
)

// Signs is a set of the things that a guard can notice without the thief's being near.
type Signs uint8

const (
	trouble Signs = 1 << iota // a body, an empty post, a dark lamp or an open door
	scent
	lootGone
	lootInPlace
)

// minds returns the signs that would be news to him.
func (g *Guard) minds() Signs {
	signs := trouble | lootGone
	if g.Facts().Theft.Value {
		signs = trouble | lootInPlace
	}
	if g.kind.Smells() {
		signs |= scent
	}
	return signs
}

// sceneSide is the furthest that a guard whose senses sleep can see or smell.
const sceneSide = 16 * geom.Tile

// scenes is the signs that might be noticed from each square of the map, on one tick. It is a cache.
type scenes struct {
	known  bool
	across int
	marked []Signs // row by row, with a border
}

func (s *scenes) square(p geom.Vec) int { return int(p.Y/sceneSide+1)*s.across + int(p.X/sceneSide+1) }

func (s *scenes) at(env *Env, p geom.Vec) Signs {
	if !s.known {
		s.survey(env)
	}
	return s.marked[s.square(p)]
}

func (s *scenes) mark(p geom.Vec, sign Signs) {
	for row := s.square(p) - s.across; row <= s.square(p)+s.across; row += s.across {
		for i := row - 1; i <= row+1; i++ {
			s.marked[i] |= sign
		}
	}
}

func (s *scenes) survey(env *Env) {
	w, level := env.World, env.World.Level()
	squares := func(tiles int) int { return tiles/int(sceneSide/geom.Tile) + 3 }
	s.known, s.across = true, squares(level.Width)
	s.marked = slices.Grow(s.marked[:0], s.across*squares(level.Height))[:s.across*squares(level.Height)]
	clear(s.marked)
	if w.Thief.HasLoot {
		s.mark(level.Loot, lootGone)
	} else {
		s.mark(level.Loot, lootInPlace)
	}
	for _, id := range env.amiss.fallen {
		s.mark(w.Bodies[id].Pos, trouble)
	}
	for _, id := range env.amiss.absent {
		s.mark(env.guard(id).post.Pos, trouble)
	}
	for _, i := range env.amiss.dark {
		s.mark(level.Lamps[i].Pos, trouble)
	}
	for _, i := range env.amiss.ajar {
		s.mark(level.Doors[i].Centre(), trouble)
	}
	for _, trail := range w.Scents {
		s.mark(trail.Pos, scent)
	}
}
