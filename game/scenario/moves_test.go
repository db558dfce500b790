package scenario

import (
	"fmt"
	"strings"
	"testing"

	"offguard/ai/bt"
	"offguard/ai/random"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestAnyInputsWrittenAsMovesPlayTheSameRun(t *testing.T) {
	level, _ := levels.Open("courtyard")
	for seed := range uint64(6) {
		dice := random.New(seed, 0)
		way := func() geom.Vec {
			return []geom.Vec{{}, compassWay(dice.Below(8)), {X: geom.Length(dice.Below(60_000) - 30_000), Y: geom.Length(dice.Below(200) - 100)}}[dice.Below(3)]
		}
		var inputs []world.Input
		for range 40 {
			in := world.Input{
				Move: way(), Aim: way(), Sneak: dice.Below(3) == 0, Sprint: dice.Below(3) == 0, Strike: dice.Below(3) == 0,
				Throw: world.Item(dice.Below(4)), Use: dice.Below(4) == 0, Respawn: dice.Below(20) == 0,
			}
			for range 1 + dice.Below(20) {
				inputs = append(inputs, in)
			}
		}
		var text strings.Builder
		for _, m := range movesOf(inputs, 0) {
			fmt.Fprintln(&text, m)
		}
		moves, err := readMoves(bt.Source{}, text.String())
		if err != nil {
			t.Fatal(err, "\n", &text)
		}
		played, _ := sim.New(level, sim.Options{Seed: seed})
		read, _ := sim.New(level, sim.Options{Seed: seed})
		next := follow(moves)
		for tick, in := range inputs {
			if played.Step(in) != nil || read.Step(next()) != nil || played.Pulse() != read.Pulse() || played.World.ThiefPos() != read.World.ThiefPos() {
				t.Fatalf("seed %d: they part on tick %d, at %+v\n%s", seed, tick+1, in, &text)
			}
		}
	}
}

func TestABadMoveIsNamedWithItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"walk for 1s":           "write a move as",
		"walk up for 1s":        `"up" is not a direction`,
		"walk NaN,1 for 1s":     "is not a direction",
		"stand for 0s":          `"0s" is not a time`,
		"stand for 2":           `"2" is not a time`,
		"stand for 1s, throw x": "write a move as",
	} {
		_, err := Read("t", []byte("level courtyard\n-- moves --\nWalk  East for 1s # fine\n"+line), Alone)
		if err == nil || !strings.HasPrefix(err.Error(), "t:4: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
