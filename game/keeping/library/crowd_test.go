package library_test

import (
	"bytes"
	"testing"

	"offguard/ai/random"
	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(medium *store.Memory) *library.Library {
	return library.Open(medium.Open, func(string) {}, nil)
}

// A second copy of the game finds what one that had crashed would have left.
func TestACrashAtAnyMomentLosesAtMostHalfASecondOfACrowd(t *testing.T) {
	var medium store.Memory
	l, s := open(&medium), must(session.New(must(levels.Crowd(520, 1)), sim.Options{Seed: 1}, true))
	run, dice := l.Follow(s, library.PlaceOf(s)), random.New(1, 1)
	play := func(ticks int) {
		for range ticks {
			must(0, s.Step(world.Input{}))
			must(0, l.Flush())
		}
	}
	stun := func() { _ = s.Meddle(sim.Meddle{Kind: sim.Stun, Guard: world.BodyID(1 + dice.Below(500))}) }
	for _, step := range []struct {
		name string
		do   func()
	}{
		{"its first change", func() { play(100); stun(); play(40) }},
		{"a state that is being packed", func() { play(350) }},
		{"a stored state", func() { play(200); stun(); play(50) }},
		{"a rewind to before that", func() { must(0, s.GoTo(400)); stun(); play(75) }},
		{"a pause while a state is being made", func() { play(5); run.Save(); play(130) }},
		{"a full disk", func() {
			medium.SetCapacity(0)
			for range 500 {
				must(0, s.Step(world.Input{}))
				_ = l.Flush()
			}
			medium.SetCapacity(-1)
			play(1)
		}},
		{"a history", func() { play(1000) }},
		{"being resumed", func() {
			old := l
			l = open(&medium)
			run = must(l.Resume(l.Unfinished(library.Anywhere)))
			must(0, old.Close())
			s = run.Session
			play(70)
		}},
	} {
		step.do()
		other := open(&medium)
		found, now := must(other.Resume(other.Unfinished(library.Anywhere))).Session, s.Sim.World.Tick
		if lost := now - found.Sim.World.Tick; lost < 0 || lost >= world.Second/2 || !found.ByBot() {
			t.Fatalf("after %s, %d ticks were lost", step.name, lost)
		}
		for found.Sim.World.Tick < now { // so the bot must remember all that he did, too
			must(0, found.Step(world.Input{}))
		}
		if !bytes.Equal(must(found.Sim.Snapshot()), must(s.Sim.Snapshot())) {
			t.Fatalf("after %s, it resumed as another run", step.name)
		}
		must(0, other.Close())
	}
	watched := must(session.Watch("it", must(s.Replay())))
	first, last := watched.Span()
	must(0, watched.GoTo(last))
	if verdict, verified := watched.Verdict(); !verified || first != 0 {
		t.Errorf("its replay starts on tick %d. %s", first, verdict)
	}
	l.Delete(l.Unfinished(library.Anywhere))
	if must(0, l.Flush()); medium.Used() != 0 {
		t.Errorf("deleting it left %d bytes", medium.Used())
	}
}
