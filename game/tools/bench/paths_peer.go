package main

import (
	"image"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"offguard/ai/nav"
)

// peerRules gives the peer's A* our moves, our costs and the octile distance.
type peerRules struct {
	grid       *nav.Grid
	neighbours [8]gruid.Point
}

func (r *peerRules) Neighbors(p gruid.Point) []gruid.Point {
	open := func(dx, dy int) bool { return r.grid.IsOpen(image.Pt(p.X+dx, p.Y+dy)) }
	found := r.neighbours[:0]
	for d := -1; d <= 1; d += 2 {
		if open(0, d) {
			found = append(found, p.Shift(0, d))
		}
		if !open(d, 0) {
			continue
		}
		found = append(found, p.Shift(d, 0))
		for dy := -1; dy <= 1; dy += 2 {
			if open(0, dy) && open(d, dy) {
				found = append(found, p.Shift(d, dy))
			}
		}
	}
	return found
}

func (*peerRules) Cost(p, q gruid.Point) int {
	if p.X == q.X || p.Y == q.Y {
		return nav.Straight
	}
	return nav.Diagonal
}

func (*peerRules) Estimation(p, q gruid.Point) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	return max(dx, dy)*nav.Straight + min(dx, dy)*(nav.Diagonal-nav.Straight)
}

// peerFinder returns the peer's search of a grid, which reuses its memory as ours does.
func peerFinder(grid *nav.Grid) func(from, to image.Point) []gruid.Point {
	finder, rules := paths.NewPathRange(gruid.NewRange(0, 0, grid.Width, grid.Height)), &peerRules{grid: grid}
	return func(from, to image.Point) []gruid.Point {
		return finder.AstarPath(rules, gruid.Point(from), gruid.Point(to))
	}
}

// peerJumper returns the peer's jump point search. Its rules cannot be changed, and are not ours: a diagonal
// step costs the same as a straight one, and may cut a corner or pass between two.
func peerJumper(grid *nav.Grid) func(from, to image.Point) []gruid.Point {
	finder := paths.NewPathRange(gruid.NewRange(0, 0, grid.Width, grid.Height))
	open := func(p gruid.Point) bool { return grid.Open[p.Y*grid.Width+p.X] } // it checks the range itself
	var path []gruid.Point
	return func(from, to image.Point) []gruid.Point {
		path = finder.JPSPath(path[:0], gruid.Point(from), gruid.Point(to), open, true)
		return path
	}
}
