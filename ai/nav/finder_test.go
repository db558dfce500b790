package nav_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"offguard/ai/nav"
)

// gridOf reads rows in the Moving AI notation, where '.', 'G' and 'S' are open.
func gridOf(rows ...string) *nav.Grid {
	grid := &nav.Grid{Width: len(rows[0]), Height: len(rows)}
	for _, row := range rows {
		for _, c := range row {
			grid.Open = append(grid.Open, c == '.' || c == 'G' || c == 'S')
		}
	}
	return grid
}

// stepCost returns 0 if the step is not allowed.
func stepCost(grid *nav.Grid, p, q image.Point) int64 {
	d := q.Sub(p)
	if !grid.IsOpen(p) || !grid.IsOpen(q) || !grid.IsOpen(image.Pt(p.X, q.Y)) || !grid.IsOpen(image.Pt(q.X, p.Y)) {
		return 0
	}
	switch d.X*d.X + d.Y*d.Y {
	case 1:
		return nav.Straight
	case 2:
		return nav.Diagonal
	}
	return 0
}

// walk finds a path, checks every step of it and returns its cost.
func walk(finder *nav.Finder, grid *nav.Grid, from, to image.Point) (cost int64, err error) {
	path, err := finder.Path(nil, from, to, len(grid.Open)+1)
	if err != nil {
		return 0, err
	}
	if path[0] != from || path[len(path)-1] != to {
		return 0, fmt.Errorf("%v has the wrong ends", path)
	}
	for i := 1; i < len(path); i++ {
		step := stepCost(grid, path[i-1], path[i])
		if step == 0 {
			return 0, fmt.Errorf("cannot step from %v to %v", path[i-1], path[i])
		}
		cost += step
	}
	return cost, nil
}

// dijkstra is the textbook search, with no heap.
func dijkstra(grid *nav.Grid, from image.Point) map[image.Point]int64 {
	settled, frontier := map[image.Point]int64{}, map[image.Point]int64{}
	if grid.IsOpen(from) {
		frontier[from] = 0
	}
	for len(frontier) > 0 {
		p := slices.MinFunc(slices.Collect(maps.Keys(frontier)), func(a, b image.Point) int { return int(frontier[a] - frontier[b]) })
		settled[p] = frontier[p]
		delete(frontier, p)
		for i := range 9 {
			q := p.Add(image.Pt(i%3-1, i/3-1))
			_, done := settled[q]
			known, seen := frontier[q]
			if step := stepCost(grid, p, q); step > 0 && !done && (!seen || settled[p]+step < known) {
				frontier[q] = settled[p] + step
			}
		}
	}
	return settled
}

func drawGrid(t *rapid.T) (*nav.Grid, image.Point) {
	grid := &nav.Grid{Width: rapid.IntRange(4, 16).Draw(t, "width"), Height: rapid.IntRange(4, 16).Draw(t, "height")}
	size := grid.Width * grid.Height
	grid.Open = rapid.SliceOfN(rapid.SampledFrom([]bool{true, true, true, false}), size, size).Draw(t, "open")
	return grid, image.Pt(rapid.IntRange(0, grid.Width-1).Draw(t, "x"), rapid.IntRange(0, grid.Height-1).Draw(t, "y"))
}

func TestPathsAreLegalAndAsShortAsDijkstraFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, from := drawGrid(t)
		finder, costs := nav.NewFinder(grid), dijkstra(grid, from)
		for i := range grid.Open {
			to := image.Pt(i%grid.Width, i/grid.Width)
			got, err := walk(finder, grid, from, to)
			if want, reachable := costs[to]; got != want || reachable && err != nil || !reachable && !errors.Is(err, nav.ErrNoPath) {
				t.Fatalf("to %v: got %d, %v; want %d, reachable %t", to, got, err, want, reachable)
			}
		}
	})
}

func TestAFloodYieldsEachReachableCellOnceNearestFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, from := drawGrid(t)
		got, last := map[image.Point]int64{}, int64(0)
		for p, cost := range nav.NewFinder(grid).Flood(from) {
			if _, again := got[p]; again || cost < last {
				t.Fatalf("%v at %d came twice or out of order", p, cost)
			}
			got[p], last = cost, cost
		}
		if want := dijkstra(grid, from); !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAPathDoesNotCutCorners(t *testing.T) {
	path, _ := nav.NewFinder(gridOf(".@", "..")).Path(nil, image.Pt(0, 0), image.Pt(1, 1), 9)
	if len(path) != 3 {
		t.Errorf("got %v", path)
	}
	if path, err := nav.NewFinder(gridOf(".@", "@.")).Path(nil, image.Pt(0, 0), image.Pt(1, 1), 9); !errors.Is(err, nav.ErrNoPath) {
		t.Errorf("squeezed through by %v", path)
	}
}

func TestThereIsNoPathToOrFromOutsideTheGrid(t *testing.T) {
	finder := nav.NewFinder(gridOf("..", ".."))
	for _, outside := range []image.Point{{-1, 0}, {2, 0}, {0, -1}, {0, 2}} {
		_, out := finder.Path(nil, image.Point{}, outside, 9)
		_, in := finder.Path(nil, outside, image.Point{}, 9)
		if !errors.Is(out, nav.ErrNoPath) || !errors.Is(in, nav.ErrNoPath) {
			t.Errorf("%v: got %v and %v", outside, out, in)
		}
	}
}

func TestTheBudgetCountsCellsAndTheBufferIsOnlyAppendedTo(t *testing.T) {
	finder, buffer := nav.NewFinder(gridOf("....")), []image.Point{{9, 9}}
	if path, err := finder.Path(buffer, image.Pt(0, 0), image.Pt(3, 0), 3); !errors.Is(err, nav.ErrBudget) || !slices.Equal(path, buffer) {
		t.Errorf("got %v, %v", path, err)
	}
	if path, err := finder.Path(buffer, image.Pt(0, 0), image.Pt(3, 0), 4); fmt.Sprint(path) != "[(9,9) (0,0) (1,0) (2,0) (3,0)]" {
		t.Errorf("got %v, %v", path, err)
	}
}

func TestAWarmFinderDoesNotAllocate(t *testing.T) {
	finder, buffer := nav.NewFinder(gridOf("....", ".@@.", "....")), make([]image.Point, 0, 12)
	if n := testing.AllocsPerRun(10, func() { _, _ = finder.Path(buffer, image.Pt(0, 0), image.Pt(3, 2), 99) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
