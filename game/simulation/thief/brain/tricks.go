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
	const length = 18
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
func (t *Thief) mayTry() bool {
	return t.view.Tick >= t.NextTrick && !t.view.Self.Afloat && t.Errand.Purpose != knockOut
}

// chooseLamp sends him to the lamp whose light most exposes the way ahead, if he can get at it with less risk than that.
func chooseLamp(t *Thief) bool {
	v, stretch := t.view, t.stretch()
	best, most := Errand{}, int32(0)
	for i, lamp := range v.Map.Lamps {
		if lamp.Lasting || v.Lamps[i].Out || !lamp.Pos.Within(v.Self.Pos, 12*geom.Tile) {
			continue
		}
		place, gain := t.placeBeside(lamp.Pos)
		for _, p := range stretch {
			if p.Within(lamp.Pos, lamp.Radius) && v.Terrain.InSight(lamp.Pos, p) {
				gain += t.watched(way.TileOf(p)) * int32(v.Light(p)) / world.FullLight
			}
		}
		if gain > most {
			best, most = Errand{Purpose: putOutLamp, Place: place, Index: i}, gain
		}
	}
	return most > 0 && t.sideErrand(best, 12*world.Second)
}

// placeBeside returns the least watched place from which to reach a lamp, and how good that is, at most zero.
func (t *Thief) placeBeside(lamp geom.Vec) (best geom.Vec, merit int32) {
	merit = -way.Never
	for tile := range TilesNear(lamp, geom.Tile, t.view.Map) {
		p := way.Centre(tile)
		if p.Within(lamp, geom.Tile*8/5) && t.view.Terrain.InSight(lamp, p) && t.field().Cost(tile) != way.Never {
			if m := -t.watched(tile)/2 - int32(p.Dist(t.view.Self.Pos)*4/geom.Tile); m > merit {
				best, merit = p, m
			}
		}
	}
	return best, merit
}

// sideErrand puts off his errand for another, for some ticks at most, and reports whether he can get there in that time.
func (t *Thief) sideErrand(e Errand, ticks int64) bool {
	was := t.Errand
	e.Until = t.view.Tick + ticks
	if t.setErrand(e); t.TilesLeft() < 0 || int64(t.TilesLeft())*int64(geom.Tile/world.WalkSpeed) > ticks/2 {
		t.setErrand(was)
		return false
	}
	t.NextTrick = max(t.NextTrick, t.view.Tick+3*world.Second)
	return true
}

// stockUp sends him for the nearest thing to throw that he is short of, if it is within so many ticks' walk.
func (t *Thief) stockUp(ticks int64) bool {
	v, reach, nearest := t.view, geom.Length(ticks)*world.WalkSpeed/2, -1
	for i, p := range v.Map.Pickups {
		wanted := p.Stock.Pebbles > 0 && v.Self.Stock[world.Pebble] < 3 || p.Stock.Smoke > 0 && v.Self.Stock[world.Smoke] < 4 || p.Stock.Stun > 0 && v.Self.Stock[world.Flash] < 4
		if wanted && !v.Pickups[i].Taken && p.Pos.Within(v.Self.Pos, reach) && t.watched(way.TileOf(p.Pos)) < 64 {
			nearest, reach = i, p.Pos.Dist(v.Self.Pos)
		}
	}
	return nearest >= 0 && t.sideErrand(Errand{Purpose: stockUp, Place: v.Map.Pickups[nearest].Pos, Index: nearest}, ticks*3/2)
}

func choosePebbles(t *Thief) bool {
	return t.view.Self.Stock[world.Pebble] == 0 && t.stockUp(20*world.Second)
}

// chooseVictim sends him to knock out the guard in his way, when all else has failed for a while.
func chooseVictim(t *Thief) bool {
	if !t.Whims.Rough || t.Impatience < 2*t.Whims.Patience+10*world.Second {
		return false
	}
	guard := t.obstacle(t.stretch())
	return guard != nil && t.sideErrand(Errand{Purpose: knockOut, Place: guard.Pos(), Guard: guard.ID}, 15*world.Second)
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
			merit := min(place.Dist(me), 7*geom.Tile) + geom.Length(t.fancy(int(turn), int(4*geom.Tile)))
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
	if v := t.view; t.Impatience < 3*t.Whims.Patience+10*world.Second || !v.Self.Ready[world.Smoke] || v.Self.Hidden {
		return Order{}, false
	}
	guard, me := t.obstacle(t.stretch()), t.view.Self.Pos
	if guard == nil || !guard.Pos().Within(me, 9*geom.Tile) || !t.view.Terrain.InSight(me, guard.Pos()) {
		return Order{}, false
	}
	return Order{Item: world.Smoke, Place: guard.Pos()}, true
}
