package thief_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/heist"
)

var (
	heists = flag.Int("heists", 0, "print each player's wins over this many heists, one run of each")
	size   heist.Size
)

func init() { flag.TextVar(&size, "size", heist.Medium, "of those heists") }

func TestLeftAloneAHeistsGuardsStayCalmAndNeverSeeTheStart(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+uint64(max(4, *heists)); seed++ {
		s := must(sim.New(must(levels.Open(heist.Heist{Seed: seed, Size: size}.String())), sim.Options{Seed: seed, Workers: 1}))
		if warnings := s.Warnings(); len(warnings) > 0 {
			t.Errorf("heist %d: %v", seed, warnings)
		}
		for s.World.Tick < 90*world.Second {
			if err := s.Step(world.Input{}); err != nil {
				t.Fatal(err)
			}
			if i := slices.IndexFunc(s.Guards, func(g *guard.Guard) bool { return g.InCombat() || g.Senses.Suspicion > 0 }); i >= 0 {
				g := s.Guards[i]
				t.Errorf("heist %d, tick %d: the %s at %v is in %s, with suspicion %d", seed, s.World.Tick, g.Kind().Name, g.Body().Pos, g.ModeName(), g.Senses.Suspicion)
				break
			}
		}
	}
}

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
