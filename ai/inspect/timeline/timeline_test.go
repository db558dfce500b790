package timeline_test

import (
	"fmt"
	"reflect"
	"testing"

	"offguard/ai/action"
	"offguard/ai/inspect"
	"offguard/ai/inspect/timeline"
	"offguard/ai/trace"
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
	line.Read(log.Events, &inspect.Agent{Summary: inspect.Summary{Name: "sentry"}, Resources: []inspect.Resource{{Name: "mover"}}}, isStale)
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
