package agent_test

import (
	"math"
	"slices"
	"testing"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/ai/trace"
)

// A hand's scores read only a fact, and his senses have nothing to write until he is thirsty.
var sleeper = agent.Sleeper[*hand]{
	Mind: func(*hand) int64 { return math.MaxInt64 },
	Senses: func(h *hand) int64 {
		if h.Board.Facts.Thirsty.Value {
			return math.MaxInt64
		}
		return h.Drank + 51
	},
	Disturbed: func(action.AgentID, int) (mind, senses bool) { return false, false },
}

func TestSleepersHaveFewerRoundsAndTheSameTrace(t *testing.T) {
	const hands, ticks = 10, 600
	for seed := range uint64(6) {
		var sensed [2]int
		start := func(which int, s *agent.Sleeper[*hand]) *farm {
			return newFarm(hands, workTree, func(c *agent.Config[*hand, int64]) {
				sense := c.Sense
				c.Seed, c.Sleeper, c.Interval = seed, s, func(*hand) int { return 2 + int(seed)/2 }
				c.Sense = func(h *hand) { sensed[which]++; sense(h) }
				if seed%2 == 1 {
					c.Chaos = agenttest.Chaos[*hand, int64]{}
				}
			})
		}
		if !slices.Equal(run(t, start(0, nil), ticks), run(t, start(1, &sleeper), ticks)) {
			t.Errorf("seed %d: the traces differ", seed)
		}
		if sensed[1] >= sensed[0]*9/10 {
			t.Errorf("seed %d: they sensed %d times asleep, and %d awake", seed, sensed[1], sensed[0])
		}
		if err := agenttest.Soak(func() *farm { return start(1, &sleeper) }, ticks, nil); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestWatchingOneAgentKeepsJustItsEventsUnderTheSameIDs(t *testing.T) {
	all, one := newFarm(5, workTree, nil), newFarm(5, workTree, nil)
	one.Watch([]action.AgentID{3})
	for range 200 {
		must(0, all.Step())
		must(0, one.Step())
		want := slices.DeleteFunc(slices.Clone(all.Events()), func(e trace.Event) bool { return e.Agent != "hand3" })
		if !slices.Equal(one.Events(), want) {
			t.Fatalf("tick %d: got %+v, want %+v", one.Now(), one.Events(), want)
		}
	}
}
