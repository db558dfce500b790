package guard

import (
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// He loses his station further out than he regains it.
const (
	onStation  = geom.Tile / 8
	offStation = geom.Tile / 3
)

// knockTicks is about how far knockback will carry a body, in ticks at its present speed.
const knockTicks = 5

var (
	_ = register(command("Board", TaskBoard, func(*Guard, *bt.Call) Order { return Order{Pace: Hurry} }))

	_ = register(command("Winch", TaskWinch, func(g *Guard, _ *bt.Call) Order {
		return Order{Ticks: 4 * world.Second, Station: g.Facts().Station.Value}
	}))

	_ = register(bt.Condition("Holding", func(g *Guard, _ *bt.Call) bool { return g.Facts().Station.Read(g.Log()).Hold != 0 }).Steady())
	_ = register(bt.Condition("OnStation", func(g *Guard, _ *bt.Call) bool { return g.Facts().Station.Read(g.Log()).Valid }).Steady())
)

func platformOf(g *Guard) int { return g.post.Crew - 1 }

// stationPos is just west of the winch, wherever the platform is now.
func stationPos(g *Guard) geom.Vec {
	return g.env.World.Platforms.Winch(platformOf(g)).Sub(geom.Vec{X: geom.Tile * 3 / 4})
}

func refuseBoard(g *Guard, _ *entry) string {
	if g.post.Crew == 0 {
		return "he is not a platform's crew"
	}
	return ""
}

// boardingGoal is his station if he can get to it, and otherwise his post on the shore.
func boardingGoal(g *Guard) (goal geom.Vec, aboard bool) {
	w := g.env.World
	platform := &w.Platforms.All[platformOf(g)]
	if w.Platforms.OnDeck(platformOf(g), g.Body().Pos) || platform.Docked && platform.Dock == 0 {
		return stationPos(g), true
	}
	return g.post.Pos, false
}

// runBoard is a move that ends by handing the mover to a hold. It waits on the shore for the platform.
func runBoard(g *Guard, e *entry) progress {
	goal, aboard := boardingGoal(g)
	switch pos := g.Body().Pos; {
	case aboard && pos.Within(goal, offStation):
		g.Motion.dropPath()
		return g.HandToHold(e, "Hold", TaskHold, Order{})
	case !aboard && pos.Within(goal, geom.Tile):
		g.Motion.halt()
		g.Motion.turnTowards(g.env.World.Platforms.Winch(platformOf(g)))
		return ongoing
	}
	if p := runMove(g, e); p.Failure != "" {
		return p
	} else if p.Over {
		startMove(g, e)
	}
	return ongoing
}

// isOnStation allows for knockback, so that hand work stops on the very tick that he is shoved.
func isOnStation(g *Guard, was bool) bool {
	pos, station := g.Body().Pos, stationPos(g)
	landing := pos.Add(g.Body().Knock.Scale(knockTicks, 1))
	steady := pos.Within(station, offStation+onStation) && landing.Within(station, offStation+onStation)
	if was && !steady {
		g.Perceive("he was shoved off his station")
	}
	return steady && (was || pos.Within(station, onStation))
}

// runHold keeps correcting his position. It gives up only if the platform has left without him.
func runHold(g *Guard, _ *entry) progress {
	body := g.Body()
	if _, aboard := boardingGoal(g); !aboard && !body.Pos.Within(stationPos(g), 3*geom.Tile) {
		g.EndHold()
		return ongoing
	}
	correction := stationPos(g).Sub(body.Pos)
	if correction.Within(geom.Vec{}, onStation/2) || g.Facts().Staggered.Value {
		correction = geom.Vec{}
	}
	g.Motion.accelerate(correction.Scale(1, 4).Limit(Walk.Speed()))
	body.Facing = body.Facing.Turn(geom.East, calmTurn)
	return ongoing
}

func refuseWinch(g *Guard, e *entry) string {
	if !g.OnStation(e.Order.Station) {
		return "he is off his station"
	}
	return ""
}

func runWinch(g *Guard, e *entry) progress {
	if reason := refuseWinch(g, e); reason != "" {
		return agent.Fail(reason)
	}
	if w := g.env.World; !w.Platforms.All[platformOf(g)].Docked {
		effect(g, e, Hands, "winch")
		w.Platforms.WorkWinch(platformOf(g))
	}
	return runTimed(g, e)
}
