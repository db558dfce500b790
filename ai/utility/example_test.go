package utility_test

import (
	"fmt"

	"offguard/ai/utility"
)

func Example() {
	type guard struct {
		health    int64
		seesThief bool
	}
	health := func(g guard) utility.Score { return utility.Ratio(g.health, 10) }
	seen := func(g guard) utility.Score { return utility.Bool(g.seesThief) }
	modes := utility.Chooser[guard]{Margin: 150, Options: []utility.Option[guard]{
		{Name: "fight", Considerations: []utility.Consideration[guard]{
			{Name: "seen", Input: seen},
			{Name: "fit", Input: health, Curve: utility.Linear(200, 900)},
		}},
		{Name: "flee", Considerations: []utility.Consideration[guard]{
			{Name: "hurt", Input: health, Curve: utility.Sigmoid(100, 700, utility.One, 0)},
		}},
	}}

	mode, scores := -1, make([]utility.Score, len(modes.Options))
	for _, left := range []int64{10, 4, 3} {
		mode = modes.Choose(guard{left, true}, mode, scores)
		fmt.Println(modes.Options[mode].Name, scores)
	}
	// Output:
	// fight [0.90 0.00]
	// fight [0.48 0.50]
	// flee [0.41 0.74]
}
