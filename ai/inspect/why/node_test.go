package why_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/trace"
)

// cook is an agent of a game that the overlay knows nothing about.
type cook struct {
	facts struct{ Hungry blackboard.Entry[bool] }
	log   trace.Log
}

func TestWhyNotNamesWhatBlocksAUsersOwnLeaf(t *testing.T) {
	type node = bt.Node[*cook]
	act := func(name string, status bt.Status, ready bool) node {
		return bt.Action(name, bt.Hooks[*cook, int]{
			Ready: func(*cook, *bt.Call) bool { return ready },
			Tick: func(_ *cook, _ *int, call *bt.Call) bt.Status {
				call.Fail("the oven is owned by Bake#3")
				return status
			},
		})
	}
	hungry := bt.Condition("IsHungry", func(c *cook, _ *bt.Call) bool { return c.facts.Hungry.Read(&c.log) })
	eat, idle := act("Eat", bt.Running, true), act("Idle", bt.Running, true)
	counting := func(n node) node {
		return bt.ReactiveSequence(bt.RunOnce(bt.Script[*cook]("n := 0; full := false")), bt.Script[*cook]("n += 1"), n)
	}
	for want, root := range map[string]node{
		"IsHungry is false (hungry = false)":                                                            bt.ReactiveFallback(bt.ReactiveSequence(hungry, bt.Sequence(eat)), idle),
		"the higher branch Idle is running":                                                             bt.ReactiveFallback(idle, eat),
		"the higher branch Snack succeeded":                                                             bt.Fallback(act("Snack", bt.Success, true), eat),
		"its turn comes after Idle, which is running":                                                   bt.Sequence(idle, eat),
		"Eat failed: its precondition does not hold":                                                    bt.ReactiveFallback(act("Eat", bt.Running, false), idle),
		"Eat failed: the oven is owned by Bake#3":                                                       bt.ReactiveFallback(act("Eat", bt.Failure, true), idle),
		"Cooldown is cooling down for 8 ticks more":                                                     bt.ReactiveFallback(bt.Cooldown(time.Second, act("Eat", bt.Success, true)), idle),
		"Delay waits for 8 ticks more":                                                                  bt.Delay(time.Second, eat),
		"RandomChoice drew Idle instead":                                                                bt.RandomChoice([]int{1, 60000}, eat, idle),
		"Timeout failed: timed out":                                                                     bt.Timeout(time.Second/5, eat),
		"IsHungry is false (hungry = false); AlwaysFailure is false":                                    bt.Sequence(bt.Fallback(hungry, bt.AlwaysFailure[*cook]()), eat),
		"Fallback does not look back while Idle runs; on tick 0, IsHungry is false (hungry = false)":    bt.Fallback(bt.Sequence(hungry, eat), idle),
		"Watched is false (hungry = false)":                                                             bt.Fallback(bt.When(bt.AbortBoth, hungry.Named("Watched"), eat), idle),
		`ScriptCondition failed: code="n > 5 && !full" is false (n = 3)`:                                counting(bt.Sequence(bt.ScriptCondition[*cook]("n > 5 && !full"), eat)),
		`Eat was skipped: _skipIf="n < 9 && !full" is true (n = 3, full = false)`:                       counting(eat.With(bt.Attr("_skipIf", "n < 9 && !full"))),
		`Fallback was skipped: _while="n < 3" is false (n = 3)`:                                         counting(bt.Fallback(hungry, eat).With(bt.Attr("_while", "n < 3"))),
		`Fallback succeeded: _successIf="n" is true (n = 3)`:                                            counting(bt.Fallback(eat).With(bt.Attr("_successIf", "n"), bt.Attr("_post", "n *= 1"))),
		`Precondition is waiting: if="full" is false (full = false)`:                                    counting(bt.Precondition("full", bt.Running, eat)),
		"Switch2 chose Idle (n = 3)":                                                                    counting(bt.Switch("{n}", []string{"1", "9"}, eat, eat, idle)),
		"RunOnce was skipped: it has run once":                                                          bt.RunOnce(act("Eat", bt.Success, true)),
		`its turn comes after Delay, which is running; on tick 1, Eat was skipped: _skipIf="1" is true`: bt.Sequence(bt.Delay(time.Second/10, bt.AlwaysSuccess[*cook]()), eat.With(bt.Attr("_skipIf", "1"))),
		"TryCatch runs it only after a failure":                                                         bt.TryCatch(idle, eat),
		"Asked is false (hungry = false)":                                                               bt.WhileDoElse(hungry.Named("Asked"), eat, idle),
		"IfThenElse does not ask again while Idle runs; on tick 0, IsHungry is false (hungry = false)":  bt.IfThenElse(hungry, eat, idle),
		"": eat,
	} {
		c := &cook{}
		in, runner := bt.MustBuild(root, bt.Options{TickRate: 10}).NewInstance(1), bt.Runner[*cook]{Trace: &c.log, Probe: &bt.Probe{Facts: &c.facts}}
		for now := range int64(3) {
			must(runner.Tick(in, c, now))
		}
		tree := inspect.TreeOf(in)
		var got []string
		for _, obstacle := range why.NotNode(&inspect.Agent{Probe: runner.Probe}, tree, bt.NodeID(slices.IndexFunc(tree.Nodes, func(n bt.NodeInfo) bool { return n.ID == "Eat" })), 2) {
			got = append(got, obstacle.Text)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
