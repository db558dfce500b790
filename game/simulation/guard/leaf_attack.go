package guard

import (
	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/trace"
	"offguard/levels/geom"
)

// AttackState is a state of the melee attack.
type AttackState string

// The states of the attack.
const (
	Idle        AttackState = "Idle"
	Approaching AttackState = "Approaching"
	Swinging    AttackState = "Swinging"
	Cooldown    AttackState = "Cooldown"
)

type attackEvent string

const (
	inRange   attackEvent = "in range"
	inReach   attackEvent = "in reach"
	swung     attackEvent = "swung"
	recovered attackEvent = "ready"
)

// Attempt is the attack leaf's own data. Each state has at most one command, and cancels it on exit.
type Attempt struct {
	agent.Request
	Failure string
	Waiting bool // he is within reach, but it is another's turn
	Peering bool // he has reached a stale sighting, and is looking about
}

// attacker is what the attack machine's hooks receive.
type attacker struct {
	g *Guard
	*Attempt
	call *bt.Call
}

type attackRun = fsm.Run[AttackState, attackEvent]

var engageRange = bt.Input[geom.Distance]("engage_range").Default(geom.Distance(3 * geom.Tile))

var attackLeaf = register(bt.MachineWith("Attack", attackMachine,
	bt.Ending[attacker, AttackState, attackEvent]{
		Failed: attacker.failure,
		Done:   func(_ attacker, run *attackRun) bool { return run.State == Idle && run.Moves > 0 },
	},
	func(g *Guard, attempt *Attempt, call *bt.Call) attacker { return attacker{g, attempt, call} },
	engageRange,
))

var attackMachine = fsm.MustNew(fsm.Config[attacker, AttackState, attackEvent]{
	Name: "attack",
	States: []fsm.State[attacker, AttackState, attackEvent]{
		{ID: Idle, Update: attacker.awaitChance, Exit: attacker.stop},
		{ID: Approaching, Enter: attacker.approach, Update: attacker.awaitArrival, Exit: attacker.stop},
		{ID: Swinging, Enter: attacker.swing, Update: attacker.awaitSwing, Exit: attacker.stop},
		{ID: Cooldown, Enter: attacker.menace, Update: attacker.awaitWeapon, Exit: attacker.stop},
	},
	Transitions: []fsm.Transition[attacker, AttackState, attackEvent]{
		{From: Idle, On: inRange, To: Approaching},
		{From: Approaching, On: inReach, To: Swinging},
		{From: Swinging, On: swung, To: Cooldown},
		{From: Cooldown, On: recovered, To: Idle},
	},
	Trace: func(a attacker) *trace.Log { return a.g.Log() },
})

func (a attacker) failure(run *attackRun) string {
	const slack = geom.Tile * 3 / 2
	switch {
	case a.Failure != "":
		return a.Failure
	case run.State == Swinging: // the target is pinned until the blow has fallen
		return ""
	case !a.g.Facts().Tracking.Value:
		a.g.Facts().Tracking.Read(a.g.Log())
		return "the target is lost"
	case !a.g.targetWithin(geom.Length(engageRange.Get(a.call)) + slack):
		a.g.Facts().LastKnown.Read(a.g.Log())
		return "the target got away"
	default:
		return ""
	}
}

func (a attacker) weaponReady() bool { return a.g.Now() >= a.g.Arms.Ready }

func (a attacker) awaitChance(run *attackRun) {
	if a.weaponReady() && a.g.targetWithin(geom.Length(engageRange.Get(a.call))) {
		a.g.Facts().LastKnown.Read(a.g.Log())
		run.Raise(inRange)
	} else if a.Command == 0 {
		a.menace(run)
	}
}

func (a attacker) approach(*attackRun) {
	a.Peering, a.Waiting = false, false
	a.issue("Approach", TaskPursue, Order{Pace: Run, Within: geom.Tile})
}

func (a attacker) awaitArrival(run *attackRun) {
	switch {
	case a.g.Arms.freeTurn() != 0 && (a.Waiting && a.g.Arms.keepsPlace() || a.g.Arms.canIntercept()):
		a.g.Arms.noteTurn()
		run.Raise(inReach)
	case a.Waiting && !a.g.Arms.keepsPlace():
		a.g.Facts().LastKnown.Read(a.g.Log())
		a.stop(run)
		a.approach(run)
	case a.Waiting:
		a.g.Arms.queue()
	case a.g.Arms.freeTurn() == 0 && a.g.Arms.canStrike() && !a.Peering:
		a.g.Arms.noteTurn()
		a.stop(run)
		a.Waiting = true
		a.issue(awaitTurn, TaskMenace, Order{})
	case a.Peering && a.g.sightingIsFresh():
		a.g.Facts().LastKnown.Read(a.g.Log())
		a.stop(run)
		a.approach(run)
	case !a.finished("the target is unreachable"):
	case !a.g.sightingIsFresh():
		a.Peering = true
		a.issue("Peer", TaskLook, Order{Ticks: trackingTime, Sweep: 80 * geom.Degree})
	case a.g.Arms.canStrike():
		run.Raise(inReach)
	default:
		a.approach(run)
	}
}

// awaitTurn names the command with which he keeps his distance while another swings.
const awaitTurn = "AwaitTurn"

func (a attacker) swing(*attackRun) { a.issue("Swing", TaskSwing, a.g.Arms.swingOrder()) }

func (a attacker) awaitSwing(run *attackRun) {
	if a.finished("the swing was refused") {
		run.Raise(swung)
	}
}

func (a attacker) menace(*attackRun) { a.issue("Menace", TaskMenace, Order{}) }

func (a attacker) awaitWeapon(run *attackRun) {
	if a.weaponReady() {
		a.g.TimePassed("his weapon is ready again")
		run.Raise(recovered)
	}
}

func (a attacker) issue(name string, task Task, order Order) {
	a.Command = a.g.Issue(a.call, name, task, order.decidedBy(a.g))
}

func (a attacker) stop(*attackRun) {
	a.g.Cancel(a.Command)
	a.Command = 0
}

// finished reports whether the state's command has succeeded. If it has failed, so has the attack.
func (a attacker) finished(failure string) bool {
	status := a.g.Poll(a.call, a.Command)
	if status == bt.Failure {
		a.Failure = failure
	}
	return status == bt.Success
}
