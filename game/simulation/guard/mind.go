package guard

import (
	"time"

	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// start makes the runtime, with no guards.
func (env *Env) start() {
	config := agent.Config[*Guard, Order]{
		TickRate: world.Second, Seed: env.settings.Seed, Log: env.settings.Log, Workers: env.settings.Workers,
		Trees: minds{env.settings.Trees.For(env.World.Level())}, Executors: executors(), Resources: resourceNames,
		Solvers: []agent.Solver[*Guard]{pathSolver(env.World)},

		Sense: func(g *Guard) { g.Senses.perceive() }, Down: whyDown, Fell: fall, Hindered: hindrance,
		Interval: interval, Coast: env.coast,
		Attach: env.attach, Rebuilt: renewGuard, ParseFact: parseFact,
	}
	if !env.Shared.Tireless {
		config.Sleeper = env.sleeper()
	}
	if env.Shared.Chaotic {
		config.Chaos = agenttest.Chaos[*Guard, Order]{Faults: mishaps}
	}
	env.Agents = agent.MustNew(config)
	env.Agents.Unobserved = true
}

func enterMode(g *Guard) {
	g.Agenda.TakenLead, g.Agenda.Entered, g.Agenda.Attention = 0, g.Now(), Attention{}
}

func whyDown(g *Guard) string {
	body := g.Body()
	if body.Alive() {
		return ""
	}
	if g.Log().Because(body.LastHit.Event); body.KnockedOut {
		return "knocked out"
	}
	return "struck down"
}

func fall(g *Guard) {
	g.Senses.stayOnEdge()
	g.env.alert.set(g, false)
	g.Senses.Suspicion, g.Body().Alert, g.Body().OnGuard = 0, false, false
}

func hindrance(g *Guard) string {
	staggered := &g.Facts().Staggered
	if staggered.Value || staggered.Updated == g.Now() { // its ending is why the fallback ends
		staggered.Read(g.Log())
	}
	if staggered.Value {
		return "off balance"
	}
	return ""
}

// A guard thinks less often the further he is from the thief, and the calmer. His body moves on every tick.
const (
	closeBy   = 32 * geom.Tile // well beyond what he can see or hear
	middleWay = 64 * geom.Tile

	everyTick = 1
	often     = 4
	seldom    = 16
)

// interval is asked after each of his turns.
func interval(g *Guard) int {
	noteMode(g)
	if g.env.Shared.Tireless || g.Mode() == Engage || g.Senses.Suspicion > 0 || g.hearing() > 100 {
		return everyTick
	}
	return g.env.intervalAt(g.Body().Pos, g.Mode() == Patrol)
}

func (env *Env) intervalAt(pos geom.Vec, patrolling bool) int {
	switch thief := env.World.ThiefPos(); {
	case pos.Within(thief, closeBy):
		return everyTick
	case !patrolling || pos.Within(thief, middleWay):
		return often
	default:
		return seldom
	}
}

// mishaps are what chaos does to a guard's body.
var mishaps = []agenttest.Fault[*Guard]{
	{Name: "a shove", Every: 40 * time.Second, Do: func(g *Guard) {
		g.env.World.Shove(g.BodyID, geom.Angle(g.Runtime().Dice.Uint64()).Vec(geom.Tile))
	}},
	{Name: "a stun", Every: 90 * time.Second, Do: func(g *Guard) { g.env.World.Stun(g.BodyID) }},
}
