package brain

import (
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// What a careful thief does when he can get no further.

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

// obstacle returns the guard who can see the most of the stretch, if he seems set to stay in the way.
func (t *Thief) obstacle(stretch []geom.Vec) (worst *Track) {
	most := int32(0)
	for i := range t.Tracks {
		tr := &t.Tracks[i]
		if tr.Seen != t.Glanced || !tr.able() {
			continue
		}
		seen := t.exposure(stretch, tr.sweep())
		if tr.moving() { // he will pass
			seen /= 3
		}
		if seen > most {
			worst, most = tr, seen
		}
	}
	// One who is not at his post is given longer to move on.
	if worst == nil || worst.Temper == Hunting || !worst.atPost() && t.Impatience < t.Whims.Patience+8*world.Second {
		return nil
	}
	return worst
}

// exposure sums how fast a guard with some cone would notice him at each of some places.
func (t *Thief) exposure(places []geom.Vec, cone world.Sector) (sum int32) {
	for _, p := range places {
		if (inSector(cone, p) || p.Within(cone.Origin, geom.Tile*3/2)) && t.view.Terrain.InSight(p, cone.Origin) {
			if sum += way.Rate(t.view.Light(p)); p.Within(cone.Origin, 2*geom.Tile) {
				sum += way.Rate(world.FullLight)
			}
		}
	}
	return sum
}

// mayTry reports whether it is time for another trick.
func (t *Thief) mayTry() bool {
	return t.view.Tick >= t.NextTrick && !t.view.Self.Afloat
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
	for tile := range tilesNear(lamp, geom.Tile, t.view.Map) {
		p := way.Centre(tile)
		if p.Within(lamp, geom.Tile*8/5) && t.view.Terrain.InSight(lamp, p) && t.field().Cost(tile) != way.Never {
			if m := -t.watched(tile)/2 - int32(p.Dist(t.view.Self.Pos)*4/geom.Tile); m > merit {
				best, merit = p, m
			}
		}
	}
	return best, merit
}

// sideErrand puts off his errand for another, for some ticks at most, and reports whether the way there is short and safe enough for that.
func (t *Thief) sideErrand(e Errand, ticks int64) bool {
	was := t.Errand
	e.Until = t.view.Tick + ticks
	if t.setErrand(e); int64(t.field().Cost(t.tile())) > max(ticks, 4*world.Second) {
		t.setErrand(was)
		return false
	}
	t.NextTrick = max(t.NextTrick, t.view.Tick+2*world.Second)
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
	if !t.Whims.Rough || t.Impatience < 3*t.Whims.Patience+10*world.Second {
		return false
	}
	guard := t.obstacle(t.stretch())
	return guard != nil && t.sideErrand(Errand{Purpose: knockOut, Place: guard.Pos(), Guard: guard.ID}, 15*world.Second)
}

// chooseLure sends him to throw a pebble where the guard in his way will hear it, and from where that guard will see least of the way.
func chooseLure(t *Thief) bool {
	v, stretch := t.view, t.stretch()
	guard := t.obstacle(stretch)
	if guard == nil || v.Self.Stock[world.Pebble] == 0 {
		return false
	}
	best, most := Errand{}, int32(0)
	for turn := range geom.Angle(16) {
		for _, reach := range [...]geom.Length{geom.Tile * 5 / 2, geom.Tile * 17 / 4} {
			place := guard.Pos().Add((turn << 12).Vec(reach))
			if !t.passable(way.TileOf(place)) || !v.Terrain.InSight(guard.Pos(), place) {
				continue
			}
			// He will walk there, and look about.
			ahead, about := guard.Cone, guard.Cone
			ahead.Facing, ahead.Reach = turn<<12, ahead.Reach+reach/2
			about.Origin, about.Facing, about.Spread = place, turn<<12, 2*about.Spread+20*geom.Degree
			merit := t.exposure(stretch, guard.sweep()) - (t.exposure(stretch, ahead)+t.exposure(stretch, about))/2
			if merit += merit * int32(t.fancy(int(turn), 32)+int(reach*16/geom.Tile)) / 100; merit <= most {
				continue
			}
			if stand, trouble, found := t.standFor(place, ahead); found && merit-trouble > most {
				best, most = Errand{Purpose: makeThrow, Place: stand, Item: world.Pebble, Target: place}, merit-trouble
			}
		}
	}
	return most > 0 && t.sideErrand(best, 10*world.Second)
}

// chooseScreen sends him to blind the guard in his way with smoke, once he has run out of patience.
func chooseScreen(t *Thief) bool {
	if t.Impatience < 2*t.Whims.Patience+6*world.Second || t.view.Self.Stock[world.Smoke] == 0 {
		return false
	}
	guard := t.obstacle(t.stretch())
	if guard == nil || guard.moving() && guard.Temper == Calm {
		return false
	}
	place := guard.Pos().Add(t.view.Self.Pos.Sub(guard.Pos()).Limit(geom.Tile))
	stand, _, found := t.standFor(place, world.Sector{})
	return found && t.sideErrand(Errand{Purpose: makeThrow, Place: stand, Item: world.Smoke, Target: place}, 10*world.Second)
}

// standFor finds a place near him from which to throw to another, outside the cone that the throw will draw, and says how awkward it is.
func (t *Thief) standFor(target geom.Vec, drawn world.Sector) (stand geom.Vec, trouble int32, found bool) {
	const near, throwRange = 6 * geom.Tile, geom.Tile * 31 / 4
	v, here := t.view, t.field().Cost(t.tile())
	for tile := range tilesNear(v.Self.Pos, near, v.Map) {
		p := way.Centre(tile)
		if !p.Within(target, throwRange) || t.Survey.Chart.Toll(tile) == way.Closed {
			continue
		}
		awkward := int32(p.Dist(v.Self.Pos)*4/geom.Tile) + int32(t.Survey.Chart.Toll(tile))
		if found && awkward >= trouble || !v.Terrain.InSight(p, target) || inSector(drawn, p) && drawn.Origin.Within(p, drawn.Reach-geom.Tile) {
			continue
		}
		if cost := t.field().Cost(tile); cost != way.Never && cost > here-8*world.Second { // it is not beyond the guard
			stand, trouble, found = p, awkward, true
		}
	}
	return stand, trouble, found
}

// asPlanned makes the throw that his errand is for, once he is in place.
func asPlanned(t *Thief) (Order, bool) {
	e, me := &t.Errand, &t.view.Self
	ready := e.Purpose == makeThrow && int(e.Item) < len(me.Ready) && me.Ready[e.Item] && me.Pos.Within(e.Place, geom.Tile/4)
	return Order{Item: e.Item, Place: e.Target}, ready
}
