package heist

import (
	"slices"

	"offguard/levels/tiled"
)

// metal returns the metal of a ward's lock. The vault's is gold.
func (s *site) metal(ward int) string {
	return [...]string{"gold", "silver", "iron", "brass"}[len(s.wards)-ward]
}

// build digs out the rooms and the ways between them.
func (s *site) build() {
	s.Sketch = tiled.NewSketch(s.bounds.Dx(), s.bounds.Dy())
	s.uses = slices.Repeat([]use{wall | solid | opaque}, area(s.bounds))
	for _, r := range s.rooms {
		s.dig(r.rect, s.floorOf(r))
		s.Cover("area", r.name, r.rect)
	}
	for _, l := range s.links {
		s.open(l)
	}
	s.clearStumps()
	s.flood()
}

// clearStumps takes away the scraps of wall that are left standing by themselves where yards run together.
func (s *site) clearStumps() {
	for _, r := range those(s.rooms, func(r *room) bool { return r.outdoors }) {
		for _, side := range [...]point{north, south} {
			for p := range tilesIn(beyond(r.Inset(-1), side, 1).Sub(side)) {
				if stump := beyond(one(p.Sub(side)), side, walls.Y); s.all(stump, wall) && s.count(stump.Inset(-1), wall) == area(stump.Inset(-1))-area(stump) {
					s.dig(stump, r.purpose.floor)
				}
			}
		}
	}
}

func (s *site) floorOf(r *room) string {
	if s.theme.weathered && indoors(r) && r.purpose.floor != "marble" {
		return "planks"
	}
	return r.purpose.floor
}

func (s *site) dig(tiles rect, floor string) {
	s.change(tiles, 0, wall|solid|opaque)
	s.pave(floor, tiles)
}

// open cuts a link's gap, keeps the ground on both sides of it clear, and perhaps hangs a door.
func (s *site) open(l *link) {
	a, b := l.rooms[0], l.rooms[1]
	width, start := 2, west
	if l.way == east {
		start = north
	} else if a.purpose.axial && l.length() >= 7 {
		width = 3
	}
	var gaps []rect
	for offset := 0; offset+width <= l.length(); offset++ {
		gaps = append(gaps, edge(trimmed(l.between, start, offset), start, width))
	}
	l.gap, _ = best(gaps, func(gap rect) int { return s.suitsDoor(l, gap) })
	inner := b
	if indoors(a) && (b.outdoors || a.ward > b.ward) {
		inner = a
	}
	s.dig(l.gap, s.floorOf(inner))
	s.change(beyond(l.gap, l.way, 2).Union(beyond(l.gap, opposite(l.way), 2)), kept, 0)

	door := edge(l.gap, l.way, 1)
	switch {
	case l.outdoors() && (a.purpose.floor == "grass") == (b.purpose.floor == "grass") && s.chance(s.theme.openGrounds):
		s.dig(l.between, b.purpose.floor)
	case l.outdoors():
		s.dig(beyond(l.gap, start, 1).Union(beyond(l.gap, opposite(start), 1)).Intersect(l.between), b.purpose.floor)
	case l.lock() > 0:
		s.Cover("door", "", door, "lock", s.metal(l.lock()))
	case a.outdoors || b.outdoors || s.chance(40):
		if s.chance(45) {
			s.Cover("door", "", door, "shut", "true")
		} else {
			s.Cover("door", "", door)
		}
	}
}

// suitsDoor scores a place for a gap: out of the corners, on the axis of a room that has one, and clear of the middle
// of a north wall, where a room's best piece stands.
func (s *site) suitsDoor(l *link, gap rect) int {
	score, at := s.Below(6), middle(gap)
	if l.outdoors() {
		return score - 3*apart(at, middle(l.between))
	}
	for _, r := range l.rooms {
		if l.way == east {
			score += 8 * min(gap.Min.Y-r.Min.Y, r.Max.Y-gap.Max.Y+1, 3)
		} else {
			score += 8 * min(gap.Min.X-r.Min.X, r.Max.X-gap.Max.X, 2)
		}
	}
	if above, below := l.rooms[0], l.rooms[1]; l.way == south {
		if above.purpose.axial && at.X == middle(above.rect).X {
			score += 20
		}
		if below.outdoors {
			score -= abs(at.X - middle(below.rect).X)
		} else if !below.corridor {
			score += 4 * min(abs(at.X-middle(below.rect).X), 4)
		}
	}
	return score
}
