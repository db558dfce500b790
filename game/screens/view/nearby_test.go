package view

import (
	"slices"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestARoamingCameraMissesNothingInViewAndListsLittleElse(t *testing.T) {
	level, err := levels.Crowd(1500, 1)
	if err != nil {
		t.Fatal(err)
	}
	town, err := sim.New(level, sim.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	s := newStage(t)
	s.Show(town)
	for x := 0; x < level.Width; x += 7 {
		s.Camera.LookAt(geom.Centre(x, x/2))
		s.settle()
		s.lookAround()
		for _, g := range town.Guards {
			if s.Camera.Sees(g.Body().Pos, g.Cone().Reach) && !slices.Contains(s.guards, g) {
				t.Fatalf("at column %d, %s is left out", x, g.Name())
			}
		}
		for i, l := range level.Lamps {
			if s.Camera.Sees(l.Pos, l.Radius+3*geom.Tile) && !slices.ContainsFunc(s.near.lamps, func(near lamp) bool { return near.index == i }) {
				t.Fatalf("at column %d, lamp %d is left out", x, i)
			}
		}
		if len(s.guards) > len(town.Guards)/5 || len(s.near.furniture) > len(s.furniture)/5 {
			t.Fatalf("at column %d, it lists %d guards and %d pieces of furniture", x, len(s.guards), len(s.near.furniture))
		}
	}
}
