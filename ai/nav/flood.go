package nav

import (
	"image"
	"iter"
	"math/bits"
)

// Flood yields the cells that can be reached from a start, nearest first, with
// their costs. The finder must not be used inside the loop.
func (f *Finder) Flood(from image.Point) iter.Seq2[image.Point, int64] {
	return func(yield func(image.Point, int64) bool) { f.spread(from, yield) }
}

// spread is Dijkstra's search. Cells reached by straight steps are found in order of
// cost, and so are those reached by diagonal ones, so two plain queues replace the heap.
func (f *Finder) spread(from image.Point, yield func(image.Point, int64) bool) {
	if !f.board.grid.IsOpen(from) {
		return
	}
	f.board.begin()
	f.paused = false
	straight, diagonal := &f.flood[0], &f.flood[1]
	straight.reset()
	diagonal.reset()
	straight.push(ripple{0, int32(from.X), int32(from.Y), unmoved})
	for !straight.isEmpty() || !diagonal.isEmpty() {
		nearer := straight
		if straight.isEmpty() || !diagonal.isEmpty() && diagonal.nearest() < straight.nearest() {
			nearer = diagonal
		}
		r := nearer.pop()
		p := image.Pt(int(r.x), int(r.y))
		at := f.board.at(p)
		if !at.settle() {
			continue
		}
		if !yield(p, r.cost) {
			return
		}
		for headings := onward[r.arrival][at.neighbourhood()]; headings != 0; headings &= headings - 1 {
			h := heading(bits.TrailingZeros8(headings))
			q, kind := p.Add(steps[h]), h/diagonals
			f.flood[kind].push(ripple{r.cost + Straight + int64(kind)*(Diagonal-Straight), int32(q.X), int32(q.Y), h})
		}
	}
}

// ripple is a cell that a flood has reached.
type ripple struct {
	cost    int64
	x, y    int32
	arrival heading
}

// wave is a first-in, first-out queue.
type wave struct {
	ripples []ripple
	head    int
}

func (w *wave) reset()         { w.ripples, w.head = w.ripples[:0], 0 }
func (w *wave) isEmpty() bool  { return w.head == len(w.ripples) }
func (w *wave) nearest() int64 { return w.ripples[w.head].cost }

func (w *wave) pop() ripple {
	w.head++
	return w.ripples[w.head-1]
}

// push reuses the space of what has been popped before it asks for more.
func (w *wave) push(r ripple) {
	if len(w.ripples) == cap(w.ripples) && w.head > len(w.ripples)/2 {
		w.ripples, w.head = w.ripples[:copy(w.ripples, w.ripples[w.head:])], 0
	}
	w.ripples = append(w.ripples, r)
}
