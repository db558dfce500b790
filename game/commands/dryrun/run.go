package dryrun

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// Options are the settings of one run.
type Options struct {
	Ticks  int64
	Seed   uint64    // of the stream that RandomChoice draws from
	Budget int       // the most nodes that a tick may visit; zero is bt.DefaultBudget
	Trace  io.Writer // if set, receives the events as JSON Lines
}

// Run ticks the tree from tick 1 and writes the readable trace to out. What the
// root returns is never an error. An error in a tick ends the run, once that
// tick has been written.
func (r *Rehearsal) Run(out io.Writer, options Options) (err error) {
	var next bt.NodeID
	tree, err := bt.Build(numbered(r.tree.Root(), &next), r.options)
	if err != nil {
		return err
	}
	text, events := bufio.NewWriter(out), bufio.NewWriter(cmp.Or(options.Trace, io.Discard))
	defer func() { err = cmp.Or(err, errors.Join(text.Flush(), events.Flush())) }()

	a := &actor{Rehearsal: r, log: trace.Log{Recording: true}, answered: map[bt.NodeID]bool{}, keys: map[string]any{}}
	runner := bt.Runner[*actor]{Budget: options.Budget, Trace: &a.log}
	instance := tree.NewInstance(options.Seed)
	for tick := int64(1); tick <= options.Ticks; tick++ {
		a.log.Events, a.lines, a.told = a.log.Events[:0], a.lines[:0], 0
		a.log.Begin(tick, r.id)
		result, failed := runner.Tick(instance, a, tick)
		if failed == nil {
			event := a.log.Add(trace.Result)
			event.Status, event.Reason = result.Status.String(), result.Reason
		} else if at, ok := errors.AsType[*bt.Error](failed); ok {
			at.Path = r.withNames(at.Path)
			failed = fmt.Errorf("tick %d: %w", tick, at)
		}
		if err := cmp.Or(a.write(text, tick), trace.WriteJSONLines(events, a.log.Events), failed); err != nil {
			return err
		}
	}
	return nil
}

// numbered names each node after its place, behind a mark that no file can hold. Events carry only
// names, which need not be unique, and the readable trace needs to know the node.
func numbered(n bt.Node[*actor], next *bt.NodeID) bt.Node[*actor] {
	n = n.Named(mark + strconv.Itoa(int(*next)))
	*next++
	children := n.Children()
	for i, child := range children {
		children[i] = numbered(child, next)
	}
	return n.Of(children...)
}

const mark = "\x00"

var numberedName = regexp.MustCompile(mark + `\d+`)

// placeOf is the node that a numbered name stands for.
func placeOf(name string) bt.NodeID {
	place, _ := strconv.Atoi(strings.TrimPrefix(name, mark)) // an event without a node is about the root
	return bt.NodeID(place)
}

// withNames puts the nodes' real names back into text.
func (r *Rehearsal) withNames(text string) string {
	return numberedName.ReplaceAllStringFunc(text, func(name string) string { return r.tree.Nodes()[placeOf(name)].Name })
}
