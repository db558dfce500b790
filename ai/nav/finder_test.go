package nav_test

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"

	"offguard/ai/nav"
	"offguard/ai/nav/movingai"
)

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

func TestAPathDoesNotCutCorners(t *testing.T) {
	path, _ := nav.NewFinder(movingai.Grid(".@", "..")).Path(nil, image.Pt(0, 0), image.Pt(1, 1), 9)
	if len(path) != 3 {
		t.Errorf("got %v", path)
	}
	if path, err := nav.NewFinder(movingai.Grid(".@", "@.")).Path(nil, image.Pt(0, 0), image.Pt(1, 1), 9); !errors.Is(err, nav.ErrNoPath) {
		t.Errorf("squeezed through by %v", path)
	}
}

func TestThereIsNoPathToOrFromOutsideTheGrid(t *testing.T) {
	finder := nav.NewFinder(movingai.Grid("..", ".."))
	for _, outside := range []image.Point{{-1, 0}, {2, 0}, {0, -1}, {0, 2}} {
		_, out := finder.Path(nil, image.Point{}, outside, 9)
		_, in := finder.Path(nil, outside, image.Point{}, 9)
		if !errors.Is(out, nav.ErrNoPath) || !errors.Is(in, nav.ErrNoPath) {
			t.Errorf("%v: got %v and %v", outside, out, in)
		}
	}
}

func TestTheBudgetCountsExpandedCellsAndTheBufferIsOnlyAppendedTo(t *testing.T) {
	finder, buffer := nav.NewFinder(movingai.Grid("...", "@@.")), []image.Point{{9, 9}}
	if path, err := finder.Path(buffer, image.Pt(0, 0), image.Pt(2, 1), 2); !errors.Is(err, nav.ErrBudget) || !slices.Equal(path, buffer) {
		t.Errorf("got %v, %v", path, err)
	}
	if path, err := finder.Path(buffer, image.Pt(0, 0), image.Pt(2, 1), 3); fmt.Sprint(path) != "[(9,9) (0,0) (1,0) (2,0) (2,1)]" {
		t.Errorf("got %v, %v", path, err)
	}
}

func TestAWalledInGoalIsRefusedWithoutSearchingTheWholeGrid(t *testing.T) {
	g, goal := newTerrain(300, 300, 10, 1), image.Pt(150, 150)
	for i := range 49 {
		x, y := i%7-3, i/7-3
		g.Open[(goal.Y+y)*g.Width+goal.X+x] = max(x*x, y*y) < 9
	}
	g.Open[0] = true
	if _, err := nav.NewFinder(g.Grid).Path(nil, image.Point{}, goal, 1000); !errors.Is(err, nav.ErrNoPath) {
		t.Errorf("got %v", err)
	}
}

func TestAWarmFinderDoesNotAllocateEvenAfterAnEdit(t *testing.T) {
	grid := movingai.Grid("....", ".@@.", "....")
	finder, buffer := nav.NewFinder(grid), make([]image.Point, 0, 12)
	if n := testing.AllocsPerRun(10, func() {
		grid.Open[5] = !grid.Open[5]
		buffer, _ = finder.Path(buffer[:0], image.Pt(0, 0), image.Pt(3, 2), 99)
		for p := range finder.Flood(image.Point{}) {
			buffer[0] = p
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
