package guard

import (
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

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
	target dependence
	refuse func(*Guard, *entry) string // optional
	start  func(*Guard, *entry)        // optional
	run    func(*Guard, *entry) progress
	// stopTime is the least that a cancel takes. One that owns the mover also waits for him to halt.
	stopTime int64
}

// dependence is how a task depends on the thief's being tracked.
type dependence uint8

const (
	atAdmission dependence = iota + 1 // the target is then pinned
	throughout                        // losing it cancels the instance
)

// executors is set in init because some of them register orders, which refers back to it.
var executors [taskCount]executor

func init() {
	type uses = []Resource
	executors = [...]executor{
		TaskMove:    {needs: uses{Mover}, refuse: refuseMove, start: startMove, run: runMove, stopTime: 1},
		TaskPursue:  {needs: uses{Mover}, target: throughout, refuse: refuseMove, start: startMove, run: runMove, stopTime: 1},
		TaskFace:    {needs: uses{Mover, Animation}, run: runFace, stopTime: 1},
		TaskLook:    {needs: uses{Mover, Animation}, start: startLook, run: runLook, stopTime: 2},
		TaskMenace:  {needs: uses{Mover}, run: runMenace, stopTime: 1},
		TaskSwing:   {needs: uses{Mover, Weapon, Animation}, target: atAdmission, refuse: refuseSwing, start: startSwing, run: runSwing, stopTime: 5},
		TaskParry:   {needs: uses{Weapon, Animation}, refuse: refuseParry, run: runParry, stopTime: 2},
		TaskReel:    {needs: uses{Animation}, run: runReel, stopTime: 1},
		TaskRecover: {needs: uses{Animation, Hands}, run: runRecover, stopTime: 10},
		TaskReserve: {refuse: refuseReserve, run: func(*Guard, *entry) progress { return ongoing }},
		TaskShout:   {needs: uses{Hands}, refuse: refuseShout, start: startShout, run: runTimed, stopTime: 1},
		TaskRing:    {needs: uses{Animation, Hands}, refuse: refuseRing, run: runRing, stopTime: 4},
		TaskRestock: {needs: uses{Animation, Hands}, run: runRestock, stopTime: 4},
		TaskReload:  {needs: uses{Weapon, Animation, Hands}, refuse: refuseReload, run: runReload, stopTime: 4},
		TaskDraw:    {needs: uses{Weapon, Animation}, target: throughout, refuse: refuseDraw, run: runWatching, stopTime: 3},
		TaskAim:     {needs: uses{Mover, Weapon, Animation}, target: throughout, refuse: refuseDraw, start: startAim, run: runAim, stopTime: 3},
		TaskLoose:   {needs: uses{Weapon, Animation}, refuse: refuseLoose, start: startLoose, run: runTimed, stopTime: 1},
		TaskBoard:   {needs: uses{Mover}, refuse: refuseBoard, start: startMove, run: runBoard, stopTime: 1},
		TaskHold:    {needs: uses{Mover}, run: runHold, stopTime: 1},
		TaskWinch:   {needs: uses{Hands}, refuse: refuseWinch, run: runWinch, stopTime: 3},
		TaskRelight: handWork("relight", "there is no lamp within reach", (*Guard).lampAtHand, (*Guard).relight),
		TaskTend:    handWork("tend", "there is nobody lying within reach", (*Guard).bodyAtHand, (*Guard).tend),
		TaskRummage: handWork("rummage", "there is no hiding place within reach", (*Guard).hideoutAtHand, (*Guard).rummage),
	}
}

func runTimed(g *Guard, e *entry) progress { return overIf(g.elapsed(e) >= e.Order.Ticks) }

func runFace(g *Guard, e *entry) progress {
	g.turnTowards(e.Order.Place)
	return runTimed(g, e)
}

// startLook centres the sweep where he faces or, for a sentry on duty, where his post does.
func startLook(g *Guard, _ *entry) {
	g.Motion.Ahead = g.Body().Facing
	if g.Mode() == Patrol && len(g.post.Route) == 0 {
		g.Motion.Ahead = g.post.Facing
	}
}

// runLook sweeps his gaze to one side, to the other and back.
func runLook(g *Guard, e *entry) progress {
	phase := geom.Angle(g.elapsed(e) << 16 / max(1, e.Order.Ticks))
	offset := geom.Angle(phase.Vec(geom.Length(e.Order.Sweep)).Y)
	g.Body().Facing = g.Body().Facing.Turn(g.Motion.Ahead+offset, alertTurn)
	return runTimed(g, e)
}

func runReel(g *Guard, _ *entry) progress {
	if g.Facts().Tracking.Value {
		g.turnTowards(g.Facts().LastKnown.Value.Pos)
	}
	return overIf(!g.Facts().Staggered.Value)
}

func runRecover(g *Guard, e *entry) progress {
	const timePerPoint = 2 * world.Second
	body := g.Body()
	if g.elapsed(e)%timePerPoint == timePerPoint-1 && body.Alive() {
		g.effect(e, Hands, "heal")
		body.Health = min(g.kind.Health, body.Health+1)
	}
	return overIf(body.Health == g.kind.Health)
}

func refuseReserve(g *Guard, e *entry) string {
	if cover := e.Order.Cover; cover != 0 && g.env.Ledger.Slot(cover).Generation != e.Order.CoverGeneration {
		return "someone has taken that cover since he chose it"
	}
	return ""
}
