package inspect

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// Summary is what an agent's label says.
type Summary struct {
	Name     string // in the trace, such as "guard3"
	Title    string // such as "Archer 3"
	Tag      string // the shortest thing that tells it from others, such as "3"
	Mode     string // with its group, such as "combat/engage"
	Activity string // its running leaf or state
	Interval int    // the ticks between its rounds
	Fallen   bool   // it is out of action
}

// Agent is one agent at the end of a tick. Whatever it does not have is left empty.
type Agent struct {
	Summary
	Kind   string // such as "archer, version 1"
	Remark string // a sentence on what it knows
	Where  string // such as "3 tiles off"

	Halted    Reason // why it has no rounds
	Hindrance Reason // why only its fallback tree can run

	Modes []Mode
	Stage mind.Stage
	Plan  Plan

	Tree     Tree     // the one that is installed or, until one is, its mode's authored tree
	Fallback Tree     // runs while the other cannot
	Authored []Tree   // those written for its modes
	File     string   // the tree file of its present mode
	Machine  *Machine // one that does all its mode's work: in place of Tree, or as the whole of it
	Probe    *bt.Probe
	Forcings []Forcing

	Facts    []Fact
	Snapshot uint64

	Resources  []Resource // its own, and then pools
	Commands   []Command
	Identities []Detail
}

// Reason is a few words on why something is so. The zero value means that it is not so.
type Reason struct {
	Text  string
	Event trace.ID // that made it so, if that is known
}

// Detail is a named value.
type Detail struct{ Name, Value string }

// Mode is one of the modes that utility chooses among.
type Mode struct {
	Path    string // with its group, such as "combat/engage"
	Score   utility.Score
	Factors []utility.Factor
	Unmet   string // the values that made the last factor zero, if they are known
	Active  bool
	Next    bool // it has won, and waits for the old mode's actions to stop
}

// Name leaves out the mode's group.
func (m Mode) Name() string { return path.Base(m.Path) }

// Group names the mode's parent, or is "".
func (m Mode) Group() string {
	if group := path.Dir(m.Path); group != "." {
		return group
	}
	return ""
}

// Plan is what a mode's planner came up with.
type Plan struct {
	Planner    string // such as "GOAP"
	Generation uint32
	Method     string // how the planner went about it
	Steps      []string
	Current    int    // of the steps
	Failure    string // why there is none
}

// Forcing is a debugger's answer to every condition of a name.
type Forcing struct {
	Node   string
	Answer bool
	Event  trace.ID
}

// Machine is an agent's place in a state machine.
type Machine struct {
	Chart fsm.Chart
	State string // "" if it is not running
	// Allows says of each of the chart's links whether its condition holds now. It is nil if that is not known.
	Allows []bool
	// Entering is set while the state's action has yet to be admitted.
	Entering bool

	// Tree has the machine as one of its nodes, if it is not run by itself.
	Tree Tree
	Node bt.NodeID
}

// Command is an entry of the ledger.
type Command struct {
	ID       action.CommandID
	Instance action.InstanceID // zero until it is admitted
	Action   string
	Phase    action.Phase
	Since    int64
	Event    trace.ID // that put it in its phase
}

// CommandOf reads an entry.
func CommandOf[O any](e *action.Entry[O]) Command {
	return Command{e.Command, e.Instance, e.Action, e.Phase, e.Since, e.Event}
}

// Owner names the instance as the trace does, such as "Chase#17".
func (c Command) Owner() string { return fmt.Sprintf("%s#%d", c.Action, c.Instance) }

// Resource is one resource as an agent sees it.
type Resource struct {
	Name       string // without the agent's name, such as "mover"
	Generation uint32
	Owner      Command // the agent's instance that holds it; zero if none does
	Waiter     Command // the agent's command that waits for it; likewise
	// A pool, which all agents share, has a capacity.
	Capacity, InUse int
	Queue, Place    int // its length, and the waiter's place in it from 1
}

// ResourceName turns the trace's name for a resource, such as "guard3/mover" or "well 2", into a [Resource]'s: mover, or well.
func ResourceName(traced string) string {
	name := path.Base(traced)
	if pool, isSlot := strings.CutSuffix(strings.TrimRightFunc(name, unicode.IsDigit), " "); isSlot {
		return pool
	}
	return name
}

// ResourceOf reads one of a ledger's resources for an agent. Any slot of a pool stands for the pool.
func ResourceOf[O any](l *action.Ledger[O], agent action.AgentID, id action.ResourceID) Resource {
	r, first, last := Resource{Name: ResourceName(l.Slot(id).Name), Generation: l.Slot(id).Generation}, id, id
	pool := l.Pool(id)
	if pool != nil {
		first, last, r.Capacity, r.Queue = pool.First, pool.First+action.ResourceID(pool.Capacity-1), pool.Capacity, len(pool.Queue)
	}
	for slot := first; pool != nil && slot <= last; slot++ {
		if l.Slot(slot).Owner != 0 {
			r.InUse++
		}
	}
	for i := range l.Entries[agent] {
		e := &l.Entries[agent][i]
		switch need := slices.IndexFunc(e.Needs[:], func(id action.ResourceID) bool { return id >= first && id <= last }); {
		case need < 0:
		case e.Phase.Holding():
			r.Owner, r.Generation = CommandOf(e), l.Slot(e.Needs[need]).Generation
		case e.Phase.Waiting() && r.Waiter.ID == 0:
			r.Waiter = CommandOf(e)
		}
	}
	if pool != nil {
		r.Place = 1 + slices.Index(pool.Queue, action.Ticket{Agent: agent, Command: r.Waiter.ID})
	}
	return r
}

// Unable says why the agent cannot act at all, or can run only its fallback tree.
func (a *Agent) Unable() Reason { return cmp.Or(a.Halted, a.Hindrance) }

// ActiveMode returns the mode that the agent is in, or nil.
func (a *Agent) ActiveMode() *Mode { return find(a.Modes, func(m Mode) bool { return m.Active }) }

// NextMode returns the mode that it will enter once its actions have stopped, or nil.
func (a *Agent) NextMode() *Mode { return find(a.Modes, func(m Mode) bool { return m.Next }) }

// Forced returns what overrules the conditions of a name, or nil.
func (a *Agent) Forced(node string) *Forcing {
	return find(a.Forcings, func(f Forcing) bool { return f.Node == node })
}

// Fact returns the fact that has a name, or nil.
func (a *Agent) Fact(name string) *Fact {
	return find(a.Facts, func(f Fact) bool { return f.Name == name })
}

// Trees lists all that the agent has, the present one first.
func (a *Agent) Trees() []Tree {
	trees := slices.Concat([]Tree{a.Tree}, a.Authored, []Tree{a.Fallback})
	return slices.DeleteFunc(trees, func(t Tree) bool { return t.Nodes == nil })
}

// Hosted returns the innermost machine that is running as a leaf or, failing that, the first in its trees. It may be nil.
func (a *Agent) Hosted() (found *Machine) {
	for m := range a.Machines() {
		if found == nil || m.State != "" && (found.State == "" || found.Tree.Hash == m.Tree.Hash) {
			found = m
		}
	}
	return found
}

// Machines yields each machine in each of its trees.
func (a *Agent) Machines() iter.Seq[*Machine] {
	return func(yield func(*Machine) bool) {
		for _, t := range a.Trees() {
			for id := range bt.NodeID(len(t.Nodes)) {
				if m := t.Machine(id); m != nil && !yield(m) {
					return
				}
			}
		}
	}
}

func find[T any](list []T, wanted func(T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return &list[i]
	}
	return nil
}
