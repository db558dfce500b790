package guard

import (
	"offguard/ai/action"
	"offguard/game/geom"
	"offguard/game/world"
)

type entry = action.Entry[Order]

// progress is what an executor has to report after a tick.
type progress struct {
	over    bool
	failure string
}

var ongoing progress

func overIf(done bool) progress { return progress{over: done} }

// executor carries out one task. It has effects only while its instance owns what it needs.
type executor struct {
	needs  []Resource
	refuse func(*Guard) string  // optional
	start  func(*Guard, *entry) // optional
	run    func(*Guard, *entry) progress
	// stopTime is the least that a cancel takes. One that owns the mover also waits for him to halt.
	stopTime int64
}

var executors = [...]executor{
	TaskMove:    {needs: []Resource{Mover}, start: startMove, run: runMove, stopTime: 1},
	TaskPursue:  {needs: []Resource{Mover}, refuse: refuseUntracked, start: startMove, run: runMove, stopTime: 1},
	TaskFace:    {needs: []Resource{Mover, Animation}, run: runFace, stopTime: 1},
	TaskLook:    {needs: []Resource{Mover, Animation}, start: startLook, run: runLook, stopTime: 2},
	TaskMenace:  {needs: []Resource{Mover}, run: runMenace, stopTime: 1},
	TaskSwing:   {needs: []Resource{Mover, Weapon, Animation}, refuse: refuseSwing, start: startSwing, run: runSwing, stopTime: 5},
	TaskReel:    {needs: []Resource{Mover, Animation}, run: runReel, stopTime: 1},
	TaskRecover: {needs: []Resource{Animation, Hands}, run: runRecover, stopTime: 10},
}

// Act admits the guard's commands and runs his executors, those that are stopping too.
func (g *Guard) Act() {
	ledger, log := g.env.Ledger, g.env.log
	log.Begin(g.now(), g.name)
	ledger.Admit(g.Agent, g.now(), (*host)(g))
	// Backwards, because an instance that has stopped leaves the list.
	for i := len(g.Commands()) - 1; i >= 0; i-- {
		e := &g.Commands()[i]
		log.Because(e.Event)
		switch x := &executors[e.Order.Task]; {
		case e.Phase == action.Running:
			if p := x.run(g, e); p.over {
				ledger.Finish(g.Agent, e.Instance, p.failure)
			}
		case e.Phase.Stopping():
			halted := g.Owner(Mover) != e || g.halt()
			if halted && g.elapsed(e) >= x.stopTime {
				ledger.Stopped(g.Agent, e.Instance)
			}
		}
	}
}

// host is the guard as the ledger sees him.
type host Guard

func (h *host) Refuse(e *entry) string {
	if refuse := executors[e.Order.Task].refuse; refuse != nil {
		return refuse((*Guard)(h))
	}
	return ""
}

func (h *host) Start(e *entry) {
	if start := executors[e.Order.Task].start; start != nil {
		start((*Guard)(h), e)
	}
}

// Doing returns the running instance of a task, or nil.
func (g *Guard) Doing(task Task) *action.Entry[Order] {
	for i := range g.Commands() {
		if e := &g.Commands()[i]; e.Order.Task == task && e.Phase == action.Running {
			return e
		}
	}
	return nil
}

func (g *Guard) elapsed(e *entry) int64 { return g.now() - e.Since }

func refuseUntracked(g *Guard) string {
	if !g.Facts().Tracking.Value {
		return "the target is lost"
	}
	return ""
}

// Turning speeds, per tick.
const (
	calmTurn  = 4 * geom.Degree
	alertTurn = 10 * geom.Degree
)

func (g *Guard) turnTowards(p geom.Vec) {
	body, rate := g.Body(), calmTurn
	if g.Mode.State != Patrol && g.Mode.State != Investigate {
		rate = alertTurn
	}
	if p != body.Pos {
		body.Facing = body.Facing.Turn(p.Sub(body.Pos).Angle(), rate)
	}
}

func runFace(g *Guard, e *entry) progress {
	g.turnTowards(e.Order.Place)
	return overIf(g.elapsed(e) >= e.Order.Ticks)
}

// startLook centres the sweep where he faces or, for a sentry on duty, where his post does.
func startLook(g *Guard, _ *entry) {
	g.Motion.Ahead = g.Body().Facing
	if g.Mode.State == Patrol && len(g.post.Route) == 0 {
		g.Motion.Ahead = g.post.Facing
	}
}

// runLook sweeps his gaze to one side, to the other and back.
func runLook(g *Guard, e *entry) progress {
	phase := geom.Angle(g.elapsed(e) << 16 / max(1, e.Order.Ticks))
	offset := geom.Angle(phase.Vec(geom.Length(e.Order.Sweep)).Y)
	g.Body().Facing = g.Body().Facing.Turn(g.Motion.Ahead+offset, alertTurn)
	return overIf(g.elapsed(e) >= e.Order.Ticks)
}

func runReel(g *Guard, _ *entry) progress {
	g.turnTowards(g.Facts().LastKnown.Value.Pos)
	return overIf(!g.Facts().Staggered.Value)
}

func runRecover(g *Guard, e *entry) progress {
	const timePerPoint = 2 * world.Second
	body := g.Body()
	if g.elapsed(e)%timePerPoint == timePerPoint-1 {
		body.Health = min(MaxHealth, body.Health+1)
	}
	return overIf(body.Health == MaxHealth)
}
