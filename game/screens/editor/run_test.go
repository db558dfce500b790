package editor

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"offguard/game/keeping/session"
	"offguard/game/screens/editor/sandbox"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestGuardsCopeWithScribblingUnderTheirFeet(t *testing.T) {
	for seed := range uint64(2) {
		level, err := levels.Open("ferry")
		if err != nil {
			t.Fatal(err)
		}
		s, err := session.New(level, sim.Options{Seed: seed}, true)
		if err != nil {
			t.Fatal(err)
		}
		host, dice := &run{Session: s}, rand.New(rand.NewPCG(seed, 0))
		box, made := sandbox.New(host), 0
		near := func(p geom.Vec) geom.Vec { return p.Add(geom.Centre(dice.IntN(4)-2, dice.IntN(4)-2)) }
		for range 80 {
			before, walkers := s.Level(), host.Walkers()
			box.Use(sandbox.Tools[dice.IntN(len(sandbox.Tools))])
			box.Choose(dice.IntN(len(box.Tool().Kinds)))
			box.Brush = sandbox.Brush(dice.IntN(len(sandbox.BrushNames)))
			at := walkers[dice.IntN(len(walkers))].Pos
			box.Point(near(at))
			box.Press()
			box.Point(near(at))
			for _, action := range []func() error{box.Release, box.FinishRoute, box.Undo, box.Delete}[:2+dice.IntN(3)] {
				_ = action() // many are refused
			}
			if s.Level() != before {
				made++
			}
			for range 10 {
				if err := s.Step(world.Input{}); err != nil || s.Fault != nil {
					t.Fatalf("seed %d: %v, %v", seed, err, s.Fault)
				}
			}
			for i, body := range s.Sim.World.Bodies {
				if body.Alive() && !body.Gone && s.Level().At(body.Pos.Cell()).Wall {
					t.Fatalf("seed %d: body %d is in the wall at %v", seed, i, body.Pos)
				}
			}
		}
		if made < 20 {
			t.Errorf("seed %d: only %d gestures changed the level", seed, made)
		}
	}
}

func TestWhatThePlaytestTookIsListedUntilARestart(t *testing.T) {
	level, err := levels.Blank("yard", 20, 12)
	if err != nil {
		t.Fatal(err)
	}
	s, err := session.New(level, sim.Options{}, false)
	if err != nil {
		t.Fatal(err)
	}
	host := &run{Session: s}
	box := sandbox.New(host)
	box.Use(sandbox.Tools[slices.IndexFunc(sandbox.Tools, func(tool *sandbox.Tool) bool { return tool.Name == "Pickup" })])
	box.Point(level.Player)
	box.Press()
	err = errors.Join(box.Release(), s.Step(world.Input{}))
	if got := host.taken(); err != nil || !slices.Equal(got, []int{level.NextID()}) {
		t.Errorf("taken are %v, after %v", got, err)
	}
	if err := s.Restart(); err != nil || host.taken() != nil {
		t.Errorf("after a restart they are %v, %v", host.taken(), err)
	}
}
