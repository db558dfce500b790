package bt

import (
	"fmt"
	"reflect"
	"slices"

	"offguard/ai/trace"
)

// probedTrees is how many of an agent's trees a Probe remembers.
const probedTrees = 8

// Probe remembers what each node last did for one agent, in the few trees that
// it ran most recently. It is not part of its state: a [Runner] with a Probe
// decides, and numbers its events, exactly as one without. The zero value is ready.
type Probe struct {
	// Facts points to the agent's struct of blackboard entries. A fact that a leaf
	// reads through the Runner's Trace is reported under the name of its field.
	Facts any

	trees []probedTree // the latest first
}

type probedTree struct {
	hash    string
	reports []Report
	shared  bool // with a clone, so it is copied before it is written
}

// Report is what one node last did.
type Report struct {
	Status Status // of its last tick; zero if it has had none
	Tick   int64  // when that was
	Reason string // from [Call.Fail] or [Call.Wait]

	Aborts    int      // how often it has been aborted
	AbortedAt int64    // the tick of the last of those
	Abort     trace.ID // and its event

	Ports []Reading // those that it has read or written
	Facts []Reading // those that it has read
	Names []Reading // those that its scripts have used, other than the scripts that run afterwards
}

// Reading is the value that a port or a fact had when a node last used it.
type Reading struct {
	Name    string
	Tick    int64
	Changed trace.ID // the event that gave a fact that value

	value any // a pointer, so that a new value overwrites the old without allocating
}

// Value returns a copy of the value.
func (r Reading) Value() any { return reflect.ValueOf(r.value).Elem().Interface() }

// String gives the name and the value, which is written as in a tree file if it can be.
func (r Reading) String() string {
	value := r.Value()
	if _, speaks := value.(fmt.Stringer); !speaks {
		if text, err := Format(value); err == nil {
			return r.Name + " = " + text
		}
	}
	return fmt.Sprint(r.Name, " = ", value)
}

// Report returns what a node last did, in the tree that has this [Tree.Hash].
// Its slices are valid until the next tick. A nil Probe has only empty reports.
func (p *Probe) Report(tree string, id NodeID) Report {
	if p != nil {
		if i := p.find(tree); i >= 0 {
			return p.trees[i].reports[id]
		}
	}
	return Report{}
}

// Clone returns an independent copy without Facts, for rewinding. It is cheap:
// a tree's reports are copied only when one of the two is next written.
func (p *Probe) Clone() Probe {
	for i := range p.trees {
		p.trees[i].shared = true
	}
	return Probe{trees: slices.Clone(p.trees)}
}

// Empty reports whether it has no reports.
func (p *Probe) Empty() bool { return len(p.trees) == 0 }

func (p *Probe) find(hash string) int {
	return slices.IndexFunc(p.trees, func(t probedTree) bool { return t.hash == hash })
}

// open returns a tree's reports for writing.
func (p *Probe) open(s *shape) []Report {
	i := p.find(s.hash)
	if i < 0 {
		p.trees = append(p.trees[:min(len(p.trees), probedTrees-1)], probedTree{hash: s.hash, reports: make([]Report, len(s.infos))})
		i = len(p.trees) - 1
	}
	tree := p.trees[i]
	if tree.shared {
		tree.reports, tree.shared = slices.Clone(tree.reports), false
		for j := range tree.reports {
			report := &tree.reports[j]
			report.Ports, report.Facts = cloneReadings(report.Ports), cloneReadings(report.Facts)
			report.Names = cloneReadings(report.Names)
		}
	}
	copy(p.trees[1:], p.trees[:i])
	p.trees[0] = tree
	return tree.reports
}

func cloneReadings(readings []Reading) []Reading {
	readings = slices.Clone(readings)
	for i := range readings {
		source := readings[i].value
		readings[i].value = nil
		readings[i].keep(source)
	}
	return readings
}

// keep copies the value that source points to.
func (r *Reading) keep(source any) {
	value := reflect.ValueOf(source).Elem()
	if r.value == nil {
		r.value = reflect.New(value.Type()).Interface()
	}
	reflect.ValueOf(r.value).Elem().Set(value)
}
