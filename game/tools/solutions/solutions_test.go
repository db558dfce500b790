package main_test

import (
	"maps"
	"os"
	"testing"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// folder holds the replays.
const folder = "../../../levels/solutions/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eachMission(t *testing.T, test func(*testing.T, *levels.Level)) {
	for _, mission := range levels.Missions() {
		t.Run(mission.Name, func(t *testing.T) {
			t.Parallel()
			test(t, must(levels.Open(mission.Name)))
		})
	}
}

// playBack runs a replay to its end.
func playBack(replay *save.Replay) (*save.Playback, *sim.Sim) {
	playback, run, err := save.Play(replay, nil, false)
	for err == nil && run.World.Tick < replay.Last() {
		input, _ := replay.InputFor(run.World.Tick + 1)
		err = run.Step(input)
		playback.Follow(run)
	}
	return playback, must(run, err)
}

func TestEachReplayIsAnOrdinaryUnseenWinOfTheShippedGame(t *testing.T) {
	eachMission(t, func(t *testing.T, level *levels.Level) {
		stale := func(why any) {
			t.Helper()
			t.Fatalf("%s.replay: %v\nRun `make solutions`, and commit the new replays.", level.Name, why)
		}
		file, err := os.ReadFile(folder + level.Name + ".replay")
		if err != nil {
			stale(err)
		}
		replay, err := save.OpenReplay(file)
		if err != nil {
			stale(err)
		}
		ordinary := replay.First() == 0
		for tick := range replay.Last() {
			input, meddles := replay.InputFor(tick + 1)
			ordinary = ordinary && !input.Respawn && len(meddles) == 0
		}
		switch setup := replay.Setup; {
		case setup.Level.Name != level.Name || !setup.Level.IsShipped():
			stale("its level is not the shipped one")
		case !maps.Equal(setup.Options.Trees.Files(), guard.ShippedTrees()):
			stale("its trees are not the shipped ones")
		case setup.Custom() || setup.Options.Seed != 1 || setup.Options.Difficulty != world.Normal:
			stale("it is not a plain run with seed 1 on normal difficulty")
		case !ordinary:
			stale("it is not made of ordinary inputs from the first tick")
		}
		playback, run := playBack(replay)
		if sentence, verified := playback.Verdict(); !verified {
			stale(sentence)
		}
		if w := run.World; w.Thief.Outcome != world.Won || !w.Rating().Unseen || !w.Rating().Harmless {
			stale("it does not win unseen and without harm")
		}
	})
}
