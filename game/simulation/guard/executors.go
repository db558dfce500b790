package guard

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/game/simulation/world"
)

type (
	entry    = action.Entry[Order]
	executor = agent.Executor[*Guard, Order]
	progress = agent.Progress
)

var ongoing progress

// executors lists what carries out each task. Each has effects only while its instance owns what it needs.
func executors() []executor {
	const arrived = "has brought him there"
	all := []executor{
		{Name: TaskMove, Needs: uses(Mover), Refuse: refuseMove, Start: startMove, Step: runMove, Success: arrived, StopTicks: 1},
		{Name: TaskPursue, Needs: uses(Mover), Invalid: targetLost, Refuse: refuseMove, Start: startMove, Step: runMove, Success: arrived, StopTicks: 1},
		{Name: TaskFace, Needs: uses(Mover, Animation), Step: runFace, StopTicks: 1},
		{Name: TaskLook, Needs: uses(Mover, Animation), Start: startLook, Step: runLook, StopTicks: 2},
		{Name: TaskDoze, Needs: uses(Mover, Animation), Step: runIdle, StopTicks: 20},
		{Name: TaskPoint, Needs: uses(Mover, Animation), Step: runWatching, StopTicks: 2},
		{Name: TaskMenace, Needs: uses(Mover), Step: runMenace, StopTicks: 1},
		{Name: TaskSwing, Needs: uses(Mover, Weapon, Animation), Invalid: targetLostBeforeStart, Also: turnOf, Refuse: refuseSwing, Start: startSwing, Step: runSwing, StopTicks: 5},
		{Name: TaskParry, Needs: uses(Weapon, Animation), Refuse: refuseParry, Step: runParry, StopTicks: 2},
		{Name: TaskReel, Needs: uses(Animation), Step: runReel, StopTicks: 1},
		{Name: TaskRecover, Needs: uses(Animation, Hands), Step: runRecover, StopTicks: 10},
		{Name: TaskReserve, Also: coverOf, Refuse: refuseReserve, Step: func(*Guard, *entry) progress { return ongoing }},
		{Name: TaskShout, Needs: uses(Hands), Refuse: refuseShout, Start: startShout, Step: runIdle, StopTicks: 1},
		{Name: TaskRing, Needs: uses(Animation, Hands), Refuse: refuseRing, Step: runRing, StopTicks: 4},
		{Name: TaskRestock, Needs: uses(Animation, Hands), Step: runRestock, StopTicks: 4},
		{Name: TaskReload, Needs: uses(Weapon, Animation, Hands), Refuse: refuseReload, Step: runReload, StopTicks: 4},
		{Name: TaskDraw, Needs: uses(Weapon, Animation), Invalid: targetLost, Refuse: refuseDraw, Step: runWatching, StopTicks: 3},
		{Name: TaskAim, Needs: uses(Mover, Weapon, Animation), Invalid: targetLost, Refuse: refuseDraw, Start: startAim, Step: runAim, StopTicks: 3},
		{Name: TaskLoose, Needs: uses(Weapon, Animation), Refuse: refuseLoose, Start: startLoose, Step: runIdle, StopTicks: 1},
		{Name: TaskBoard, Needs: uses(Mover), Refuse: refuseBoard, Start: startMove, Step: runBoard, StopTicks: 1},
		{Name: TaskHold, Needs: uses(Mover), Step: runHold, OnStation: isOnStation, StopTicks: 1},
		{Name: TaskWinch, Needs: uses(Hands), Refuse: refuseWinch, Step: runWinch, StopTicks: 3},
		handWork(TaskRelight, "there is no lamp within reach", lampAtHand, relight),
		handWork(TaskTend, "there is nobody lying within reach", bodyAtHand, tend),
		handWork(TaskRummage, "there is no hiding place within reach", hideoutAtHand, rummage),
	}
	for i := range all {
		if all[i].Start = announcing(all[i].Start); slices.Contains(all[i].Needs, Mover.String()) {
			all[i].Invalid, all[i].Stop = orBarred(all[i].Invalid), func(g *Guard, _ *entry) bool { return g.Motion.halt() }
		}
	}
	return all
}

func uses(resources ...Resource) (names []string) {
	for _, r := range resources {
		names = append(names, r.String())
	}
	return names
}

func coverOf(order *Order) action.ResourceID { return order.Cover }
func turnOf(order *Order) action.ResourceID  { return order.Turn }

// targetLost is for a task that depends on the thief's being tracked, as he was when it was decided on.
func targetLost(g *Guard, e *entry) string {
	tracking := &g.Facts().Tracking
	if tracking.Value && tracking.Version == e.Order.Target {
		return ""
	}
	tracking.Read(g.Log())
	return "the target is lost"
}

// targetLostBeforeStart is for a task that pins its target once it is admitted.
func targetLostBeforeStart(g *Guard, e *entry) string {
	if !e.Phase.Waiting() {
		return ""
	}
	return targetLost(g, e)
}

// orBarred also invalidates whatever owns the mover, when a door is barred across its path.
func orBarred(invalid func(*Guard, *entry) string) func(*Guard, *entry) string {
	return func(g *Guard, e *entry) (reason string) {
		if invalid != nil {
			reason = invalid(g, e)
		}
		if reason == "" && g.Motion.Bars != g.env.World.Bars && e.Phase == action.Running && g.Motion.wayIsBarred() {
			return "a door on his way was barred"
		}
		return reason
	}
}

// announcing has him say what step of his plan he is starting.
func announcing(start func(*Guard, *entry)) func(*Guard, *entry) {
	return func(g *Guard, e *entry) {
		if start != nil {
			start(g, e)
		}
		if g.Plans != nil && !e.Fallback {
			g.Plans.announce()
		}
	}
}

func effect(g *Guard, e *entry, through Resource, what string) {
	g.Arms.Event = g.Effect(e, through.String(), what)
}

// runTimed ends work that does something on every tick, when the order's time is up.
func runTimed(g *Guard, e *entry) progress {
	return progress{Over: g.Elapsed(e) >= e.Order.Ticks, Timed: e.Order.Ticks != 0}
}

// runIdle is runTimed for work that has nothing to do until then.
func runIdle(g *Guard, e *entry) progress {
	p := runTimed(g, e)
	p.Wake = e.Since + e.Order.Ticks
	return p
}

func runFace(g *Guard, e *entry) progress {
	g.Motion.turnTowards(e.Order.Place)
	return coastTimed(g, e, course{does: facing, stride: stride{to: e.Order.Place}, turn: g.Motion.turnRate()})
}

// coastTimed is runTimed for work that a course can do.
func coastTimed(g *Guard, e *entry, c course) progress {
	if p := runTimed(g, e); p.Over {
		return p
	}
	return g.Motion.coast(c, e.Since+e.Order.Ticks)
}

// startLook centres the sweep where he faces or, for a sentry on duty, where his post does.
func startLook(g *Guard, _ *entry) {
	g.Motion.Ahead = g.Body().Facing
	if g.Mode() == Patrol && len(g.post.Route) == 0 {
		g.Motion.Ahead = g.post.Facing
	}
}

func runLook(g *Guard, e *entry) progress {
	s := scan{g.Motion.Ahead, e.Order.Sweep, uint32(e.Since), uint32(e.Order.Ticks)}
	s.follow(g.Body(), g.Now())
	return coastTimed(g, e, course{does: scanning, scan: s})
}

func runReel(g *Guard, _ *entry) progress {
	if g.Facts().Tracking.Value {
		g.Motion.turnTowards(g.Facts().LastKnown.Value.Pos)
	}
	return agent.DoneIf(!g.Facts().Staggered.Value)
}

func runRecover(g *Guard, e *entry) progress {
	const timePerPoint = 2 * world.Second
	body := g.Body()
	if g.Elapsed(e)%timePerPoint == timePerPoint-1 && body.Alive() {
		effect(g, e, Hands, "heal")
		body.Health = min(g.kind.Health, body.Health+1)
	}
	return agent.DoneIf(body.Health == g.kind.Health)
}

func refuseReserve(g *Guard, e *entry) string {
	if cover := e.Order.Cover; cover != 0 && g.env.Agents.Ledger.Slot(cover).Generation != e.Order.CoverGeneration {
		return "someone has taken that cover since he chose it"
	}
	return ""
}
