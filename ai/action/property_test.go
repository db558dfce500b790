package action_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/action"
	"offguard/ai/trace"
)

// replay follows the owners through the trace alone.
type replay struct {
	owners      map[string]string
	generations map[string]uint32
	open        map[uint64]bool // instances that were admitted and have not ended
}

func (r *replay) apply(t *rapid.T, e trace.Event) {
	before, after := e.From, e.Owner
	switch e.Kind {
	case trace.Acquire, trace.Handoff:
		r.generations[e.Resource]++
	case trace.Release:
		before, after = e.Owner, ""
	case trace.Admit, trace.Done, trace.Cancelled:
		if r.open[e.Instance] == (e.Kind == trace.Admit) {
			t.Fatalf("an instance began or ended twice: %+v", e)
		}
		r.open[e.Instance] = e.Kind == trace.Admit
		return
	default:
		return
	}
	if r.owners[e.Resource] != before || r.generations[e.Resource] != e.Generation {
		t.Fatalf("%+v while the owner is %q", e, r.owners[e.Resource])
	}
	r.owners[e.Resource] = after
}

func (r *replay) check(t *rapid.T, w *world) {
	for _, e := range w.log.Events {
		r.apply(t, e)
	}
	w.log.Events = nil
	w.wantTrace()
	for id := mover; id <= cover; id++ {
		name := w.Slot(id).Name
		w.wantOwner(id, r.owners[name], r.generations[name])
	}
	for _, entries := range w.Entries {
		if !slices.IsSortedFunc(entries, func(a, b entry) int { return cmp.Compare(a.Command, b.Command) }) {
			t.Fatalf("the entries are out of order: %+v", entries)
		}
	}
}

func TestAnyOperationsLeaveOneOwnerNoLeakAndATraceThatGivesTheSlots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld(t)
		r := replay{map[string]string{}, map[string]uint32{}, map[uint64]bool{}}
		for step := range 150 {
			operate(t, w, fmt.Sprint("Job", step))
			r.check(t, w)
		}
		w.Dismiss(ada)
		w.Dismiss(bo)
		r.check(t, w)
		for instance, open := range r.open {
			if open {
				t.Fatalf("instance %d never ended", instance)
			}
		}
	})
}

// operate aims a random call at one of an agent's entries, or at identities that may be gone or another's.
func operate(t *rapid.T, w *world, name string) {
	agent := rapid.SampledFrom([]action.AgentID{ada, bo}).Draw(t, "agent")
	stray := rapid.Uint64Range(0, uint64(w.LastCommand)).Draw(t, "stray")
	targets := append(slices.Clone(w.Entries[agent]), entry{Command: action.CommandID(stray), Instance: action.InstanceID(stray)})
	e := rapid.SampledFrom(targets).Draw(t, "entry")
	operations := []func(){
		func() {
			w.ask(agent, name, rapid.SliceOfN(rapid.SampledFrom([]action.ResourceID{mover, hands, cover}), 0, 4).Draw(t, "needs")...)
		},
		func() { w.tick(rapid.Int64Range(1, timeout).Draw(t, "ticks")) },
		func() { w.Cancel(agent, e.Command, w.now) },
		func() { w.Handoff(agent, e.Instance, w.now, name, 0) },
		func() { w.Invalidate(agent, e.Instance, w.now, "lost") },
		func() { w.Stopped(agent, e.Instance) },
		func() { w.Finish(agent, e.Instance, rapid.SampledFrom([]string{"", "blocked"}).Draw(t, "failure")) },
		func() { w.Poll(agent, e.Command) },
		func() { w.target++ },
		func() { w.Dismiss(agent) },
	}
	operations[rapid.IntRange(0, len(operations)-1).Draw(t, "operation")]()
}
