package solve_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief/solve"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

var (
	sweep     = flag.String("levels", "", "print how the search fares on these levels; a # in a name stands for the seed")
	seeds     = flag.Uint64("seeds", 1, "over this many seeds")
	firstSeed = flag.Uint64("first", 1, "the first of those")
	share     = flag.Int("share", 100, "the percentage of its budget that it may use")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// search runs until it is done, or has used some percentage of its budget.
func search(level *levels.Level, seed uint64, share int) *solve.Search {
	s := must(solve.New(level, sim.Options{Seed: seed}))
	for !s.Done() && s.Progress().Work < solve.Budget/100*share {
		s.Step()
	}
	return s
}

// rate plays some inputs in a new run.
func rate(level *levels.Level, seed uint64, inputs []world.Input) (world.Outcome, world.Rating) {
	s := must(sim.New(level, sim.Options{Seed: seed}))
	for _, input := range inputs {
		must(0, s.Step(input))
	}
	return s.World.Thief.Outcome, s.World.Rating()
}

func TestSweep(t *testing.T) {
	if *sweep == "" {
		t.Skip("give -levels")
	}
	for pattern := range strings.SplitSeq(*sweep, ",") {
		won, harmless := 0, 0
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			level, began := must(levels.Open(strings.ReplaceAll(pattern, "#", fmt.Sprint(seed)))), time.Now()
			s := search(level, seed, *share)
			fmt.Printf("%s, seed %d: %.1f s, %.1f%% of the budget, %d failed attempts: ", level.Name, seed, time.Since(began).Seconds(), 100*float64(s.Progress().Work)/solve.Budget, s.Progress().Attempts)
			inputs, err := s.Result()
			if err != nil {
				fmt.Println(err)
				continue
			}
			outcome, rating := rate(level, seed, inputs)
			if fmt.Printf("%s in %d s, harmless %t\n", outcome, rating.Ticks/world.Second, rating.Harmless); outcome != world.Won || !rating.Unseen {
				t.Error("the inputs do not win unseen")
			} else if won++; rating.Harmless {
				harmless++
			}
		}
		fmt.Printf("%s: won %d of %d, %d without harm\n", pattern, won, *seeds, harmless)
	}
}

// passage is a corridor whose only guard stands in it, and watches the whole way to the loot by a lamp that stays lit.
func passage(stock levels.Stock) *levels.Level {
	return &levels.Level{
		Name: "passage", Width: 20, Height: 1, Tiles: make([]levels.Tile, 20), Stock: &stock,
		Player: geom.Centre(0, 0), Loot: geom.Centre(12, 0), Exit: geom.Centre(1, 0),
		Guards: []levels.Guard{{Kind: "swordsman", Pos: geom.Centre(15, 0), Facing: geom.West}},
		Lamps:  []levels.Lamp{{Pos: geom.Centre(11, 0), Radius: 9 * geom.Tile, Lasting: true}},
	}
}

func TestASearchAlwaysFindsTheSameWinAndItIsUnseenInANewRun(t *testing.T) {
	for _, name := range []string{"courtyard", "heist-3-small"} {
		level := must(levels.Open(name))
		inputs := must(search(level, 3, 100).Result())
		if outcome, rating := rate(level, 3, inputs); outcome != world.Won || !rating.Unseen || rating.Ticks != int64(len(inputs)) {
			t.Errorf("%s: %d inputs leave him %s, with %+v", name, len(inputs), outcome, rating)
		}
		if !slices.Equal(inputs, must(search(level, 3, 100).Result())) {
			t.Errorf("%s: a second search found another", name)
		}
	}
}

func TestASearchUsesWhatThereIsToThrowAndWithoutItSaysHowFarItGot(t *testing.T) {
	if _, err := search(passage(levels.Stock{Smoke: 1}), 1, 5).Result(); err != nil {
		t.Errorf("with smoke: %v", err)
	}
	_, err := search(passage(levels.Stock{}), 1, 1).Result()
	if !errors.Is(err, solve.ErrNotFound) || !strings.Contains(err.Error(), "attempts got to tile ") {
		t.Errorf("with nothing: %v", err)
	}
}

func TestPatrolsSeeWhatTheirConesPassOver(t *testing.T) {
	level := passage(levels.Stock{})
	s := must(solve.New(level, sim.Options{}))
	for !s.Patrols().Done() {
		s.Step()
	}
	for x := range level.Width {
		if seen := s.Patrols().Seen(image.Pt(x, 0)); seen != (x >= 8 && x <= 15) {
			t.Errorf("of tile %d it says %t", x, seen)
		}
	}
}
