package inspect_test

import (
	"fmt"
	"testing"

	"offguard/ai/inspect"
	"offguard/ai/trace"
)

func sample() inspect.Events {
	return inspect.Events{
		{ID: 5, Tick: 1, Agent: "guard1", Kind: trace.Enter, Node: "Walk"},
		{ID: 6, Tick: 1, Agent: "guard2", Kind: trace.Enter, Node: "Rest"},
		{ID: 7, Tick: 4, Agent: "guard1", Kind: trace.Abort, Node: "Walk"},
		{ID: 8, Tick: 4, Agent: "guard1", Kind: trace.Cancel, Action: "Walk", Instance: 17},
	}
}

func TestAReaderStartsAfreshOnlyWhenWhatItReadHasGone(t *testing.T) {
	events, rerun := sample(), sample()
	rerun[2].Node = "Rest"
	var reader inspect.Reader
	var got []string
	for _, now := range []inspect.Events{events[:2], events[1:], events, events.Through(3), events[:3], rerun} {
		fresh, afresh := reader.Next(now)
		got = append(got, fmt.Sprint(len(fresh), afresh))
	}
	if want := "[2 true 2 false 0 false 2 true 1 false 4 true]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASearchMatchesWordsAgentsAlternativesAndExclusions(t *testing.T) {
	var search inspect.Search
	for filter, want := range map[inspect.Filter]string{
		{}: "[5 6 7 8]", {Agent: "guard2"}: "[6]", {Words: "WALK -enter"}: "[7 8]",
		{Words: "abort|rest"}: "[6 7]", {Words: "#17"}: "[8]", {Words: "walk rest"}: "[]", {Words: "-"}: "[5 6 7 8]",
	} {
		search.Matches(sample()[:2], filter)
		if got := fmt.Sprint(search.Matches(sample(), filter)); got != want {
			t.Errorf("%+v found %s, want %s", filter, got, want)
		}
	}
	search.Matches(sample(), inspect.Filter{})
	if got := fmt.Sprint(search.Matches(sample().From(2), inspect.Filter{})); got != "[7 8]" {
		t.Errorf("after the oldest were dropped it found %s", got)
	}
}
