package guard

import (
	"offguard/ai/agent"
	"offguard/ai/fsm"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// HoundState is a state of the hound's machine.
type HoundState string

// HoundRun is a hound's place in its machine.
type HoundRun = fsm.Run[HoundState, houndEvent]

type houndEvent uint8

const (
	done houndEvent = iota
	failed
	freshLead // its senses post this one on its blackboard
)

func (e houndEvent) String() string { return [...]string{"done", "failed", "fresh lead"}[e] }

type houndStateOf = fsm.State[*Guard, HoundState, houndEvent]

func houndState(id HoundState, task Task, order func(*Guard) Order) houndStateOf {
	return choosingState(id, func(g *Guard) (Task, Order) { return task, order(g) })
}

func choosingState(id HoundState, choose func(*Guard) (Task, Order)) houndStateOf {
	return agent.CommandState(id, done, failed, func(g *Guard) (Task, Order) {
		task, order := choose(g)
		return task, order.decidedBy(g)
	})
}

// inLine has a state keep the hound's place in the line for a turn.
func inLine(state houndStateOf) houndStateOf {
	update := state.Update
	state.Update = func(g *Guard, run *HoundRun) {
		g.Arms.queue()
		update(g, run)
	}
	return state
}

func hasFreshLead(g *Guard) bool { return g.Agenda.hasFreshLead() }

func inMode(mode Mode) func(*Guard) bool {
	return func(g *Guard) bool { return g.Mode() == mode }
}

func onTheTrail(g *Guard) bool {
	g.Facts().Lead.Read(g.Log())
	return (g.Mode() == Investigate || g.Mode() == Search) && (g.Agenda.hasLead() || g.Agenda.isHunting())
}

func mayLunge(g *Guard) bool {
	g.Facts().LastKnown.Read(g.Log())
	return g.Arms.canStrike() && g.Arms.freeTurn() != 0
}

// cast looks about for the trail, unless there is something in view to stare at.
func cast(g *Guard) (Task, Order) {
	if facts := g.Facts(); facts.Visible.Value && facts.Suspicious.Value {
		return TaskFace, Order{Ticks: 3 * world.Second, Place: facts.Glimpse.Value.Pos}
	}
	return TaskLook, Order{Ticks: 3 * world.Second, Sweep: 120 * geom.Degree}
}

type houndTransition = fsm.Transition[*Guard, HoundState, houndEvent]

// houndMachine is the standalone configuration: each state registers its own action.
var houndMachine = fsm.MustNew(fsm.Config[*Guard, HoundState, houndEvent]{
	Name: "hound",
	States: []houndStateOf{
		{ID: "Ready"},
		houndState("Roam", TaskMove, func(g *Guard) Order {
			defer func() { g.Agenda.Waypoint++ }()
			return Order{Place: g.Agenda.nextWaypoint()}
		}),
		houndState("Sit", TaskLook, func(*Guard) Order { return Order{Ticks: 2 * world.Second, Sweep: 50 * geom.Degree} }),
		houndState("Track", TaskMove, func(g *Guard) Order {
			return Order{Place: g.Agenda.takeLead(), Pace: Hurry, Within: geom.Tile / 2}
		}),
		choosingState("Cast", cast),
		houndState("Dig", TaskRummage, func(g *Guard) Order {
			g.Agenda.dealWith(takenCover)
			return Order{Ticks: rummageTime, Place: g.Facts().Hideout.Value.Pos}
		}),
		houndState("Howl", TaskShout, func(g *Guard) Order {
			g.Agenda.dealWith(fallenMan)
			return Order{Ticks: world.Second}
		}),
		houndState("Bark", TaskShout, func(*Guard) Order { return Order{Ticks: world.Second / 2} }),
		houndState("Chase", TaskPursue, func(*Guard) Order { return Order{Pace: Run, Within: 2 * geom.Tile} }),
		houndState("Lunge", TaskSwing, func(g *Guard) Order { return g.Arms.swingOrder() }),
		inLine(houndState("Circle", TaskMenace, func(*Guard) Order { return Order{Ticks: world.Second} })),
		houndState("Growl", TaskMenace, func(g *Guard) Order { return Order{Ticks: g.Arms.cooldown()} }),
		houndState("Flee", TaskMove, func(g *Guard) Order { return Order{Place: bestCover(g), Pace: Limp} }),
		houndState("Lick", TaskRecover, func(*Guard) Order { return Order{} }),
	},
	Automatic: []fsm.Automatic[*Guard, HoundState]{
		{From: "Ready", To: "Roam", When: inMode(Patrol), Condition: "in patrol mode"},
		{From: "Ready", To: "Track", When: onTheTrail, Condition: "on the trail"},
		{From: "Ready", To: "Bark", When: inMode(Engage), Condition: "in engage mode"},
		{From: "Ready", To: "Flee", When: inMode(Retreat), Condition: "in retreat mode"},
		{From: "Circle", To: "Lunge", When: mayLunge, Condition: "may lunge"},
		{From: "Cast", To: "Track", When: hasFreshLead, Condition: "has a fresh lead"},
	},
	Transitions: append(bothEndings(
		houndTransition{From: "Roam", To: "Sit"}, houndTransition{From: "Sit", To: "Roam"},
		houndTransition{From: "Track", To: "Dig", Guard: func(g *Guard) bool { return g.Agenda.pending(takenCover) }, Condition: "saw the thief hide"},
		houndTransition{From: "Track", To: "Howl", Guard: func(g *Guard) bool { return g.Agenda.pending(fallenMan) }, Condition: "saw a body"},
		houndTransition{From: "Track", To: "Cast"}, houndTransition{From: "Dig", To: "Cast"}, houndTransition{From: "Howl", To: "Cast"},
		houndTransition{From: "Cast", To: "Ready", Action: func(g *Guard, _ *HoundRun) { g.Agenda.giveUp() }},
		houndTransition{From: "Bark", To: "Chase"},
		houndTransition{From: "Chase", To: "Lunge", Guard: mayLunge, Condition: "may lunge"},
		houndTransition{From: "Chase", To: "Circle", Guard: func(g *Guard) bool { return g.Arms.canStrike() }, Condition: "within reach"}, houndTransition{From: "Circle", To: "Chase"},
		houndTransition{From: "Chase", To: "Growl"},
		houndTransition{From: "Lunge", To: "Growl"}, houndTransition{From: "Growl", To: "Bark"},
		houndTransition{From: "Flee", To: "Lick"}, houndTransition{From: "Lick", To: "Flee"},
	), houndTransition{From: "Track", On: freshLead, To: "Track", Guard: hasFreshLead, Condition: "has a fresh lead"}),
	Inbox: func(g *Guard) *fsm.Mailbox[houndEvent] { return &g.Facts().News },
	Trace: func(g *Guard) *trace.Log { return g.Log() },
})

// bothEndings makes each transition fire whether the action is done or has failed: a hound just carries on.
func bothEndings(transitions ...houndTransition) (both []houndTransition) {
	for _, t := range transitions {
		for _, t.On = range []houndEvent{done, failed} {
			both = append(both, t)
		}
	}
	return both
}

var houndMind = agent.NewMachine(houndMachine, func(g *Guard) *HoundRun { return g.Hound })
