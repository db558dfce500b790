package history_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"offguard/ai/inspect/history"
	"offguard/ai/trace"
)

func listAfter(causesAndNodes ...string) (list []string) {
	var h history.History
	for i, word := range causesAndNodes {
		cause, node, _ := strings.Cut(word, "/")
		id := trace.ID(2*i + 1)
		h.Add([]trace.Event{
			{Tick: int64(i), Agent: "guard1", Kind: trace.Interrupt, Reason: cause, ID: id},
			{Tick: int64(i), Agent: "guard1", Kind: trace.Abort, Node: node, ID: id + 1, Cause: id},
			{Tick: int64(i), Agent: "guard2", Kind: trace.Interrupt, Reason: "another guard's"},
		})
	}
	for _, i := range h.Of("guard1").Interrupts {
		list = append(list, fmt.Sprintf("%s x%d at %d", i.Cause, i.Count, i.Tick))
	}
	return list
}

func TestTheLastEightAreKeptNewestFirst(t *testing.T) {
	got := listAfter("a", "b", "c", "d", "e", "f", "g", "h", "i")
	if want := []string{"i x1 at 8", "h x1 at 7", "g x1 at 6", "f x1 at 5", "e x1 at 4", "d x1 at 3", "c x1 at 2", "b x1 at 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRepeatsCollapseIntoTheNewest(t *testing.T) {
	got := listAfter("a/Walk", "b/Walk", "a/Walk", "a/Rest", "a/Walk")
	if want := []string{"a x3 at 4", "a x1 at 3", "b x1 at 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheNewOwnerIsTheNextToTakeWhatWasReleased(t *testing.T) {
	var h history.History
	add := func(events ...trace.Event) string {
		h.Add(events)
		return h.Of("").Interrupts[0].NewOwner
	}
	add(trace.Event{ID: 1, Kind: trace.Interrupt}, trace.Event{Kind: trace.Abort, Node: "Draw", Cause: 1}, trace.Event{Kind: trace.Cancel, Instance: 7},
		trace.Event{Kind: trace.Release, Instance: 7, Resource: "well", Generation: 4}, trace.Event{Kind: trace.Release, Instance: 7, Resource: "ann/legs", Generation: 2})
	if got := add(trace.Event{Tick: 1, Kind: trace.Acquire, Resource: "ann/hands", Owner: "Wave#8", Generation: 3}); got != "" {
		t.Errorf("%s took nothing that was released", got)
	}
	if got := add(trace.Event{Tick: 50, Kind: trace.Acquire, Resource: "well", Owner: "Draw#12", Generation: 6}); got != "" {
		t.Errorf("another had the well before %s", got)
	}
	if got := add(trace.Event{Tick: 90, Kind: trace.Acquire, Resource: "ann/legs", Owner: "Run#13", Generation: 3}); got != "Run#13" {
		t.Errorf("the new owner is %q", got)
	}
}
