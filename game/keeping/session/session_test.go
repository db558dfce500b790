package session_test

import (
	"errors"
	"image"
	"regexp"
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hall has a swordsman who looks west at the thief, and an archer who is far off and looks away.
func hall(lamps ...levels.Lamp) *levels.Level {
	return &levels.Level{
		Width: 60, Height: 3, Tiles: make([]levels.Tile, 180), Lamps: lamps,
		Player: geom.Centre(2, 1), Loot: geom.Centre(30, 1), Exit: geom.Centre(31, 1),
		Areas: []levels.Area{{Name: "Hall", Tiles: image.Rect(0, 0, 10, 3)}},
		Guards: []levels.Guard{
			{Kind: "swordsman", Pos: geom.Centre(4, 1), Facing: geom.West},
			{Kind: "archer", Pos: geom.Centre(58, 1), Facing: geom.East},
		},
	}
}

func step(t *testing.T, s *session.Session, ticks int, input world.Input) {
	t.Helper()
	for range ticks {
		if err := s.Step(input); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLosingSaysWhoSpottedYouAndHow(t *testing.T) {
	turnedAway := hall()
	turnedAway.Guards[0].Pos, turnedAway.Guards[0].Facing = geom.Centre(3, 1), geom.East
	for _, c := range []struct {
		level *levels.Level
		first world.Input
		want  string
	}{
		{hall(), world.Input{}, "Swordsman 1 spotted you standing in shadow in the Hall."},
		{hall(levels.Lamp{Pos: geom.Centre(2, 1), Radius: 4 * geom.Tile}), world.Input{}, "Swordsman 1 spotted you standing in lamplight in the Hall."},
		{turnedAway, world.Input{Strike: true, Aim: geom.Vec{X: 1}}, "Swordsman 1 turned on you when you struck him in the Hall."},
	} {
		s := must(session.New(c.level, sim.Options{}, false))
		step(t, s, 1, c.first)
		step(t, s, 60*world.Second, world.Input{})
		if got := s.Ending(); s.Sim.World.Thief.Outcome != world.Lost || got != c.want {
			t.Errorf("he has %s, and it says %q; want %q", s.Sim.World.Thief.Outcome, got, c.want)
		}
	}
}

func TestLosingNamesWhatDrewTheGuardAndCopesWithOneWhoHasForgotten(t *testing.T) {
	seen := guard.Spotting{Happened: true, Pos: geom.Centre(20, 1), Gait: world.Sneaking, DrawnBy: "guard2's shout"}
	for spotting, want := range map[guard.Spotting]string{
		seen: "Swordsman 1 spotted you sneaking in shadow, drawn there by Archer 2's shout.",
		{}:   "Swordsman 1 struck you down.",
	} {
		s := must(session.New(hall(), sim.Options{}, false))
		s.Sim.World.Hurt(world.ThiefBody, 1, world.ThiefHealth)
		step(t, s, 1, world.Input{})
		if s.Sim.Guards[0].Senses.Spotting = spotting; s.Ending() != want {
			t.Errorf("it says %q, want %q", s.Ending(), want)
		}
	}
}

func TestWinningCountsTheWitnesses(t *testing.T) {
	for wait, want := range map[int]string{0: "Nobody ever knew", 3 * world.Second: "spotted by 1 of the 2 guards"} {
		s := must(session.New(hall(levels.Lamp{Pos: geom.Centre(2, 1), Radius: 4 * geom.Tile}), sim.Options{}, false))
		step(t, s, wait, world.Input{})
		s.Sim.World.Thief.HasLoot, s.Sim.World.Bodies[world.ThiefBody].Pos = true, s.Sim.World.Level().Exit
		if step(t, s, 1, world.Input{}); s.Sim.World.Thief.Outcome != world.Won || !strings.Contains(s.Ending(), want) {
			t.Errorf("it says %q, want %q", s.Ending(), want)
		}
	}
}

func TestARestartPlaysOutAsTheFirstRunDid(t *testing.T) {
	s := must(session.New(must(levels.Open(levels.First)), sim.Options{Seed: 4, Chaos: true}, true))
	step(t, s, 1500, world.Input{})
	first := must(s.Sim.Hash())
	s.Paused = true
	if err := s.Restart(); err != nil || s.Paused || s.Sim.World.Tick != 0 {
		t.Fatalf("it restarted on tick %d, paused %t, with %v", s.Sim.World.Tick, s.Paused, err)
	}
	if step(t, s, 1500, world.Input{}); must(s.Sim.Hash()) != first {
		t.Error("the second run differs")
	}
}

func TestATreeFaultPausesOnceAndNamesTheGuardAndNode(t *testing.T) {
	level := hall()
	level.Guards[1].Route = []geom.Vec{geom.Centre(58, 1), geom.Centre(50, 1), geom.Centre(54, 0)}
	s := must(session.New(level, sim.Options{}, false))
	s.Sim.Guards[1].Agenda.Waypoint = -1 // the leaf that reads it will panic
	for !s.Paused && s.Sim.World.Tick < world.Second {
		step(t, s, 1, world.Input{})
	}
	if !s.Paused || s.Fault == nil || !regexp.MustCompile("guard2 .*Waypoint").MatchString(s.Fault.Error()) {
		t.Fatalf("paused is %t, with the fault %v", s.Paused, s.Fault)
	}
	s.Paused = false
	if step(t, s, world.Second, world.Input{}); s.Paused || s.Fault != nil {
		t.Errorf("it paused again, with %v", s.Fault)
	}
}

func TestAFailureToRecordIsReturned(t *testing.T) {
	s, full := must(session.New(hall(), sim.Options{}, false)), errors.New("the disk is full")
	s.Record = func([]trace.Event) error { return full }
	if err := s.Step(world.Input{}); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}
