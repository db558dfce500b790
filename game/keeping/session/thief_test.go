package session_test

import (
	"slices"
	"testing"

	"offguard/game/keeping/session"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
)

func playedBy(name string) *session.Session {
	s := must(session.New(must(levels.Open("courtyard")), sim.Options{Seed: 2}, false))
	return must(s, s.SetPlayer(name))
}

func stepUntil(s *session.Session, tick int64) string {
	for s.Sim.World.Tick < tick {
		must(0, s.Step(world.Input{}))
	}
	return must(s.Sim.Hash())
}

func TestTheRivalGoesOnTheSameAfterASaveARewindOrARestart(t *testing.T) {
	const middle, end = 317, 700
	s := playedBy(thief.Rival)
	stepUntil(s, middle)
	resumed := must(session.Resume(must(s.Save())))
	want, thoughts := stepUntil(s, end), slices.Clone(s.Thoughts())
	if got := stepUntil(resumed, end); got != want || resumed.Player() != thief.Rival {
		t.Errorf("after a save, the %s reaches %s and not %s", resumed.Player(), got, want)
	}
	for _, tick := range []int64{middle, 0} {
		must(0, s.GoTo(tick))
		s.TakeOver()
		if got := stepUntil(s, end); got != want || len(thoughts) == 0 || !slices.Equal(s.Thoughts(), thoughts) {
			t.Errorf("after a rewind to %d he reaches %s and not %s, with %d thoughts of %d", tick, got, want, len(s.Thoughts()), len(thoughts))
		}
	}
	watched := must(session.Watch("rival", must(s.Replay())))
	if got := stepUntil(watched, end); got != want {
		t.Errorf("his replay reaches %s, and not %s", got, want)
	}
	if must(0, s.Restart()); stepUntil(s, end) != want {
		t.Error("he plays otherwise after a restart")
	}
}

func TestASprintersRunIsFinishedWhenHeWinsOrLoses(t *testing.T) {
	s := playedBy(thief.Sprinter)
	for s.Sim.World.ThiefAbout() {
		must(0, s.Step(world.Input{}))
	}
	end := s.Sim.World.Tick
	if stepUntil(s, end+60); s.End() != end || s.Sim.World.ThiefAbout() || !s.Meddled() {
		t.Errorf("it ended on tick %d, not %d, or he began again, or it counts as a person's", s.End(), end)
	}
}

func TestADemonstrationPlaysUntilThePlayerTakesOver(t *testing.T) {
	s := playedBy(thief.Bot)
	must(0, s.Meddle(sim.Meddle{Kind: sim.Invisible, Value: "true"}))
	must(0, s.Meddle(sim.Meddle{Kind: sim.Tune, Name: "reach", Value: "150"}))
	east := world.Input{Move: s.Level().Exit}
	east.Move.Y = 0
	must(0, s.Demonstrate(slices.Repeat([]world.Input{east}, 100)))
	stepUntil(s, 20)
	w := s.Sim.World
	if w.ThiefPos().X <= s.Level().Player.X || w.Invisible || s.Sim.Tuning().Reach != 150 || s.ByBot() || !s.Meddled() {
		t.Errorf("he is at %v, invisible %t, with a reach of %d", w.ThiefPos(), w.Invisible, s.Sim.Tuning().Reach)
	}
	must(0, s.Step(world.Input{Use: true}))
	if stepUntil(s, 40); w.Thief.Gait != world.Still {
		t.Error("the demonstration goes on after the player has done something")
	}
}
