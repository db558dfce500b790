package heist

import (
	"image"
	"slices"
)

// Arrangements for out of doors.

// flood fills the shore with water, up to the yards that lie along it.
func (s *site) flood() {
	if s.shore.Empty() {
		return
	}
	var water rect
	for _, r := range those(s.rooms, s.onShore) {
		water = water.Union(beyond(r.rect, s.front, shoreDepth+walls.Y))
	}
	s.shore = water.Intersect(s.bounds.Inset(1))
	s.dig(s.shore, "water")
	s.change(s.shore, solid, 0)
}

func (s *site) onShore(r *room) bool { return beyond(r.rect, s.front, walls.Y+1).Overlaps(s.shore) }

// moor gives a yard on the shore a jetty with a boat beside it, and bollards or reeds.
func (s *site) moor(r *room) {
	along, bank := clockwise(s.front), edge(r.rect, s.front, 1)
	foot := one(middle(bank).Add(along.Mul(s.Between(-3, 2))))
	foot = foot.Union(foot.Add(along))
	float := func(hull rect) {
		if hull.In(s.shore) && s.none(hull.Inset(-1).Intersect(s.shore), piece) && s.all(hull, solid) {
			s.Cover("prop", "", hull, "kind", "boat")
			s.change(hull, piece, 0)
		}
	}
	if side := along.Mul(2*s.Below(2) - 1); s.chance(max(30, s.theme.shore*3/4)) {
		jetty := beyond(foot, s.front, s.Between(3, 5))
		head := edge(jetty, s.front, 2)
		head = head.Union(head.Add(side.Mul(pick(&s.dice, []int{0, 2, 3})))).Intersect(s.shore)
		for _, deck := range [...]rect{jetty, head} {
			s.pave("planks", deck)
			s.change(deck, 0, solid)
		}
		s.change(foot.Union(foot.Sub(s.front)), kept, 0)
		float(beyond(edge(foot, opposite(side), 1).Sub(side), s.front, 3).Add(s.front))
	}
	offing := one(middle(bank).Add(s.front.Mul(s.Between(2, 5))).Sub(along.Mul(s.Between(3, 6))))
	if s.chance(s.theme.shore) {
		float(offing.Union(offing.Sub(along.Mul(s.Between(2, 5))).Add(s.front.Mul(s.Below(2) * abs(s.front.Y)))))
	}
	for p := range tilesIn(bank) {
		if r.purpose.floor != "grass" && (p.X+p.Y)%5 == 0 {
			s.stand(r, "bollard", one(p))
		}
		if r.purpose.floor != "grass" || s.at(p.Add(s.front))&solid == 0 {
			continue
		}
		if bay := one(p); (p.X+p.Y+r.index)%9 < 4 && s.block(r, 0, bay) {
			s.pave("water", bay)
		} else if s.chance(50) {
			s.lay("reeds", one(p.Add(s.front)))
		}
	}
}

// ragged makes the outer walls of a yard wander.
func ragged(s *site, r *room) {
	for _, side := range compass {
		if beyond(r.rect, side, walls.Y+1).In(s.bounds) {
			continue
		}
		rim := slices.Collect(tilesIn(edge(r.rect, side, 1)))
		for _, p := range []point{rim[0], rim[len(rim)-1], pick(&s.dice, rim)} {
			if bulge := around(p, s.Between(4, 7), s.Between(3, 5)).Intersect(edge(r.rect, side, s.Between(1, 2))); s.chance(55) && s.none(bulge.Inset(-3).Intersect(r.rect), wall) {
				s.block(r, wall|opaque, bulge)
			}
		}
	}
}

// paths leads from each way in to the middle of a yard, and keeps that ground clear.
func paths(s *site, r *room) {
	hub := around(middle(r.rect), 2, 2)
	for _, l := range r.links {
		foot, bend := l.threshold(r), hub
		if l.way == south {
			bend.Min.X, bend.Max.X = foot.Min.X, foot.Max.X
		} else {
			bend.Min.Y, bend.Max.Y = foot.Min.Y, foot.Max.Y
		}
		if l.outdoors() {
			foot = l.gap
		}
		for _, leg := range [...]rect{foot.Union(bend), bend.Union(hub)} {
			s.surface(r, leg)
			s.change(leg, kept, 0)
		}
	}
}

// surface makes some of a yard look trodden.
func (s *site) surface(r *room, tiles rect) {
	if r.purpose.floor == "flagstone" {
		s.lay("cobbles", tiles)
	} else {
		s.pave(s.theme.path, tiles)
		s.change(tiles, covered, 0)
	}
}

// plaza puts something in the middle of a yard, on a round of paving.
func plaza(kind string, width, height int) arrangement {
	return func(s *site, r *room) {
		at := middle(r.rect)
		s.stand(r, kind, around(at, width, height))
		s.surface(r, around(at, 7, 5))
		s.surface(r, around(at, 5, 7))
		s.change(around(at, width+2, height+2), kept, 0)
	}
}

// clearing finds the largest rectangle, up to a size, that is clear of all else by a tile.
func (s *site) clearing(r *room, most point, least int) (rect, bool) {
	for size := most; min(size.X, size.Y) >= least; {
		fits := those(s.without(r.rect, solid), func(p point) bool {
			place := box(p, size.X, size.Y)
			return place.In(r.Inset(1)) && s.none(place, kept|covered|taken) && s.none(place.Inset(-1), solid)
		})
		if len(fits) > 0 {
			return box(pick(&s.dice, fits), size.X, size.Y), true
		}
		if size.X > size.Y+1 {
			size.X--
		} else {
			size.Y--
		}
	}
	return rect{}, false
}

func pond(s *site, r *room) {
	place, found := s.clearing(r, image.Pt(8, 6), 3)
	if !found {
		return
	}
	parts := []rect{place}
	if place.Dy() >= 4 { // rounded, and not quite evenly
		top, bottom := edge(place, north, 1), edge(place, south, 1)
		parts = []rect{trimmed(trimmed(place, north, 1), south, 1), trimmed(trimmed(top, west, 1), east, s.Between(1, 2)), trimmed(trimmed(bottom, west, s.Between(1, 2)), east, 1)}
	}
	if !s.block(r, 0, parts...) {
		return
	}
	for _, part := range parts {
		s.pave("water", part)
	}
	s.lay("reeds", edge(edge(parts[0], pick(&s.dice, []point{east, west}), 1), south, 2))
	if place.Dx() >= 7 && place.Dy() >= 5 {
		s.Cover("prop", "", around(middle(place), 3, 1), "kind", "boat")
	}
}

// plot sets out a patch of a yard in rows, such as graves or a kitchen garden.
func plot(floor string, kinds ...string) arrangement {
	return func(s *site, r *room) {
		place, found := s.clearing(r, image.Pt(7, 5), 3)
		if !found {
			return
		}
		s.pave(floor, place)
		for p := range tilesIn(place) {
			if at := p.Sub(place.Min); at.X%2 == 0 && at.Y%2 == 0 && s.chance(85) {
				s.stand(r, pick(&s.dice, kinds), one(p))
			}
		}
		s.change(place, covered, 0)
	}
}

// parterre hedges the four quarters of a yard, wherever the paths leave room, with flowers inside.
func parterre(s *site, r *room) {
	corner := r.Min.Add(image.Pt(2, 2))
	length := (r.Dx() - 9) / 2
	for i, row := range fourfold(box(corner, length, 1), r.rect) {
		inwards := fourfold(one(corner.Add(south)), r.rect)[i]
		if !s.stand(r, "hedge", row) {
			continue
		}
		s.stand(r, "hedge", inwards)
		for _, p := range s.without(row.Add(point{Y: inwards.Min.Y - row.Min.Y}), solid|covered) {
			s.lay("flowers", one(p))
		}
	}
}

// grove scatters things with room between them, one for so many tiles, and thickest by the walls.
func grove(tiles int, kinds ...string) arrangement {
	return func(s *site, r *room) {
		left := area(r.rect) / tiles
		for _, p := range shuffled(&s.dice, s.without(r.rect, solid|kept|covered)) {
			if left > 0 && s.none(one(p).Inset(-1), piece) && (!p.In(r.Inset(2)) || s.chance(40)) && s.stand(r, pick(&s.dice, kinds), one(p)) {
				left--
			}
		}
	}
}

// borders plants beds of something along the paths and the walls.
func borders(kind string) arrangement {
	return func(s *site, r *room) {
		left := area(r.rect) / 45
		for _, p := range shuffled(&s.dice, s.without(r.rect, solid|covered)) {
			bed := box(p, s.Between(2, 4), 1)
			if left > 0 && bed.In(r.rect) && s.none(bed, solid|covered) && (s.all(bed.Add(north), covered|wall) || s.all(bed.Add(south), covered|wall)) {
				s.lay(kind, bed)
				left--
			}
		}
	}
}
