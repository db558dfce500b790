package guard

import (
	"math"
	"slices"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/levels/geom"
)

// These leaves choose where to go next.

var (
	place = bt.Output[geom.Vec]("place")
	near  = bt.Input[geom.Vec]("near")
	where = bt.Input[Where]("where")
)

var (
	_ = register(choosePlace("Waypoint", func(g *Guard) geom.Vec { return g.Agenda.nextWaypoint() }))
	_ = register(choosePlace("TakeLead", func(g *Guard) geom.Vec { return g.Agenda.takeLead() }))
	_ = register(choosePlace("Cover", bestCover))
	_ = register(choosePlace("Supply", supply))
	_ = register(bt.Instant("Detour", detour, to, place))

	_ = register(bt.Instant("Find", func(g *Guard, call *bt.Call) bt.Status {
		return offer(call, where.Get(call).findFor(g, g), noSuchPlace)
	}, where, place))

	_ = register(bt.Condition("Near", func(g *Guard, call *bt.Call) bool {
		found := where.Get(call).findFor(g, g)
		return found.Known && found.Pos.Within(g.Body().Pos, geom.Length(tiles.Get(call)))
	}, where, tiles))

	_ = register(commandAt("GoTo", TaskMove, func(call *bt.Call) Order {
		return Order{Pace: pace.Get(call), Within: geom.Length(within.Get(call)), Watch: watch.Get(call)}
	}, pace, within, watch))

	_ = register(commandAt("LookAt", TaskFace, func(call *bt.Call) Order { return forTime(nil, call) }, msec))

	_ = register(bt.Instant("PassWaypoint", func(g *Guard, _ *bt.Call) bt.Status {
		g.Agenda.Waypoint++
		return bt.Success
	}))

	_ = register(bt.Instant("DutyDone", func(g *Guard, _ *bt.Call) bt.Status {
		g.Agenda.DoneDuty, g.Agenda.GaveUp = g.Facts().Duty.Version, g.Log().Cause()
		return bt.Success
	}))

	_ = register(bt.Instant("GiveUp", func(g *Guard, _ *bt.Call) bt.Status {
		g.Agenda.giveUp()
		return bt.Success
	}))
)

const noSuchPlace = "he knows of no such place"

// commandAt is command for an order about a place that is named. It fails if there is none.
func commandAt(id string, task Task, order func(*bt.Call) Order, ports ...bt.AnyPort) node {
	return bt.Action(id, bt.Hooks[*Guard, agent.Request]{
		Enter: func(g *Guard, r *agent.Request, call *bt.Call) {
			cause := g.Log().Cause()
			found, o := where.Get(call).findFor(g, g), order(call)
			if g.Log().Because(cause); found.Known {
				o.Place = found.Pos
				r.Command = g.Issue(call, call.Name(), task, o.decidedBy(g))
			}
		},
		Tick: func(g *Guard, r *agent.Request, call *bt.Call) bt.Status {
			if r.Command == 0 {
				return call.Fail(noSuchPlace)
			}
			return g.Poll(call, r.Command)
		},
		Abort: func(g *Guard, r *agent.Request, _ *bt.Call) { g.Cancel(r.Command) },
	}, append([]bt.AnyPort{where}, ports...)...).Steady()
}

func coverIsFree(g *Guard, i int) bool {
	slot := g.env.Agents.Ledger.Slot(g.env.Shared.Covers[i])
	return slot.Owner == 0 || slot.Agent == g.Identity.ID
}

func choosePlace(id string, choose func(*Guard) geom.Vec) bt.Node[*Guard] {
	return bt.Instant(id, func(g *Guard, call *bt.Call) bt.Status {
		place.Set(call, choose(g))
		return bt.Success
	}, place)
}

// bestCover is the best of the level's cover points and the ground around him: out
// of the thief's sight and well away from him, but not far to run.
func bestCover(g *Guard) geom.Vec {
	const farEnough, furthest = 7 * geom.Tile, 16 * geom.Tile
	w, pos := g.env.World, g.Body().Pos
	threat := consult(g, &g.Facts().LastKnown).Pos
	best, bestScore := pos, geom.Length(math.MinInt32)
	for tile, walk := range w.Paths.Around(pos, furthest) {
		score := 3*min(tile.Dist(threat), farEnough) - walk
		if i := slices.IndexFunc(w.Level().Covers, func(c geom.Vec) bool { return tile.Within(c, geom.Tile*3/4) }); i >= 0 {
			if !coverIsFree(g, i) {
				continue
			}
			tile, score = w.Level().Covers[i], score+10*geom.Tile
		}
		if tile.Sub(pos).Dot(threat.Sub(pos)) > 0 { // past the thief
			score -= 4 * geom.Tile
		}
		if score+farEnough > bestScore && !w.Terrain.InSight(threat, tile) {
			score += farEnough
		}
		if score > bestScore {
			best, bestScore = tile, score
		}
	}
	return best
}

// detour picks a place beside the thief, if he is in the way of a straight run to somewhere.
func detour(g *Guard, call *bt.Call) bt.Status {
	const berth = geom.Tile * 5 / 2
	w, pos, thief := g.env.World, g.Body().Pos, consult(g, &g.Facts().LastKnown)
	way, offset := to.Get(call).Sub(pos), thief.Pos.Sub(pos)
	aside := way.Right().Resize(berth)
	if aside.Dot(offset) > 0 { // he tries the nearer side first
		aside = aside.Scale(-1, 1)
	}
	between := offset.Dot(way) > 0 && offset.Dot(way) < way.Dot(way)
	if !thief.Known || !between || -aside.Dot(offset) > aside.Dot(aside)*3/4 {
		return call.Fail("the thief is not in the way")
	}
	for _, side := range [...]geom.Vec{thief.Pos.Add(aside), thief.Pos.Sub(aside), thief.Pos.Add(aside.Scale(2, 3)), thief.Pos.Sub(aside.Scale(2, 3))} {
		if w.Paths.Walkable(thief.Pos, side) {
			place.Set(call, side)
			return bt.Success
		}
	}
	return call.Fail("there is no room to go round")
}
