package nav

import (
	"bytes"
	"image"
	"math"
	"sort"
)

// regions knows which cells can be reached from which. No step cuts a corner,
// so two cells are joined exactly when straight steps alone can join them.
type regions struct {
	cells []byte // the grid as it was when it was labelled
	spans []span
	rows  []int // where each row's spans begin, and where the last row's end
}

// span is a row's open cells from one wall to the next.
type span struct {
	start, end int32
	region     int32 // the number of its region's first span or, while labelling, of a span on the way to that
}

// update labels the grid, unless it is as it was, and reports whether it had to.
func (r *regions) update(cells []byte, width int) (changed bool) {
	if r.rows != nil && bytes.Equal(cells, r.cells) {
		return false
	}
	r.cells, r.spans, r.rows = append(r.cells[:0], cells...), r.spans[:0], append(r.rows[:0], 0)
	for above := 0; len(cells) > 0; cells = cells[width:] {
		first := len(r.spans)
		for x := 0; x < width; x++ {
			if cells[x] == 0 {
				continue
			}
			s := span{start: int32(x), region: int32(len(r.spans))}
			for x < width && cells[x] != 0 {
				x++
			}
			s.end = int32(x)
			r.spans = append(r.spans, s)
			for above < first && r.spans[above].end <= s.start {
				above++
			}
			for i := above; i < first && r.spans[i].start < s.end; i++ {
				a, b := r.root(int32(i)), r.root(s.region)
				r.spans[max(a, b)].region = min(a, b)
			}
		}
		above, r.rows = first, append(r.rows, len(r.spans))
	}
	for i := range r.spans {
		r.spans[i].region = r.spans[r.spans[i].region].region
	}
	return true
}

func (r *regions) root(i int32) int32 {
	for s := &r.spans[i]; s.region != i; s = &r.spans[i] {
		s.region = r.spans[s.region].region
		i = s.region
	}
	return i
}

func (r *regions) row(y int) []span { return r.spans[r.rows[y]:r.rows[y+1]] }

// of returns the region of an open cell.
func (r *regions) of(p image.Point) int32 {
	row := r.row(p.Y)
	return row[sort.Search(len(row), func(i int) bool { return int(row[i].end) > p.X })].region
}

// nearest returns the cell of a region that is nearest to p in a straight line.
func (r *regions) nearest(region int32, p image.Point) (best image.Point) {
	least, height := int64(math.MaxInt64), len(r.rows)-1
	square := func(n int) int64 { return int64(n) * int64(n) }
	for _, step := range [...]int{-1, 1} {
		for y := max(0, min(p.Y, height-1)); uint(y) < uint(height) && square(y-p.Y) < least; y += step {
			for _, s := range r.row(y) {
				x := max(int(s.start), min(p.X, int(s.end)-1))
				if d := square(x-p.X) + square(y-p.Y); s.region == region && d < least {
					best, least = image.Pt(x, y), d
				}
			}
		}
	}
	return best
}
