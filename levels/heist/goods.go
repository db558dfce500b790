package heist

import (
	"fmt"
	"slices"
)

// placeGoals puts down the thief, the loot or the exit, before the furniture can take their places.
func (s *site) placeGoals(r *room) {
	var p point
	switch remote := func() point {
		p, _ := best(those(s.without(r.Inset(2), solid|kept), func(p point) bool { return s.none(one(p).Inset(-1), solid) }),
			func(p point) int { return nearest(p, r.doors()) + s.Below(3) })
		return p
	}; r {
	case s.start:
		p = remote()
		s.player = p
		s.Mark("player", p, "theme", s.theme.name)
	case s.exit:
		p = remote()
		s.Mark("exit", p)
	case s.vault:
		p = middle(r.rect)
		s.Mark("loot", p, "treasure", s.theme.treasure)
	default:
		return
	}
	s.change(one(p).Inset(-1), kept, 0)
	s.change(one(p), taken|covered, 0)
	r.goods = append(r.goods, p)
}

// doors returns a tile just inside each of a room's ways in.
func (r *room) doors() (tiles []point) {
	for _, l := range r.links {
		tiles = append(tiles, middle(l.threshold(r)))
	}
	return tiles
}

// leave puts a pickup beside some furniture, well into a room and where nothing tall hides it.
func (s *site) leave(r *room, properties ...string) point {
	others := append(r.doors(), r.goods...)
	p := s.spot(r, func(p point) int {
		score := min(7, nearest(p, others)) + s.Below(3) - min(4, nearest(p, r.lamps)/2)
		if s.beside(p, piece) {
			score += 4
		}
		if !s.none(box(p.Add(south), 1, 2), piece) {
			score -= 10
		}
		return score
	})
	s.Mark("pickup", p, properties...)
	r.goods = append(r.goods, p)
	return p
}

// stock leaves valuables in the finer rooms, and things to throw in the dark ones.
func (s *site) stock() {
	inside := shuffled(&s.dice, those(s.rooms, func(r *room) bool { return indoors(r) && !r.corridor }))
	// The rooms that no errand leads to come first, so that each has a reason to be entered.
	slices.SortStableFunc(inside, func(a, b *room) int { return s.aside(b) - s.aside(a) })
	valuables := shuffled(&s.dice, of("purse", "goblet", "necklace", "idol"))
	for i, r := range inside[:min(len(inside), 2+len(inside)/4)] {
		s.leave(r, "kind", valuables[i%len(valuables)])
	}
	for i, r := range shuffled(&s.dice, those(s.rooms, func(r *room) bool { return !r.lit && r != s.start && !r.corridor })) {
		if i%3 != 2 {
			s.leave(r, "kind", of("pebbles", "smoke", "", "pebbles", "stun")[i%6])
		}
	}
	// Whoever slips through a lock behind a guard finds a spare key, and is not shut in for good.
	for ward := 1; ward <= len(s.wards); ward++ {
		r, _ := best(those(s.rooms, func(r *room) bool { return r.ward == ward }), s.aside)
		s.leave(r, "kind", "key", "key", s.metal(ward))
	}
}

func (s *site) aside(r *room) (score int) {
	if r != s.vault && !slices.Contains(s.keys, r) {
		score += 2
	}
	if r.lit || r.ward > 0 {
		score++
	}
	return score
}

// signpost tells the thief where a ward's key is: at the ward's doors, and where he sets out if it is the first.
func (s *site) signpost(ward int, bearer string) {
	text := fmt.Sprintf("The %s key is %sin the %s.", s.metal(ward), bearer, s.keys[ward-1].name)
	if ward == 1 {
		advice := " The arrow points the way. Any valuables that you find are yours as well."
		if len(s.wards) > 2 {
			advice = " The arrow points the way. It will be a long night: the menu has a quick save."
		}
		s.Cover("hint", "", one(s.player).Inset(-2), "text", text+advice)
	}
	for _, l := range s.links {
		for _, r := range l.rooms {
			if l.lock() == ward && r.ward < ward {
				s.Cover("hint", "", l.threshold(r), "text", text)
			}
		}
	}
}
