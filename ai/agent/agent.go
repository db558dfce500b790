package agent

import (
	"path"
	"slices"

	"offguard/ai/action"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/random"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// Agent is the runtime's part of one agent. Embed it in the game's own struct, whose
// exported fields are then its state too: they are saved, restored and copied with it.
type Agent[C, O any] struct {
	rt   *Runtime[C, O]
	self C
	// While busy is false it has no mail, query, hold or delay, so acting need not look at them.
	busy     bool
	answered bool // a query of its executors' has been, on this tick

	State[C] `json:"-"` // saved apart, so that the game's fields cannot hide its own

	kind  *kind[C]
	board blackboard.AnyBoard
	probe bt.Probe
	plan  answer // to the mind's query
}

// State is all that the runtime knows of one agent. Read it freely, and change only Random.
type State[C any] struct {
	Identity Identity
	Removed  bool   `json:",omitempty"`
	Down     string `json:",omitempty"` // see [Config.Down]
	Fault    string `json:",omitempty"` // the error that stopped its mind, if one did
	Random   random.Stream

	Mind     mind.State[C, ModeID, string] // a plan here is only its summary
	Decided  trace.ID                      `json:",omitempty"` // the newest event when its last round ended
	Mail     Mail
	Hold     Hold      `json:",omitzero"`
	Delays   Delays    `json:",omitzero"`
	Forcings []Forcing `json:",omitempty"`
}

// Identity is what outlasts a rebuild.
type Identity struct {
	ID        action.AgentID    // its place among the agents, and its account in the ledger
	Resources action.ResourceID // the first of its own; the rest follow in the order of [Config.Resources]
	Name      string
	Instance  uint32 // changes when it is rebuilt
	Kind      string
}

func (a *Agent[C, O]) embedded() *Agent[C, O] { return a } //nolint:unused // called through a type constraint

// Self returns the game's agent that embeds this one.
func (a *Agent[C, O]) Self() C { return a.self }

// Runtime returns the runtime that it was added to.
func (a *Agent[C, O]) Runtime() *Runtime[C, O] { return a.rt }

// Shared returns [Config.Shared] or, in a clone, its copy.
func (a *Agent[C, O]) Shared() any { return a.rt.config.Shared }

// Name is its name in the trace.
func (a *Agent[C, O]) Name() string { return a.Identity.Name }

// Kind returns its kind, which the caller must not change.
func (a *Agent[C, O]) Kind() *Kind[C] { return a.kind.Kind }

// Now returns the tick.
func (a *Agent[C, O]) Now() int64 { return a.rt.now }

// Log returns the log through which to read its facts.
func (a *Agent[C, O]) Log() *trace.Log { return a.rt.log }

// Stamp describes a write of one of its facts now.
func (a *Agent[C, O]) Stamp(source string) blackboard.Stamp {
	return blackboard.Stamp{Source: source, Tick: a.rt.now, Log: a.rt.log}
}

// Perceive begins a chain of causes with something that it has seen or felt. The facts that are written next follow from it.
func (a *Agent[C, O]) Perceive(what string) { a.root(trace.Perceive, what) }

// TimePassed is [Agent.Perceive] for a time that has run out.
func (a *Agent[C, O]) TimePassed(what string) { a.root(trace.Timer, what) }

func (a *Agent[C, O]) root(kind trace.Kind, reason string) {
	if event := a.rt.log.Root(kind); event != nil {
		event.Reason = reason
	}
}

// Blackboard returns its board, or nil if it has none.
func (a *Agent[C, O]) Blackboard() blackboard.AnyBoard { return a.board }

// Probe returns what each of its nodes last did, while the log is recording. It is no part of the state.
func (a *Agent[C, O]) Probe() *bt.Probe { return &a.probe }

// Commands lists its entries in the ledger. They are valid until the ledger next changes.
func (a *Agent[C, O]) Commands() []action.Entry[O] { return a.rt.Ledger.Entries[a.Identity.ID] }

// Resource returns its own of one of [Config.Resources], or zero if there is no such name.
func (a *Agent[C, O]) Resource(name string) action.ResourceID {
	if i := slices.Index(a.rt.config.Resources, name); i >= 0 {
		return a.Identity.Resources + action.ResourceID(i)
	}
	return 0
}

// ExecutorOf names the executor of an entry.
func (a *Agent[C, O]) ExecutorOf(e *action.Entry[O]) string {
	return a.rt.executors.all[e.Executor].Name
}

// Doing returns its running instance of an executor, or nil.
func (a *Agent[C, O]) Doing(executor string) *action.Entry[O] {
	return a.find(func(e *action.Entry[O]) bool { return e.Phase == action.Running && a.ExecutorOf(e) == executor })
}

// StuckCancel returns an instance of its whose cancel has timed out, or nil.
func (a *Agent[C, O]) StuckCancel() *action.Entry[O] {
	return a.find(func(e *action.Entry[O]) bool { return e.Phase == action.Faulted })
}

func (a *Agent[C, O]) find(wanted func(*action.Entry[O]) bool) *action.Entry[O] {
	entries := a.Commands()
	for i := range entries {
		if wanted(&entries[i]) {
			return &entries[i]
		}
	}
	return nil
}

// Mode returns its present mode or, while it has none, its last.
func (a *Agent[C, O]) Mode() ModeID { return a.Mind.Mode.State }

func (a *Agent[C, O]) mode() *Mode[C] { return &a.kind.Modes[a.Mode()] }

// ModePath names one of its modes with its group, such as "combat/engage". It is "" if its kind has none.
func (a *Agent[C, O]) ModePath(mode ModeID) string {
	if a.kind.scheduler == nil {
		return ""
	}
	return a.kind.scheduler.Modes().Path(mode)
}

// NextMode returns the mode that it will enter once its actions have stopped, if it is waiting to.
func (a *Agent[C, O]) NextMode() (ModeID, bool) {
	if a.kind.scheduler == nil {
		return 0, false
	}
	return a.kind.scheduler.Modes().Heading(&a.Mind.Mode)
}

// Options returns the utility option of each of its modes.
func (a *Agent[C, O]) Options() []utility.Option[C] {
	if a.kind.scheduler == nil {
		return nil
	}
	return a.kind.scheduler.Options()
}

// Activity names what it is doing: its running leaf, with its machine's state if it has one.
func (a *Agent[C, O]) Activity() string {
	for _, tree := range [...]bt.Instance[C]{a.Mind.Fallback, a.Mind.Tree} {
		leaf, running := RunningLeaf(tree)
		if !running {
			continue
		}
		nodes := tree.Tree().Nodes()
		for id := leaf; id != bt.NoNode; id = nodes[id].Parent {
			if state := tree.MachineState(id); state != "" && nodes[id].Written == 0 && id > 0 { // it is the whole tree
				return path.Base(state)
			} else if state != "" {
				return nodes[id].Name + ": " + path.Base(state)
			}
		}
		return nodes[leaf].Name
	}
	return ""
}

// RunningLeaf returns the last of a tree's entered nodes, if it has any.
func RunningLeaf[C any](tree bt.Instance[C]) (leaf bt.NodeID, running bool) {
	for id := range tree.Active() {
		leaf, running = id, true
	}
	return leaf, running
}
