package brain

import (
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// What a careful thief does when the guards are after him.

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
	if h == nil || !t.view.Self.Ready[world.Smoke] || t.view.Tick < t.Threw+world.Second || !t.ground().Seen(h.Pos(), me, 0) || t.view.Self.Ready[world.Flash] && h.Pos().Within(me, 4*geom.Tile) {
		return Order{}, false
	}
	return Order{Item: world.Smoke, Place: me.Add(h.Pos().Sub(me).Limit(geom.Tile))}, true
}

// clearExit blinds or stuns an alarmed guard who is holding the way out, once he is near enough to run for it.
func clearExit(t *Thief) (Order, bool) {
	v := t.view
	me, exit := v.Self.Pos, v.Map.Exit
	if !v.Self.HasLoot || !me.Within(exit, 7*geom.Tile) || v.Tick < t.Threw+world.Second || !v.Terrain.InSight(me, exit) {
		return Order{}, false
	}
	for i := range t.Tracks {
		switch tr := &t.Tracks[i]; {
		case tr.Seen != t.Glanced || !tr.able() || tr.Temper < Searching || !tr.Pos().Within(exit, 3*geom.Tile) || !t.ground().Seen(tr.Pos(), exit, 2*world.Second):
		case v.Self.Ready[world.Smoke]:
			return Order{Item: world.Smoke, Place: exit}, true
		case v.Self.Ready[world.Flash] && v.Terrain.InSight(me, tr.Pos()):
			return Order{Item: world.Flash, Place: tr.Pos()}, true
		}
	}
	return Order{}, false
}

// divert throws a pebble past a hound who is on his trail, so that it turns back and loses it.
func divert(t *Thief) (Order, bool) {
	v := t.view
	hound, me := t.nearest(5*geom.Tile, Curious), v.Self.Pos
	if hound == nil || !hound.trails(me) || !v.Self.Ready[world.Pebble] || v.Tick < t.Threw+2*world.Second {
		return Order{}, false
	}
	back := hound.Pos().Sub(me).Angle()
	for _, turn := range [...]geom.Angle{0, geom.South / 2, geom.North + geom.South/2, geom.South, geom.North} {
		if place := hound.Pos().Add((back + turn).Vec(3 * geom.Tile)); t.passable(way.TileOf(place)) && v.Terrain.InSight(me, place) {
			return Order{Item: world.Pebble, Place: place}, true
		}
	}
	return Order{}, false
}

// chooseDazed sends him to knock out a guard whom he has stunned.
func chooseDazed(t *Thief) bool {
	tr := t.nearest(4*geom.Tile, Calm)
	return tr != nil && tr.Stunned && t.Errand.Guard != tr.ID && t.sideErrand(Errand{Purpose: knockOut, Place: tr.Pos(), Guard: tr.ID}, world.StunTime)
}
