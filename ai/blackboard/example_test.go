package blackboard_test

import (
	"fmt"

	"offguard/ai/blackboard"
)

// What is visible now and what is remembered are separate facts.
func Example() {
	var board blackboard.Board[struct {
		Visible  blackboard.Entry[bool]
		LastSeen blackboard.Entry[string]
	}]
	for now, room := range []string{"hall", "", ""} {
		facts, sight := board.Edit(), blackboard.Stamp{Source: "sight", Tick: int64(now)}
		facts.Visible.Write("visible", room != "", sight)
		if room != "" {
			facts.LastSeen.Write("last seen", room, sight)
		}
		facts.LastSeen.Expire("last seen", 2, int64(now), nil)

		board.BeginRound()
		fmt.Printf("round %d: visible %v, last seen %q\n", board.Snapshot, facts.Visible.Value, facts.LastSeen.Value)
		board.EndRound()
	}
	// Output:
	// round 1: visible true, last seen "hall"
	// round 2: visible false, last seen "hall"
	// round 3: visible false, last seen ""
}
