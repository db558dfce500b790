package dryrun

import (
	"fmt"
	"io"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// actor is the agent of a dry run. It plays every leaf, and narrates each tick.
type actor struct {
	*Rehearsal
	log      trace.Log
	lines    []string           // the readable trace of this tick
	told     int                // how many of this tick's events are in lines
	answered map[bt.NodeID]bool // the conditions that have been asked
	keys     map[string]any     // what has been written to the script's keys
}

// perform is the tick of every scripted leaf.
func (a *actor) perform(call *bt.Call) bt.Status {
	id := placeOf(call.Name())
	leaf := a.tree.Nodes()[id]
	status := a.entryFor(leaf).on(call.Now())
	a.catchUp()
	if !a.answered[id] { // a condition's later answers are events, if they change
		a.answered[id] = leaf.Kind == bt.KindCondition
		a.lines = append(a.lines, Returned(leaf.Name, leaf.Kind, bt.Result{Status: status}))
	}
	return status
}

// catchUp narrates the new events, and gives them their nodes' real names.
func (a *actor) catchUp() {
	for ; a.told < len(a.log.Events); a.told++ {
		event := &a.log.Events[a.told]
		path := Path(a.tree, placeOf(event.Node))
		event.Node, event.Reason, event.Source = a.withNames(event.Node), a.withNames(event.Reason), a.withNames(event.Source)
		if !Explained(event, a.log.Events) {
			a.lines = append(a.lines, Line(event, path))
		}
	}
}

// write finishes a tick's readable trace.
func (a *actor) write(w io.Writer, tick int64) error {
	a.catchUp()
	for _, line := range a.lines {
		if _, err := fmt.Fprintf(w, "Tick %d  %s\n", tick, line); err != nil {
			return err
		}
	}
	return nil
}
