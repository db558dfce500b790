package guard

import (
	"offguard/ai/action"
	"offguard/ai/fsm"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// HoundState is a state of the hound's machine.
type HoundState string

// Instinct is a hound's place in its machine.
type Instinct struct {
	Run  fsm.Run[HoundState, houndEvent]
	Link mind.Link
}

type houndEvent string

const (
	done   houndEvent = "done"
	failed houndEvent = "failed"
)

var houndActions = mind.Adapter[*Guard, Order, HoundState, houndEvent]{
	Ledger: func(g *Guard) (*action.Ledger[Order], action.AgentID) { return g.env.Ledger, g.Agent },
	Link:   func(g *Guard) *mind.Link { return &g.Hound.Link },
	Now:    (*Guard).now,
	Done:   done, Failed: failed,
}

func houndState(id HoundState, order func(*Guard) Order) fsm.State[*Guard, HoundState, houndEvent] {
	return houndActions.State(id, func(g *Guard) action.CommandID { return g.submit(string(id), order(g)) })
}

func inMode(mode Mode) func(*Guard) bool {
	return func(g *Guard) bool { return g.Mode() == mode }
}

func onTheTrail(g *Guard) bool {
	g.Facts().Lead.Read(g.env.log)
	return (g.Mode() == Investigate || g.Mode() == Search) && (g.hasLead() || g.isHunting())
}

func mayLunge(g *Guard) bool {
	g.Facts().LastKnown.Read(g.env.log)
	return g.canStrike() && g.freeTurn() != 0
}

// cast looks about for the trail, unless there is something in view to stare at.
func cast(g *Guard) Order {
	if facts := g.Facts(); facts.Visible.Value && facts.Suspicious.Value {
		return Order{Task: TaskFace, Ticks: 3 * world.Second, Place: facts.Glimpse.Value.Pos}
	}
	return Order{Task: TaskLook, Ticks: 3 * world.Second, Sweep: 120 * geom.Degree}
}

type houndTransition = fsm.Transition[*Guard, HoundState, houndEvent]

// houndMachine is the standalone configuration: each state registers its own action.
var houndMachine = fsm.MustNew(fsm.Config[*Guard, HoundState, houndEvent]{
	Name: "hound",
	States: []fsm.State[*Guard, HoundState, houndEvent]{
		{ID: "Ready"},
		houndState("Roam", func(g *Guard) Order {
			defer func() { g.Work.Waypoint++ }()
			return Order{Task: TaskMove, Place: g.waypoint()}
		}),
		houndState("Sit", func(*Guard) Order { return Order{Task: TaskLook, Ticks: 2 * world.Second, Sweep: 50 * geom.Degree} }),
		houndState("Track", func(g *Guard) Order {
			return Order{Task: TaskMove, Place: g.takeLead(), Pace: Hurry, Within: geom.Tile / 2}
		}),
		houndState("Cast", cast),
		houndState("Dig", func(g *Guard) Order {
			g.dealWith(takenCover)
			return Order{Task: TaskRummage, Ticks: rummageTime, Place: g.Facts().Hideout.Value.Pos}
		}),
		houndState("Howl", func(g *Guard) Order {
			g.dealWith(fallenMan)
			return Order{Task: TaskShout, Ticks: world.Second}
		}),
		houndState("Bark", func(*Guard) Order { return Order{Task: TaskShout, Ticks: world.Second / 2} }),
		houndState("Chase", func(*Guard) Order { return Order{Task: TaskPursue, Pace: Run, Within: 2 * geom.Tile} }),
		houndState("Lunge", (*Guard).swingOrder),
		houndState("Circle", func(*Guard) Order { return Order{Task: TaskMenace, Ticks: world.Second} }),
		houndState("Growl", func(g *Guard) Order { return Order{Task: TaskMenace, Ticks: g.weaponCooldown()} }),
		houndState("Flee", func(g *Guard) Order { return Order{Task: TaskMove, Place: g.cover(), Pace: Limp} }),
		houndState("Lick", func(*Guard) Order { return Order{Task: TaskRecover} }),
	},
	Automatic: []fsm.Automatic[*Guard, HoundState]{
		{From: "Ready", To: "Roam", When: inMode(Patrol), Condition: "in patrol mode"},
		{From: "Ready", To: "Track", When: onTheTrail, Condition: "on the trail"},
		{From: "Ready", To: "Bark", When: inMode(Engage), Condition: "in engage mode"},
		{From: "Ready", To: "Flee", When: inMode(Retreat), Condition: "in retreat mode"},
		{From: "Circle", To: "Lunge", When: mayLunge, Condition: "may lunge"},
		{From: "Track", To: "Track", When: (*Guard).hasFreshLead, Condition: "has a fresh lead"},
		{From: "Cast", To: "Track", When: (*Guard).hasFreshLead, Condition: "has a fresh lead"},
	},
	Transitions: bothEndings(
		houndTransition{From: "Roam", To: "Sit"}, houndTransition{From: "Sit", To: "Roam"},
		houndTransition{From: "Track", To: "Dig", Guard: func(g *Guard) bool { return g.pending(takenCover) }, Condition: "saw the thief hide"},
		houndTransition{From: "Track", To: "Howl", Guard: func(g *Guard) bool { return g.pending(fallenMan) }, Condition: "saw a body"},
		houndTransition{From: "Track", To: "Cast"}, houndTransition{From: "Dig", To: "Cast"}, houndTransition{From: "Howl", To: "Cast"},
		houndTransition{From: "Cast", To: "Ready", Action: func(g *Guard, _ *fsm.Run[HoundState, houndEvent]) { g.giveUp() }},
		houndTransition{From: "Bark", To: "Chase"},
		houndTransition{From: "Chase", To: "Lunge", Guard: mayLunge, Condition: "may lunge"},
		houndTransition{From: "Chase", To: "Circle", Guard: (*Guard).canStrike, Condition: "within reach"}, houndTransition{From: "Circle", To: "Chase"},
		houndTransition{From: "Chase", To: "Growl"},
		houndTransition{From: "Lunge", To: "Growl"}, houndTransition{From: "Growl", To: "Bark"},
		houndTransition{From: "Flee", To: "Lick"}, houndTransition{From: "Lick", To: "Flee"},
	),
	Trace: func(g *Guard) *trace.Log { return g.env.log },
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

var houndMind = &mind.Standalone[*Guard]{
	Update: func(g *Guard) error {
		if !g.Hound.Run.Active {
			return houndMachine.Start(g, &g.Hound.Run)
		}
		if g.Hound.Run.State == "Circle" {
			g.queue()
		}
		return houndMachine.Update(g, &g.Hound.Run)
	},
	Stop: func(g *Guard, reason string) {
		if !g.Hound.Run.Active {
			return
		}
		if event := g.env.log.Add(trace.Interrupt); event != nil {
			event.Machine, event.From, event.Reason = "hound", string(g.Hound.Run.State), reason
		}
		houndMachine.Stop(g, &g.Hound.Run)
	},
}

// HoundChart returns the shape of the hound's machine.
func HoundChart() fsm.Chart { return houndMachine.Chart() }

// HoundAllows reports whether the condition of one of the links of [HoundChart] holds for a hound.
func (g *Guard) HoundAllows(link int) bool { return houndMachine.Allows(g, link) }
