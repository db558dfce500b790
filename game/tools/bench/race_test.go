package main

import "testing"

func TestBothLibrariesMakeTheSameDecisions(t *testing.T) {
	for _, s := range []shape{guardShape, deepShape, wideShape} {
		lanes, err := race(3, 1, 1, ours(s, nil), peerPerAgent(s), peerShared(s))
		if err != nil {
			t.Fatalf("%s: %v", s, err)
		}
		if g := lanes[0].guards[0]; g.aborts != g.clock/8 || g.starts != g.aborts+1 {
			t.Errorf("%s: the action should change every 8 ticks: %+v", s, g)
		}
	}
}

func TestARaceFailsWhenTheDecisionsDiffer(t *testing.T) {
	idle := func([]guard) func(int) { return func(int) {} }
	if _, err := race(1, 1, 1, ours(guardShape, nil), idle); err == nil {
		t.Error("an entrant that does nothing was accepted")
	}
}

func TestTheGuardTreeNeedsAtMost128BytesAnAgent(t *testing.T) {
	if size := ourTree(guardShape).StateSize(); size > 128 {
		t.Errorf("it needs %d", size)
	}
}

// BenchmarkGuard is for profiling: go test -bench Guard -cpuprofile cpu.prof.
func BenchmarkGuard(b *testing.B) {
	run := ours(guardShape, nil)(newGuards(1000))
	for b.Loop() {
		run(1)
	}
}
