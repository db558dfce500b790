package breakpoint_test

import (
	"fmt"
	"testing"

	"offguard/ai/bt"
	"offguard/ai/inspect/breakpoint"
	"offguard/ai/trace"
)

func TestEachPointStopsAtItsOwnEventsAndNoOthers(t *testing.T) {
	events := []trace.Event{
		0:  {Agent: "guard1", Kind: trace.Enter, Node: "Walk", Tree: "a", Index: 2},
		1:  {Agent: "guard1", Kind: trace.Abort, Node: "Walk", Tree: "a", Index: 2},
		2:  {Agent: "guard2", Kind: trace.Abort, Node: "Walk", Tree: "a", Index: 5},
		3:  {Agent: "guard2", Kind: trace.Exit, Node: "Rest"},
		4:  {Agent: "guard1", Kind: trace.Mode, From: "calm/patrol", To: "combat/engage"},
		5:  {Agent: "guard1", Kind: trace.Fact, Fact: "last_known"},
		6:  {Agent: "guard1", Kind: trace.Handoff, Resource: "guard1/mover"},
		7:  {Agent: "guard1", Kind: trace.Release, Resource: "guard1/mover"},
		8:  {Agent: "guard1", Kind: trace.Fault},
		9:  {Agent: "guard2", Kind: trace.Stale},
		10: {Agent: "hound", Kind: trace.Interrupt, Machine: "hound", From: "Roam"},
	}
	trees := func(*trace.Event) []bt.NodeInfo { return []bt.NodeInfo{2: {Name: "Walk"}, 5: {Name: "Walk"}} }
	for point, want := range map[breakpoint.Point]string{
		{Kind: breakpoint.Enter}:                                                   "[0]",
		{Kind: breakpoint.Exit, Subject: "Rest"}:                                   "[3]",
		{Kind: breakpoint.Abort, Subject: "Walk"}:                                  "[1 2]",
		{Kind: breakpoint.Abort, Agent: "guard1"}:                                  "[1]",
		{Kind: breakpoint.Abort, Subject: "Walk", Place: breakpoint.Place{Nth: 2}}: "[2]",
		{Kind: breakpoint.State, Subject: "engage"}:                                "[4]",
		{Kind: breakpoint.State, Subject: "patrol"}:                                "[]",
		{Kind: breakpoint.Fact, Subject: "last_known"}:                             "[5]",
		{Kind: breakpoint.Owner, Subject: "mover"}:                                 "[6]",
		{Kind: breakpoint.Abort, Subject: "Roam"}:                                  "[10]",
		{Kind: breakpoint.Fault}:                                                   "[8 9]",
	} {
		var hits []int
		for i := range events {
			if point.Matches(&events[i], trees) {
				hits = append(hits, i)
			}
		}
		if fmt.Sprint(hits) != want {
			t.Errorf("%v stopped at %v, want %s", point, hits, want)
		}
	}
}

func TestAPointThatIsOffOrRemovedStopsNothing(t *testing.T) {
	var set breakpoint.Set
	point, fault := breakpoint.Point{Kind: breakpoint.Fault}, &trace.Event{Kind: trace.Error}
	if set.Toggle(point); !set.Stops(fault, nil) {
		t.Error("it did not stop")
	}
	if set.Switch(point, false); set.Stops(fault, nil) {
		t.Error("it stopped while off")
	}
	if set.Toggle(point); len(set) != 0 {
		t.Error("it was not removed")
	}
}
