package bt_test

import (
	"testing"

	"offguard/ai/bt"
	language "offguard/ai/script"
	"offguard/ai/trace"
)

func wantNoAllocation(t *testing.T, tick func(now int64) error) {
	t.Helper()
	now := int64(0)
	// One run of many ticks, because AllocsPerRun rounds its mean down.
	wantEqual(t, testing.AllocsPerRun(1, func() {
		for range 1000 {
			now++
			if err := tick(now); err != nil {
				t.Fatal(err)
			}
		}
	}), 0)
}

func TestATickAllocatesNothing(t *testing.T) {
	every := func(n int64) bt.Node[int] {
		return bt.Condition("Every", func(_ int, call *bt.Call) bool { return call.Now()/n%2 == 0 })
	}
	work := bt.Action("Work", bt.Hooks[int, int]{Tick: func(_ int, done *int, call *bt.Call) bt.Status {
		counter.Set(call, counter.Get(call)+value.Get(call))
		if *done++; *done < 3 {
			return call.Wait("busy")
		}
		return bt.Success
	}}, counter, value).With(counter.Bind(x), value.Bind(bt.Expose("self", func(agent int) int { return agent }, nil)))
	tree := bt.MustBuild(bt.Parallel(
		bt.ReactiveFallback(bt.ReactiveSequence(every(1), work), bt.Timeout(threeTicks, bt.Repeat(bt.Endless, work))),
		bt.Fallback(bt.When(bt.AbortBoth, every(5), bt.Cooldown(threeTicks, work)), bt.Delay(threeTicks, work)),
		bt.RandomChoice(nil, bt.SubTree("Sub", work), bt.Sleep[int](threeTicks), bt.SequenceWithMemory(work, every(2))),
	), bt.Options{TickRate: 60})
	for _, log := range []*trace.Log{nil, {}} {
		in, runner := tree.NewInstance(1), bt.Runner[int]{Trace: log}
		wantNoAllocation(t, func(now int64) error {
			_, err := runner.Tick(in, 1000, now)
			return err
		})
	}
}

func TestScriptsAllocateNothing(t *testing.T) {
	type spot struct{ X, Y int }
	work := bt.Sleep[int](threeTicks).With(bt.Attr("_while", "n & 7"), bt.Attr("_onHalted", "mood = 'cross'"), bt.Attr("_post", "mood = 'calm'"))
	each := bt.Control("Each", bt.InnerHooks[int, int]{Concurrent: true, Tick: func(_ int, _ *int, children bt.Children[int], _ *bt.Call) bt.Status {
		for i := range children.Len() {
			children.Tick(i)
		}
		return bt.Running
	}})
	tree := bt.MustBuild(each.Of(
		bt.RunOnce(bt.Script[int]("n := 0; mood := 'calm'")), bt.Script[int]("n += age / 1000"),
		bt.Switch("{mood}", []string{"1", "cross"}, work, work, bt.Precondition("n > age", bt.Skipped, work)),
		bt.WhileDoElse(bt.ScriptCondition[int]("n & 4"), work, bt.TryCatch(work, work).With(bt.CatchOnHalt.Is(true))),
		bt.ParallelAll(bt.Sequence(work, work), bt.SetBlackboard[int]("copy", "{n}"), bt.SetBlackboard[int]("here", "{home}"), bt.SetBlackboard[int]("there", "{here}")),
	), bt.Options{
		TickRate: 60, Keys: []bt.AnyKey{bt.Expose("home", func(agent int) spot { return spot{agent, 1} }, nil)},
		Scope: language.Names[int]{"age": language.Var(func(agent int) int { return agent }, nil)},
	})
	for _, log := range []*trace.Log{nil, {}} {
		in, runner := tree.NewInstance(1), bt.Runner[int]{Trace: log}
		wantNoAllocation(t, func(now int64) error {
			_, err := runner.Tick(in, 1000, now)
			return err
		})
	}
}

func TestAMachineLeafAllocatesNothing(t *testing.T) {
	d := newDuel(t, 0)
	wantNoAllocation(t, func(now int64) error {
		if now%100 == 0 {
			d.distance, d.hits = 12, 0
		}
		d.now, d.stunned = now, now%100 == 99
		d.inbox.Post("noise")
		_, err := d.runner.Tick(d.in, &d.swordsman, now)
		return err
	})
}
