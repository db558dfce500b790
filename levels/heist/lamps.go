package heist

import "image"

// fires gives the radius of the lamp that burns in a kind of prop.
var fires = map[string]string{"hearth": "5", "brazier": "4.5", "candles": "3.5"}

func (s *site) addLamp(r *room, p point, radius string) {
	s.Mark("lamp", p, "radius", radius)
	s.change(one(p), taken, 0)
	r.lamps = append(r.lamps, p)
}

// light gives a lit room sconces, and a lamp by each door that leads on to another. A dark room has one lamp, far from its doors.
func (s *site) light(r *room) {
	var doors []point
	for _, l := range r.links {
		doors = append(doors, middle(l.threshold(r)))
	}
	// A lamp hangs on a wall if it can, and otherwise stands by a wall or a path.
	place := func(radius string, score func(point) int) {
		s.addLamp(r, s.spot(r, func(p point) int {
			switch {
			case s.at(p)&kept != 0:
				return score(p) - 20
			case s.backed(one(p), north):
				return score(p) + 3
			case s.beside(p, wall) || r.outdoors && s.beside(p, kept):
				return score(p) + 2
			}
			return score(p)
		}), radius)
	}
	if !r.lit {
		if len(r.lamps) == 0 && r != s.start {
			place("4", func(p point) int { return min(7, nearest(p, doors)) + s.Below(2) })
		}
		return
	}
	var wanted []point
	if quarter := image.Pt(r.Min.X+r.Dx()/4, r.Min.Y); indoors(r) && r.Dx() > corridorPlot {
		wanted = append(wanted, quarter, mirrored(one(quarter), r.rect).Min)
	}
	for i, l := range r.links {
		if l.other(r).lit {
			wanted = append(wanted, doors[i])
		}
	}
	if r.outdoors || r.corridor {
		wanted = append(wanted, middle(r.rect))
	}
	for _, at := range append(wanted, r.goods...) {
		if nearest(at, r.lamps) > 5 {
			place("4.5", func(p point) int { return -apart(p, at) })
		}
	}
}
