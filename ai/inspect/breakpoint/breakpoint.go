// Package breakpoint picks out the events that a person wants to stop at.
package breakpoint

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/trace"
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
var Faults = []trace.Kind{trace.Fault, trace.Stale, trace.Thrash, trace.Error, trace.Crash, trace.Chaos}

// Point is one breakpoint.
type Point struct {
	Kind    Kind
	Agent   string // "" for anyone
	Subject string // the name of a node, a state, a fact or a resource; "" for any
	Place   Place  // singles out one of the nodes of that name, unless it is zero
}

// Place tells a node from others of its name, in a way that outlives edits to its tree.
type Place struct {
	File string // "" for a node that was built in Go
	Nth  int    // among the tree's nodes of that name and file, from 1
}

// PlaceOf returns a node's place.
func PlaceOf(nodes []bt.NodeInfo, id bt.NodeID) (place Place) {
	for _, node := range nodes[:id+1] {
		if node.Name == nodes[id].Name && node.Source.File == nodes[id].Source.File {
			place.Nth++
		}
	}
	_, place.File = filepath.Split(nodes[id].Source.File)
	return place
}

// Trees gives the nodes of an event's tree. If it gives nil, any node of the right name matches.
type Trees func(*trace.Event) []bt.NodeInfo

// Matches reports whether an event is one that the point waits for.
func (p Point) Matches(e *trace.Event, trees Trees) bool {
	kind, subject := classify(e)
	switch {
	case kind != p.Kind, p.Agent != "" && p.Agent != e.Agent:
		return false
	case p.Place != Place{}:
		return p.Subject == subject && e.Tree != "" && (trees(e) == nil || p.Place == PlaceOf(trees(e), bt.NodeID(e.Index)))
	default:
		return p.Subject == "" || p.Subject == subject || p.Subject == path.Base(subject)
	}
}

func classify(e *trace.Event) (Kind, string) {
	switch {
	case e.Kind == trace.Enter || e.Kind == trace.Exit || e.Kind == trace.Abort:
		return Kind(e.Kind), e.Node
	case e.Kind == trace.Interrupt && e.Machine != "": // a standalone machine has states where a tree has nodes
		return Abort, e.From
	case e.Kind == trace.State || e.Kind == trace.Mode:
		return State, e.To
	case e.Kind == trace.Fact:
		return Fact, e.Fact
	case e.Kind == trace.Acquire || e.Kind == trace.Handoff:
		return Owner, inspect.ResourceName(e.Resource)
	case slices.Contains(Faults, e.Kind):
		return Fault, string(e.Kind)
	default:
		return "", ""
	}
}

func (p Point) String() string {
	phrase := map[Kind][2]string{
		Enter: {"any node", " is entered"}, Exit: {"any node", " exits"}, Abort: {"any node", " is aborted"},
		State: {"any state", " is reached"}, Fact: {"any fact", " changes"}, Owner: {"any resource", " changes owner"},
		Fault: {"any fault", " happens"},
	}[p.Kind]
	subject := cmp.Or(p.Subject, phrase[0])
	if p.Place.Nth > 1 {
		subject += fmt.Sprint(" no. ", p.Place.Nth)
	}
	if p.Place.File != "" {
		subject += " in " + p.Place.File
	}
	return cmp.Or(p.Agent, "anyone") + ": " + subject + phrase[1]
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
func (s Set) Hit(e *trace.Event, trees Trees) (Point, bool) {
	for _, entry := range s {
		if !entry.Off && entry.Matches(e, trees) {
			return entry.Point, true
		}
	}
	return Point{}, false
}

// Stops reports whether an event hits any point.
func (s Set) Stops(e *trace.Event, trees Trees) bool {
	_, hit := s.Hit(e, trees)
	return hit
}
