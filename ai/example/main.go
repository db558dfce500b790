// Command example runs a sentry who patrols until it sees a thief, and then attacks.
package main

import (
	"fmt"
	"log"

	"offguard/ai/bt"
	"offguard/ai/fsm"
)

type sentry struct{ distance int } // to the thief

type run = fsm.Run[string, string]

var melee = fsm.MustNew(fsm.Config[*sentry, string, string]{
	States: []fsm.State[*sentry, string, string]{
		{ID: "approach", Update: func(s *sentry, _ *run) { s.distance-- }},
		{
			ID:    "swing",
			Enter: func(*sentry, *run) { fmt.Println("  raises the sword") },
			Exit:  func(*sentry, *run) { fmt.Println("  lowers the sword") },
		},
	},
	Automatic: []fsm.Automatic[*sentry, string]{
		{From: "approach", To: "swing", When: func(s *sentry) bool { return s.distance <= 1 }},
	},
})

var (
	seesThief = bt.Condition("SeesThief", func(s *sentry, _ *bt.Call) bool { return s.distance < 5 })
	attack    = bt.Machine("Attack", melee, bt.Ending[*sentry, string, string]{})
	patrol    = bt.Action("Patrol", bt.Hooks[*sentry, struct{}]{
		Enter: func(*sentry, *struct{}, *bt.Call) { fmt.Println("  starts walking") },
		Tick:  func(*sentry, *struct{}, *bt.Call) bt.Status { return bt.Running },
		Abort: func(*sentry, *struct{}, *bt.Call) { fmt.Println("  stops walking") },
	})

	tree = bt.MustBuild(bt.ReactiveFallback(
		bt.ReactiveSequence(seesThief, attack),
		patrol,
	), bt.Options{TickRate: 60})
)

func main() {
	var runner bt.Runner[*sentry]
	guard, mind := &sentry{}, tree.NewInstance(1)
	for tick, distance := range []int{9, 2, 1, 9} {
		fmt.Printf("tick %d: the thief is %d away\n", tick, distance)
		guard.distance = distance
		if _, err := runner.Tick(mind, guard, int64(tick)); err != nil {
			log.Fatal(err)
		}
	}
}
