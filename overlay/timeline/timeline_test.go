package timeline_test

import (
	"fmt"
	"reflect"
	"testing"

	"offguard/ai/action"
	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/overlay/tape"
	"offguard/overlay/timeline"
)

func isStale(e *trace.Event) bool { return e.Kind == trace.Stale }

type willing struct{}

func (willing) Refuse(*action.Entry[int]) string { return "" }
func (willing) Start(*action.Entry[int])         {}

func TestOwnershipGoesThroughWaitingRunningCancellingAndHandingOver(t *testing.T) {
	log := &trace.Log{Recording: true}
	ledger := action.NewLedger[int](5, log)
	agent, needs := ledger.AddAgent(), action.Needs{ledger.AddResource("sentry/mover")}
	for now := range int64(30) {
		log.Begin(now, "sentry")
		switch now {
		case 1:
			ledger.Register(agent, "Walk", 0, needs)
		case 4:
			ledger.Cancel(agent, 1, now)
			ledger.Register(agent, "Board", 0, needs)
		case 7:
			ledger.Finish(agent, 1, "")
		case 10:
			ledger.Handoff(agent, 2, now, "Hold", 0)
		case 20:
			ledger.Cancel(agent, 3, now)
		}
		ledger.Admit(agent, now, willing{})
	}
	var line timeline.Timeline
	line.Read(log.Events, "sentry", isStale)
	var got []string
	for _, bar := range append(line.Lane("mover").Waits, line.Lane("mover").Bars...) {
		got = append(got, fmt.Sprintf("%s %s %d-%d", bar.Label, bar.Phase, bar.From, min(bar.To, 99)))
	}
	want := []string{
		"Board waiting 4-7", "Walk#1 running 1-4", "Walk#1 cancelling 4-7", "Board#2 running 7-10",
		"Hold#3 handed over 10-20", "Hold#3 cancelling 20-25", "Hold#3 stuck 25-99",
	}
	if !reflect.DeepEqual(got, want) || len(line.Marks) != 1 {
		t.Errorf("got %q and %d marks", got, len(line.Marks))
	}
}

func TestTheLanesAgreeWithTheGuardOnEveryTickOfChaos(t *testing.T) {
	level, err := levels.Open(levels.First)
	if err != nil {
		t.Fatal(err)
	}
	s, err := sim.New(level, sim.Options{Trace: true, Chaos: true})
	if err != nil {
		t.Fatal(err)
	}
	var events tape.Tape
	player, lines := bot.New(1), make([]timeline.Timeline, len(s.Guards))
	for range 4000 {
		if err := s.Step(player.Input(s)); err != nil {
			t.Fatal(err)
		}
		events = append(events, s.Events()...)
		for i, g := range s.Guards {
			lines[i].Read(events.From(s.World.Tick-600), g.Name(), isStale)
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
				check(timeline.Mode, g.Mode().Path())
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
