package heist

import (
	"image"
	"slices"
)

// arrangement is one step in furnishing a room. It leaves out whatever does not fit.
type arrangement func(*site, *room)

func together(steps ...arrangement) arrangement {
	return func(s *site, r *room) {
		for _, step := range steps {
			step(s, r)
		}
	}
}

func either(choices ...arrangement) arrangement {
	return func(s *site, r *room) { pick(&s.dice, choices)(s, r) }
}

func nothing(*site, *room) {}

// chamfer fills in the corners of a room, in pairs.
func chamfer(s *site, r *room) {
	corners := fourfold(box(r.Min, s.Between(1, 2), s.Between(1, 2)), r.rect)
	if r.Dx() >= 13 && r.Dy() >= 9 && s.block(r, wall|opaque, corners[:2]...) && s.chance(50) {
		s.block(r, wall|opaque, corners[2:]...)
	}
}

// elbow takes a corner out of a large room.
func elbow(s *site, r *room) {
	for _, corner := range shuffled(&s.dice, fourfold(box(r.Min, r.Dx()/4+s.Below(2), r.Dy()/4+s.Below(2)), r.rect)) {
		if area(r.rect) < 150 || s.block(r, wall|opaque, corner) {
			return
		}
	}
}

// covering lays something over the middle of a room, up to a size.
func covering(kind string, width, height int) arrangement {
	return func(s *site, r *room) { s.lay(kind, around(middle(r.rect), width, height).Intersect(r.Inset(2))) }
}

func tiledFloor(s *site, r *room) { s.Cover("prop", "", r.rect, "kind", "tiles") }

// aisle runs a carpet up the middle of a room, and keeps it clear.
func aisle(s *site, r *room) {
	way := trimmed(around(middle(r.rect), 3, 2*r.Dy()).Intersect(r.rect), north, 2)
	s.lay("carpet", way)
	s.change(way, kept, 0)
}

// runner lays a carpet down the length of a corridor, and keeps it clear.
func runner(kind string) arrangement {
	return func(s *site, r *room) {
		way := r.Inset(1)
		s.lay(kind, way)
		s.change(way, kept, 0)
	}
}

// backed reports whether a place has wall all along one side.
func (s *site) backed(place rect, side point) bool { return s.all(beyond(place, side, 1), wall) }

// head stands a room's best piece against the north wall, as near to the middle as it can, with others on each side.
// An empty name leaves a gap.
func head(kind string, width, height int, flanks ...string) arrangement {
	return func(s *site, r *room) {
		for i := range r.Dx() - width {
			place := box(image.Pt(middle(r.rect).X-width/2+(i+1)/2*(i%2*2-1), r.Min.Y), width, height)
			if !s.backed(place, north) || !s.stand(r, kind, place) {
				continue
			}
			s.change(beyond(place, south, 1), kept, 0)
			for j, flank := range flanks {
				if left := one(place.Min.Add(west.Mul(j + 1))); flank != "" {
					s.stand(r, flank, left, mirrored(left, place))
				}
			}
			return
		}
	}
}

// series returns where things of a length begin, when as many as fit are centred in a span with gaps between them.
func series(from, to, length, gap int) (starts []int) {
	count := (to - from + gap) / (length + gap)
	for i := range count {
		starts = append(starts, from+(to-from+gap-count*(length+gap))/2+i*(length+gap))
	}
	return starts
}

// lining stands things along one wall, at even gaps.
func lining(side point, kind string, width, height, gap int) arrangement {
	return func(s *site, r *room) {
		for _, place := range placesAlong(r, side, width, height, gap) {
			if s.backed(place, side) {
				s.stand(r, kind, place)
			}
		}
	}
}

func placesAlong(r *room, side point, width, height, gap int) (places []rect) {
	if side.X == 0 {
		for _, x := range series(r.Min.X+1, r.Max.X-1, width, gap) {
			places = append(places, box(image.Pt(x, edge(r.rect, side, height).Min.Y), width, height))
		}
		return places
	}
	for _, y := range series(r.Min.Y+1, r.Max.Y-1, height, gap) {
		places = append(places, box(image.Pt(edge(r.rect, side, width).Min.X, y), width, height))
	}
	return places
}

// niches stands things by turns along both long walls of a corridor.
func niches(kinds ...string) arrangement {
	return func(s *site, r *room) {
		side := north
		if r.Dy() > r.Dx() {
			side = west
		}
		for i, place := range placesAlong(r, side, 1, 1, 3) {
			s.stand(r, kinds[i%len(kinds)], place)
			s.stand(r, kinds[i%len(kinds)], mirrored(flipped(place, r.rect), r.rect))
		}
	}
}

// ranks fills the floor with things in rows, two tiles clear of the walls, and the same to east and west.
func ranks(kind string, width, height int, gap point) arrangement {
	return func(s *site, r *room) {
		width := max(1, min(width, r.Dx()/2-2-gap.X/2))
		for _, y := range series(r.Min.Y+3, r.Max.Y-2, height, gap.Y) {
			for _, x := range series(r.Min.X+2, middle(r.rect).X-gap.X/2, width, gap.X) {
				left := box(image.Pt(x, y), width, height)
				for _, place := range [...]rect{left, mirrored(left, r.rect)} {
					if s.none(place.Inset(-1), solid) {
						s.stand(r, kind, place)
					}
				}
			}
		}
	}
}

// piers is [ranks] of masonry, each with something at its foot.
func piers(kinds ...string) arrangement {
	return func(s *site, r *room) {
		for _, y := range series(r.Min.Y+2, r.Max.Y-3, 2, 3) {
			for _, x := range series(r.Min.X+2, r.Max.X-2, 2, 3) {
				if place := box(image.Pt(x, y), 2, 2); s.none(place.Inset(-1), solid) && s.block(r, wall|opaque, place) {
					s.stand(r, pick(&s.dice, kinds), one(image.Pt(x+s.Below(2), y+2)))
				}
			}
		}
	}
}

// colonnade stands two rows of things from north to south, some way in from the side walls.
func colonnade(kind string, in int) arrangement {
	return func(s *site, r *room) {
		for _, y := range series(r.Min.Y+2, r.Max.Y-1, 1, 2) {
			left := one(image.Pt(r.Min.X+in+max(0, r.Dx()-15)/4, y))
			s.stand(r, kind, left, mirrored(left, r.rect))
		}
	}
}

// pews stands benches on each side of an aisle.
func pews(s *site, r *room) {
	length := min(3, r.Dx()/2-4)
	for _, y := range series(r.Min.Y+4, r.Max.Y-1, 1, 1) {
		left := box(image.Pt(middle(r.rect).X-1-max(2, length), y), max(2, length), 1)
		s.stand(r, "bench", left, mirrored(left, r.rect))
	}
}

// island stands something in the middle of a room, with others at its ends.
func island(kind string, width, height int, ends string) arrangement {
	return func(s *site, r *room) {
		place := around(middle(r.rect), width, height)
		if left := one(image.Pt(place.Min.X-2, middle(place).Y)); s.stand(r, kind, place) && ends != "" && r.Dx() >= width+8 {
			s.stand(r, ends, left, mirrored(left, place))
		}
	}
}

// board is a table as long as the room allows.
func board(s *site, r *room) { island("table", max(3, min(9, r.Dx()-8)), 2, "")(s, r) }

// bath is a sunken pool with pillars at its corners.
func bath(s *site, r *room) {
	if place := around(middle(r.rect), max(3, min(7, r.Dx()-8)), max(2, min(4, r.Dy()-6))); s.block(r, 0, place) {
		s.pave("water", place)
		s.stand(r, "pillar", fourfold(one(place.Min.Sub(image.Pt(1, 1))), place)...)
	}
}

// quartet stands four things about the middle of a room.
func quartet(kind string, across, down int) arrangement {
	return func(s *site, r *room) {
		at := middle(r.rect)
		corners := fourfold(one(at.Sub(image.Pt(across, down))), one(at))
		if !s.stand(r, kind, corners[:2]...) || fires[kind] == "" { // two fires are light enough
			s.stand(r, kind, corners[2:]...)
		}
	}
}

func corners(kind string) arrangement {
	return func(s *site, r *room) {
		for _, place := range fourfold(one(r.Min), r.rect) {
			s.stand(r, kind, place)
		}
	}
}

// gateposts stands a pair of things inside each door in a north or south wall.
func gateposts(kind string) arrangement {
	return func(s *site, r *room) {
		for _, l := range r.links {
			if foot := l.threshold(r); l.way == south && !l.outdoors() {
				s.stand(r, kind, beyond(foot, west, 1), beyond(foot, east, 1))
			}
		}
	}
}

// against stands some things here and there against the walls, each with room to either side.
func against(count int, kind string, width int) arrangement {
	return func(s *site, r *room) {
		left := count
		for _, p := range shuffled(&s.dice, s.without(r.rect, solid|kept)) {
			place := box(p, width, 1)
			backed := s.backed(place, north) || s.backed(place, south) || width == 1 && s.beside(p, wall)
			if left > 0 && backed && s.none(place.Inset(-1), piece) && s.stand(r, kind, place) {
				left--
			}
		}
	}
}

// heaps piles things up along the walls, corners first, one heap for so many tiles of wall.
func heaps(tiles int, kinds ...string) arrangement {
	return func(s *site, r *room) {
		for range 2 * (r.Dx() + r.Dy()) / tiles {
			p, found := best(those(s.without(r.rect, solid|kept), func(p point) bool { return s.beside(p, wall) && s.none(one(p).Inset(-1), piece) }),
				func(p point) int { return s.Below(8) - 2*s.count(one(p).Inset(-1), wall) })
			for i, kind := 0, pick(&s.dice, kinds); found && i < s.Between(2, 4) && s.stand(r, kind, one(p)); i++ {
				if s.chance(35) {
					kind = pick(&s.dice, kinds)
				}
				p, found = best(s.without(one(p).Inset(-1), solid|kept), func(next point) int {
					return s.Below(3) - 3*apart(p, next) - s.count(one(next).Inset(-1), wall)
				})
			}
		}
	}
}

// stacks piles things up on the open floor, one stack for so many tiles.
func stacks(tiles int, kinds ...string) arrangement {
	return func(s *site, r *room) {
		left := area(r.rect) / tiles
		for _, p := range shuffled(&s.dice, s.without(r.Inset(2), solid|kept)) {
			place := box(p, s.Between(1, 3), s.Between(1, 2))
			if left == 0 || area(place) == 1 || !s.none(place.Inset(-2), solid) || !s.stand(r, kinds[0], place) {
				continue
			}
			s.stand(r, pick(&s.dice, kinds), one(pick(&s.dice, slices.Collect(tilesIn(beyond(place, south, 1))))))
			left--
		}
	}
}

// apiece stands some things on the open floor, each clear of all else.
func apiece(count int, kind string, width, height int) arrangement {
	return func(s *site, r *room) {
		left := count
		for _, p := range shuffled(&s.dice, s.without(r.Inset(1), solid|kept)) {
			if place := box(p, width, height); left > 0 && s.none(place.Inset(-1), solid) && s.none(place, covered) && s.stand(r, kind, place) {
				left--
			}
		}
	}
}

// litter drops something flat near the furniture, once for so many tiles.
func litter(tiles int, kind string, width, height int) arrangement {
	return func(s *site, r *room) {
		left := max(1, area(r.rect)/tiles)
		for _, p := range shuffled(&s.dice, s.without(r.rect, solid|covered)) {
			if place := box(p, width, height); left > 0 && place.In(r.rect) && s.beside(p, piece) && s.none(place, solid|covered) {
				s.lay(kind, place)
				left--
			}
		}
	}
}

// furnish arranges a room for its purpose, and then adds what every room has.
func (s *site) furnish(r *room) {
	if s.onShore(r) {
		s.moor(r)
	}
	s.placeGoals(r)
	r.purpose.arrange(s, r)
	s.light(r)
	s.addHideouts(r)
	s.addCover(r)
	s.hang(r)
}

// addHideouts spreads hiding places round the walls.
func (s *site) addHideouts(r *room) {
	var placed []point
	for range 1 + area(r.rect)/110 {
		p, found := best(those(s.without(r.rect, solid|kept|taken), func(p point) bool { return s.beside(p, wall) }), func(p point) int {
			return s.Below(4) + min(12, nearest(p, placed)) + 4*s.count(box(p.Add(south).Add(west), 3, 2), piece) // nothing should hide it
		})
		if found && s.standAs("hideout", r, pick(&s.dice, r.purpose.hideouts), one(p)) {
			placed = append(placed, p)
		}
	}
}

// nearest returns how far a tile is from the nearest of some others.
func nearest(p point, others []point) int {
	least := unreached
	for _, other := range others {
		least = min(least, apart(p, other))
	}
	return least
}

// addCover marks a place behind tall furniture, where an archer can stand or a wounded man rest.
func (s *site) addCover(r *room) {
	behind := those(s.without(r.Inset(1), solid|taken), func(p point) bool { return s.beside(p, opaque) })
	if len(behind) > 0 && r != s.start {
		s.Mark("cover", pick(&s.dice, behind))
	}
}

// hang decorates the north wall, the same to east and west, wherever it is bare.
func (s *site) hang(r *room) {
	kinds := r.purpose.hangings
	if r.outdoors {
		kinds = s.theme.facade
	}
	for i, out := 0, s.Between(1, 2); len(kinds) > 0 && out < r.Dx()/2; i, out = i+1, out+s.Between(2, 3) {
		for _, x := range [...]int{middle(r.rect).X - out, middle(r.rect).X + out} {
			if p := image.Pt(x, r.Min.Y); s.backed(one(p), north) && s.at(p)&(opaque|taken) == 0 && (indoors(r) || s.indoorsAt(p.Add(north.Mul(walls.Y+1)))) {
				s.Mark("prop", p.Add(north), "kind", kinds[i%len(kinds)])
			}
		}
	}
}

func (s *site) indoorsAt(p point) bool {
	return slices.ContainsFunc(s.rooms, func(r *room) bool { return indoors(r) && p.In(r.rect) })
}
