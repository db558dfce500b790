package debug_test

import (
	"fmt"
	"regexp"
	"testing"

	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
)

func TestEveryAbortUnderChaosEndsAtAPerceptionAnInputATimerOrAnInjectedFault(t *testing.T) {
	seen, digits := map[why.Origin]int{}, regexp.MustCompile(`[0-9]+`)
	reported := map[string]bool{}
	for seed, name := range levels.Names() {
		level := must(sim.Fill(must(levels.Open(name)), 24, uint64(seed)))
		s, player := must(sim.New(level, sim.Options{Seed: uint64(seed), Trace: true, Chaos: true})), bot.New(uint64(seed))
		var events inspect.Events
		for range 3000 {
			if err := s.Step(player.Input(s)); err != nil {
				t.Fatal(err)
			}
			events = append(events, s.Events()...)
		}
		for _, e := range events {
			if e.Kind != trace.Abort && e.Kind != trace.Interrupt {
				continue
			}
			chain := why.Explain(events, e.ID, words.Trace, world.Second)
			seen[chain.Origin]++
			if root := digits.ReplaceAllString(chain.Links[0].Text, ""); (chain.Origin == why.Unrecorded || chain.Links[0].Event.Kind == trace.Fact) && !reported[root] {
				reported[root] = true
				t.Errorf("%s, %s: nothing caused %s", name, e.Agent, chain)
			}
		}
	}
	for _, origin := range []why.Origin{why.Perception, why.Input, why.Timer, why.Injected} {
		if seen[origin] == 0 {
			t.Errorf("no abort came from %s: %v", origin, seen)
		}
	}
}

func TestWhyNotAModeNamesTheConsiderationTheScoreOrTheOwner(t *testing.T) {
	s, player := must(sim.New(must(levels.Open(levels.First)), sim.Options{})), bot.New(1)
	wanted := map[string]bool{`retreat scores 0.00 because “badly hurt”`: true, `patrol 0.12 .* does not beat`: true, `has won.*#\d+ has been stopping`: true}
	for tick := 0; len(wanted) > 0 && tick < 120*world.Second; tick++ {
		if err := s.Step(player.Input(s)); err != nil {
			t.Fatal(err)
		}
		for _, g := range s.Guards {
			next, leaving := g.NextMode()
			if !leaving {
				continue
			}
			a := session.Inspect(g, s.World)
			text := fmt.Sprint(why.NotMode(a, int(next)), why.NotMode(a, int(guard.Patrol)), why.NotMode(a, int(guard.Retreat)))
			for pattern := range wanted {
				if regexp.MustCompile(pattern).MatchString(text) {
					delete(wanted, pattern)
				}
			}
		}
	}
	if len(wanted) > 0 {
		t.Errorf("never said: %v", wanted)
	}
}
