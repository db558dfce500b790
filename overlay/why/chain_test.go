package why_test

import (
	"fmt"
	"regexp"
	"testing"

	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/tape"
	"offguard/overlay/why"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// retreat is a guard who is hurt as he approaches.
func retreat() tape.Tape {
	events := tape.Tape{
		{Tick: 412, Agent: "player", Kind: trace.Input, Reason: "the player struck"},
		{Tick: 412, Agent: "player", Kind: world.EventHit, To: "guard1", Cause: 1},
		{Tick: 412, Kind: mind.EventChoose, Reason: "retreat 0.81 beat engage 0.40", Cause: 2},
		{Tick: 412, Kind: trace.Interrupt, Node: "Engage", Cause: 3},
		{Tick: 412, Kind: trace.Abort, Node: "Approach", Index: 4, Cause: 4},
		{Tick: 412, Kind: trace.Cancel, Action: "Approach", Instance: 17, Cause: 5},
		{Tick: 412, Kind: trace.Abort, Node: "Engage", Cause: 4},
		{Tick: 418, Kind: trace.Release, Resource: "guard1/mover", Instance: 17, Cause: 6},
		{Tick: 418, Kind: trace.Cancelled, Instance: 17, Cause: 6},
		{Tick: 419, Kind: trace.Acquire, Resource: "guard1/hands", Owner: "Shout#18"},
		{Tick: 420, Kind: trace.Acquire, Resource: "guard1/mover", Owner: "MoveToCover#19"},
	}
	for i := range events {
		if events[i].ID = trace.ID(i + 1); events[i].Agent == "" {
			events[i].Agent = "guard1"
		}
	}
	return events
}

func TestAChainRunsFromItsOriginToTheNextOwner(t *testing.T) {
	const start = "the player struck on tick 412 → guard1 was hurt by the player → retreat 0.81 beat engage 0.40 → "
	const end = " → cancel of Approach#17 took 6 ticks → mover to MoveToCover#19"
	for id, middle := range map[trace.ID]string{3: "aborted Approach", 5: "aborted Approach", 7: "aborted Engage", 4: "interrupted Engage → aborted Approach"} {
		chain := why.Explain(retreat(), id)
		if chain.String() != start+middle+end || chain.Origin != why.Input || chain.Links[chain.Focus].Event.ID != id {
			t.Errorf("event %d, from %s: %s", id, chain.Origin, chain)
		}
	}
}

func TestAChainSaysWhereItsEndsAreMissing(t *testing.T) {
	chain := why.Explain(retreat()[2:7], 5)
	if want := "cancel of Approach#17 has not finished"; chain.Origin != why.Forgotten || chain.Links[len(chain.Links)-1].Text != want {
		t.Errorf("from %s: %s", chain.Origin, chain)
	}
	if chain = why.Explain(retreat(), 11); chain.Origin != why.Unrecorded {
		t.Errorf("from %s: %s", chain.Origin, chain)
	}
	if chain = why.Explain(retreat(), 99); len(chain.Links) != 0 {
		t.Errorf("got %s", chain)
	}
}

func TestEveryAbortUnderChaosEndsAtAPerceptionAnInputATimerOrAnInjectedFault(t *testing.T) {
	seen, digits := map[why.Origin]int{}, regexp.MustCompile(`[0-9]+`)
	reported := map[string]bool{}
	for seed, name := range levels.Names() {
		level := must(sim.Fill(must(levels.Open(name)), 24, uint64(seed)))
		s, player := must(sim.New(level, sim.Options{Seed: uint64(seed), Trace: true, Chaos: true})), bot.New(uint64(seed))
		var events tape.Tape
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
			chain := why.Explain(events, e.ID)
			seen[chain.Origin]++
			if root := digits.ReplaceAllString(chain.Links[0].Text, ""); chain.Origin == why.Unrecorded && !reported[root] {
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
			text := fmt.Sprint(why.NotMode(g, next), why.NotMode(g, guard.Patrol), why.NotMode(g, guard.Retreat))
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
