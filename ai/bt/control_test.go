package bt_test

import (
	"slices"
	"testing"

	"offguard/ai/bt"
)

func TestSequencesAndFallbacksResumeAtTheRunningChild(t *testing.T) {
	tell(t, []story{
		{"a sequence moves on within the tick and then starts over",
			bt.Sequence(act("Approach"), act("Attack")), script{"Approach": "RSSR", "Attack": "RRS"},
			ticks("enter Approach; running", "exit Approach; enter Attack; running", "exit Attack; success", "enter Approach; running")},
		{"a sequence stops at a failure and starts over",
			bt.Sequence(act("A"), act("B"), act("C")), script{"A": "S", "B": "RF"},
			ticks("enter A; exit A; enter B; running", "exit B; failure", "enter A; exit A; enter B; exit B; failure")},
		{"a sequence does not look back",
			bt.Sequence(cond("C"), act("A")), script{"C": "SF", "A": "RRS"},
			ticks("enter A; running", "running", "exit A; success", "failure")},
		{"a fallback takes the first child that does not fail",
			bt.Fallback(act("A"), act("B"), act("C")), script{"A": "FS", "B": "RRS"},
			ticks("enter A; exit A; enter B; running", "running", "exit B; success", "enter A; exit A; success")},
		{"a fallback fails when all its children do",
			bt.Fallback(cond("C"), act("A")), script{"C": "F", "A": "RF"},
			ticks("enter A; running", "exit A; failure")},
		{"a sequence starts over after an abort",
			bt.ReactiveSequence(cond("C"), bt.Sequence(act("A"), act("B"))), script{"C": "SFS", "A": "S", "B": "R"},
			ticks("enter A; exit A; enter B; running", "abort B; failure", "enter A; exit A; enter B; running")},
		{"a fallback starts over after an abort",
			bt.ReactiveSequence(cond("C"), bt.Fallback(act("A"), act("B"))), script{"C": "SFS", "A": "F", "B": "R"},
			ticks("enter A; exit A; enter B; running", "abort B; failure", "enter A; exit A; enter B; running")},
	})
}

func TestASequenceWithMemoryKeepsItsPlace(t *testing.T) {
	steps := bt.SequenceWithMemory(act("A"), act("B"))
	tell(t, []story{
		{"through a failure, until it succeeds", steps, script{"A": "S", "B": "FSR"},
			ticks("enter A; exit A; enter B; exit B; failure", "enter B; exit B; success", "enter A; exit A; enter B; running")},
		{"through an abort", bt.ReactiveSequence(cond("C"), steps), script{"C": "SFS", "A": "S", "B": "R"},
			ticks("enter A; exit A; enter B; running", "abort B; failure", "enter B; running")},
		{"although it was never entered", bt.SequenceWithMemory(instant("I"), cond("C")), script{"I": "S", "C": "FFS"},
			ticks("do I; failure", "failure", "success", "do I; success")},
	})
}

func TestAParallelChecksItsCountsAfterEachChild(t *testing.T) {
	three := bt.Parallel(act("A"), act("B"), act("C"))
	tell(t, []story{
		{"it waits for all and reruns none", three, script{"A": "SR", "B": "RS", "C": "RRS"},
			ticks("enter A; exit A; enter B; enter C; running", "exit B; running", "exit C; success",
				"enter A; enter B; exit B; enter C; exit C; running")},
		{"one failure aborts the rest from left to right", three, script{"A": "R", "B": "RF", "C": "RS"},
			ticks("enter A; enter B; enter C; running", "exit B; abort A; abort C; failure")},
		{"enough successes leave later children unstarted", three.With(bt.SuccessCount.Is(1)), script{"A": "R", "B": "S"},
			ticks("enter A; enter B; exit B; abort A; success")},
		{"it bears failures below its count", three.With(bt.SuccessCount.Is(1), bt.FailureCount.Is(3)),
			script{"A": "F", "B": "RF", "C": "RRS"},
			ticks("enter A; exit A; enter B; enter C; running", "exit B; running", "exit C; success")},
		{"it fails once success is impossible", three.With(bt.SuccessCount.Is(2), bt.FailureCount.Is(-1)),
			script{"A": "F", "B": "RF", "C": "R"},
			ticks("enter A; exit A; enter B; enter C; running", "exit B; abort C; failure")},
		{"an abort forgets which children had finished", bt.ReactiveSequence(cond("Go"), three),
			script{"Go": "SFS", "A": "S", "B": "R", "C": "R"},
			ticks("enter A; exit A; enter B; enter C; running", "abort B; abort C; failure", "enter A; exit A; enter B; enter C; running")},
		{"an interrupt in one child leaves the others alone",
			bt.Parallel(act("A"), bt.ReactiveFallback(bt.Sequence(cond("Go"), act("B")), act("C")), act("D")),
			script{"Go": "FS", "A": "R", "B": "R", "C": "R", "D": "R"},
			ticks("enter A; enter C; enter D; running", "abort C; enter B; running")},
	})
}

func TestARandomChoiceFollowsItsWeightsAndItsSeed(t *testing.T) {
	tree := bt.MustBuild(bt.RandomChoice([]int{3, 0, 1}, instant("A"), instant("B"), instant("C")), bt.Options{})
	draw := func(seed uint64) (all string, counts map[string]int) {
		a, in, counts := &actor{script: script{"A": "S", "B": "S", "C": "S"}}, tree.NewInstance(seed), map[string]int{}
		var runner bt.Runner[*actor]
		for i := range 2000 {
			if _, err := runner.Tick(in, a, 1); err != nil {
				t.Fatal(err)
			}
			counts[a.hooks[i]]++
			all += a.hooks[i]
		}
		return all, counts
	}
	first, counts := draw(1)
	if counts["do A"] < 1420 || counts["do A"] > 1580 || counts["do B"] != 0 {
		t.Errorf("weights of 3, 0 and 1 gave %v", counts)
	}
	if again, _ := draw(1); again != first {
		t.Error("one seed gave two series")
	}
	if other, _ := draw(2); other == first {
		t.Error("two seeds gave one series")
	}
}

func TestARandomChoiceStaysWithItsChildAndReturnsItsResult(t *testing.T) {
	s := newStage(t, bt.RandomChoice(nil, act("A"), act("A"), act("A")), script{"A": "RRRRRRF"})
	s.expect("enter A; running", "running", "running", "running", "running", "running", "exit A; failure")
}

func TestLeavesKeepTheirContracts(t *testing.T) {
	tell(t, []story{
		{"a failed precondition enters nothing", act("A"), script{"A?": "FS", "A": "R"},
			ticks("failure", "enter A; running")},
		{"a precondition is not asked again while the action runs", act("A"), script{"A?": "SF", "A": "RRS"},
			ticks("enter A; running", "running", "exit A; success", "failure")},
		{"instant leaves finish at once", bt.Sequence(instant("I"), instant("J")), script{"I": "S", "J": "SF"},
			ticks("do I; do J; success", "do I; do J; failure")},
		{"AlwaysSuccess succeeds", bt.AlwaysSuccess[*actor](), nil, ticks("success")},
		{"AlwaysFailure fails", bt.AlwaysFailure[*actor](), nil, ticks("failure")},
	})
}

func TestAnActionStartsWithAZeroedStateOfItsOwn(t *testing.T) {
	var seen []int
	count := bt.Action("Count", bt.Hooks[*actor, int]{Tick: func(_ *actor, n *int, _ *bt.Call) bt.Status {
		*n++
		if seen = append(seen, *n); *n < 2 {
			return bt.Running
		}
		return bt.Success
	}})
	newStage(t, bt.Parallel(count, count), nil).expect("running", "success", "running")
	wantEqual(t, [6]int(seen), [6]int{1, 1, 2, 2, 1, 1})
}

func TestFailureAndRunningCarryTheirReasons(t *testing.T) {
	door := bt.Action("Door", bt.Hooks[*actor, struct{}]{Tick: func(_ *actor, _ *struct{}, call *bt.Call) bt.Status {
		if call.Now() == 1 {
			return call.Wait("opening")
		}
		return call.Fail("locked")
	}})
	s := newStage(t, bt.Sequence(door), nil)
	wantEqual(t, s.tick(), bt.Result{Status: bt.Running, Reason: "opening"})
	wantEqual(t, s.tick(), bt.Result{Status: bt.Failure, Reason: "locked"})
	wantEqual(t, s.log.Events[0].Reason, "locked")

	s = newStage(t, bt.Fallback(door, cond("C")), script{"C": "F"})
	s.tick()
	wantEqual(t, s.tick(), bt.Result{Status: bt.Failure})
}

func TestAResultReachesListsThatAreFarAboveIt(t *testing.T) {
	children := append(slices.Repeat([]node{cond("Yes")}, 20), cond("C"))
	s := newStage(t, bt.ReactiveFallback(bt.ReactiveSequence(append([]node{cond("D")}, children...)...), act("Low")),
		script{"Yes": "S", "C": "S", "D": "SFS", "Low": "R"})
	s.expect("success", "enter Low; running", "abort Low; success")
	wantEqual(t, s.in.Node(1).Last, bt.Success)
}
