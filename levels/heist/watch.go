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
	for i := range s.keys {
		s.guardKey(i + 1)
	}
	s.hangBells()
	pairs := 1 + len(s.rooms)/20
	for _, r := range shuffled(&s.dice, s.rooms) {
		switch {
		case r == s.start || r.watchedBy > 0:
		case pairs > 0 && r.lit && !r.corridor && area(r.rect) >= 150 && s.patrol(r, "partner", s.round(r)):
			pairs--
		case r.outdoors:
			s.patrol(r, pick(&s.dice, s.theme.outdoorWatch), s.round(r))
		case r.lit && !r.corridor && area(r.rect) >= 110:
			s.patrol(r, "swordsman", s.round(r))
		case !r.lit && r.purpose.restful: // so the dark way must be crept along
			s.sleeper(r, middle(r.rect))
		case r.lit || r.corridor || !r.visited:
			s.patrol(r, "swordsman", s.errand(r))
		}
	}
	s.sentry(s.exit, archer)
	lookouts := 1 + len(s.rooms)/16
	for _, r := range shuffled(&s.dice, s.rooms) {
		switch {
		case r == s.start || r.watchedBy > 1:
		case lookouts > 0 && (r.outdoors || r.corridor) && s.sentry(r, lookout):
			lookouts--
		case r.lit && area(r.rect) >= 170:
			s.sentry(r, swordsman)
		}
	}
}

// guardKey hangs a ward's key on a captain's belt, or leaves it lying, often beside a man who sleeps.
func (s *site) guardKey(ward int) {
	r := s.keys[ward-1]
	if ward == len(s.keys) && s.chance(50) && s.patrol(r, "captain", s.round(r), "key", s.metal(ward)) {
		s.signpost(ward, "on the captain's belt, ")
		return
	}
	if key := s.leave(r, "kind", "key", "key", s.metal(ward)); ward%2 == 1 {
		s.sleeper(r, key)
	}
	s.signpost(ward, "")
}

// sleeper posts one by the furniture near a place, but out of the way, and with his back to it.
func (s *site) sleeper(r *room, near point) {
	needed := append(r.doors(), r.goods...)
	p, found := best(those(s.without(r.rect, solid|kept|taken), func(p point) bool {
		return nearest(p, needed) > 1 && apart(p, s.player) >= safeStart && s.joined(r.rect, needed, func(tile point) bool { return tile == p })
	}), func(p point) int {
		if s.beside(p, piece) {
			return 3 - apart(p, near)
		}
		return -apart(p, near)
	})
	if found {
		facing, _ := best(compass, func(way point) int { return 2*apart(p.Add(way), near) + s.count(one(p.Add(way)), solid) })
		s.post(r, p, "sleeper", "facing", degrees(facing))
	}
}

func degrees(facing point) string { return strconv.Itoa(90 * slices.Index(compass, facing)) }

// hangBells puts one in a yard or a hall in each part of the place, with a captain to ring it and, next door, a coward who will run for it.
func (s *site) hangBells() {
	var bells []point
	for range (len(s.rooms) + 8) / 13 {
		r, found := best(those(s.rooms, func(r *room) bool {
			return r != s.start && r.ward == 0 && r.watchedBy == 0 && (r.outdoors || r.lit && r.purpose.floor == "marble" && !r.corridor)
		}),
			func(r *room) int {
				return area(r.rect) + 16*min(50, nearest(middle(r.rect), bells)) - 4*apart(middle(r.rect), middle(s.bounds))
			})
		if !found {
			return
		}
		p := s.spot(r, func(p point) int {
			return 2*s.count(around(p, 3, 3).Add(north), solid|kept|taken) - apart(p, image.Pt(middle(r.rect).X, r.Min.Y))/3
		})
		s.Mark("bell", p)
		s.patrol(r, "captain", s.round(r))
		if l, found := s.quietLink(r); found {
			s.patrol(l.other(r), "coward", s.errand(l.other(r)))
		}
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
		return s.count(one(p).Inset(-1), solid) - 2*apart(p, near) + 4*min(4, nearest(p, r.doors())) + 10*min(safeStart, apart(p, s.player))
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

// quietLink returns a room's way to the least guarded of its neighbours that a beat may go to.
func (s *site) quietLink(r *room) (*link, bool) {
	return best(those(r.links, func(l *link) bool { return l.lock() == 0 && l.other(r) != s.start }),
		func(l *link) int {
			if l.other(r).visited {
				return s.Below(3) - 4*l.other(r).watchedBy - 6
			}
			return s.Below(3) - 4*l.other(r).watchedBy
		})
}

// errand goes from the far end of a room into the next, so that each is left empty for a while.
func (s *site) errand(r *room) beat {
	l, found := s.quietLink(r)
	if !found {
		return s.round(r)
	}
	next, door := l.other(r), middle(l.threshold(r))
	next.visited = true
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
	route := strconv.Itoa(s.Add("route", shape, b.stops))
	s.post(r, b.stops[0], kind, append(properties, "route", route)...)
	if kind == "partner" { // they go in pairs
		s.post(r, s.stop(r, b.stops[0]), kind, "route", route)
	}
	return true
}

func (s *site) post(r *room, p point, kind string, properties ...string) {
	s.Mark("guard", p, append(properties, "kind", kind)...)
	s.change(one(p), taken, 0)
	r.watchedBy++
}

// gaze is the ground that a kind of guard keeps an eye on from his post.
type gaze struct {
	kind  string
	reach int // in tiles
	width int // to each side, in quarters of the distance ahead
}

const usualSight = 7

var swordsman, archer, lookout = gaze{"swordsman", usualSight, 8}, gaze{"archer", usualSight, 8}, gaze{"lookout", 13, 2}

// sentry stands a guard where he overlooks most of a room, and yet leaves a way between all its doors and goods that is out of his gaze.
func (s *site) sentry(r *room, g gaze) bool {
	type post struct {
		at, facing point
		sees       int
	}
	var posts []post
	needed := append(r.doors(), r.goods...)
	free := those(s.without(r.rect, solid|taken), func(p point) bool {
		return apart(p, s.player) >= safeStart*g.reach/usualSight && nearest(p, needed) > 2 && s.beside(p, opaque)
	})
	for _, at := range shuffled(&s.dice, free)[:min(len(free), 24)] {
		for _, facing := range compass {
			watched := func(p point) bool {
				way := p.Sub(at)
				ahead, aside := way.X*facing.X+way.Y*facing.Y, abs(way.X*facing.Y+way.Y*facing.X)
				return apart(p, at) <= 1 || 4*aside <= g.width*ahead && ahead*ahead+aside*aside <= g.reach*g.reach && s.inSight(at, p)
			}
			if s.at(at.Sub(facing))&opaque != 0 && s.joined(r.rect, needed, watched) { // with something at his back
				posts = append(posts, post{at, facing, len(those(s.without(r.rect, solid), watched))})
			}
		}
	}
	chosen, found := best(posts, func(p post) int { return p.sees })
	if found = found && chosen.sees >= 2*usualSight; found {
		s.post(r, chosen.at, g.kind, "facing", degrees(chosen.facing))
	}
	return found
}
