package sim_test

import (
	"flag"
	"fmt"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

var seeds = flag.Uint64("seeds", 4, "how many seeds the long bot runs try")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func courtyard(options sim.Options) *sim.Sim {
	return must(sim.New(must(levels.Open("courtyard")), options))
}

func filled(name string, guards int, options sim.Options) *sim.Sim {
	return must(sim.New(must(sim.Fill(must(levels.Open(name)), guards, options.Seed)), options))
}

// play lets the bot play a new run. If there is a watch, the rules are checked too.
func play(t testing.TB, s *sim.Sim, player *bot.Bot, ticks int, watch func(trace.Event)) {
	t.Helper()
	checker := sim.NewChecker(s)
	for range ticks {
		if err := s.Step(player.Input(s)); err != nil {
			t.Fatal(err)
		}
		if watch == nil {
			continue
		}
		if found := checker.Check(s.Events()); len(found) > 0 {
			t.Fatalf("tick %d: %v", s.World.Tick, found)
		}
		for _, event := range s.Events() {
			watch(event)
		}
	}
}

func TestALongBotRunShowsEverythingAndKeepsTheRules(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			seen := map[string]int{}
			play(t, courtyard(sim.Options{Seed: seed, Trace: true}), bot.New(seed), 18000, func(e trace.Event) {
				seen[string(e.Kind)]++
				switch e.Kind {
				case trace.Mode, trace.State:
					seen[e.To]++
				case trace.Abort, trace.Cancel, trace.Interrupt, trace.Admit, trace.Cancelled:
					if e.Cause == 0 || e.Cause >= e.ID {
						t.Fatalf("%+v has no earlier cause", e)
					}
				case trace.Thrash, trace.Fault:
					t.Fatalf("%+v", e)
				default:
				}
			})
			for _, want := range []string{
				"calm/patrol", "calm/investigate", "combat/engage", "combat/search", "combat/retreat",
				"Idle", "Approaching", "Swinging", "Cooldown", "abort", "admit", "cancelled",
			} {
				if seen[want] == 0 {
					t.Errorf("the trace has no %s", want)
				}
			}
		})
	}
}

func TestTheHashFollowsTheSeedAndNotTheTrace(t *testing.T) {
	run := func(options sim.Options) string {
		s := courtyard(options)
		play(t, s, bot.New(options.Seed), 3000, nil)
		return must(s.Hash())
	}
	first := run(sim.Options{Seed: 1})
	if traced := run(sim.Options{Seed: 1, Trace: true}); traced != first {
		t.Errorf("the same seed gave %s and, traced, %s", first, traced)
	}
	if run(sim.Options{Seed: 2}) == first {
		t.Error("two seeds gave one hash")
	}
}

func TestSprintingOutrunsASwordsman(t *testing.T) {
	if run := guard.Run.Speed(); world.SprintSpeed <= run {
		t.Errorf("the thief sprints at %d, and a swordsman runs at %d", world.SprintSpeed, run)
	}
}

func TestNobodyNoticesAThiefWhoStaysAtTheStart(t *testing.T) {
	for seed := range uint64(4) {
		s := courtyard(sim.Options{Seed: seed})
		for range 10000 {
			if err := s.Step(world.Input{}); err != nil {
				t.Fatal(err)
			}
			for _, g := range s.Guards {
				if g.Senses.Suspicion > 0 {
					t.Fatalf("seed %d: %s saw him on tick %d", seed, g.Name(), s.World.Tick)
				}
			}
		}
		if light := s.World.Thief.Light; light > world.FullLight/8 {
			t.Errorf("he starts in light %d", light)
		}
	}
}
