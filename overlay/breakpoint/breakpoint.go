// Package breakpoint picks out the events that a person wants to stop at.
package breakpoint

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"offguard/ai/trace"
	"offguard/game/guard"
)

// Kind is what a breakpoint waits for.
type Kind string

// The kinds.
const (
	Enter Kind = "enter"
	Exit  Kind = "exit"
	Abort Kind = "abort"
	State Kind = "state" // a machine, or the machine of modes, arrives in a state
	Fact  Kind = "fact"
	Owner Kind = "owner" // a resource gets a new one
	Fault Kind = "fault"
)

// Kinds lists them all.
var Kinds = []Kind{Enter, Exit, Abort, State, Fact, Owner, Fault}

// Faults are the kinds of event that mean that something has gone wrong, injected or not.
var Faults = []trace.Kind{trace.Fault, trace.Stale, trace.Thrash, trace.Error, guard.EventCrash, guard.EventChaos}

// Point is one breakpoint.
type Point struct {
	Kind    Kind
	Agent   string // "" for anyone
	Subject string // the name of a node, a state, a fact or a resource; "" for any
	// Tree and Index single out one of the nodes of that name, unless Tree is "".
	Tree  string
	Index int32
}

// Matches reports whether an event is one that the point waits for.
func (p Point) Matches(e *trace.Event) bool {
	kind, subject := classify(e)
	switch {
	case kind != p.Kind, p.Agent != "" && p.Agent != e.Agent:
		return false
	case p.Tree != "":
		return p.Tree == e.Tree && p.Index == e.Index
	default:
		return p.Subject == "" || fold(p.Subject) == fold(subject) || fold(p.Subject) == fold(path.Base(subject))
	}
}

func classify(e *trace.Event) (Kind, string) {
	switch {
	case e.Kind == trace.Enter || e.Kind == trace.Exit || e.Kind == trace.Abort:
		return Kind(e.Kind), e.Node
	case e.Kind == trace.State || e.Kind == trace.Mode:
		return State, e.To
	case e.Kind == trace.Fact:
		return Fact, e.Fact
	case e.Kind == trace.Acquire || e.Kind == trace.Handoff:
		return Owner, e.Resource
	case slices.Contains(Faults, e.Kind):
		return Fault, string(e.Kind)
	default:
		return "", ""
	}
}

// fold lets the field LastKnown stand for the fact last_known.
func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func (p Point) String() string {
	phrase := map[Kind][2]string{
		Enter: {"any node", " is entered"}, Exit: {"any node", " exits"}, Abort: {"any node", " is aborted"},
		State: {"any state", " is reached"}, Fact: {"any fact", " changes"}, Owner: {"any resource", " changes owner"},
		Fault: {"any fault", " happens"},
	}[p.Kind]
	return cmp.Or(p.Agent, "anyone") + ": " + cmp.Or(p.Subject, phrase[0]) + phrase[1]
}

// Entry is a point in a [Set].
type Entry struct {
	Point
	Off bool
}

// Set is a person's breakpoints, in the order in which they were made.
type Set []Entry

// Has reports whether a point is in the set, on or off.
func (s Set) Has(p Point) bool {
	return slices.ContainsFunc(s, func(e Entry) bool { return e.Point == p })
}

// Toggle adds a point, or removes it if it is there.
func (s *Set) Toggle(p Point) {
	if s.Has(p) {
		*s = slices.DeleteFunc(*s, func(e Entry) bool { return e.Point == p })
	} else {
		*s = append(*s, Entry{Point: p})
	}
}

// Switch turns a point of the set on or off.
func (s Set) Switch(p Point, on bool) {
	for i := range s {
		if s[i].Point == p {
			s[i].Off = !on
		}
	}
}

// Hit returns the first point that is on and matches an event.
func (s Set) Hit(e *trace.Event) (Point, bool) {
	for _, entry := range s {
		if !entry.Off && entry.Matches(e) {
			return entry.Point, true
		}
	}
	return Point{}, false
}

// Stops reports whether an event hits any point.
func (s Set) Stops(e *trace.Event) bool {
	_, hit := s.Hit(e)
	return hit
}
