package guard

import (
	"offguard/game/geom"
	"offguard/game/world"
)

// The parts of a swing, in ticks, and the ground that it sweeps.
const (
	WindUpTime     = 27
	StrikeTime     = 6
	recoveryTime   = 16
	weaponCooldown = world.Second

	swordReach  = geom.Tile * 2
	swordSpread = 48 * geom.Degree
)

// Swing is the state of the action that owns the weapon.
type Swing struct {
	Ground world.Sector // marked at the start of the wind-up, and never moved
	Began  int64
}

func refuseSwing(g *Guard) string {
	if g.now() < g.WeaponReady {
		return "the weapon is cooling down"
	}
	return refuseUntracked(g)
}

func startSwing(g *Guard, e *entry) {
	pos := g.Body().Pos
	g.Swing = Swing{
		Ground: world.Sector{Origin: pos, Facing: e.Order.Place.Sub(pos).Angle(), Spread: swordSpread, Reach: swordReach},
		Began:  g.now(),
	}
}

func runSwing(g *Guard, e *entry) progress {
	w, body := g.env.World, g.Body()
	body.Facing = body.Facing.Turn(g.Swing.Ground.Facing, alertTurn)
	// Renewed on every tick, so that an interrupt does not skip the cooldown.
	g.WeaponReady = g.now() + weaponCooldown
	thief := &w.Bodies[world.ThiefBody]
	if g.elapsed(e) == WindUpTime && w.ThiefAbout() && g.now()-thief.LastHit.Tick > world.Mercy && w.Covers(g.Swing.Ground, thief.Pos) {
		w.Hurt(world.ThiefBody, g.BodyID, 1)
	}
	return overIf(g.elapsed(e) >= WindUpTime+StrikeTime+recoveryTime)
}
