// Package fsm runs hierarchical state machines with typed states and events.
//
// A [Machine] is immutable and shared. Each agent has a [Run], which is plain
// data. C is the caller's own type, which every hook receives.
//
// A transition runs in this order: find it, check its guard, exit the old
// states, run its action, enter the new states. Events raised meanwhile wait
// until it is complete, and are dropped if the state that raised them has exited.
//
// To use a machine as a leaf of a behavior tree, see bt.Machine.
package fsm

import (
	"cmp"
	"errors"
	"fmt"

	"offguard/ai/trace"
)

// Config describes a machine. States and events are named with fmt.Sprint.
type Config[C any, S, E comparable] struct {
	Name        string
	States      []State[C, S, E] // the first is the initial state
	Transitions []Transition[C, S, E]
	Automatic   []Automatic[C, S]

	// Names, if set, names the states instead. A parent called "" is left out of its children's paths.
	Names func(S) string
	// Inbox, if set, finds events left for the machine, on a blackboard for instance.
	Inbox func(C) *Mailbox[E]
	// Trace, if set, finds the log for changes of state.
	Trace func(C) *trace.Log
	// TraceAs is the kind of those events. The default is trace.State.
	TraceAs trace.Kind
}

// State is one state. All hooks are optional, and may call [Run.Raise].
type State[C any, S, E comparable] struct {
	ID S
	// Enter fires after the parent's Enter.
	Enter func(C, *Run[S, E])
	// Update fires on each [Machine.Update] while the state is active, after the parent's.
	Update func(C, *Run[S, E])
	// Leave fires when a transition wants to exit the state, and again on each
	// Update until it returns true. Until then the transition is deferred.
	// [Machine.Stop] does not ask.
	Leave func(C, *Run[S, E]) bool
	// Exit fires exactly once for each Enter, before the parent's Exit.
	Exit func(C, *Run[S, E])
	// Children are nested states. Entering this state enters the first of them,
	// unless the transition names another.
	Children []State[C, S, E]
}

// Transition moves the machine when an event arrives. One from a parent applies
// to all its children, after their own. The first whose Guard passes is taken.
type Transition[C any, S, E comparable] struct {
	From   S
	On     E
	To     S
	Guard  func(C) bool        // optional and pure
	Action func(C, *Run[S, E]) // optional; fires between the exits and the enters
	// Condition names the Guard for a debugger, such as "has a turn". Optional.
	Condition string
	Reach     Reach
}

// Reach says which of the active states a transition exits.
type Reach uint8

// The reaches. With any but Stay, a target that is active is exited and entered again.
const (
	Local    Reach = iota // those that are not around the target
	Internal              // also all that are inside From
	External              // and From itself, as in SCXML
	Stay                  // none: it only runs its Action, and To is ignored
)

// Automatic is a transition that needs no event. It is tried after every Start,
// Update and change of state. One from a parent to its own descendant stays
// applicable there, so its When must turn false or it is a cycle.
type Automatic[C any, S comparable] struct {
	From, To S
	When     func(C) bool // pure; nil is always true
	// Condition names When for a debugger. Optional.
	Condition string
	Action    func(C) // optional; fires between the exits and the enters
	Reach     Reach
}

// Machine is a checked, immutable definition.
type Machine[C any, S, E comparable] struct {
	config Config[C, S, E]
	states []state[C, S, E] // parents before children
	edges  []edge[C, S, E]
}

// index is a state's place in Machine.states.
type index int16

const none index = -1

// maxStates keeps every index, and every edge's number, in range.
const maxStates = 1 << 12

type state[C any, S, E comparable] struct {
	State[C, S, E]
	path    string  // such as "combat/engage"
	lineage []index // from the outermost ancestor to the state itself
	edges   []int
}

type edge[C any, S, E comparable] struct {
	Transition[C, S, E]
	automatic bool
	from, to  index
}

// New checks config and returns its machine.
func New[C any, S, E comparable](config Config[C, S, E]) (*Machine[C, S, E], error) {
	if config.TraceAs == "" {
		config.TraceAs = trace.State
	}
	m := &Machine[C, S, E]{config: config}
	err := m.addStates(config.States, "", nil)
	if len(config.States) == 0 {
		err = errors.New("it has no states")
	}
	for _, t := range config.Transitions {
		err = errors.Join(err, m.addEdge(t, false))
	}
	for _, a := range config.Automatic {
		t := Transition[C, S, E]{From: a.From, To: a.To, Guard: a.When, Condition: a.Condition, Reach: a.Reach}
		if action := a.Action; action != nil {
			t.Action = func(c C, _ *Run[S, E]) { action(c) }
		}
		err = errors.Join(err, m.addEdge(t, true))
	}
	if err != nil {
		return nil, fmt.Errorf("machine %s: %w", config.Name, err)
	}
	return m, nil
}

// MustNew is [New] for definitions written in code. It panics on a mistake.
func MustNew[C any, S, E comparable](config Config[C, S, E]) *Machine[C, S, E] {
	m, err := New(config)
	if err != nil {
		panic(err)
	}
	return m
}

func (m *Machine[C, S, E]) addStates(states []State[C, S, E], prefix string, ancestors []index) error {
	for _, s := range states {
		if m.find(s.ID) != none {
			return fmt.Errorf("state %v is defined twice", s.ID)
		}
		if len(m.states) == maxStates {
			return fmt.Errorf("it has more than %d states", maxStates)
		}
		path := prefix + m.Name(s.ID)
		lineage := append(ancestors[:len(ancestors):len(ancestors)], index(len(m.states)))
		m.states = append(m.states, state[C, S, E]{State: s, path: path, lineage: lineage})
		if path != prefix {
			path += "/"
		}
		if err := m.addStates(s.Children, path, lineage); err != nil {
			return err
		}
	}
	return nil
}

func (m *Machine[C, S, E]) addEdge(t Transition[C, S, E], automatic bool) error {
	if t.Reach == Stay {
		t.To = t.From
	}
	from, to := m.find(t.From), m.find(t.To)
	if from == none || to == none {
		return fmt.Errorf("the transition from %v to %v names a state that is not defined", t.From, t.To)
	}
	m.states[from].edges = append(m.states[from].edges, len(m.edges))
	m.edges = append(m.edges, edge[C, S, E]{Transition: t, automatic: automatic, from: from, to: to})
	return nil
}

func (m *Machine[C, S, E]) find(id S) index {
	for i := range m.states {
		if m.states[i].ID == id {
			return index(i)
		}
	}
	return none
}

// Name names a state without its ancestors.
func (m *Machine[C, S, E]) Name(id S) string {
	if m.config.Names != nil {
		return m.config.Names(id)
	}
	return fmt.Sprint(id)
}

// Path names a state with its ancestors, such as "combat/engage".
func (m *Machine[C, S, E]) Path(id S) string {
	if i := m.find(id); i != none {
		return m.states[i].path
	}
	return ""
}

// Chart is a machine's shape, for drawing it.
type Chart struct {
	Name   string
	States []string // paths, parents before children
	Links  []Link
}

// Link is a transition between two of a chart's states. Event is empty if it is automatic.
type Link struct {
	From, To int
	Event    string
	// Condition is "" if the transition has no guard.
	Condition string
	// Part is the place, from 1, of the node that tests the condition among the children of the
	// machine's own node in a tree. It is 0 if no node does.
	Part int `json:",omitempty"`
}

// Chart returns the machine's shape.
func (m *Machine[C, S, E]) Chart() Chart {
	chart := Chart{Name: m.config.Name}
	for i := range m.states {
		chart.States = append(chart.States, m.states[i].path)
	}
	for _, e := range m.edges {
		link := Link{From: int(e.from), To: int(e.to)}
		if !e.automatic {
			link.Event = fmt.Sprint(e.On)
		}
		if e.Guard != nil {
			link.Condition = cmp.Or(e.Condition, "its condition")
		}
		chart.Links = append(chart.Links, link)
	}
	return chart
}

// Allows reports whether the guard of one of the chart's links passes now. One with no guard does.
func (m *Machine[C, S, E]) Allows(c C, link int) bool {
	return m.edges[link].Guard == nil || m.edges[link].Guard(c)
}
