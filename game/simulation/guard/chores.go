package guard

import (
	"slices"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// workReach is how near a guard must be to a lamp, a body or a hiding place to work on it.
const workReach = 2 * geom.Tile

func chore(id string, task Task, ticks int64) node {
	return register(command(id, task, func(_ *Guard, call *bt.Call) Order { return Order{Ticks: ticks, Place: at.Get(call)} }, at))
}

const rummageTime = world.Second * 5 / 4

var (
	_ = chore("Relight", TaskRelight, 3*world.Second/2)
	_ = chore("Tend", TaskTend, 2*world.Second)
	_ = chore("Rummage", TaskRummage, rummageTime)
)

// handWork makes the executor of a chore. find gives the thing that he is to work on, if it is at hand.
func handWork[T any](task Task, missing string, find func(*Guard, geom.Vec) (T, bool), finish func(*Guard, T)) executor {
	return executor{
		Name: task, Needs: uses(Mover, Animation, Hands), StopTicks: 4,
		Refuse: func(g *Guard, e *entry) string {
			if _, found := find(g, e.Order.Place); !found {
				return missing
			}
			return ""
		},
		Step: func(g *Guard, e *entry) progress {
			if g.Motion.turnTowards(e.Order.Place); g.Elapsed(e) < e.Order.Ticks {
				return ongoing
			}
			thing, found := find(g, e.Order.Place)
			if !found {
				return agent.Fail(missing)
			}
			effect(g, e, Hands, task)
			finish(g, thing)
			return runTimed(g, e)
		},
	}
}

func lampAtHand(g *Guard, spot geom.Vec) (lamp int, found bool) {
	lamp = slices.IndexFunc(g.env.World.Level().Lamps, func(l levels.Lamp) bool { return l.Pos.Within(spot, geom.Tile/4) })
	return lamp, lamp >= 0 && spot.Within(g.Body().Pos, workReach+geom.Tile/2)
}

func relight(g *Guard, lamp int) { g.env.World.Lamps.Set(lamp, true) }

func bodyAtHand(g *Guard, spot geom.Vec) (id world.BodyID, found bool) {
	for _, id := range g.env.amiss.fallen {
		if body := &g.env.World.Bodies[id]; body.Lying() && body.Pos.Within(spot, geom.Tile) && body.Pos.Within(g.Body().Pos, workReach) {
			return id, true
		}
	}
	return 0, false
}

// tend wakes a man who was knocked out. One who is past waking alarms nobody again.
func tend(g *Guard, id world.BodyID) {
	if body := &g.env.World.Bodies[id]; body.KnockedOut {
		g.env.World.Wake(id, g.env.guard(id).kind.Health)
	} else {
		body.Found = true
	}
}

func rummage(g *Guard, hideout int) {
	if h, centre := g.Searcher.Hunt(), g.env.World.Level().Hideouts[hideout].Centre(); h != nil && !slices.Contains(h.Hideouts[:], centre) {
		remember(h.Hideouts[:], centre)
	}
	if id, found := g.env.World.Hideouts.Rummage(hideout); found && id == world.ThiefBody {
		g.Senses.Caught = true
	}
}
