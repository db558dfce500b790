package heist

import (
	"image"
	"slices"
)

// A plot has its walls to the north, two thick so that their faces show, and to the west. Plots are of even width,
// which gives every room a middle column to be arranged about.
var (
	walls        = image.Pt(1, 2)
	smallestPlot = image.Pt(10, 9)
	largestPlot  = image.Pt(20, 16)
)

const (
	corridorPlot = 6
	shoreDepth   = 6
)

// divide cuts the land into yards along the front, and perhaps a side, and a house of rooms behind them.
func (s *site) divide() {
	s.rooms, s.front, s.shore = nil, pick(&s.dice, []point{south, south, south, west, east, north}), rect{}
	land := image.Rect(0, 0, s.width+2*s.Between(-1, 2), s.height+s.Between(-2, 2))
	s.bounds = rect{Max: land.Max.Add(walls)}
	if s.chance(s.theme.shore) {
		s.shore = beyond(s.bounds, s.front, shoreDepth)
		shift := opposite(s.bounds.Union(s.shore).Min)
		land, s.shore, s.bounds = land.Add(shift), s.shore.Add(shift), s.bounds.Union(s.shore).Add(shift)
	}
	house := s.cutGrounds(land, s.front)
	if s.chance(s.wings) {
		house = s.cutGrounds(house, clockwise(s.front).Mul(2*s.Below(2)-1))
	}
	s.yards = slices.Clone(s.rooms)
	s.cutHouse(house)

	// A yard or two reach into the house, so that it is no plain box.
	spare := len(s.rooms) / s.theme.roomsToACourt
	for _, r := range shuffled(&s.dice, s.rooms[len(s.yards):]) {
		inner := r.plot.In(house.Inset(1))
		if spare > 0 && !r.corridor && area(r.rect) >= 130 && (inner || slices.ContainsFunc(s.yards, func(y *room) bool { return shared(r, y) != nil })) {
			r.outdoors, spare = true, spare-1
		}
	}
	for _, r := range s.rooms {
		s.recess(r, land)
	}
}

func (s *site) addRoom(plot rect) *room {
	r := &room{index: len(s.rooms), plot: plot, rect: rect{Min: plot.Min.Add(walls), Max: plot.Max}}
	s.rooms = append(s.rooms, r)
	return r
}

// cutGrounds makes yards of one side of some land, and returns the rest.
func (s *site) cutGrounds(land rect, side point) rect {
	depth, along, length, usual := s.Between(13, 15), east, land.Dx(), 19
	if side.X != 0 {
		depth, along, length, usual = 2*s.Between(7, 8), south, land.Dy(), 15
	}
	strip := edge(land, side, depth)
	for left := max(2, (length+usual/2)/usual); left > 0; left-- {
		share := length
		if left > 1 {
			share = (length/left + s.Between(-1, 3)) &^ 1
		}
		s.addRoom(edge(strip, opposite(along), share)).outdoors = true
		strip, length = trimmed(strip, opposite(along), share), length-share
	}
	return trimmed(land, side, depth)
}

// cutHouse halves a plot until it is the size of a room. Some of the longer cuts are corridors.
func (s *site) cutHouse(plot rect) {
	size := plot.Size()
	wide, deep := size.X >= 2*smallestPlot.X, size.Y >= 2*smallestPlot.Y
	wide, deep = wide && size.X > largestPlot.X, deep && size.Y > largestPlot.Y
	if !wide && !deep {
		s.addRoom(plot)
		return
	}
	side, length, across, least := north, size.Y, size.X, smallestPlot.Y
	if wide && (!deep || size.X*s.Between(6, 10) > size.Y*10) {
		side, length, across, least = west, size.X, size.Y, smallestPlot.X
	}
	corridor := 0
	if length >= 2*least+corridorPlot && across >= 22 && across <= 46 && s.chance(50) {
		corridor = corridorPlot
	}
	first := s.Between(least, length-corridor-least)
	if side == west {
		first &^= 1
	}
	s.cutHouse(edge(plot, side, first))
	if corridor > 0 {
		s.addRoom(edge(trimmed(plot, side, first), side, corridor)).corridor = true
	}
	s.cutHouse(trimmed(plot, side, first+corridor))
}

// recess draws some rooms in from their plots, which thickens walls and breaks the house's outline.
func (s *site) recess(r *room, land rect) {
	if r.outdoors || r.corridor {
		return
	}
	if r.Dx() >= 15 && s.chance(35) {
		r.rect = trimmed(trimmed(r.rect, east, 1), west, 1)
	}
	for _, side := range compass {
		depth, length, least := s.Between(1, 3), r.Dy(), 9
		if side.X != 0 {
			depth, length, least = 2, r.Dx(), 13
		}
		if outer := !beyond(r.plot, side, 1).In(land); outer && length-depth >= least && s.chance(60) {
			r.rect = trimmed(r.rect, side, depth)
		}
	}
}

// shared returns the link that two rooms could have, or nil if they share too little wall for a door.
func shared(a, b *room) *link {
	const leastWall = 4
	for _, pair := range [...][2]*room{{a, b}, {b, a}} {
		for _, way := range [...]point{east, south} {
			first, second := pair[0], pair[1]
			if !beyond(first.plot, way, 1).Overlaps(second.plot) {
				continue
			}
			between := beyond(first.rect, way, corridorPlot).Intersect(beyond(second.rect, opposite(way), corridorPlot))
			if way == east {
				between.Min.X, between.Max.X = first.Max.X, second.Min.X
			} else {
				between.Min.Y, between.Max.Y = first.Max.Y, second.Min.Y
			}
			if l := (&link{rooms: pair, between: between, way: way}); l.length() >= leastWall || l.length() >= 3 && (a.corridor || b.corridor) {
				return l
			}
		}
	}
	return nil
}

// length is how much wall the two rooms share.
func (l *link) length() int { return l.between.Dx()*l.way.Y + l.between.Dy()*l.way.X }

func (s *site) findLinks() {
	s.links = nil
	for i, a := range s.rooms {
		for _, b := range s.rooms[:i] {
			if l := shared(a, b); l != nil {
				s.links, a.links, b.links = append(s.links, l), append(a.links, l), append(b.links, l)
			}
		}
	}
}
