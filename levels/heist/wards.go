package heist

import "slices"

// A ward is the rooms behind one lock. Ward 0 is open, and the last is the vault. Two things hold throughout, and
// make every heist winnable: the wards up to any one are joined in loops, so that no single door is the only way;
// and each ward's key is in the ward before it.

// looped reports whether the rooms up to a ward would all stay joined if any one link between them were shut.
func (s *site) looped(ward int) bool {
	// Tarjan's search for bridges.
	order, count, sound := make([]int, len(s.rooms)), 0, true
	var visit func(r *room, by *link) int
	visit = func(r *room, by *link) (lowest int) {
		count++
		order[r.index], lowest = count, count
		for _, l := range r.links {
			switch next := l.other(r); {
			case l == by || next.ward > ward:
			case order[next.index] != 0:
				lowest = min(lowest, order[next.index])
			default:
				below := visit(next, l)
				lowest, sound = min(lowest, below), sound && below <= order[r.index]
			}
		}
		return lowest
	}
	visit(s.start, nil)
	return sound && count == len(those(s.rooms, func(r *room) bool { return r.ward <= ward }))
}

func (s *site) sound() bool {
	for ward := range len(s.wards) + 1 {
		if !s.looped(ward) {
			return false
		}
	}
	return true
}

const unreached = 1 << 20

// distances returns how far each room is from one, through the wards up to some ward, and the room before it on
// the way. A room that is shunned counts as a long way round.
func (s *site) distances(from *room, ward int, shunned func(*room) bool) (far []int, before []*room) {
	far, before = slices.Repeat([]int{unreached}, len(s.rooms)), make([]*room, len(s.rooms))
	far[from.index] = 0
	for queue := []*room{from}; len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		for _, l := range r.links {
			next, door := l.other(r), middle(l.between)
			total := far[r.index] + apart(middle(r.rect), door) + apart(door, middle(next.rect))
			if shunned != nil && shunned(next) {
				total += 100
			}
			if next.ward <= ward && total < far[next.index] {
				far[next.index], before[next.index], queue = total, r, append(queue, next)
			}
		}
	}
	return far, before
}

// chooseWards walls off the vault, far from the start, and then each other ward far from the last.
func (s *site) chooseWards() bool {
	elsewhere := middle(pick(&s.dice, s.yards).rect)
	s.start, _ = best(s.yards, func(r *room) int { return apart(middle(r.rect), elsewhere) }) // at one end of the grounds
	last := []*room{s.start}
	for i, most := range s.wards {
		ward := len(s.wards) - i
		far, _ := s.distances(last[len(last)-1], unreached, nil)
		farther, _ := s.distances(last[max(0, len(last)-2)], unreached, nil)
		// take moves the best of some rooms into the ward, if the rest can spare it.
		take := func(fits func(*room) bool, score func(*room) int) *room {
			r, _ := best(those(s.rooms, func(r *room) bool {
				if r.ward != 0 || r.outdoors || r.corridor || !fits(r) {
					return false
				}
				r.ward = ward
				defer func() { r.ward = 0 }()
				return s.looped(0)
			}), score)
			if r != nil {
				r.ward = ward
			}
			return r
		}
		first := take(func(r *room) bool {
			return i > 0 || r.Dx() >= 11 && r.Dy() >= 9 && !r.adjoins(func(next *room) bool { return next.outdoors })
		},
			func(r *room) int { return 2*far[r.index] + farther[r.index] + s.Below(40) })
		if first == nil {
			return false
		}
		for range most - 1 {
			take(func(r *room) bool { return r.adjoins(func(next *room) bool { return next.ward == ward }) }, func(*room) int { return s.Below(100) })
		}
		last = append(last, first)
	}
	s.vault = last[1]
	return s.sound() && len(those(s.rooms, func(r *room) bool { return r.ward == 0 && indoors(r) && !r.corridor })) >= 3
}

func indoors(r *room) bool { return !r.outdoors }

func (r *room) adjoins(is func(*room) bool) bool {
	return slices.ContainsFunc(r.links, func(l *link) bool { return is(l.other(r)) })
}

// thinLinks walls up many of the links that the loops can spare: above all, those into the house and through locks.
func (s *site) thinLinks() {
	for _, l := range shuffled(&s.dice, s.links) {
		a, b, odds := l.rooms[0], l.rooms[1], 45
		switch {
		case l.outdoors() || a.ward == b.ward && a.ward > 0:
			continue
		case l.lock() > 0:
			odds = 100
		case a.corridor || b.corridor:
			odds = 10
		case a.outdoors || b.outdoors:
			odds = 75
		}
		if !s.chance(odds) {
			continue
		}
		others := func(other *link) bool { return other != l }
		hadA, hadB := a.links, b.links
		if a.links, b.links = those(hadA, others), those(hadB, others); s.sound() {
			s.links = those(s.links, others)
		} else {
			a.links, b.links = hadA, hadB
		}
	}
}

// chooseErrands spreads the keys and the exit about. The direct way from each to the next is lit, and the way round it dark.
func (s *site) chooseErrands() {
	stops := []*room{s.start}
	s.keys = nil
	for ward := range len(s.wards) {
		behind, _ := s.distances(stops[len(stops)-1], ward, nil)
		ahead, _ := s.distances(those(s.rooms, func(r *room) bool { return r.ward == ward+1 })[0], ward+1, nil)
		key, _ := best(those(s.rooms, func(r *room) bool { return r.ward == ward && indoors(r) && !r.corridor }),
			func(r *room) int { return behind[r.index] + 2*min(behind[r.index], ahead[r.index]) + s.Below(30) })
		s.keys, stops = append(s.keys, key), append(stops, key)
	}
	fromVault, _ := s.distances(s.vault, unreached, nil)
	fromStart, _ := s.distances(s.start, unreached, nil)
	s.exit, _ = best(those(s.yards, func(r *room) bool { return r != s.start }),
		func(r *room) int {
			return fromVault[r.index] + fromStart[r.index] + min(fromVault[r.index], fromStart[r.index])
		})
	stops = append(stops, s.vault, s.exit)

	decided := make([]bool, len(s.rooms))
	decided[s.start.index] = true
	for i := range stops[1:] {
		for _, lit := range [...]bool{true, false} {
			_, before := s.distances(stops[i], i, func(r *room) bool { return !lit && r.lit })
			for r := stops[i+1]; r != nil; r = before[r.index] {
				if !decided[r.index] { // after the first errand, the ways cross too often for all to be lit
					decided[r.index], r.lit = true, lit && (i == 0 || r.ward > 0 || s.chance(60))
				}
			}
		}
	}
	for _, r := range s.rooms {
		r.lit = r.lit || r == s.vault || r == s.exit || !decided[r.index] && s.chance(25)
	}
}
