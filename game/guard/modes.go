package guard

import (
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/trace"
)

// Mode is a state of the guard's mode machine. As an event, it asks for that state.
type Mode uint8

// The five modes, each of which runs a tree, and then their two parents.
const (
	Patrol Mode = iota
	Investigate
	Engage
	Search
	Retreat
	Calm
	Combat

	modeCount = Retreat + 1
)

func (m Mode) String() string {
	return [...]string{"patrol", "investigate", "engage", "search", "retreat", "calm", "combat"}[m]
}

// Path names the mode with its parent, such as "combat/engage".
func (m Mode) Path() string { return modes.Path(m) }

// Stage is how far a mode has come.
type Stage uint8

// The stages.
const (
	Planning Stage = iota // entered; its tree is installed on the next round
	Acting
	Leaving // its tree is closed, and its actions are coming to a stop
)

type modeRun = fsm.Run[Mode, Mode]

// modes is set in init because its hooks refer back to it.
var modes *fsm.Machine[*Guard, Mode, Mode]

func init() {
	config := fsm.Config[*Guard, Mode, Mode]{
		Name: "mode",
		States: []fsm.State[*Guard, Mode, Mode]{
			{ID: Calm, Children: modeStates(Patrol, Investigate)},
			{ID: Combat, Children: modeStates(Engage, Search, Retreat), Exit: leaveCombat},
		},
		Trace:   func(g *Guard) *trace.Log { return g.env.log },
		TraceAs: trace.Mode,
	}
	for _, from := range []Mode{Calm, Combat} {
		for to := range modeCount {
			gate := func(g *Guard) bool { return g.wantedMode() == to }
			config.Transitions = append(config.Transitions, fsm.Transition[*Guard, Mode, Mode]{From: from, On: to, To: to, Guard: gate})
		}
	}
	modes = fsm.MustNew(config)
}

func modeStates(ids ...Mode) (states []fsm.State[*Guard, Mode, Mode]) {
	for _, id := range ids {
		states = append(states, fsm.State[*Guard, Mode, Mode]{ID: id, Enter: enterMode, Leave: leaveMode})
	}
	return states
}

// wantedMode is the guard's order of priorities.
func (g *Guard) wantedMode() Mode {
	switch facts := g.Facts(); {
	case facts.Wounded.Value:
		return Retreat
	case facts.Tracking.Value:
		return Engage
	case facts.LastKnown.Value.Known && facts.LastKnown.Version != g.Work.DroppedHunt:
		return Search
	case g.hasLead():
		return Investigate
	default:
		return Patrol
	}
}

func (g *Guard) hasLead() bool {
	lead := &g.Facts().Lead
	return lead.Value.Known && lead.Version != g.Work.DroppedLead
}

// motive says why the guard wants a mode, and makes the fact behind that the cause of what follows.
func (g *Guard) motive(wanted Mode) string {
	facts, log := g.Facts(), g.env.log
	switch {
	case wanted == Retreat:
		facts.Wounded.Read(log)
		return "badly hurt"
	case g.Mode.State == Retreat:
		facts.Wounded.Read(log)
		return "recovered"
	case wanted == Engage && facts.Tracking.Read(log) && g.Senses.Spotting.Struck:
		return "struck by the player"
	case wanted == Engage:
		return "spotted the player"
	case wanted == Search:
		facts.Tracking.Read(log)
		return "lost sight of the player"
	case wanted == Patrol:
		log.Because(g.Work.GaveUp)
		return "found nothing"
	}
	facts.Lead.Read(log)
	switch facts.Lead.Source {
	case bySight:
		return "glimpsed something"
	case byTouch:
		return "was bumped"
	default:
		return "heard " + facts.Lead.Source
	}
}

func enterMode(g *Guard, _ *modeRun) {
	g.ModeInstance++
	g.Stage, g.Entered = Planning, g.env.log.Cause()
	g.Tree, g.Work.TakenLead = bt.Instance[*Guard]{}, 0
}

// leaveMode lets the mode go once all that it started has stopped.
func leaveMode(g *Guard, _ *modeRun) bool { return g.env.Ledger.Settled(g.Agent) }

// leaveCombat forgets which places were searched.
func leaveCombat(g *Guard, _ *modeRun) { clear(g.Work.Checked[:]) }

// InCombat reports whether the guard is in one of the combat modes.
func (g *Guard) InCombat() bool { return modes.In(&g.Mode, Combat) }

// NextMode returns the mode that the guard will enter once his actions have stopped, if he is waiting to.
func (g *Guard) NextMode() (Mode, bool) { return modes.Heading(&g.Mode) }
