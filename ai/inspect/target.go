// Package inspect is what a debugger reads: views of agents as plain data, their
// trace, and the one wording of its events. Reading changes nothing.
//
// A game offers a [Target]. The other interfaces here are extras that it may
// offer too. Packages why, history, timeline and breakpoint work on these views.
package inspect

import (
	"io/fs"
	"iter"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// Target is a running game's agents. Each goes by its name in the trace.
type Target interface {
	// Now returns the last tick that has run.
	Now() int64
	// TickRate returns the number of ticks in a second.
	TickRate() int64
	// Agents yields their names, always in the same order.
	Agents() iter.Seq[string]
	// Glance is the cheap part of Inspect. It reports false if there is no such agent.
	Glance(name string) (Summary, bool)
	// Inspect returns a view that is valid until the next tick, or nil if there is no such agent.
	Inspect(name string) *Agent
	// Events returns the trace that is kept, oldest first. After a seek it includes the recorded future.
	Events() []trace.Event
}

// Clock lets a debugger stop a game and run it a tick at a time.
type Clock interface {
	Paused() bool
	SetPaused(bool)
	// Step runs one tick, paused or not.
	Step() error
}

// Rewinder lets a debugger move about in a recorded run.
type Rewinder interface {
	// Span returns the ticks that GoTo can reach.
	Span() (first, last int64)
	// GoTo shows the run as it was after a tick, and keeps the recorded future.
	GoTo(tick int64) error
	// TakeOver gives up the recorded future.
	TakeOver()
	// Branch changes whenever recorded ticks are given up, so that the same ticks and IDs will come again.
	Branch() int
}

// Meddler lets a debugger do things to one agent. A change that is refused is explained, and does nothing.
type Meddler interface {
	// Faults lists what can be injected.
	Faults(agent string) []Fault
	Inject(agent, fault string) error
	// CanSet reports whether SetFact takes a fact.
	CanSet(agent string, fact Fact) bool
	// SetFact pins a fact at a value or, given "", lets go of it.
	SetFact(agent, fact, value string) error
	// Force makes every condition of a name answer "true" or "false" or, given "", as it likes.
	Force(agent, condition, answer string) error
}

// Fault is something that a [Meddler] can do to an agent.
type Fault struct {
	Name       string // for [Meddler.Inject]
	Label, Tip string
	Pending    bool // it has been injected, and is not over
}

// Tuner lets a debugger change numbers that all agents share.
type Tuner interface {
	Knobs() []Knob
	Tune(knob string, value int) error
}

// Knob is one number of a [Tuner].
type Knob struct {
	Name, Unit     string
	Group, Note    string // a heading for it and its neighbours, and a few words on that
	Min, Max, Step int
	Value, Default int
}

// Trees is the tree files of agents of type C, at one moment. It must be comparable; an [agent.Files] is one.
type Trees[C any] interface {
	Names() []string
	FS() fs.FS
	// Load returns the main tree of a file.
	Load(file string) (*bt.Tree[C], error)
	// Leaves and Options are what trees are built from.
	Leaves() []bt.Node[C]
	Options() bt.Options
}

// Editable lets a debugger edit the trees that agents run.
type Editable[C any] interface {
	// Trees returns the files as they now are.
	Trees() Trees[C]
	// Replace gives a file a new text. Each agent that runs it closes the old tree, and installs the new.
	Replace(file, text string) error
}
