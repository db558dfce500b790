package solutions_test

import (
	"bytes"
	"image"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/game/tools/solutions"
	"offguard/levels"
)

// folder holds the routes and their replays.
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

// playBack runs a replay to its end, and returns the tiles that the thief was on.
func playBack(replay *save.Replay) (*save.Playback, *sim.Sim, map[image.Point]bool) {
	playback, run, err := save.Play(replay, nil, false)
	trail := map[image.Point]bool{}
	for err == nil && run.World.Tick < replay.Last() {
		input, _ := replay.InputFor(run.World.Tick + 1)
		err = run.Step(input)
		playback.Follow(run)
		trail[image.Pt(run.World.Bodies[world.ThiefBody].Pos.Cell())] = true
	}
	return playback, must(run, err), trail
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
		playback, run, _ := playBack(replay)
		if sentence, verified := playback.Verdict(); !verified {
			stale(sentence)
		}
		if w := run.World; w.Thief.Outcome != world.Won || !w.Rating().Unseen || !w.Rating().Harmless {
			stale("it does not win unseen and without harm")
		}
	})
}

func TestEachMissionHasTwoDifferentUnseenWaysThrough(t *testing.T) {
	eachMission(t, func(t *testing.T, level *levels.Level) {
		var trails []map[image.Point]bool
		for _, file := range []string{folder + level.Name + ".route", folder + level.Name + ".other.route"} {
			s, err := must(solutions.OpenRoute(file)).Solve()
			if err != nil {
				t.Fatal(err)
			}
			_, _, trail := playBack(must(save.OpenReplay(must(s.Replay()))))
			trails = append(trails, trail)
		}
		const apart, enough = 2, 15
		fresh := 0
		for tile := range trails[1] {
			near := image.Rectangle{tile, tile.Add(image.Pt(1, 1))}.Inset(-apart)
			if !slices.ContainsFunc(slices.Collect(maps.Keys(trails[0])), func(p image.Point) bool { return p.In(near) }) {
				fresh++
			}
		}
		if fresh < enough {
			t.Errorf("the other route has only %d tiles that are over %d from the first", fresh, apart)
		}
	})
}

func TestSolvingARouteTwiceGivesTheSameFile(t *testing.T) {
	solve := func() []byte {
		return must(must(must(solutions.OpenRoute(folder + "courtyard.route")).Solve()).Replay())
	}
	if first, second := solve(), solve(); !bytes.Equal(first, second) {
		t.Error("the replays differ")
	}
}

func TestAFaultyRouteIsExplained(t *testing.T) {
	level := must(levels.Open("orchard"))
	for text, want := range map[string]string{
		"# nothing":             "r: it has no steps",
		"\nfly 3,28":            `r:2: unknown verb "fly"`,
		"walk":                  `r:1: nothing follows "walk"`,
		"walk 3,28 4,28x":       "r:1: walk 4,28x: a place is",
		"walk 0,0":              "r:1: walk 0,0: that tile is a wall",
		"lift gold":             "r:1: lift gold: no guard wears that key",
		"walk loot":             "r:1: walk loot: no timing works; at first, there is no way there",
		"pebble 6,29":           "r:1: pebble 6,29: no timing works; at first, he cannot throw a pebble",
		"walk 4,29 # and stops": "r:1: walk 4,29: no timing works; at first, the route ends before the mission is won",
	} {
		route, err := solutions.ParseRoute("r", text, level)
		if err == nil {
			_, err = route.Solve()
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
