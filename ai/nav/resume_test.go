package nav_test

import (
	"errors"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/nav"
)

func TestASearchThatGoesOnAnswersAsANewOneDoesWhateverComesBetween(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		finder, from, to := nav.NewFinder(g.Grid), g.anywhere(), g.anywhere()
		for budget := 1; budget < 2000; budget += 1 + g.random.IntN(budget*2) {
			got, gotErr := finder.Path(nil, from, to, budget)
			want, wantErr := nav.NewFinder(g.Grid).Path(nil, from, to, budget)
			if !slices.Equal(got, want) || !errors.Is(gotErr, wantErr) {
				t.Fatalf("with %d: got %v, %v; want %v, %v", budget, got, gotErr, want, wantErr)
			}
			switch g.random.IntN(12) {
			case 0:
				g.edit()
			case 1:
				g.edit()
				finder.Reachable(to, from)
			case 2:
				for range finder.Flood(to) {
					break
				}
			case 3:
				_, _ = finder.Path(nil, g.anywhere(), to, budget)
			}
		}
	})
}

func TestThePathTowardAGoalEndsAtTheNearestCellThatCanBeReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		g.edit()
		finder, from := nav.NewFinder(g.Grid), g.anywhere()
		costs := cheapest(g.Grid, from)
		for range 4 {
			to := g.anywhere().Add(image.Pt(g.random.IntN(9)-4, g.random.IntN(9)-4))
			off := func(p image.Point) int { d := p.Sub(to); return d.X*d.X + d.Y*d.Y }
			_, reachable := costs[to]
			if _, err := finder.Path(nil, from, to, 1); finder.Reachable(from, to) != reachable || errors.Is(err, nav.ErrNoPath) == reachable {
				t.Fatalf("%v to %v is reachable: %t; with no budget, got %v", from, to, reachable, err)
			}
			path, err := finder.PathToward(nil, from, to, len(g.Open)+1)
			if (err == nil) != g.IsOpen(from) {
				t.Fatalf("from %v: %v", from, err)
			}
			for p := range costs {
				if end := path[len(path)-1]; off(p) < off(end) {
					t.Fatalf("toward %v it ends at %v, but %v is nearer", to, end, p)
				}
			}
		}
	})
}

func TestOnAHugeMapALongSearchRepeatsNoWorkAndAHopelessOneDoesLittle(t *testing.T) {
	const side, slice = 1024, 8192
	grid := &nav.Grid{Width: side, Height: side, Open: make([]bool, side*side)}
	for i := range grid.Open {
		x, y := i%side, i/side
		pillar, wall, river := x%3 == 1 && y%3 == 1, x == 512 && y < side-2, x >= 900 && x < 904
		grid.Open[i] = !pillar && !wall && !river
	}
	finder, from := nav.NewFinder(grid), image.Pt(510, 3)
	var path []image.Point
	var turns int
	for err := nav.ErrBudget; err != nil; {
		turns++
		if path, err = finder.Path(nil, from, image.Pt(516, 3), turns*slice); errors.Is(err, nav.ErrNoPath) {
			t.Fatal(err)
		}
	}
	if work := finder.Work(); turns < 10 || len(path) < 2000 || work > turns*slice {
		t.Errorf("%d slices expanded %d cells, for a path of %d", turns, work, len(path))
	}
	before, farBank := finder.Work(), image.Pt(1000, 3)
	if _, err := finder.Path(nil, from, farBank, side*side); !errors.Is(err, nav.ErrNoPath) || finder.Work()-before > 1000 {
		t.Errorf("across the river: %v, after %d cells", err, finder.Work()-before)
	}
	if path, err := finder.PathToward(nil, from, farBank, side*side); err != nil || path[len(path)-1] != image.Pt(899, 3) {
		t.Errorf("toward the far bank: %v", err)
	}
}
