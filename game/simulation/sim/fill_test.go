package sim_test

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestFillKeepsTheLevelsOwnGuardsAndPutsTheRestOnGoodGround(t *testing.T) {
	for _, name := range levels.Names() {
		level := must(levels.Open(name))
		own, w := len(level.Guards), world.New(level, nil)
		full := must(sim.Fill(level, 300, 1))
		if len(full.Guards) != 300 || !reflect.DeepEqual(full.Guards[:own], level.Guards) || !reflect.DeepEqual(level, must(levels.Open(name))) {
			t.Fatalf("%s has %d guards, or its own were changed", name, len(full.Guards))
		}
		kinds := map[string]bool{}
		for _, post := range full.Guards[own:] {
			kinds[post.Kind] = true
			for _, p := range append(post.Route, post.Pos) {
				if _, err := w.Paths.Find(nil, level.Player, p, 1<<20); err != nil || w.Terrain.Solid(p) || level.At(p.Cell()).Solid {
					t.Errorf("%s: a guard cannot always stand at %v (%v)", name, p, err)
				}
			}
			if post.Pos.Within(level.Player, 10*geom.Tile) {
				t.Errorf("%s: a guard starts at %v, close to the thief", name, post.Pos)
			}
		}
		if len(kinds) != 4 {
			t.Errorf("%s got only %v", name, kinds)
		}
	}
}

func TestFillFollowsItsSeedAndCanThinALevel(t *testing.T) {
	level := must(levels.Open(levels.First))
	fill := func(guards int, seed uint64) []levels.Guard { return must(sim.Fill(level, guards, seed)).Guards }
	if !reflect.DeepEqual(fill(30, 1), fill(30, 1)) || reflect.DeepEqual(fill(30, 1), fill(30, 2)) {
		t.Error("the guards do not follow from the seed")
	}
	if len(fill(0, 1)) != 0 || !reflect.DeepEqual(fill(2, 1), level.Guards[:2]) {
		t.Error("it did not keep the first guards")
	}
}

func TestFillRefusesWhatItCannotDo(t *testing.T) {
	raft := &levels.Level{
		Width: 3, Height: 1, Tiles: slices.Repeat([]levels.Tile{{Solid: true}}, 3), Player: geom.Centre(0, 0),
		Platforms: []levels.Platform{{Docks: [2]image.Rectangle{image.Rect(0, 0, 1, 1), image.Rect(2, 0, 3, 1)}}},
	}
	for _, guards := range []int{-1, sim.MaxGuards + 1, 1} {
		if _, err := sim.Fill(raft, guards, 1); err == nil {
			t.Errorf("%d guards were put on a level with no ground", guards)
		}
	}
}
