package why_test

import (
	"slices"
	"testing"

	"offguard/game/simulation/guard"
	"offguard/overlay/why"
)

func TestWhyNotAStateNamesWhatItWaitsForOrWhatItFollows(t *testing.T) {
	chart := guard.HoundChart()
	for _, c := range []struct{ current, state, want string }{
		{"", "Chase", "the machine is not running"},
		{"Bark", "Chase", "the move from Bark waits for “done” or “failed”"},
		{"Ready", "Flee", "the move from Ready waits for its condition to hold"},
		{"Roam", "Lick", "it follows only Flee, and the machine is in Roam"},
	} {
		if got := why.NotState(chart, c.current, slices.Index(chart.States, c.state)); got != c.want {
			t.Errorf("in %q, why not %s? %s; want %s", c.current, c.state, got, c.want)
		}
	}
}
