package dryrun

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/suggest"
)

// tickRate is the number of ticks in a second of a dry run.
const tickRate = 60

// Rehearsal is a tree whose leaves follow a script.
type Rehearsal struct {
	// Warnings name the script's entries that the tree does not use, and the nodes that can only be guessed at.
	Warnings []error

	id        string
	tree      *bt.Tree[*actor]
	options   bt.Options
	script    *Script
	byName    map[string]*entry
	scripted  map[string]btxml.Leaf // by ID
	strangers []string              // the decorators and control nodes that are only declared
}

// New joins a document's main tree to a script. A leaf follows the entry for
// its name, or else for its ID, and it is an error to have neither.
func New(document *btxml.Document, script *Script) (*Rehearsal, error) {
	r := &Rehearsal{script: script, byName: map[string]*entry{}, scripted: map[string]btxml.Leaf{}, options: bt.Options{TickRate: tickRate}}
	for i := range script.entries {
		e := &script.entries[i]
		if e.key != nil {
			r.options.Keys = append(r.options.Keys, e.key)
		} else {
			r.byName[e.name] = e
		}
	}
	var standIns []bt.Node[*actor]
	for _, leaf := range document.Leaves() {
		if leaf.Kind == bt.KindDecorator || leaf.Kind == bt.KindControl {
			r.strangers = append(r.strangers, leaf.ID)
		}
		leaf.Ports = nil
		r.scripted[leaf.ID], standIns = leaf, append(standIns, btxml.StandIn(leaf, (*actor).perform))
	}
	trees, err := btxml.Describe(document, standIns...)
	if err != nil {
		return nil, err
	}
	if r.id, err = document.Main(); err != nil {
		return nil, err
	}
	room := bt.MaxNodes
	r.tree, err = bt.Build(r.withStandIns(trees[r.id], &room), r.options)
	if errors.Is(err, bt.ErrUnwrittenKey) {
		return nil, fmt.Errorf("%w\nScripted leaves write no keys. Give it a value in the script, as in \"{key}\": 500", err)
	}
	if err != nil {
		return nil, err
	}
	if err := r.checkScript(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Rehearsal) entryFor(n bt.NodeInfo) *entry { return cmp.Or(r.byName[n.Name], r.byName[n.ID]) }

// Nodes describes the tree as it will run.
func (r *Rehearsal) Nodes() []bt.NodeInfo { return r.tree.Nodes() }

// withStandIns unbinds the scripted leaves, which may then have any ports and any
// keys. One of no stated kind is an instant, unless its entry has it running.
// It stops when there is no more room, where Build will stop too.
func (r *Rehearsal) withStandIns(n bt.Node[*actor], room *int) bt.Node[*actor] {
	if *room--; *room < 0 {
		return n
	}
	children := n.Children()
	for i, child := range children {
		children[i] = r.withStandIns(child, room)
	}
	if leaf, ok := r.scripted[n.ID()]; ok && n.Kind() != bt.KindSubTree {
		e := r.entryFor(bt.NodeInfo{ID: n.ID(), Name: n.Name()})
		if leaf.Kind == 0 && e != nil && !slices.Contains(e.results, bt.Running) {
			leaf.Kind = bt.KindInstant
		}
		scripts := slices.DeleteFunc(n.Bindings(), func(b bt.Binding) bool { return !bt.IsAttribute(b.Name()) })
		n = btxml.StandIn(leaf, (*actor).perform).Named(n.Name()).At(n.Source()).With(scripts...)
	}
	return n.Of(children...)
}

// checkScript reports every leaf that the script does not cover, or covers wrongly.
func (r *Rehearsal) checkScript() error {
	var mistakes []error
	var names []string
	used, checked := map[*entry]bool{}, map[[2]string]bool{}
	for _, n := range r.tree.Nodes() {
		if _, scripted := r.scripted[n.ID]; !scripted || n.Kind == bt.KindSubTree || checked[[2]string{n.ID, n.Name}] {
			continue
		}
		if checked[[2]string{n.ID, n.Name}] = true; slices.Contains(r.strangers, n.ID) {
			r.Warnings = append(r.Warnings, fmt.Errorf("%s: the code of %s is another program's, so here it runs as a Sequence does", n.Source, n.ID))
			continue
		}
		names = append(names, n.Name, n.ID)
		e := r.entryFor(n)
		used[e] = true
		if e == nil {
			mistakes = append(mistakes, r.missing(n))
		} else if i := slices.Index(e.results, bt.Running); i >= 0 && n.Kind != bt.KindAction {
			mistakes = append(mistakes, r.script.errorAt(e.line,
				"%q has R for tick %d, but the %s leaf at %s is never running; use S or F", e.name, i+1, n.Kind, n.Source))
		}
	}
	for i := range r.script.entries {
		e := &r.script.entries[i]
		if e.key == nil && !used[e] && !slices.Contains(names, e.name) {
			r.Warnings = append(r.Warnings, r.script.errorAt(e.line, "%q matches no scripted leaf%s", e.name, suggest.Hint(e.name, names)))
		}
	}
	if len(mistakes) == 0 {
		return nil
	}
	return errors.Join(append(mistakes, r.Warnings...)...)
}

func (r *Rehearsal) missing(n bt.NodeInfo) error {
	leaf := fmt.Sprintf("%q", n.ID)
	if n.Name != n.ID {
		leaf = fmt.Sprintf("%q or %q", n.Name, n.ID)
	}
	var builtins []string
	for _, builtin := range bt.Builtins[*actor]() {
		builtins = append(builtins, builtin.ID())
	}
	return fmt.Errorf("%s: %s has no results for the leaf %s%s", n.Source, r.script.file, leaf, suggest.Hint(n.ID, builtins))
}
