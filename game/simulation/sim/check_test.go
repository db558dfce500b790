package sim

import (
	"slices"
	"strings"
	"testing"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// watched is a run of the ferry level, with no rule broken yet.
type watched struct {
	*Sim
	t       *testing.T
	checker *Checker
}

func watch(t *testing.T) watched {
	level, err := levels.Open("ferry")
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(level, Options{Trace: true})
	if err != nil {
		t.Fatal(err)
	}
	return watched{s, t, NewChecker(s)}
}

// until runs up to an event, and returns it with the events of its tick, which the checker has not seen yet.
func (w watched) until(kind trace.Kind) (*trace.Event, []trace.Event) {
	for range 60 * world.Second {
		if err := w.Step(world.Input{}); err != nil {
			w.t.Fatal(err)
		}
		events := slices.Clone(w.Events())
		if i := slices.IndexFunc(events, func(e trace.Event) bool { return e.Kind == kind }); i >= 0 {
			return &events[i], events
		}
		if found := w.checker.Check(events); len(found) > 0 {
			w.t.Fatalf("before any rule was broken: %v", found)
		}
	}
	w.t.Fatalf("there was no %s event", kind)
	return nil, nil
}

func (w watched) author(e *trace.Event) *guard.Guard {
	return w.Guards[slices.IndexFunc(w.Guards, func(g *guard.Guard) bool { return g.Name() == e.Agent })]
}

func (w watched) moverSlot(e *trace.Event) *action.Slot {
	return &w.Agents().Ledger.Slots[w.author(e).Resource("mover")-1]
}

type events = []trace.Event

func changed(e *trace.Event, change func(*trace.Event)) trace.Event {
	other := *e
	change(&other)
	return other
}

// breaches each take the tick of a real event, and doctor its events or the state after it.
var breaches = map[string]struct {
	at     trace.Kind
	want   string
	doctor func(w watched, e *trace.Event, tick events) events
}{
	"two owners in the trace": {trace.Acquire, "has two owners", func(_ watched, e *trace.Event, tick events) events {
		return append(tick, changed(e, func(e *trace.Event) { e.Owner = "Rival#99" }))
	}},
	"two owners in the ledger": {trace.Handoff, "whose owner is instance", func(w watched, e *trace.Event, tick events) events {
		agent, rival := w.author(e).Identity.ID, *w.author(e).Owner(guard.Mover)
		rival.Instance += 1000
		w.Agents().Ledger.Entries[agent] = append(w.Agents().Ledger.Entries[agent], rival)
		return tick
	}},
	"a release by a non-owner": {trace.Release, "which it did not own", func(_ watched, e *trace.Event, tick events) events {
		e.Owner = "Rival#99"
		return tick
	}},
	"an effect from a non-owner": {trace.Effect, "without being its running owner", func(_ watched, e *trace.Event, tick events) events {
		e.Owner = "Rival#99"
		return tick
	}},
	"an effect from an owner that is being cancelled": {trace.Effect, "without being its running owner", func(_ watched, e *trace.Event, tick events) events {
		return append(tick, changed(e, func(e *trace.Event) { e.Kind = trace.Cancel }), *e)
	}},
	"an unclosed Enter": {trace.Exit, "Enters unclosed", func(_ watched, e *trace.Event, tick events) events {
		e.Kind = trace.Condition
		return tick
	}},
	"an Enter closed twice": {trace.Exit, "which was not entered", func(_ watched, e *trace.Event, tick events) events {
		return append(tick, changed(e, func(e *trace.Event) { e.Kind = trace.Abort }))
	}},
	"an Exit of the wrong node": {trace.Exit, "which was not entered", func(_ watched, e *trace.Event, tick events) events {
		e.Node = "Another"
		return tick
	}},
	"a resource kept by an instance that has ended": {trace.Handoff, "which has ended", func(w watched, e *trace.Event, tick events) events {
		w.Agents().Ledger.Entries[w.author(e).Identity.ID] = nil
		return tick
	}},
	"an instance that no leaf waits for": {trace.Handoff, "has leaked", func(w watched, e *trace.Event, tick events) events {
		w.author(e).Hold = agent.Hold{}
		return tick
	}},
	"a release that the trace does not show": {trace.Release, "the trace and the ledger", func(_ watched, e *trace.Event, tick events) events {
		e.Kind = trace.Condition
		return tick
	}},
	"a result applied twice": {trace.Done, "a stale result was applied", func(_ watched, e *trace.Event, tick events) events {
		return append(tick, *e)
	}},
	"a result applied after a cancel": {trace.Done, "a stale result was applied", func(_ watched, e *trace.Event, tick events) events {
		done := *e
		e.Kind = trace.Cancel
		return append(tick, done)
	}},
	"a stale plan adopted": {mind.EventAdopt, "adopted a stale plan", func(_ watched, e *trace.Event, tick events) events {
		return slices.Insert(tick, 0, changed(e, func(e *trace.Event) { e.Kind, e.Action = trace.Stale, mind.PlanQuery }))
	}},
	"a handoff after a release": {trace.Handoff, "when it was handed over", func(_ watched, e *trace.Event, tick events) events {
		return slices.Insert(tick, 0, changed(e, func(e *trace.Event) { e.Kind, e.Owner = trace.Release, e.From }))
	}},
	"a tick without an owner across a handoff": {trace.Handoff, "does not own his mover", func(w watched, e *trace.Event, tick events) events {
		w.moverSlot(e).Owner = 0
		return tick
	}},
	"movement without an owner": {trace.Handoff, "nothing owns his mover", func(w watched, e *trace.Event, tick events) events {
		w.moverSlot(e).Owner, w.author(e).Body().Velocity = 0, geom.Vec{X: 1}
		return tick
	}},
	"a deleted guard on his feet": {trace.Enter, "was deleted, but is about again", func(w watched, e *trace.Event, tick events) events {
		w.author(e).Body().Gone = true
		return tick
	}},
	"a body in a wall": {trace.Enter, "inside something solid", func(w watched, e *trace.Event, tick events) events {
		w.author(e).Body().Pos = geom.Centre(-1, 0)
		return tick
	}},
	"a rider in the water": {trace.Enter, "has fallen off", func(w watched, _ *trace.Event, tick events) events {
		w.World.Bodies[world.ThiefBody].Riding = 1
		return tick
	}},
}

func TestTheCheckerCatchesEachBrokenRule(t *testing.T) {
	for name, breach := range breaches {
		t.Run(name, func(t *testing.T) {
			w := watch(t)
			e, tick := w.until(breach.at)
			if found := strings.Join(w.checker.Check(breach.doctor(w, e, tick)), "\n"); !strings.Contains(found, breach.want) {
				t.Errorf("it found %q, want %q", found, breach.want)
			}
		})
	}
}

func TestTheCheckerCatchesAGuardWhoStallsUnlessHeReportsAFault(t *testing.T) {
	const stallTime = 20 * world.Second
	for fault, caught := range map[string]bool{"": true, "a broken leaf": false} {
		w := watch(t)
		stalled := w.Guards[0]
		stalled.Fault = fault
		stalled.DelayAdmissions(2 * stallTime) // his commands are never looked at
		var found []string
		for range stallTime + world.Second {
			if err := w.Step(world.Input{}); err != nil {
				t.Fatal(err)
			}
			found = append(found, w.checker.Check(w.Events())...)
		}
		if got := len(found) == 1 && strings.Contains(found[0], stalled.Name()+" has made no progress"); got != caught || len(found) > 1 {
			t.Errorf("with the fault %q it found %q", fault, found)
		}
	}
}
