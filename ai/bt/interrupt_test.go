package bt_test

import (
	"testing"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

func TestTryingAHigherBranchIsFree(t *testing.T) {
	over := func(higher ...node) node { return bt.ReactiveFallback(bt.Sequence(higher...), act("Low")) }
	tell(t, []story{
		{"when its conditions fail", over(cond("C"), cond("D"), act("A")), script{"C": "FS", "D": "F", "Low": "R"},
			ticks("enter Low; running", "running")},
		{"when its action declines", over(act("A")), script{"A?": "FFS", "A": "R", "Low": "R"},
			ticks("enter Low; running", "running", "abort Low; enter A; running")},
		{"when it runs only instant leaves", over(instant("I"), cond("C")), script{"I": "S", "C": "F", "Low": "R"},
			ticks("do I; enter Low; running", "do I; running")},
		{"when it is cooling down", over(bt.Cooldown(threeTicks, act("A"))), script{"A": "F", "Low": "R"},
			ticks("enter A; exit A; enter Low; running", "running", "running", "abort Low; enter A; exit A; enter Low; running")},
	})
}

func TestTheRunningPathClosesBeforeAHigherBranchTakesOver(t *testing.T) {
	over := func(higher node) node { return bt.ReactiveFallback(bt.Sequence(cond("C"), higher), act("Low")) }
	tell(t, []story{
		{"by starting an action", over(act("A")), script{"C": "FS", "A": "R", "Low": "R"},
			ticks("enter Low; running", "abort Low; enter A; running")},
		{"by an action that fails at once, so the lower branch begins afresh", over(act("A")), script{"C": "FSF", "A": "F", "Low": "R"},
			ticks("enter Low; running", "abort Low; enter A; exit A; enter Low; running", "running")},
		{"by waiting", over(bt.Delay(threeTicks, act("A"))), script{"C": "FS", "Low": "R"},
			ticks("enter Low; running", "abort Low; running")},
		{"by a Sleep of no time", over(bt.Inverter(bt.Sleep[*actor](0))), script{"C": "FS", "Low": "R"},
			ticks("enter Low; running", "abort Low; enter Low; running")},
		{"by deciding the result, after its instant leaves", over(instant("I")), script{"C": "FS", "I": "S", "Low": "R"},
			ticks("enter Low; running", "do I; abort Low; success")},
		{"by an earlier action of a reactive sequence", bt.ReactiveSequence(act("A"), act("B")), script{"A": "SSR", "B": "R"},
			ticks("enter A; exit A; enter B; running", "abort B; enter A; exit A; enter B; running", "abort B; enter A; running")},
		{"from inside another reactive node",
			over(bt.ReactiveFallback(cond("D"), act("A"))), script{"C": "FS", "D": "FFS", "A": "R", "Low": "R"},
			ticks("enter Low; running", "abort Low; enter A; running", "abort A; success")},
		{"and a lower branch waits for the higher one to close",
			bt.ReactiveFallback(bt.ReactiveSequence(cond("C"), act("A")), act("Low")), script{"C": "SF", "A": "R", "Low": "R"},
			ticks("enter A; running", "abort A; enter Low; running", "running")},
	})
}

func TestAPathClosesFromItsLeavesUpAndOpensFromTheTopDown(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(
		bt.Sequence(cond("C"), bt.ForceSuccess(act("New"))),
		bt.Parallel(bt.Inverter(act("Left")), act("Right")),
	), script{"C": "FS", "New": "R", "Left": "R", "Right": "R"})
	s.tick()
	wantList(t, s.lifecycle(), "enter ReactiveFallback", "enter Parallel", "enter Inverter", "enter Left", "enter Right")
	s.tick()
	wantList(t, s.lifecycle(), "abort Left", "abort Inverter", "abort Right", "abort Parallel",
		"enter Sequence", "enter ForceSuccess", "enter New")
}

func TestObserversWatchAsTheirModeSays(t *testing.T) {
	watch := func(mode bt.AbortMode) node { return bt.Fallback(bt.When(mode, cond("C"), act("A")), act("B")) }
	falls, rises := script{"C": "SFS", "A": "R", "B": "R"}, script{"C": "FSF", "A": "R", "B": "R"}
	tell(t, []story{
		{"none ignores a fall", watch(bt.AbortNone), falls, ticks("enter A; running", "running")},
		{"none ignores a rise", watch(bt.AbortNone), rises, ticks("enter B; running", "running")},
		{"self aborts on a fall only", watch(bt.AbortSelf), falls, ticks("enter A; running", "abort A; enter B; running", "running")},
		{"lower_priority aborts on a rise only", watch(bt.AbortLowerPriority), rises,
			ticks("enter B; running", "abort B; enter A; running", "running")},
		{"both aborts on either", watch(bt.AbortBoth), rises,
			ticks("enter B; running", "abort B; enter A; running", "abort A; enter B; running")},
		{"a condition that stays true is no rise", watch(bt.AbortBoth), script{"C": "S", "A": "F", "B": "R"},
			ticks("enter A; exit A; enter B; running", "running", "running")},
		{"it samples while its body runs", watch(bt.AbortLowerPriority), script{"C": "SFS", "A": "RFR", "B": "R"},
			ticks("enter A; running", "exit A; enter B; running", "abort B; enter A; running")},
		{"a body that declines costs nothing and uses up the rise", watch(bt.AbortBoth), script{"C": "FS", "A?": "FFS", "B": "R"},
			ticks("enter B; running", "running", "running")},
		{"the fallback carries on from the observer that fired",
			bt.Fallback(act("First"), bt.When(bt.AbortLowerPriority, cond("C"), cond("D")), act("A"), act("B")),
			script{"First": "F", "C": "FS", "D": "F", "A": "F", "B": "R"},
			ticks("enter First; exit First; enter A; exit A; enter B; running", "abort B; enter A; exit A; enter B; running")},
		{"the highest of two rises wins, and the other is seen later",
			bt.Fallback(bt.When(bt.AbortBoth, cond("C"), act("A")), bt.When(bt.AbortBoth, cond("D"), act("B")), act("Low")),
			script{"C": "FSF", "D": "FS", "A": "R", "B": "R", "Low": "R"},
			ticks("enter Low; running", "abort Low; enter A; running", "abort A; enter B; running")},
		{"a compound condition rises as a whole",
			bt.Fallback(bt.When(bt.AbortBoth, bt.Sequence(cond("C"), bt.Inverter(cond("D"))), act("A")), act("B")),
			script{"C": "FS", "D": "SSF", "A": "R", "B": "R"},
			ticks("enter B; running", "running", "abort B; enter A; running")},
	})
}

func TestABranchThatKeepsRestartingIsReportedOnce(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(act("Try"), act("Walk")), script{"Try": "F", "Try?": "SSSSSSF", "Walk": "R"})
	var reports []string
	for range 6 {
		s.tick()
		reports = append(reports, s.events(trace.Thrash)...)
	}
	wantList(t, reports, "thrash Walk")
	wantEqual(t, s.in.Node(0).Thrashing, true)
	s.expect("running", "running", "running")
	wantEqual(t, s.in.Node(0).Thrashing, false)
}

func TestThrashIsCountedInTheAgentsOwnTicks(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(act("Try"), act("Walk")), script{"Try": "F", "Walk": "R"})
	for range 4 {
		s.now += 10
		s.tick()
	}
	wantList(t, s.events(trace.Thrash), "thrash Walk")
}

func TestAFlickeringConditionIsThrashButASlowOneIsNot(t *testing.T) {
	for letters, want := range map[string]int{"SFSFSFSFSFSF": 1, "SSFFSSFFSSFF": 0} {
		s := newStage(t, bt.When(bt.AbortSelf, cond("C"), act("A")), script{"C": letters, "A": "R"})
		reports := 0
		for range letters {
			s.tick()
			reports += len(s.events(trace.Thrash))
		}
		wantEqual(t, reports, want)
	}
}

func TestOneCallAbortsADespawningAgent(t *testing.T) {
	s := newStage(t, bt.Sequence(act("A"), bt.Parallel(act("B"), act("C"))), script{"A": "S", "B": "R", "C": "R"})
	s.tick()
	s.hooks = nil
	for range 2 {
		wantEqual(t, s.runner.Abort(s.in, s.actor, s.now, "despawned"), nil)
	}
	wantList(t, s.hooks, "abort B", "abort C")
	wantList(t, s.active())
	s.expect("enter A; exit A; enter B; enter C; running")
}
