package dryrun

import (
	"fmt"
	"io"
	"slices"
	"strings"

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
}

// perform is the tick of every scripted leaf.
func (a *actor) perform(call *bt.Call) bt.Status {
	id := placeOf(call.Name())
	leaf := a.tree.Nodes()[id]
	status := a.entryFor(leaf).on(call.Now())
	a.catchUp()
	if leaf.Kind != bt.KindCondition {
		a.say("%s -> %s", leaf.Name, capital(status.String()))
	} else if !a.answered[id] { // later answers are events, if they change
		a.answered[id] = true
		a.say("%s: %t", leaf.Name, status == bt.Success)
	}
	return status
}

func (a *actor) say(format string, args ...any) {
	a.lines = append(a.lines, fmt.Sprintf(format, args...))
}

// catchUp narrates the new events, and gives them their nodes' real names.
func (a *actor) catchUp() {
	for ; a.told < len(a.log.Events); a.told++ {
		event := &a.log.Events[a.told]
		path := a.path(placeOf(event.Node))
		event.Node, event.Reason = a.withNames(event.Node), a.withNames(event.Reason)
		a.narrate(event, path)
	}
}

func (a *actor) narrate(event *trace.Event, path string) {
	reason := ""
	if event.Reason != "" {
		reason = ": " + event.Reason
	}
	switch event.Kind {
	case trace.Enter:
		a.say("Enter %s", path)
	case trace.Exit:
		a.say("Exit %s (%s%s)", path, capital(event.Status), reason)
	case trace.Abort:
		a.say("Abort %s", path)
	case trace.Condition:
		a.say("%s: %s -> %s", event.Node, event.From, event.To)
	case trace.Interrupt:
		// A condition's change has a line already, and explains the aborts that follow.
		if !slices.ContainsFunc(a.log.Events, func(e trace.Event) bool { return e.ID == event.Cause && e.Kind == trace.Condition }) {
			a.say("Interrupt %s%s", path, reason)
		}
	case trace.Thrash:
		a.say("Warning: %s is thrashing%s", path, reason)
	case trace.Result:
		a.say("Result: %s", capital(event.Status))
	default:
		a.say("%s %s%s", capital(string(event.Kind)), path, reason)
	}
}

// path leaves out the root's name, which would start every line.
func (a *actor) path(id bt.NodeID) string {
	return strings.TrimPrefix(a.tree.Path(id), a.tree.Path(0)+"/")
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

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
