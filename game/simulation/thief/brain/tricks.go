package brain

import (
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// What a careful thief does when he is chased, or can get no further.

// stunHunter dazes a pursuer who has come close.
func stunHunter(t *Thief) (Order, bool) {
	h := t.hunter()
	if me := t.view.Self.Pos; h == nil || !t.view.Self.Ready[world.Flash] || !h.Pos().Within(me, 4*geom.Tile) || !t.view.Terrain.InSight(me, h.Pos()) {
		return Order{}, false
	}
	lead := h.Velocity.Scale(t.view.Tick-h.Seen+12, 1).Limit(h.Pos().Dist(t.view.Self.Pos) * 2 / 3)
	return Order{Item: world.Flash, Place: h.Pos().Add(lead)}, true
}

// smokeOut loses a pursuer in smoke.
func smokeOut(t *Thief) (Order, bool) {
	h, me := t.hunter(), t.view.Self.Pos
	if h == nil || !t.view.Self.Ready[world.Smoke] || !t.ground().Seen(h.Pos(), me, 0) || t.view.Self.Ready[world.Flash] && h.Pos().Within(me, 4*geom.Tile) {
		return Order{}, false
	}
	return Order{Item: world.Smoke, Place: me.Add(h.Pos().Sub(me).Limit(geom.Tile))}, true
}

// stretch is the next part of his way.
func (t *Thief) stretch() (places []geom.Vec) {
	const length = 14
	for tile := range t.field().From(t.tile()) {
		if places = append(places, way.Centre(tile)); len(places) == length {
			break
		}
	}
	return places
}

// obstacle returns the guard who can see the most of the stretch, if he is at ease.
func (t *Thief) obstacle(stretch []geom.Vec) (worst *Track) {
	most := int32(0)
	for i := range t.Tracks {
		tr, seen := &t.Tracks[i], int32(0)
		if tr.Seen != t.Glanced || !tr.able() {
			continue
		}
		sweep := world.Sector{Origin: tr.Pos(), Facing: tr.Bearing, Spread: tr.Cone.Spread + tr.Sweep, Reach: tr.Cone.Reach}
		for _, p := range stretch {
			if (inSector(sweep, p) || p.Within(tr.Pos(), geom.Tile)) && t.view.Terrain.InSight(p, tr.Pos()) {
				seen += way.Rate(t.view.Light(p))
			}
		}
		if seen > most {
			worst, most = tr, seen
		}
	}
	if worst == nil || worst.Temper != Calm {
		return nil
	}
	return worst
}

// mayTry reports whether it is time for another trick.
func (t *Thief) mayTry() bool { return t.view.Tick >= t.NextTrick && !t.view.Self.Afloat }

// chooseLamp sends him to the lamp that lights the most of the watched ground ahead, if it is not watched itself.
func chooseLamp(t *Thief) bool {
	if t.Errand.Purpose == putOutLamp {
		return false
	}
	v, stretch, best, most := t.view, t.stretch(), -1, 0
	watched := func(p geom.Vec) int {
		if i := t.Survey.Chart.Index(way.TileOf(p)); i >= 0 {
			return int(t.Lore.Watched[i])
		}
		return 0
	}
	for i, lamp := range v.Map.Lamps {
		if lamp.Lasting || v.Lamps[i].Out || !lamp.Pos.Within(v.Self.Pos, 9*geom.Tile) {
			continue
		}
		gain := -3 * watched(lamp.Pos.Add(v.Self.Pos.Sub(lamp.Pos).Limit(geom.Tile)))
		for _, p := range stretch {
			if p.Within(lamp.Pos, lamp.Radius*3/4) && v.Terrain.InSight(lamp.Pos, p) {
				gain += watched(p)
			}
		}
		if gain > most {
			best, most = i, gain
		}
	}
	if best >= 0 {
		t.setErrand(Errand{Purpose: putOutLamp, Place: v.Map.Lamps[best].Pos, Index: best, Until: v.Tick + 10*world.Second})
		t.NextTrick = v.Tick + 14*world.Second
	}
	return best >= 0
}

// lure throws a pebble where the guard in his way will hear it, and from where that guard will see least of him and of his way.
func lure(t *Thief) (Order, bool) {
	v, stretch := t.view, t.stretch()
	guard, me := t.obstacle(stretch), v.Self.Pos
	if guard == nil || !v.Self.Ready[world.Pebble] || v.Self.Hidden {
		return Order{}, false
	}
	order, best := Order{Item: world.Pebble}, geom.Length(0)
	for turn := range geom.Angle(16) {
		for _, reach := range [...]geom.Length{geom.Tile * 5 / 2, 4 * geom.Tile} {
			place := guard.Pos().Add((turn << 12).Vec(reach))
			if !place.Within(me, 8*geom.Tile) || !t.passable(way.TileOf(place)) || !v.Terrain.InSight(me, place) || !v.Terrain.InSight(guard.Pos(), place) {
				continue
			}
			cone := guard.Cone
			cone.Facing, cone.Reach = turn<<12, cone.Reach+reach
			merit := min(place.Dist(me), 7*geom.Tile)
			for _, p := range stretch {
				if merit += min(place.Dist(p), 7*geom.Tile) / 4; inSector(cone, p) && v.Terrain.InSight(p, place) {
					merit -= geom.Tile
				}
			}
			if merit > best && !inSector(cone, me) {
				order.Place, best = place, merit
			}
		}
	}
	return order, best > 0
}

// screen blinds the guard in his way with smoke, once he has run out of patience.
func screen(t *Thief) (Order, bool) {
	if v := t.view; t.Impatience < 20*world.Second || !v.Self.Ready[world.Smoke] || v.Self.Hidden {
		return Order{}, false
	}
	guard, me := t.obstacle(t.stretch()), t.view.Self.Pos
	if guard == nil || !guard.Pos().Within(me, 9*geom.Tile) || !t.view.Terrain.InSight(me, guard.Pos()) {
		return Order{}, false
	}
	return Order{Item: world.Smoke, Place: guard.Pos()}, true
}
