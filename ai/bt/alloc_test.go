package bt_test

import (
	"testing"

	"offguard/ai/bt"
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
