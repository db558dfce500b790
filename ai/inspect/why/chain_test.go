package why_test

import (
	"strings"
	"testing"

	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// retreat is a guard who is hurt as he approaches.
func retreat() inspect.Events {
	events := inspect.Events{
		{Tick: 412, Agent: "player", Kind: trace.Input, Reason: "the player struck"},
		{Tick: 412, Agent: "player", Kind: "hit", To: "guard1", Cause: 1},
		{Tick: 412, Kind: mind.EventChoose, Reason: "retreat 0.81 beat engage 0.40", Cause: 2},
		{Tick: 412, Kind: trace.Interrupt, Node: "Engage", Cause: 3},
		{Tick: 412, Kind: trace.Abort, Node: "Approach", Index: 4, Cause: 4},
		{Tick: 412, Kind: trace.Cancel, Action: "Approach", Instance: 17, Cause: 5},
		{Tick: 412, Kind: trace.Abort, Node: "Engage", Cause: 4},
		{Tick: 418, Kind: trace.Release, Resource: "guard1/mover", Instance: 17, Cause: 6},
		{Tick: 418, Kind: trace.Cancelled, Instance: 17, Cause: 6},
		{Tick: 419, Kind: trace.Acquire, Resource: "guard1/hands", Owner: "Shout#18"},
		{Tick: 420, Kind: trace.Acquire, Resource: "guard1/mover", Owner: "MoveToCover#19", Generation: 1},
	}
	for i := range events {
		if events[i].ID = trace.ID(i + 1); events[i].Agent == "" {
			events[i].Agent = "guard1"
		}
	}
	return events
}

func explain(events inspect.Events, id trace.ID) why.Chain {
	return why.Explain(events, id, inspect.Words{Event: func(e *trace.Event) string {
		return map[trace.Kind]string{"hit": e.To + " was hurt by the " + e.Agent}[e.Kind]
	}}, 60)
}

func TestAChainRunsFromItsOriginToTheNextOwner(t *testing.T) {
	const start = "the player struck on tick 412 → guard1 was hurt by the player → retreat 0.81 beat engage 0.40 → "
	const end = " → cancel of Approach#17 took 6 ticks → mover to MoveToCover#19"
	for id, middle := range map[trace.ID]string{3: "aborted Approach", 5: "aborted Approach", 7: "aborted Engage", 4: "interrupted Engage → aborted Approach"} {
		chain := explain(retreat(), id)
		if chain.String() != start+middle+end || chain.Origin != why.Input || chain.Links[chain.Focus].Event.ID != id {
			t.Errorf("event %d, from %s: %s", id, chain.Origin, chain)
		}
	}
}

func TestTheNextOwnerTookSomethingThatWasReleased(t *testing.T) {
	events := retreat()[:10]
	events[9].Cause = 3 // the shout comes of the same blow, and takes only the hands
	if chain := explain(events, 5).String(); !strings.HasSuffix(chain, "took 6 ticks") {
		t.Errorf("got %s", chain)
	}
}

func TestAChainSaysWhereItsEndsAreMissing(t *testing.T) {
	chain := explain(retreat()[2:7], 5)
	if want := "cancel of Approach#17 has not finished"; chain.Origin != why.Forgotten || chain.Links[len(chain.Links)-1].Text != want {
		t.Errorf("from %s: %s", chain.Origin, chain)
	}
	if chain = explain(retreat(), 11); chain.Origin != why.Unrecorded {
		t.Errorf("from %s: %s", chain.Origin, chain)
	}
	if chain = explain(retreat(), 99); len(chain.Links) != 0 {
		t.Errorf("got %s", chain)
	}
}
