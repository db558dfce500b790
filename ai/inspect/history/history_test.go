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
