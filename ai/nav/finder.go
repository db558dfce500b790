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

// probeEvery is how many cells the search expands for each one that the probe does.
const probeEvery = 32

// Finder searches one grid and reuses its memory. It is for one goroutine.
// An answer depends only on the grid and the question, never on earlier queries.
type Finder struct {
	board  board
	search search
	probe  search // goes slowly back from the goal, to notice soon if that is walled in
	flood  [2]wave
}

// NewFinder returns a finder for grid, whose size must not change.
func NewFinder(grid *Grid) *Finder {
	f := &Finder{board: newBoard(grid)}
	f.search, f.probe = search{board: &f.board}, search{board: &f.board, id: 1}
	return f
}

// Path appends a shortest path to buffer, cell by cell with both ends included. budget is
// the most cells to expand; those that a straight or diagonal run passes over are free.
func (f *Finder) Path(buffer []image.Point, from, to image.Point, budget int) ([]image.Point, error) {
	if !f.board.grid.IsOpen(from) || !f.board.grid.IsOpen(to) {
		return buffer, ErrNoPath
	}
	f.board.begin()
	f.search.begin(from, to)
	f.probe.begin(to, from)
	for expanded, probed := 1, searching; ; expanded++ {
		if expanded%probeEvery == 0 && probed == searching {
			probed = f.probe.step()
		}
		switch progress := f.search.step(); {
		case progress == arrived:
			return f.search.path(buffer), nil
		case progress == exhausted || probed == exhausted:
			return buffer, ErrNoPath
		case expanded >= budget:
			return buffer, ErrBudget
		}
	}
}
