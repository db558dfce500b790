package main

import (
	"fmt"
	"slices"
	"time"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/solve"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

// reportHeists makes and solves some heists of each size. What a search takes varies too much for one to stand for all.
func reportHeists(seed uint64) {
	const count, row = 5, "%-7v %6v %7v %9v %10v %10v %10v %6v\n"
	fmt.Printf("\nHeists. Times are processor time, and all but the slowest are medians of %d seeds.\n", count)
	fmt.Printf("\n"+row, "size", "tiles", "guards", "make", "solve", "slowest", "win lasts", "won")
	for _, size := range []heist.Size{heist.Small, heist.Medium, heist.Large} {
		var tiles, guards, making, solving, lasts []float64
		for i := range uint64(count) {
			start := processorTime()
			level := must(levels.Open(heist.Heist{Seed: seed + i, Size: size}.String()))
			made := processorTime()
			search := must(solve.New(level, sim.Options{Seed: seed + i}))
			for !search.Done() {
				search.Step()
			}
			tiles, guards = append(tiles, float64(len(level.Tiles))), append(guards, float64(len(level.Guards)))
			making, solving = append(making, float64(made-start)), append(solving, float64(processorTime()-made))
			if search.Won() {
				lasts = append(lasts, float64(search.Tick()*int64(time.Second)/world.Second))
			}
		}
		took := func(ns float64) time.Duration { return time.Duration(ns).Round(time.Millisecond) }
		won := len(lasts)
		if won == 0 {
			lasts = []float64{0}
		}
		fmt.Printf(row, size, quantile(tiles, 0.5), quantile(guards, 0.5), took(quantile(making, 0.5)),
			took(quantile(solving, 0.5)), took(slices.Max(solving)), took(quantile(lasts, 0.5)).Round(time.Second), won)
	}
}
