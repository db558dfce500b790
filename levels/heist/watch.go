package heist

import (
	"image"
	"slices"
	"strconv"

	"offguard/levels/tiled"
)

// No post or stop is nearer to the thief's start than this, which is beyond a guard's sight.
const safeStart = 13

// postWatch mans the place. Nobody's beat goes through a lock, and nobody who stands still bars the way.
func (s *site) postWatch() {
	for i, r := range s.keys {
		metal, bearer := s.metal(i+1), ""
		if i == len(s.keys)-1 && s.chance(50) && s.patrol(r, "captain", s.round(r), "key", metal) {
			bearer = "on the captain's belt, "
		} else {
			s.leaveKey(i + 1)
		}
		s.signpost(i+1, bearer)
	}
	s.hangBells()
	for _, r := range s.rooms {
		switch {
		case r == s.start || r.watchedBy > 0:
		case r.outdoors:
			s.patrol(r, pick(&s.dice, s.theme.outdoorWatch), s.round(r))
		case r.corridor:
			s.patrol(r, "swordsman", s.errand(r))
		case r.lit && area(r.rect) >= 110:
			s.patrol(r, "swordsman", s.round(r))
		case r.lit || s.chance(60):
			s.patrol(r, "swordsman", s.errand(r))
		}
	}
	s.sentry(s.exit, "archer", sight)
	for _, r := range s.rooms {
		if r != s.start && r.lit && area(r.rect) >= 170 && r.watchedBy < 2 {
			s.sentry(r, "swordsman", sight)
		}
	}
}

// hangBells puts one in a yard or a hall in each part of the place, with a captain to ring it.
func (s *site) hangBells() {
	var bells []point
	for range (len(s.rooms) + 8) / 13 {
		r, found := best(those(s.rooms, func(r *room) bool {
			return r != s.start && r.ward == 0 && r.watchedBy == 0 && (r.outdoors || r.lit && r.purpose.floor == "marble" && !r.corridor)
		}),
			func(r *room) int {
				return area(r.rect) + 8*min(40, nearest(middle(r.rect), bells)) - 4*apart(middle(r.rect), middle(s.bounds))
			})
		if !found {
			return
		}
		p := s.spot(r, func(p point) int {
			return 2*len(s.without(around(p, 3, 3).Add(north), solid|kept|taken)) - apart(p, image.Pt(middle(r.rect).X, r.Min.Y))/3
		})
		s.Mark("bell", p)
		s.patrol(r, "captain", s.round(r))
		bells = append(bells, p)
	}
}

// beat is where a guard stops. He walks a loop round, and anything else there and back.
type beat struct {
	stops []point
	loop  bool
}

// stop returns the place nearest to a tile where a guard can stand and look about him.
func (s *site) stop(r *room, near point) point {
	p, _ := best(s.without(r.rect, solid|taken), func(p point) int {
		return len(s.without(one(p).Inset(-1), solid)) - 2*apart(p, near) + 4*min(4, nearest(p, r.doors())) + 10*min(safeStart, apart(p, s.player))
	})
	return p
}

// round goes about a room, so that some of it is always behind him.
func (s *site) round(r *room) beat {
	b := beat{loop: true}
	for _, corner := range fourfold(one(r.Min.Add(image.Pt(s.Between(2, 3), 2))), r.rect) {
		b.stops = append(b.stops, s.stop(r, corner.Min))
	}
	if s.chance(50) {
		slices.Reverse(b.stops)
	}
	first := s.Below(len(b.stops))
	b.stops = slices.Concat(b.stops[first:], b.stops[:first])
	return b
}

// errand goes from the far end of a room into the next, so that each is left empty for a while.
func (s *site) errand(r *room) beat {
	l, found := best(those(r.links, func(l *link) bool { return l.lock() == 0 && l.other(r) != s.start }),
		func(l *link) int { return s.Below(3) - 4*l.other(r).watchedBy })
	if !found {
		return s.round(r)
	}
	next, door := l.other(r), middle(l.threshold(r))
	far, _ := best(fourfold(one(r.Min.Add(image.Pt(2, 2))), r.rect), func(corner rect) int { return apart(corner.Min, door) })
	return beat{stops: []point{s.stop(r, far.Min), s.stop(next, middle(next.rect))}}
}

// patrol posts a guard on a beat, and reports whether it is far enough from the start for that.
func (s *site) patrol(r *room, kind string, b beat, properties ...string) bool {
	if nearest(s.player, b.stops) < safeStart {
		return false
	}
	shape := tiled.Polyline
	if b.loop {
		shape = tiled.Polygon
	}
	s.post(r, b.stops[0], kind, append(properties, "route", strconv.Itoa(s.Add("route", shape, b.stops)))...)
	return true
}

func (s *site) post(r *room, p point, kind string, properties ...string) {
	s.Mark("guard", p, append(properties, "kind", kind)...)
	s.change(one(p), taken, 0)
	r.watchedBy++
}

// sight is how far a guard sees, in tiles.
const sight = 7

// sentry stands a guard where he overlooks most of a room, and yet leaves a way between all its doors and goods that is out of his gaze.
func (s *site) sentry(r *room, kind string, reach int) bool {
	type post struct {
		at, facing point
		sees       int
	}
	var posts []post
	needed := append(r.doors(), r.goods...)
	free := those(s.without(r.rect, solid|taken), func(p point) bool {
		return apart(p, s.player) >= safeStart+reach-sight && nearest(p, needed) > 2 && s.beside(p, opaque)
	})
	for _, at := range shuffled(&s.dice, free)[:min(len(free), 24)] {
		for _, facing := range compass {
			watched := func(p point) bool {
				way := p.Sub(at)
				ahead, aside := way.X*facing.X+way.Y*facing.Y, abs(way.X*facing.Y+way.Y*facing.X)
				return apart(p, at) <= 1 || aside <= 2*ahead && ahead*ahead+aside*aside <= reach*reach && s.inSight(at, p)
			}
			if s.at(at.Sub(facing))&opaque != 0 && s.joined(r.rect, needed, watched) { // with something at his back
				posts = append(posts, post{at, facing, len(those(s.without(r.rect, solid), watched))})
			}
		}
	}
	chosen, found := best(posts, func(p post) int { return p.sees })
	if found = found && chosen.sees >= 2*sight; found {
		s.post(r, chosen.at, kind, "facing", strconv.Itoa(90*slices.Index(compass, chosen.facing)))
	}
	return found
}
