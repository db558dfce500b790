package goap_test

import (
	"fmt"

	"offguard/ai/goap"
)

const (
	hasBolts goap.State = 1 << iota
	loaded
	hit
)

func Example() {
	archer := goap.Problem{
		Facts: []string{"has_bolts", "loaded", "hit"},
		Actions: []goap.Action{
			{Name: "Loose", Needs: goap.Condition{True: loaded}, Sets: hit, Clears: loaded, Cost: 1},
			{Name: "Reload", Needs: goap.Condition{True: hasBolts}, Sets: loaded, Cost: 2},
			{Name: "FetchBolts", Sets: hasBolts, Cost: 5},
		},
		Goal:   goap.Condition{True: hit},
		Budget: 64,
	}
	steps, err := goap.Solve(archer)
	fmt.Println(steps, err)

	archer.Actions = archer.Actions[:2] // the store is barred
	_, err = goap.Solve(archer)
	fmt.Println(err)
	// Output:
	// [2 1 0] <nil>
	// no plan: Loose needs loaded, and nothing usable gives has_bolts
}
