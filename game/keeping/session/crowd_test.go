package session_test

import (
	"slices"
	"testing"

	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func playCrowd(t *testing.T, s *session.Session, ticks int) (pulses map[int64]byte) {
	pulses = map[int64]byte{}
	for range ticks {
		if err := s.Step(world.Input{}); err != nil {
			t.Fatal(err)
		}
		pulses[s.Sim.World.Tick] = s.Sim.Pulse()
	}
	return pulses
}

func newCrowd(t *testing.T) *session.Session {
	level, err := levels.Crowd(400, 1)
	if err != nil {
		t.Fatal(err)
	}
	s, err := session.New(level, sim.Options{Seed: 1}, true)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestACrowdTracesAFarGuardOnlyWhileHeIsWatched(t *testing.T) {
	s := newCrowd(t)
	his := func(e trace.Event) bool { return e.Agent == s.Sim.Guard(1).Name() }
	probed := func() bool {
		g := s.Sim.Guard(1)
		return g.Probe().Report(g.Mind.Tree.Tree().Hash(), 0).Status != 0
	}
	if playCrowd(t, s, 2*world.Second); slices.ContainsFunc(s.Events(), his) || probed() {
		t.Fatal("unwatched, he was traced")
	}
	s.Focus, s.Observed = 1, true
	if playCrowd(t, s, 16); !probed() {
		t.Error("watched, his tree was not probed on his next turn")
	}
	if playCrowd(t, s, 10*world.Second); !slices.ContainsFunc(s.Events(), his) {
		t.Error("watched, none of his events was kept")
	}
	s.Focus = 0
	if playCrowd(t, s, 1); probed() {
		t.Error("his probe was kept, to go stale")
	}
	recorded := false
	s.Record = func(events []trace.Event) error {
		recorded = recorded || slices.ContainsFunc(events, his)
		return nil
	}
	if playCrowd(t, s, 10*world.Second); !recorded {
		t.Error("a trace file lacks his events")
	}
}

func TestSteppingBackThroughACrowdRetracesIt(t *testing.T) {
	s := newCrowd(t)
	pulses := playCrowd(t, s, 200)
	for _, tick := range []int64{199, 198, 170, 169, 160, 200} {
		if err := s.GoTo(tick); err != nil || s.Sim.World.Tick != tick || s.Sim.Pulse() != pulses[tick] {
			t.Errorf("tick %d came back as another: %v", tick, err)
		}
	}
}
