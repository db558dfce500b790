package bt_test

import (
	"math"
	"testing"
	"time"

	"offguard/ai/bt"
)

func TestATreeIsIdleUntilItsFirstClockIfATickChangesNothing(t *testing.T) {
	type node = bt.Node[*int]
	no := bt.Condition("No", func(*int, *bt.Call) bool { return false })
	wait := bt.Action("Wait", bt.Hooks[*int, int]{Tick: func(*int, *int, *bt.Call) bt.Status { return bt.Running }})
	count := bt.Action("Count", bt.Hooks[*int, int]{Tick: func(_ *int, n *int, _ *bt.Call) bt.Status { *n++; return bt.Running }})
	hosts := bt.Expose("n", func(n *int) int { return *n }, nil)
	for name, c := range map[string]struct {
		root node
		want int64
	}{
		"steady leaves":        {bt.ReactiveFallback(no.Steady(), wait.Steady()), math.MaxInt64},
		"two clocks":           {bt.Timeout(9*time.Second, bt.Sleep[*int](5*time.Second)), 51},
		"a restless leaf":      {bt.ReactiveFallback(no, wait.Steady()), 0},
		"one that is not met":  {bt.Fallback(no, wait.Steady()), math.MaxInt64},
		"state that changes":   {count.Steady(), 0},
		"a loop that counts":   {bt.RetryUntilSuccessful(9, no.Steady()), 0},
		"a script that writes": {bt.ReactiveSequence(bt.Script[*int]("k := 1"), wait.Steady()), 0},
		"a key of the host's":  {bt.ReactiveSequence(bt.ScriptCondition[*int]("n < 5"), wait.Steady()), 0},
	} {
		in := bt.MustBuild(c.root, bt.Options{TickRate: 10, Keys: []bt.AnyKey{hosts}}).NewInstance(0)
		var runner bt.Runner[*int]
		var idling bt.Idling[*int]
		for now := int64(1); now <= 2; now++ {
			idling.Mark(in)
			if _, err := runner.Tick(in, new(int), now); err != nil {
				t.Fatal(err)
			}
			if got, want := idling.Until(&runner), c.want*(now-1); got != want { // the first tick enters something
				t.Errorf("%s, on tick %d: idle until %d, want %d", name, now, got, want)
			}
		}
	}
}
