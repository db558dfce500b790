package debug_test

import (
	"testing"

	"offguard/ai/inspect"
	"offguard/ai/inspect/timeline"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

func TestTheLanesAgreeWithTheGuardOnEveryTickOfChaos(t *testing.T) {
	level, err := levels.Open(levels.First)
	if err != nil {
		t.Fatal(err)
	}
	s, err := sim.New(level, sim.Options{Trace: true, Chaos: true})
	if err != nil {
		t.Fatal(err)
	}
	var events inspect.Events
	player, lines := bot.New(1), make([]timeline.Timeline, len(s.Guards))
	for range 4000 {
		if err := s.Step(player.Input(s)); err != nil {
			t.Fatal(err)
		}
		events = append(events, s.Events()...)
		for i, g := range s.Guards {
			lines[i].Read(events.From(s.World.Tick-600), session.Inspect(g, s.World), func(*trace.Event) bool { return false })
			check := func(lane, want string) {
				got := ""
				if open := lines[i].Lane(lane).Bars.Between(timeline.Open, timeline.Open); len(open) > 0 {
					got = open[0].Label
				}
				if got != want {
					t.Fatalf("%s's %s on tick %d is %q, want %q", g.Name(), lane, s.World.Tick, got, want)
				}
			}
			if g.Mind.Mode.Active {
				check(timeline.Mode, g.ModePath())
			}
			if owner := g.Owner(guard.Mover); owner != nil {
				check("mover", owner.Owner())
			} else {
				check("mover", "")
			}
		}
	}
	for i := range lines {
		if leaves := lines[i].Lane(timeline.Leaf).Bars; len(leaves) > 0 && leaves[0].To < s.World.Tick-1200 {
			t.Errorf("a bar that ended on tick %d is still kept", leaves[0].To)
		}
	}
}
