package thief_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

var (
	heists = flag.Int("heists", 0, "print each player's wins over this many heists, one run of each")
	size   heist.Size
)

func init() { flag.TextVar(&size, "size", heist.Medium, "of those heists") }

func TestHeistRates(t *testing.T) {
	if *heists == 0 {
		t.Skip("give -heists")
	}
	for player := range strings.SplitSeq(*players, ",") {
		var won, unfinished []uint64
		var unseen, ticks int
		for seed := *firstSeed; seed < *firstSeed+uint64(*heists); seed++ {
			switch r := playAll(must(levels.Open(heist.Heist{Seed: seed, Size: size}.String())), player, seed, 1)[0]; r.Outcome {
			case world.Won:
				won, unseen, ticks = append(won, seed), unseen+count(r.Unseen), ticks+int(r.Ticks)
			case world.Playing:
				unfinished = append(unfinished, seed)
			default:
			}
		}
		fmt.Printf("%-8s won %d of %d %s heists (unseen %d), in %d s each: %v; out of time: %v\n",
			player, len(won), *heists, size, unseen, ticks/max(1, len(won))/world.Second, won, unfinished)
	}
}
