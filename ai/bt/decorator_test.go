package bt_test

import (
	"testing"
	"time"

	"offguard/ai/bt"
)

func TestRewritingDecoratorsLetRunningThrough(t *testing.T) {
	results := script{"A": "RSF"}
	tell(t, []story{
		{"Inverter", bt.Inverter(act("A")), results, ticks("enter A; running", "exit A; failure", "enter A; exit A; success")},
		{"ForceSuccess", bt.ForceSuccess(act("A")), results, ticks("enter A; running", "exit A; success", "enter A; exit A; success")},
		{"ForceFailure", bt.ForceFailure(act("A")), results, ticks("enter A; running", "exit A; failure", "enter A; exit A; failure")},
	})
}

func TestLoopsRestartTheirChildOnTheNextTick(t *testing.T) {
	tell(t, []story{
		{"Repeat counts successes", bt.Repeat(2, act("A")), script{"A": "SRS"},
			ticks("enter A; exit A; running", "enter A; running", "exit A; success", "enter A; exit A; running")},
		{"Repeat stops at a failure and forgets its count", bt.Repeat(2, cond("C")), script{"C": "SFS"},
			ticks("running", "failure", "running", "success")},
		{"Repeat of one cycle finishes with its child", bt.Repeat(1, cond("C")), script{"C": "S"}, ticks("success")},
		{"Retry counts failures", bt.RetryUntilSuccessful(3, cond("C")), script{"C": "FFFFS"},
			ticks("running", "running", "failure", "running", "success")},
		{"an endless Retry yields on each tick", bt.RetryUntilSuccessful(bt.Endless, act("A")), script{"A": "FFS"},
			ticks("enter A; exit A; running", "enter A; exit A; running", "enter A; exit A; success")},
		{"KeepRunningUntilFailure does", bt.KeepRunningUntilFailure(cond("C")), script{"C": "SSSF"},
			ticks("running", "running", "running", "failure")},
		{"an abort between cycles resets the count and closes no finished action",
			bt.ReactiveSequence(cond("C"), bt.Repeat(2, act("A"))), script{"C": "SFS", "A": "S"},
			ticks("enter A; exit A; running", "failure", "enter A; exit A; running", "enter A; exit A; success")},
	})
}

func TestTimersCountTicksFromTheirStart(t *testing.T) {
	tell(t, []story{
		{"a Timeout aborts its child unticked", bt.Timeout(threeTicks, act("A")), script{"A": "RRRSR"},
			ticks("enter A; running", "running", "running", "abort A; failure", "enter A; running")},
		{"a Timeout passes on a result that comes in time", bt.Timeout(threeTicks, act("A")), script{"A": "RRS"},
			ticks("enter A; running", "running", "exit A; success")},
		{"a Timeout starts afresh after an abort",
			bt.ReactiveSequence(cond("C"), bt.Timeout(threeTicks, act("A"))), script{"C": "SSFS", "A": "R"},
			ticks("enter A; running", "running", "abort A; failure", "enter A; running", "running", "running", "abort A; failure")},
		{"a Timeout of zero has no limit", bt.Timeout(0, act("A")), script{"A": "RRS"}, ticks("enter A; running", "running", "exit A; success")},
		{"a Delay waits once for each run", bt.Delay(threeTicks, act("A")), script{"A": "RRRRS"},
			ticks("running", "running", "running", "enter A; running", "exit A; success", "running")},
		{"a Delay starts afresh after an abort",
			bt.ReactiveSequence(cond("C"), bt.Delay(threeTicks, cond("D"))), script{"C": "SSFS", "D": "S"},
			ticks("running", "running", "failure", "running", "running", "running", "success")},
		{"a Delay of zero passes at once", bt.Delay(0, cond("C")), script{"C": "S"}, ticks("success")},
		{"a Sleep succeeds when its time is up", bt.Sleep[*actor](threeTicks), nil,
			ticks("running", "running", "running", "success", "running")},
	})
}

func TestACooldownStartsWhenAChildThatDidSomethingCloses(t *testing.T) {
	tell(t, []story{
		{"by success", bt.Cooldown(threeTicks, act("A")), script{"A": "RS"},
			ticks("enter A; running", "exit A; success", "failure", "failure", "enter A; exit A; success")},
		{"by failure", bt.Cooldown(threeTicks, act("A")), script{"A": "F"},
			ticks("enter A; exit A; failure", "failure", "failure", "enter A; exit A; failure")},
		{"by abort, and it counts while it is not ticked",
			bt.ReactiveSequence(cond("C"), bt.Cooldown(threeTicks, act("A"))), script{"C": "SFFS", "A": "R"},
			ticks("enter A; running", "abort A; failure", "failure", "failure", "enter A; running")},
		{"after an instant leaf", bt.Cooldown(threeTicks, instant("I")), script{"I": "S"},
			ticks("do I; success", "failure", "failure", "do I; success")},
		{"but not after conditions", bt.Cooldown(threeTicks, cond("C")), script{"C": "SFS"},
			ticks("success", "failure", "success")},
		{"nor a failed precondition", bt.Cooldown(threeTicks, act("A")), script{"A?": "FS", "A": "R"},
			ticks("failure", "enter A; running")},
		{"nor an instant leaf elsewhere", bt.Sequence(instant("I"), bt.Cooldown(threeTicks, cond("C"))), script{"I": "S", "C": "S"},
			ticks("do I; success", "do I; success")},
	})
}

func TestACooldownsClockIsKeptForItsOwnTreeUntilItRunsOut(t *testing.T) {
	sing := bt.Instant("Sing", func(struct{}, *bt.Call) bt.Status { return bt.Success })
	options := bt.Options{TickRate: 1}
	tree, other := bt.MustBuild(bt.Cooldown(9*time.Second, sing), options), bt.MustBuild(bt.Cooldown(8*time.Second, sing), options)
	var runner bt.Runner[struct{}]
	var kept bt.Cooldowns
	for _, step := range []struct {
		tree *bt.Tree[struct{}]
		now  int64
		want bt.Status
		kept int
	}{{tree, 1, bt.Success, 1}, {other, 2, bt.Success, 2}, {tree, 9, bt.Failure, 2}, {tree, 10, bt.Success, 1}} {
		in := step.tree.NewInstance(0)
		in.Resume(kept)
		result, err := runner.Tick(in, struct{}{}, step.now)
		if kept = in.Keep(kept, step.now); err != nil || result.Status != step.want || len(kept) != step.kept {
			t.Errorf("on tick %d: %v, %v, keeping %v", step.now, result, err, kept)
		}
	}
}

func TestMillisecondsRoundUpToWholeTicksAtAnyRate(t *testing.T) {
	for _, c := range []struct {
		rate  float64
		msec  int
		ticks int64
	}{{60, 1, 1}, {60, 50, 3}, {60, 51, 4}, {60, 1000, 60}, {10, 250, 3}, {144, 500, 72}, {0.5, 3000, 2}, {1.1, 50000, 55}} {
		s := newStageWith(t, bt.Sleep[*actor](time.Duration(c.msec)*time.Millisecond), nil, bt.Options{TickRate: c.rate})
		for s.tick().Status == bt.Running {
			continue
		}
		if got := s.now - 1; got != c.ticks {
			t.Errorf("%d ms at %v Hz took %d ticks, want %d", c.msec, c.rate, got, c.ticks)
		}
	}
}

func TestTimersKeepTimeWhenTicksAreSkipped(t *testing.T) {
	s := newStage(t, bt.Cooldown(time.Second, bt.Timeout(time.Second, act("A"))), script{"A": "R"})
	for _, step := range []struct {
		now  int64
		want string
	}{{10, "enter A; running"}, {69, "running"}, {100, "abort A; failure"}, {159, "failure"}, {160, "enter A; running"}} {
		s.now = step.now - 1
		s.expect(step.want)
	}
}
