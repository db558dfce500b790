package heist

import "slices"

// use says what a tile has on it.
type use uint8

const (
	wall    use = 1 << iota
	solid       // a wall, water or furniture
	opaque      // a wall or tall furniture
	kept        // it must stay clear
	covered     // by a rug, a path or litter
	taken       // by a lamp, a pickup or a post
	piece       // furniture
)

// ground is what is known of each tile.
type ground struct {
	bounds rect
	uses   []use // row by row
	tall   func(prop string) bool
}

func (g *ground) at(p point) use {
	if !p.In(g.bounds) {
		return wall | solid | opaque
	}
	return g.uses[p.Y*g.bounds.Dx()+p.X]
}

func (g *ground) change(tiles rect, add, remove use) {
	for p := range tilesIn(tiles.Intersect(g.bounds)) {
		g.uses[p.Y*g.bounds.Dx()+p.X] = g.at(p)&^remove | add
	}
}

// count returns how many tiles have none of some uses.
func (g *ground) count(tiles rect, uses use) (free int) {
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if g.at(point{X: x, Y: y})&uses == 0 {
				free++
			}
		}
	}
	return free
}

// none reports whether no tile has any of some uses, and all whether every one has.
func (g *ground) none(tiles rect, uses use) bool {
	return tiles.Empty() || g.count(tiles, uses) == area(tiles)
}
func (g *ground) all(tiles rect, uses use) bool { return g.count(tiles, uses) == 0 }

// without lists the tiles that have none of some uses.
func (g *ground) without(tiles rect, uses use) []point {
	found := make([]point, 0, max(0, area(tiles)))
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if p := (point{X: x, Y: y}); g.at(p)&uses == 0 {
				found = append(found, p)
			}
		}
	}
	return found
}

// beside reports whether a tile has one next to it with any of some uses.
func (g *ground) beside(p point, uses use) bool {
	return slices.ContainsFunc(compass, func(side point) bool { return g.at(p.Add(side))&uses != 0 })
}

// joined reports whether some tiles can all be walked between, within bounds and without setting foot on any that is barred.
func (g *ground) joined(bounds rect, tiles []point, barred func(point) bool) bool {
	const open, reached = 1, 2
	// It works on a copy of the bounds with a closed border, so that a step is one addition.
	width, corner := bounds.Dx()+2, bounds.Min.Sub(point{X: 1, Y: 1})
	state, index := make([]uint8, width*(bounds.Dy()+2)), func(p point) int { return (p.Y-corner.Y)*width + p.X - corner.X }
	for _, p := range g.without(bounds, solid) {
		if !barred(p) {
			state[index(p)] = open
		}
	}
	for stack := []int{index(tiles[0])}; len(stack) > 0; {
		i := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; state[i] == open {
			state[i], stack = reached, append(stack, i-width, i+1, i+width, i-1)
		}
	}
	return !slices.ContainsFunc(tiles, func(p point) bool { return state[index(p)] != reached })
}

// block makes some rectangles of a room solid, all or none. They must be clear, and must cut off no part of its floor.
// Everything that stands in the way comes through here, so the whole of every room can be reached from each of its doors.
func (g *ground) block(r *room, as use, places ...rect) bool {
	for i, place := range places {
		if place.Empty() || !place.In(r.rect) || !g.none(place, solid|kept|taken) || slices.ContainsFunc(places[:i], place.Overlaps) {
			return false
		}
	}
	blocked := func(p point) bool { return slices.ContainsFunc(places, p.In) }
	if !g.joined(r.rect, slices.DeleteFunc(g.without(r.rect, solid), blocked), blocked) {
		return false
	}
	for _, place := range places {
		g.change(place, solid|as, 0)
	}
	return true
}

// inSight reports whether nothing opaque lies between the middles of two tiles.
func (g *ground) inSight(from, to point) bool {
	steps := 2 * apart(from, to)
	for i := 1; i < steps; i++ {
		if g.at(from.Mul(2*(steps-i)).Add(to.Mul(2*i)).Add(point{X: steps, Y: steps}).Div(2*steps))&opaque != 0 {
			return false
		}
	}
	return true
}

// stand puts a kind of furniture in some places, all or none.
func (s *site) stand(r *room, kind string, places ...rect) bool {
	return s.standAs("prop", r, kind, places...)
}

func (s *site) standAs(class string, r *room, kind string, places ...rect) bool {
	as := piece
	if s.tall(kind) {
		as |= opaque
	}
	if !s.block(r, as, places...) {
		return false
	}
	for _, place := range places {
		s.Cover(class, "", place, "kind", kind)
		if radius := fires[kind]; radius != "" && (r.lit || kind == "hearth" || len(r.lamps) == 0) {
			s.addLamp(r, middle(place), radius)
		}
	}
	return true
}

// lay puts something flat on the floor.
func (s *site) lay(kind string, tiles rect) {
	if !tiles.Empty() {
		s.Cover("prop", "", tiles, "kind", kind)
		s.change(tiles, covered, 0)
	}
}

func (s *site) pave(floor string, tiles rect) {
	if !tiles.Empty() {
		s.Cover("floor", "", tiles, "kind", floor)
	}
}

// spot takes the best of a room's tiles that are free to stand on.
func (s *site) spot(r *room, score func(point) int) point {
	p, _ := best(s.without(r.rect, solid|taken), score)
	s.change(one(p), taken, 0)
	return p
}
