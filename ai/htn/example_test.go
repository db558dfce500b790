package htn_test

import (
	"fmt"

	"offguard/ai/htn"
)

func Example() {
	type squad struct{ idle int }
	type task = htn.Task[squad, string]
	type methods = []htn.Method[squad, string]
	send := func(where string) func(*squad) (string, bool) {
		return func(s *squad) (string, bool) {
			s.idle--
			return where, s.idle >= 0
		}
	}
	captain := htn.MustDomain(
		task{Name: "Hunt", Methods: methods{{Name: "trap", Subtasks: []string{"Seal", "Flank"}}}},
		task{Name: "Seal", Methods: methods{
			{Name: "both exits", Subtasks: []string{"Gate", "Dock"}},
			{Name: "main exit", Subtasks: []string{"Gate"}},
		}},
		task{Name: "Gate", Do: send("gate")},
		task{Name: "Dock", Do: send("dock")},
		task{Name: "Flank", Do: send("flank")},
	)
	for _, idle := range []int{3, 2, 0} {
		plan, err := captain.Plan("Hunt", squad{idle}, 64)
		fmt.Println(plan.Steps, plan.Backtracks, err)
	}
	// Output:
	// [gate dock flank] 0 <nil>
	// [gate flank] 1 <nil>
	// [] 1 no plan: Gate is not possible
}
