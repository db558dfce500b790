package nav_test

import (
	"errors"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/nav"
)

// cheapest relaxes every step until nothing improves. It has a cost for each reachable cell.
func cheapest(grid *nav.Grid, from image.Point) map[image.Point]int64 {
	costs := map[image.Point]int64{}
	if !grid.IsOpen(from) {
		return costs
	}
	costs[from] = 0
	for improved := []image.Point{from}; len(improved) > 0; improved = improved[1:] {
		p := improved[0]
		for i := range 9 {
			q := p.Add(image.Pt(i%3-1, i/3-1))
			if step := stepCost(grid, p, q); step > 0 {
				if known, seen := costs[q]; !seen || costs[p]+step < known {
					costs[q], improved = costs[p]+step, append(improved, q)
				}
			}
		}
	}
	return costs
}

// terrain is a random grid that can be edited. Some are large enough to span a finder's blocks.
type terrain struct {
	*nav.Grid
	random *rand.Rand
}

func drawTerrain(t *rapid.T) terrain {
	size := rapid.OneOf(rapid.IntRange(1, 16), rapid.IntRange(60, 66), rapid.IntRange(122, 130))
	return newTerrain(size.Draw(t, "width"), size.Draw(t, "height"), rapid.IntRange(0, 40).Draw(t, "noise"), rapid.Uint64().Draw(t, "seed"))
}

func newTerrain(width, height, noise int, seed uint64) terrain {
	g := terrain{&nav.Grid{Width: width, Height: height}, rand.New(rand.NewPCG(seed, 0))}
	for range width * height {
		g.Open = append(g.Open, g.random.IntN(100) >= noise)
	}
	return g
}

func (g terrain) anywhere() image.Point {
	return image.Pt(g.random.IntN(g.Width), g.random.IntN(g.Height))
}

// edit builds or clears some lines of cells.
func (g terrain) edit() {
	for range 1 + g.random.IntN(g.Width+g.Height)/4 {
		p, step, open := g.anywhere(), image.Pt(g.random.IntN(2), g.random.IntN(2)), g.random.IntN(3) == 0
		for n := g.random.IntN(40); n >= 0 && p.X < g.Width && p.Y < g.Height; n, p = n-1, p.Add(step) {
			g.Open[p.Y*g.Width+p.X] = open
		}
	}
}

func TestPathsAreLegalAndShortestBetweenEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		finder := nav.NewFinder(g.Grid)
		for range 3 {
			from := g.anywhere()
			costs := cheapest(g.Grid, from)
			for range 40 {
				to := g.anywhere()
				got, err := walk(finder, g.Grid, from, to)
				if want, reachable := costs[to]; got != want || reachable && err != nil || !reachable && !errors.Is(err, nav.ErrNoPath) {
					t.Fatalf("%v to %v: got %d, %v; want %d, reachable %t", from, to, got, err, want, reachable)
				}
			}
			g.edit()
		}
	})
}

func TestAFloodYieldsEachReachableCellOnceNearestFirstBetweenEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		finder := nav.NewFinder(g.Grid)
		for range 2 {
			from, got, last := g.anywhere(), map[image.Point]int64{}, int64(0)
			for p, cost := range finder.Flood(from) {
				if _, again := got[p]; again || cost < last {
					t.Fatalf("%v at %d came twice or out of order", p, cost)
				}
				got[p], last = cost, cost
			}
			if want := cheapest(g.Grid, from); !maps.Equal(got, want) {
				t.Fatalf("from %v: the costs differ, for %d cells and %d", from, len(got), len(want))
			}
			g.edit()
		}
	})
}

func TestAUsedFinderAnswersAsANewOneDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawTerrain(t)
		used := nav.NewFinder(g.Grid)
		for range 8 {
			from, to, budget := g.anywhere(), g.anywhere(), g.random.IntN(300)
			got, gotErr := used.Path(nil, from, to, budget)
			want, wantErr := nav.NewFinder(g.Grid).Path(nil, from, to, budget)
			if !slices.Equal(got, want) || !errors.Is(gotErr, wantErr) {
				t.Fatalf("got %v, %v; want %v, %v", got, gotErr, want, wantErr)
			}
			for range used.Flood(to) {
				if budget--; budget < 0 {
					break
				}
			}
			g.edit()
		}
	})
}

func TestFindersOnSeveralGoroutinesShareAGrid(t *testing.T) {
	g := newTerrain(130, 130, 10, 1)
	from, to := image.Pt(0, 0), image.Pt(129, 129)
	g.Open[0], g.Open[len(g.Open)-1] = true, true
	want := cheapest(g.Grid, from)[to]
	var group sync.WaitGroup
	for range 4 {
		group.Add(1)
		go func() {
			defer group.Done()
			if got, err := walk(nav.NewFinder(g.Grid), g.Grid, from, to); got != want || err != nil {
				t.Errorf("got %d, %v; want %d", got, err, want)
			}
		}()
	}
	group.Wait()
}
