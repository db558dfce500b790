package solutions_test

import (
	"path/filepath"
	"slices"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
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

// shortestWay leads to the goal or, if that is locked away, to a key. It ignores the guards.
func shortestWay(w *world.World) []geom.Vec {
	goals := []geom.Vec{w.Thief.Goal()}
	for i, pickup := range w.Level().Pickups {
		if pickup.Key != levels.NoKey && !w.Pickups[i].Taken {
			goals = append(goals, pickup.Pos)
		}
	}
	for _, body := range w.Bodies {
		if body.Key != levels.NoKey {
			goals = append(goals, body.Pos)
		}
	}
	for _, goal := range goals {
		if way, err := w.Paths.ForThief(nil, w.Bodies[world.ThiefBody].Pos, goal, 1<<14); err == nil {
			return way
		}
	}
	return nil
}

// runner sprints the shortest way whenever he has the breath, and snatches any key within reach.
func runner() func(*world.World) world.Input {
	var way []geom.Vec
	return func(w *world.World) world.Input {
		pos := w.Bodies[world.ThiefBody].Pos
		if len(way) == 0 || w.Tick%world.Second == 0 {
			way = shortestWay(w)
		}
		for len(way) > 0 && pos.Within(way[0], geom.Tile/4) {
			way = way[1:]
		}
		if len(way) == 0 {
			return world.Input{}
		}
		return world.Input{Move: way[0].Sub(pos), Sprint: true, Use: w.Hands.AtHand().Act == world.LiftKey}
	}
}

func TestRunningStraightForTheLootIsAlwaysSeenAndUsuallyLoses(t *testing.T) {
	const seeds = 9
	eachMission(t, func(t *testing.T, level *levels.Level) {
		lost := 0
		for seed := range uint64(seeds) {
			w := play(t, level, seed+1, runner())
			if w.Rating().Unseen {
				t.Errorf("with seed %d nobody saw him", seed+1)
			}
			if w.Thief.Outcome == world.Lost {
				lost++
			}
		}
		if lost <= seeds/2 {
			t.Errorf("he lost only %d runs of %d", lost, seeds)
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
