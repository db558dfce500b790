package sim_test

import (
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

// playCrush has the bot play among 44 guards in one small room, with the checker, and shows see each event.
func playCrush(t *testing.T, seed uint64, see func(trace.Event)) {
	t.Helper()
	s := must(sim.New(must(levels.Open("testdata/queue-to-swing.tmx")), sim.Options{Seed: seed, Trace: true}))
	player, checker := bot.New(seed), sim.NewChecker(s)
	for range 3700 {
		if err := s.Step(player.Input(s)); err != nil {
			t.Fatal(err)
		}
		if found := checker.Check(s.Events()); len(found) > 0 {
			t.Fatalf("seed %d, tick %d: %v", seed, s.World.Tick, found)
		}
		for _, e := range s.Events() {
			see(e)
		}
	}
}

func TestGuardsInACrushKeepTheirPlacesInLine(t *testing.T) {
	joined, most := map[string]int{}, 0 // times that each has joined the line in his present attack
	playCrush(t, 1, func(e trace.Event) {
		if e.Kind == trace.Command && e.Action == "AwaitTurn" {
			joined[e.Agent]++
			most = max(most, joined[e.Agent])
		} else if e.Kind == trace.Exit || e.Kind == trace.Abort {
			joined[e.Agent] = 0
		}
	})

	if most == 0 || most > 5 {
		t.Errorf("a guard joined the line %d times in one attack", most)
	}
}

func TestShippedGuardsWithNoSwordNeverTryToParry(t *testing.T) {
	for seed := uint64(1); seed <= 3; seed++ {
		refused := map[string]int{} // by node
		playCrush(t, seed, func(e trace.Event) {
			if e.Kind == trace.Exit && e.Reason == "he has no sword" {
				refused[e.Node]++
			}
		})
		if len(refused) > 0 {
			t.Errorf("seed %d: these nodes failed for want of a sword: %v", seed, refused)
		}
	}
}
