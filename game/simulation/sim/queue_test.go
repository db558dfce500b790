package sim_test

import (
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

func TestGuardsInACrushKeepTheirPlacesInLine(t *testing.T) {
	s := must(sim.New(must(levels.Open("testdata/queue-to-swing.tmx")), sim.Options{Seed: 1, Trace: true}))
	player, checker := bot.New(1), sim.NewChecker(s)
	joined, most := map[string]int{}, 0 // times that each has joined the line in his present attack
	for range 3700 {
		if err := s.Step(player.Input(s)); err != nil {
			t.Fatal(err)
		}
		if found := checker.Check(s.Events()); len(found) > 0 {
			t.Fatalf("tick %d: %v", s.World.Tick, found)
		}
		for _, e := range s.Events() {
			if e.Kind == trace.Command && e.Action == "AwaitTurn" {
				joined[e.Agent]++
				most = max(most, joined[e.Agent])
			} else if e.Kind == trace.Exit || e.Kind == trace.Abort {
				joined[e.Agent] = 0
			}
		}
	}

	if most == 0 || most > 5 {
		t.Errorf("a guard joined the line %d times in one attack", most)
	}
}

func TestShippedGuardsWithNoSwordNeverTryToParry(t *testing.T) {
	level := must(levels.Open("testdata/queue-to-swing.tmx"))
	for seed := uint64(1); seed <= 3; seed++ {
		s, player := must(sim.New(level, sim.Options{Seed: seed, Trace: true})), bot.New(seed)
		refused := map[string]int{} // by node
		for range 3700 {
			if err := s.Step(player.Input(s)); err != nil {
				t.Fatal(err)
			}
			for _, e := range s.Events() {
				if e.Kind == trace.Exit && e.Reason == "he has no sword" {
					refused[e.Node]++
				}
			}
		}
		if len(refused) > 0 {
			t.Errorf("seed %d: these nodes failed for want of a sword: %v", seed, refused)
		}
	}
}
