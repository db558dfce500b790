package blackboard_test

import (
	"slices"
	"testing"

	"offguard/ai/blackboard"
	"offguard/ai/trace"
)

func TestAVersionAdvancesOnlyOnAChange(t *testing.T) {
	var health blackboard.Entry[int]
	changes := []bool{
		health.Write("health", 5, blackboard.Stamp{Source: "spawn", Tick: 1}),
		health.Write("health", 5, blackboard.Stamp{Source: "medic", Tick: 4}),
	}
	want := blackboard.Entry[int]{Value: 5, Source: "medic", Updated: 4, Version: 1}
	if health != want || !slices.Equal(changes, []bool{true, false}) || health.Age(10) != 6 {
		t.Errorf("got %+v after changes %v", health, changes)
	}
}

func TestAChangeIsTracedAndCausesWhatItsReaderDoes(t *testing.T) {
	var visible blackboard.Entry[bool]
	log := &trace.Log{Recording: true}
	log.Begin(7, "guard")
	visible.Write("visible", true, blackboard.Stamp{Source: "sight", Tick: 7, Log: log})
	log.Add(trace.State)
	if !visible.Read(log) {
		t.Error("the value was lost")
	}
	log.Add(trace.Abort)
	want := []trace.Event{
		{Tick: 7, Agent: "guard", Kind: trace.Fact, Fact: "visible", From: "false", To: "true", Source: "sight", ID: 1},
		{Tick: 7, Agent: "guard", Kind: trace.State, ID: 2},
		{Tick: 7, Agent: "guard", Kind: trace.Abort, ID: 3, Cause: 1},
	}
	if !slices.Equal(log.Events, want) {
		t.Errorf("got %+v", log.Events)
	}
}

func TestABeliefExpiresOnceAndCausesNothingByItself(t *testing.T) {
	var lastSeen blackboard.Entry[string]
	log := &trace.Log{Recording: true}
	lastSeen.Write("last seen", "gate", blackboard.Stamp{Tick: 10, Log: log})
	for now := int64(11); now < 30; now++ {
		lastSeen.Expire("last seen", 5, now, log)
		if remembered := lastSeen.Value != ""; remembered != (now < 15) || log.Cause() != 0 {
			t.Fatalf("tick %d: the value is %q and the cause is %d", now, lastSeen.Value, log.Cause())
		}
	}
	if len(log.Events) != 3 || log.Events[1].Kind != trace.Timer || log.Events[1].Cause != 0 || log.Events[2].Cause != 2 || lastSeen.Version != 2 {
		t.Errorf("got %+v", log.Events)
	}
}

func TestAPinnedFactIsNeitherWrittenNorForgotten(t *testing.T) {
	pinned := blackboard.Entry[string]{Value: "gate", Pinned: true}
	fact, log := pinned, &trace.Log{}
	changed := fact.Write("last seen", "well", blackboard.Stamp{Source: "sight", Tick: 1, Log: log})
	fact.Expire("last seen", 5, 100, log)
	if changed || fact != pinned || log.Last != 0 {
		t.Errorf("got %+v after %d events", fact, log.Last)
	}
}

func TestFactsAreReadOnlyDuringANumberedRound(t *testing.T) {
	var board blackboard.Board[struct{ Alarm blackboard.Entry[bool] }]
	board.BeginRound()
	board.EndRound()
	board.Edit().Alarm.Write("alarm", true, blackboard.Stamp{})
	board.BeginRound()
	defer func() {
		if recover() == nil || board.Snapshot != 2 || !board.Facts.Alarm.Value {
			t.Errorf("Edit must panic in round 2; the board is %+v", board)
		}
	}()
	board.Edit()
}
