// Package nav finds shortest paths on a grid, in eight directions and without
// cutting corners. It uses only integers, so its answers are the same everywhere.
package nav

import (
	"errors"
	"image"
	"iter"
	"slices"
)

// The cost of one step. Their ratio is √2 to within a millionth.
const (
	Straight = 985
	Diagonal = 1393
)

// The reasons why there is no path.
var (
	ErrNoPath = errors.New("there is no path")
	ErrBudget = errors.New("the search ran out of budget")
)

// Grid says which cells can be walked on. Changes take effect in the next search.
type Grid struct {
	Width, Height int
	Open          []bool // row by row
}

// IsOpen reports whether p is inside the grid and can be walked on.
func (g *Grid) IsOpen(p image.Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height) && g.Open[p.Y*g.Width+p.X]
}

// Finder searches one grid and reuses its memory. It is for one goroutine.
type Finder struct {
	grid   *Grid
	cells  []cell
	search uint32
	open   queue
}

type cell struct {
	search uint32 // the other fields are valid only if this is the current search
	parent int32
	cost   int64
}

// NewFinder returns a finder for grid, whose size must not change.
func NewFinder(grid *Grid) *Finder { return &Finder{grid: grid, cells: make([]cell, len(grid.Open))} }

// Path appends a shortest path to buffer, both ends included. budget is the most cells to expand.
func (f *Finder) Path(buffer []image.Point, from, to image.Point, budget int) ([]image.Point, error) {
	if !f.grid.IsOpen(to) {
		return buffer, ErrNoPath
	}
	for p := range f.expand(from, &to) {
		if p == to {
			start := len(buffer)
			for i := f.index(p); i >= 0; i = f.cells[i].parent {
				buffer = append(buffer, f.point(i))
			}
			slices.Reverse(buffer[start:])
			return buffer, nil
		}
		if budget--; budget <= 0 {
			return buffer, ErrBudget
		}
	}
	return buffer, ErrNoPath
}

// Flood yields the cells that can be reached from a start, nearest first, with
// their costs. The finder must not be used inside the loop.
func (f *Finder) Flood(from image.Point) iter.Seq2[image.Point, int64] { return f.expand(from, nil) }

var steps = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// expand is A* towards goal or, without one, Dijkstra's search.
func (f *Finder) expand(from image.Point, goal *image.Point) iter.Seq2[image.Point, int64] {
	return func(yield func(image.Point, int64) bool) {
		if !f.grid.IsOpen(from) {
			return
		}
		if f.search++; f.search == 0 {
			clear(f.cells)
			f.search = 1
		}
		f.open = f.open[:0]
		f.reach(from, -1, 0, goal)
		for len(f.open) > 0 {
			next := f.open.pop()
			if next.cost > f.cells[next.cell].cost {
				continue
			}
			p := f.point(next.cell)
			if !yield(p, next.cost) {
				return
			}
			for i, step := range steps {
				switch q := p.Add(step); {
				case !f.grid.IsOpen(q):
				case i < 4:
					f.reach(q, next.cell, next.cost+Straight, goal)
				case f.grid.IsOpen(image.Pt(q.X, p.Y)) && f.grid.IsOpen(image.Pt(p.X, q.Y)):
					f.reach(q, next.cell, next.cost+Diagonal, goal)
				}
			}
		}
	}
}

func (f *Finder) reach(p image.Point, parent int32, cost int64, goal *image.Point) {
	i := f.index(p)
	if c := &f.cells[i]; c.search == f.search && c.cost <= cost {
		return
	}
	f.cells[i] = cell{f.search, parent, cost}
	estimate := cost
	if goal != nil {
		dx, dy := max(p.X-goal.X, goal.X-p.X), max(p.Y-goal.Y, goal.Y-p.Y)
		estimate += int64(max(dx, dy))*Straight + int64(min(dx, dy))*(Diagonal-Straight)
	}
	f.open.push(candidate{estimate, cost, i})
}

func (f *Finder) index(p image.Point) int32 { return int32(p.Y*f.grid.Width + p.X) }

func (f *Finder) point(i int32) image.Point {
	return image.Pt(int(i)%f.grid.Width, int(i)/f.grid.Width)
}
