package thief_test

import (
	"flag"
	"fmt"
	"strings"
	"sync"
	"testing"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
)

var (
	seeds      = flag.Int("seeds", 0, "print each player's wins over this many seeds of each mission")
	firstSeed  = flag.Uint64("first", 1, "the first of those seeds")
	players    = flag.String("players", "rival,sprinter,brawler,smoker", "who plays them")
	difficulty world.Difficulty
)

func init() { flag.TextVar(&difficulty, "difficulty", world.Normal, "at which they play") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playAll plays some seeds at once, on one level and one set of trees.
func playAll(level *levels.Level, player string, first uint64, count int) []thief.Result {
	results, trees := make([]thief.Result, count), must(guard.OpenTrees(""))
	var running sync.WaitGroup
	for i := range results {
		running.Add(1)
		go func() {
			defer running.Done()
			options := sim.Options{Seed: first + uint64(i), Trees: trees, Difficulty: difficulty, Workers: 1}
			results[i] = must(thief.Play(level, options, player, thief.Patience, nil))
		}()
	}
	running.Wait()
	return results
}

func TestWinRates(t *testing.T) {
	if *seeds == 0 {
		t.Skip("give -seeds")
	}
	for player := range strings.SplitSeq(*players, ",") {
		for _, mission := range levels.Missions() {
			var won, unseen, harmless, lost, ticks int
			for _, r := range playAll(must(levels.Open(mission.Name)), player, *firstSeed, *seeds) {
				ticks += int(r.Ticks)
				switch r.Outcome {
				case world.Won:
					won, unseen, harmless = won+1, unseen+count(r.Unseen), harmless+count(r.Harmless)
				case world.Lost:
					lost++
				default:
				}
			}
			fmt.Printf("%-8s %-9s won %3d (unseen %3d, harmless %3d), lost %3d, out of time %3d; %3d s a run\n",
				player, mission.Name, won, unseen, harmless, lost, *seeds-won-lost, ticks / *seeds / world.Second)
		}
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
