package main_test

import (
	"path/filepath"
	"slices"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// play gives a player three minutes, and returns the world as he leaves it.
func play(t *testing.T, level *levels.Level, seed uint64, player func(*world.World) world.Input) *world.World {
	s := must(sim.New(level, sim.Options{Seed: seed}))
	for s.World.ThiefAbout() && s.World.Tick < 180*world.Second {
		if err := s.Step(player(s.World)); err != nil {
			t.Fatal(err)
		}
	}
	return s.World
}

func TestStandingStillIsSafeAndWinsNothing(t *testing.T) {
	eachMission(t, func(t *testing.T, level *levels.Level) {
		w := play(t, level, 1, func(*world.World) world.Input { return world.Input{} })
		if w.Thief.Outcome != world.Playing || w.Thief.HasLoot || !w.Rating().Unseen {
			t.Errorf("he is %s, with loot %t and rating %+v", w.Thief.Outcome, w.Thief.HasLoot, w.Rating())
		}
	})
}

func TestRunningStraightForTheLootIsAlwaysSeen(t *testing.T) {
	eachMission(t, func(t *testing.T, level *levels.Level) {
		for seed := range uint64(5) {
			if must(thief.Play(level, sim.Options{Seed: seed + 1}, thief.Sprinter, 60*world.Second, nil)).Unseen {
				t.Errorf("with seed %d nobody saw him", seed+1)
			}
		}
	})
}

func TestEveryShippedMapIsAMissionWithItsOwnLook(t *testing.T) {
	var names []string
	themes := map[levels.Theme]string{}
	for _, mission := range levels.Missions() {
		theme := must(levels.Open(mission.Name)).Theme
		if other, taken := themes[theme]; taken {
			t.Errorf("%s has the same theme as %s", mission.Name, other)
		}
		names, themes[theme] = append(names, filepath.Join(folder, "..", mission.Name+".tmx")), mission.Name
	}
	files := must(filepath.Glob(filepath.Join(folder, "..", "*.tmx")))
	if slices.Sort(names); !slices.Equal(names, files) {
		t.Errorf("the missions are %v, and the maps %v", names, files)
	}
}
