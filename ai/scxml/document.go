package scxml

import (
	"iter"
	"slices"
	"time"

	"offguard/ai/btxml"
)

// Document is a machine file as plain data. An editor changes its fields, and writes it back with [Document.Text].
type Document struct {
	File    string // for errors
	Name    string // "" for the file's base name
	Initial string // "" for the first state
	Data    []Datum
	States  []State
	Origin
}

// Origin is where something was written, and the comments that stand before it.
type Origin struct {
	Line  int
	Notes []string
}

// Datum is a variable, which takes the value of Expr whenever the machine starts.
// If Expr is a plain value, a tree that uses the machine as a leaf may give another.
type Datum struct {
	ID, Expr string
	Origin
}

// State is a <state> or a <final>.
type State struct {
	ID      string
	Initial string // one of States; "" for the first
	// Final ends the machine or, inside another state, raises "done" there. With a Failure it fails, for that reason.
	Final   bool
	Failure string

	OnEntry, OnExit []Action
	Work            Work
	Transitions     []Transition
	States          []State
	Origin
}

// HasWork reports whether anything runs while the state is active.
func (s *State) HasWork() bool { return s.Work.Node != nil || s.Work.Src != "" }

// Work is what runs while a state is active: a leaf or a tree that is written in place, a file, or neither.
type Work struct {
	Node *btxml.Element
	Src  string
	Origin
}

// Transition leads out of the state that has it.
type Transition struct {
	Event    string // names, separated by spaces; "" if it needs none
	Cond     string
	Target   string // "" if it only acts
	Internal bool   // a state is not exited on the way to its own descendant
	Actions  []Action
	Origin
}

// Takes reports whether the transition listens for an event.
func (t *Transition) Takes(event string) bool {
	return slices.ContainsFunc(descriptors(t.Event), func(descriptor string) bool { return matches(descriptor, event) })
}

// Action is done at once. Exactly one of Script, Event and Leaf is set.
type Action struct {
	Script   string
	Location string // if set, Script is the expression that is assigned to it
	Event    string
	Delay    time.Duration // before the event; only on entering a state, whose exit cancels it
	Leaf     *btxml.Element
	Origin
}

// All yields every state, parents first, with its parent or nil.
func (d *Document) All() iter.Seq2[*State, *State] {
	return func(yield func(s, parent *State) bool) { walk(d.States, nil, yield) }
}

func walk(states []State, parent *State, yield func(s, parent *State) bool) bool {
	for i := range states {
		if !yield(&states[i], parent) || !walk(states[i].States, &states[i], yield) {
			return false
		}
	}
	return true
}

// Find returns the state that has an ID, and its parent. Either may be nil.
func (d *Document) Find(id string) (s, parent *State) {
	for s, parent := range d.All() {
		if s.ID == id {
			return s, parent
		}
	}
	return nil, nil
}

// IDs lists the states, parents first.
func (d *Document) IDs() (ids []string) {
	for s := range d.All() {
		ids = append(ids, s.ID)
	}
	return ids
}

// Within returns the list of a state's children, and the ID of the initial one as it is written. A nil parent is the machine.
func (d *Document) Within(parent *State) (states *[]State, initial *string) {
	if parent == nil {
		return &d.States, &d.Initial
	}
	return &parent.States, &parent.Initial
}

// First returns the child of a state, or of the machine, that is entered with it. It is nil if there is none.
func (d *Document) First(parent *State) *State {
	states, initial := d.Within(parent)
	if i := slices.IndexFunc(*states, func(s State) bool { return *initial == "" || s.ID == *initial }); i >= 0 {
		return &(*states)[i]
	}
	return nil
}

// Rename changes a state's ID wherever a target or an initial state names it.
func (d *Document) Rename(old, id string) {
	rename := func(name *string) {
		if *name == old {
			*name = id
		}
	}
	rename(&d.Initial)
	for s := range d.All() {
		rename(&s.ID)
		rename(&s.Initial)
		for i := range s.Transitions {
			rename(&s.Transitions[i].Target)
		}
	}
}

// Move makes a state the last inside another, which must not be inside it. If there is no such other, it goes to the top.
func (d *Document) Move(id, into string) {
	s, _ := d.Find(id)
	moved := *s
	d.detach(id)
	parent, _ := d.Find(into)
	states, _ := d.Within(parent)
	*states = append(*states, moved)
}

func (d *Document) detach(id string) {
	_, parent := d.Find(id)
	states, initial := d.Within(parent)
	if *states = slices.DeleteFunc(*states, func(s State) bool { return s.ID == id }); *initial == id {
		*initial = ""
	}
}

// Remove deletes a state, those inside it, and the transitions that lead to them.
func (d *Document) Remove(id string) {
	d.detach(id)
	left := d.IDs()
	for s := range d.All() {
		s.Transitions = slices.DeleteFunc(s.Transitions, func(t Transition) bool { return t.Target != "" && !slices.Contains(left, t.Target) })
	}
}
