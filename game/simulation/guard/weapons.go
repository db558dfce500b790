package guard

import (
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// The parts of an attack, in ticks.
const (
	WindUpTime = 27 // a swordsman's, unless it is tuned
	StrikeTime = 6
	AimTime    = 33
)

const longestLunge = geom.Tile * 15 / 4

// Arms is the state of what a guard fights with.
type Arms struct {
	Ground world.Sector // marked when a wind-up or an aim begins, and never moved
	Began  int64
	WindUp int64 // the ticks from Began to the blow, as they were tuned then
	Ready  int64 // the tick from which he may swing again
	Bolts  int
	Loaded bool
	Aimed  int64    // the last tick on which he held his aim
	Event  trace.ID // his last effect on the world

	g *Guard
}

// WindUp is the ticks from the start of the guard's swing to its blow. Tuning does not change a swing that has begun.
func (g *Guard) WindUp() int64 {
	if g.Doing(TaskSwing) != nil {
		return g.Arms.WindUp
	}
	return g.Arms.nextWindUp()
}

func (a *Arms) nextWindUp() int64 {
	return max(1, inTicks(a.g.kind.weapon.windUp*a.g.env.Shared.Tuning.WindUp/DefaultTuning.WindUp))
}

func (a *Arms) recovery() int64 {
	return inTicks(a.g.kind.weapon.recovery * a.g.env.Shared.Tuning.Recovery / DefaultTuning.Recovery)
}

func (a *Arms) cooldown() int64 {
	return inTicks(a.g.kind.weapon.cooldown * a.g.env.Shared.Tuning.Cooldown / DefaultTuning.Cooldown)
}

// fill gives him all the bolts that he can carry, with one of them loaded.
func (a *Arms) fill() { a.Bolts, a.Loaded = max(0, a.g.kind.weapon.bolts-1), a.g.kind.Shoots() }

func (a *Arms) reach() geom.Length {
	return a.g.kind.weapon.reach * geom.Length(a.g.env.Shared.Tuning.Reach) / 100
}

func (a *Arms) spread() geom.Angle {
	return geom.Angle(min(int(a.g.kind.weapon.spread)*a.g.env.Shared.Tuning.Spread/100, int(90*geom.Degree)))
}

func timed(id string, task Task, ticks int64) node {
	return register(command(id, task, func(*Guard, *bt.Call) Order { return Order{Ticks: ticks} }))
}

var (
	_ = timed("Restock", TaskRestock, world.Second)
	_ = timed("Reload", TaskReload, world.Second)
	_ = timed("Draw", TaskDraw, world.Second/3)
	_ = timed("Aim", TaskAim, AimTime)
	_ = timed("Loose", TaskLoose, 16)

	_ = register(command("Parry", TaskParry, forTime, msec))
)

func refuseSwing(g *Guard, _ *entry) string {
	if g.Now() < g.Arms.Ready {
		return "the weapon is cooling down"
	}
	return ""
}

func (a *Arms) mark(at geom.Vec, spread geom.Angle, reach geom.Length) {
	pos := a.g.Body().Pos
	a.Ground, a.Began = world.Sector{Origin: pos, Facing: at.Sub(pos).Angle(), Spread: spread, Reach: reach}, a.g.Now()
}

// startSwing makes a longer, narrower lunge for a thief who will be out of reach.
func startSwing(g *Guard, e *entry) {
	g.Arms.WindUp = g.Arms.nextWindUp()
	if reach := min(longestLunge, g.Body().Pos.Dist(e.Order.Place)+geom.Tile/2); reach > g.Arms.reach()+geom.Tile/2 {
		g.Arms.mark(e.Order.Place, min(g.Arms.spread(), 24*geom.Degree), reach)
	} else {
		g.Arms.mark(e.Order.Place, g.Arms.spread(), max(reach, g.Arms.reach()))
	}
}

func runSwing(g *Guard, e *entry) progress {
	w, body, ground := g.env.World, g.Body(), g.Arms.Ground
	body.Facing = body.Facing.Turn(ground.Facing, alertTurn)
	// Renewed on every tick, so that an interrupt does not skip the cooldown.
	g.Arms.Ready = g.Now() + g.Arms.cooldown()
	if g.Elapsed(e) == g.WindUp() {
		effect(g, e, Weapon, "strike")
		if g.kind.weapon.leaps || ground.Reach > g.Arms.reach()+geom.Tile/2 {
			body.Knock = ground.Facing.Vec(ground.Reach / 7)
		}
		if w.Thief.Vulnerable() && w.Terrain.Covers(ground, w.ThiefPos()) {
			w.Hurt(world.ThiefBody, g.BodyID, 1)
		}
	}
	return progress{Over: g.Elapsed(e) >= g.WindUp()+StrikeTime+g.Arms.recovery(), Timed: true}
}

func refuseParry(g *Guard, _ *entry) string {
	if !g.kind.weapon.parries {
		return "he has no sword"
	}
	return ""
}

func runParry(g *Guard, e *entry) progress {
	g.Body().Parrying, g.env.parrying = true, append(g.env.parrying, g.BodyID)
	if facts := g.Facts(); !facts.Tracking.Value && g.isStartled() {
		g.Motion.turnTowards(facts.Lead.Value.Pos)
		return runTimed(g, e)
	}
	return runWatching(g, e)
}

// runWatching keeps him facing the thief for the order's time.
func runWatching(g *Guard, e *entry) progress {
	g.Motion.turnTowards(g.Facts().LastKnown.Value.Pos)
	return runTimed(g, e)
}

func runRestock(g *Guard, e *entry) progress {
	if g.Elapsed(e) == e.Order.Ticks {
		effect(g, e, Hands, "restock")
		g.Arms.Bolts = g.kind.weapon.bolts
	}
	return runWatching(g, e)
}

func refuseReload(g *Guard, _ *entry) string {
	if g.Arms.Bolts == 0 {
		return "he has no bolts"
	}
	return ""
}

func runReload(g *Guard, e *entry) progress {
	if g.Elapsed(e) == e.Order.Ticks && !g.Arms.Loaded {
		effect(g, e, Weapon, "reload")
		g.Arms.Bolts, g.Arms.Loaded = g.Arms.Bolts-1, true
	}
	return runWatching(g, e)
}

func refuseDraw(g *Guard, _ *entry) string {
	switch {
	case !g.Arms.Loaded:
		return "the crossbow is not loaded"
	case g.targetWithin(shortestShot * 2 / 3):
		return "the target is too close"
	case !g.env.World.Terrain.InSight(g.Body().Pos, g.Facts().LastKnown.Value.Pos):
		return "he has no clear shot"
	default:
		return ""
	}
}

func startAim(g *Guard, _ *entry) {
	const flightTime = 16
	g.Arms.mark(g.Arms.anticipate(AimTime+flightTime), 0, 10*geom.Tile)
}

func runAim(g *Guard, e *entry) progress {
	g.Body().Facing, g.Arms.Aimed = g.Body().Facing.Turn(g.Arms.Ground.Facing, alertTurn), g.Now()
	return runTimed(g, e)
}

// refuseLoose lets a bolt fly only along a lane that has just been marked for a whole aim.
func refuseLoose(g *Guard, _ *entry) string {
	if !g.Arms.Loaded || g.Arms.Aimed-g.Arms.Began < AimTime || g.Now()-g.Arms.Aimed > world.Second/4 {
		return "he has not taken aim"
	}
	return ""
}

func startLoose(g *Guard, e *entry) {
	effect(g, e, Weapon, "loose")
	g.Arms.Loaded = false
	g.env.World.Bolts.Loose(g.BodyID, g.Arms.Ground)
}

// runMenace keeps him facing the thief, just out of a dagger's reach. Without a time, it ends only by cancel.
func runMenace(g *Guard, e *entry) progress {
	if e.Order.InLine {
		g.Arms.queue()
	}
	if e.Order.Ticks != 0 && g.Elapsed(e) >= e.Order.Ticks {
		return progress{Over: g.Motion.halt(), Timed: true}
	}
	distance := min(geom.Tile*7/4, g.Arms.reach()*4/5)
	pos, target := g.Body().Pos, g.Facts().LastKnown.Value.Pos
	g.Motion.turnTowards(target)
	way := target.Add(pos.Sub(target).Resize(distance)).Sub(pos)
	if e.Order.InLine {
		way = target.Add(g.Arms.encircling(target, distance).Vec(distance)).Sub(pos)
	}
	g.Motion.accelerate(way.Resize(max(0, way.Len()-geom.Tile/6) / 6).Limit(Hurry.Speed())) // he eases into place
	return ongoing
}
