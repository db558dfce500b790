package nav

import (
	"errors"
	"image"
)

// The reasons why there is no path.
var (
	ErrNoPath = errors.New("there is no path")
	ErrBudget = errors.New("the search ran out of budget")
)

// Finder searches one grid and reuses its memory. It is for one goroutine.
// An answer depends only on the grid and the question, never on earlier queries.
type Finder struct {
	board   board
	regions regions
	search  search
	paused  bool // the search ran out of budget, on the grid that regions has labelled
	flood   [2]wave
}

// NewFinder returns a finder for grid, whose size must not change.
func NewFinder(grid *Grid) *Finder {
	f := &Finder{board: newBoard(grid)}
	f.search.board = &f.board
	return f
}

// Path appends a shortest path to buffer, cell by cell with both ends included. budget is
// the most cells to expand; those that a straight or diagonal run passes over are free.
// A goal that cannot be reached is [ErrNoPath], however small the budget.
//
// To spread a long search over several ticks, answer [ErrBudget] by asking the same question
// with a larger budget. If the finder has done nothing else and the grid is as it was, the search
// goes on from where it stopped; if not, it starts again. The answer is the same either way,
// so the question and its budget are all that a saved game needs.
func (f *Finder) Path(buffer []image.Point, from, to image.Point, budget int) ([]image.Point, error) {
	grid, s := f.board.grid, &f.search
	if !grid.IsOpen(from) || !grid.IsOpen(to) {
		return buffer, ErrNoPath
	}
	budget = max(1, budget)
	if !f.paused || s.nodes[0].point() != from || s.goal != to || f.relabel() {
		f.board.begin()
		s.begin(from, to)
		f.paused = false
		// Most searches are over before they have cost as much as a look at the whole grid.
		if s.run(min(budget, 64+len(grid.Open)/2048)) == searching && !f.Reachable(from, to) {
			return buffer, ErrNoPath
		}
	}
	progress := s.run(budget)
	switch f.paused = progress == searching; progress {
	case arrived:
		return s.path(buffer), nil
	case searching:
		return buffer, ErrBudget
	default:
		return buffer, ErrNoPath
	}
}

// Reachable reports whether there is a path between two cells, without searching for it.
func (f *Finder) Reachable(from, to image.Point) bool {
	if !f.board.grid.IsOpen(from) || !f.board.grid.IsOpen(to) {
		return false
	}
	f.relabel()
	return f.regions.of(from) == f.regions.of(to)
}

// PathToward is [Finder.Path] to the goal or, if that cannot be reached, to the cell nearest to it in
// a straight line that can. The goal may be shut, or off the grid. Only a shut start is [ErrNoPath].
func (f *Finder) PathToward(buffer []image.Point, from, to image.Point, budget int) ([]image.Point, error) {
	if !f.board.grid.IsOpen(from) {
		return buffer, ErrNoPath
	}
	f.relabel()
	return f.Path(buffer, from, f.regions.nearest(f.regions.of(from), to), budget)
}

// Work returns how many cells the finder has expanded in all its searches, for profiling.
func (f *Finder) Work() int { return f.search.work }

// relabel brings the regions up to date, and reports whether the grid had changed.
func (f *Finder) relabel() (changed bool) {
	changed = f.regions.update(f.board.grid.bytes(), f.board.grid.Width)
	f.paused = f.paused && !changed
	return changed
}
