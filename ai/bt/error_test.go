package bt_test

import (
	"errors"
	"io"
	"testing"
	"time"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// faulty is a scripted action that panics at the end of one of its hooks.
func faulty(name, hook string) node {
	hooks := scriptedHooks(name)
	blowUp := func(before func(*actor, *struct{}, *bt.Call)) func(*actor, *struct{}, *bt.Call) {
		return func(a *actor, s *struct{}, call *bt.Call) {
			before(a, s, call)
			panic("boom")
		}
	}
	switch hook {
	case "Ready":
		hooks.Ready = func(*actor, *bt.Call) bool { panic("boom") }
	case "Enter":
		hooks.Enter = blowUp(hooks.Enter)
	case "Tick":
		hooks.Tick = func(*actor, *struct{}, *bt.Call) bt.Status { panic("boom") }
	case "Exit":
		hooks.Exit = blowUp(hooks.Exit)
	case "Abort":
		hooks.Abort = blowUp(hooks.Abort)
	}
	return bt.Action(name, hooks)
}

func TestAPanicIsAnErrorThatNamesTheNodeAndClosesEveryEnterOnce(t *testing.T) {
	for hook, want := range map[string][]string{
		"Ready": {"enter A", "abort A"},
		"Enter": {"enter A", "enter Bad", "abort A", "abort Bad"},
		"Tick":  {"enter A", "enter Bad", "abort A", "abort Bad"},
		"Exit":  {"enter A", "enter Bad", "exit Bad", "abort A"},
	} {
		t.Run(hook, func(t *testing.T) {
			s := newStage(t, bt.Fallback(bt.Parallel(act("A"), faulty("Bad", hook)), act("Spare")), script{"A": "R", "Bad": "S"})
			result, err := s.try()
			wantError(t, err, "Fallback/Parallel/Bad: panic: boom")
			wantEqual(t, result, bt.Result{})
			wantList(t, s.hooks, want...)
			wantList(t, s.events(trace.Error), "error Bad")
			wantList(t, s.active())
		})
	}
}

func TestAPanickingAbortDoesNotStopTheOthers(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(act("New"), bt.Parallel(faulty("A", "Abort"), faulty("B", "Abort"), act("C"))),
		script{"New?": "FS", "New": "R", "A": "R", "B": "R", "C": "R"})
	s.tick()
	_, err := s.try()
	wantError(t, err, "Parallel/A: panic: boom")
	wantError(t, err, "Parallel/B: panic: boom")
	wantList(t, s.hooks, "abort A", "abort B", "abort C")
	s.expect("enter New; running")
}

func TestCheckEndsTheTickWithAnErrorThatCanBeUnwrapped(t *testing.T) {
	read := bt.Condition("Read", func(_ *actor, call *bt.Call) bool {
		call.Check(io.EOF)
		return true
	})
	_, err := newStage(t, bt.Inverter(read.Named("letter").At(bt.Source{File: "spy.xml", Line: 4})), nil).try()
	wantError(t, err, "spy.xml:4: Inverter/letter: EOF")
	if fault := new(bt.Error); !errors.As(err, &fault) || fault.Path != "Inverter/letter" || !errors.Is(err, io.EOF) {
		t.Errorf("got %#v", err)
	}
}

func TestALeafThatBreaksItsContractIsAnError(t *testing.T) {
	clock := bt.Condition("Clock", func(_ *actor, call *bt.Call) bool { return call.Ticks(10) > 0 })
	for want, root := range map[string]node{
		"I: an instant leaf must return Success or Failure, not running": instant("I"),
		"A: an action must return Success, Failure or Running, not idle": act("A"),
		"Clock: it measures time, so Options.TickRate must be set":       clock,
	} {
		_, err := newStageWith(t, root, script{"I": "R", "A": "?"}, bt.Options{}).try()
		wantError(t, err, want)
	}
}

func TestExceedingTheBudgetIsAnErrorThatNamesThePath(t *testing.T) {
	s := newStage(t, bt.Parallel(act("A"), bt.Sequence(cond("C"), cond("D"))), script{"A": "R", "C": "S", "D": "S"})
	s.runner.Budget = 4
	_, err := s.try()
	wantError(t, err, "Parallel/Sequence/D: the tick exceeded its budget of 4 steps")
	wantList(t, s.hooks, "enter A", "abort A")
	s.runner.Budget = 5
	s.expect("enter A; running", "running")
}

func TestMisusingARunnerIsAnError(t *testing.T) {
	var s *stage
	var inner error
	s = newStage(t, bt.Instant("Nest", func(a *actor, _ *bt.Call) bt.Status {
		_, inner = s.runner.Tick(s.in, a, 1)
		return bt.Success
	}), nil)
	s.expect("success")
	wantError(t, inner, "called from one of its own leaves")

	_, err := s.runner.Tick(bt.Instance[*actor]{}, s.actor, 2)
	wantError(t, err, "not made by Tree.NewInstance")
	s.expect("success")
}

func TestBuildRefusesAMistakeAndNamesItsNode(t *testing.T) {
	a := act("A")
	holdsSlice := bt.Action("Path", bt.Hooks[*actor, struct{ Points []int }]{
		Tick: func(*actor, *struct{ Points []int }, *bt.Call) bt.Status { return bt.Success },
	})
	for want, root := range map[string]node{
		"Inverter/Sequence: Sequence needs at least one child": bt.Inverter(bt.Sequence[*actor]()),
		"Inverter takes one child, not 2":                      bt.Inverter(a).Of(a, a),
		"Repeat: num_cycles is 0":                              bt.Repeat(0, a),
		"RetryUntilSuccessful: num_attempts is 0":              bt.RetryUntilSuccessful(0, a),
		"Parallel: success_count is 0":                         bt.Parallel(a).With(bt.SuccessCount.Is(0)),
		"Parallel: failure_count is 2":                         bt.Parallel(a).With(bt.FailureCount.Is(2)),
		"Timeout: msec is -1000":                               bt.Timeout(-time.Second, a),
		`Sequence/When: abort="both" works only`:               bt.Sequence(bt.When(bt.AbortBoth, cond("C"), a)),
		`When: abort="lower_priority" works only`:              bt.When(bt.AbortLowerPriority, cond("C"), a),
		"When: its first child must be a condition":            bt.When(bt.AbortSelf, a, a),
		"RandomChoice: it has 2 children but 1 weights":        bt.RandomChoice([]int{1}, a, a),
		"RandomChoice: every weight is zero":                   bt.RandomChoice([]int{0}, a),
		"Idle: the action has no Tick":                         bt.Action("Idle", bt.Hooks[*actor, int]{}),
		"Ask: the condition has no test":                       bt.Condition[*actor]("Ask", nil),
		"is not plain data: in field Points":                   holdsSlice,
		"zero Node":                                            bt.Inverter(node{}),
	} {
		_, err := bt.Build(root, bt.Options{TickRate: 60})
		wantError(t, err, want)
	}
	_, err := bt.Build(bt.Delay(time.Second, a), bt.Options{})
	wantError(t, err, "Delay: it measures time")
}
