package way

import (
	"image"
	"iter"
	"slices"
)

// Never is the cost of a way that does not exist.
const Never int32 = 1 << 30

// Field gives the cheapest way to one goal from anywhere. It spreads from the goal
// only as far as it is asked about, and no answer depends on the order of the questions.
type Field struct {
	chart *Chart
	costs []int32
	next  []int32 // by tile: the one to go to
	edge  queue
}

// Aim starts the field afresh. The chart must not change while it is in use. The goal's own tile may be closed.
func (f *Field) Aim(chart *Chart, goal image.Point) {
	size := len(chart.Tolls)
	f.chart, f.costs, f.next, f.edge = chart, slices.Grow(f.costs[:0], size)[:size], slices.Grow(f.next[:0], size)[:size], f.edge[:0]
	for i := range f.costs {
		f.costs[i] = Never
	}
	if i := chart.Index(goal); i >= 0 {
		f.offer(i, i, 0)
	}
}

// Cost returns that of the way from a tile, or [Never].
func (f *Field) Cost(tile image.Point) int32 {
	i := f.chart.Index(tile)
	if i < 0 {
		return Never
	}
	for f.chart.Tolls[i] != Closed && len(f.edge) > 0 && f.edge.least() < f.costs[i] {
		f.spread()
	}
	return f.costs[i]
}

// From yields the tiles of the way after the one given. Two that are not neighbours are the ends of a ferry.
func (f *Field) From(tile image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		if f.Cost(tile) == Never {
			return
		}
		for i := int32(f.chart.Index(tile)); f.next[i] != i; i = f.next[i] {
			if !yield(f.tile(f.next[i])) {
				return
			}
		}
	}
}

// Embarks reports whether the way from a tile begins with a ferry.
func (f *Field) Embarks(tile image.Point) bool {
	if len(f.chart.Ferries) == 0 || f.Cost(tile) == Never {
		return false
	}
	return !f.tile(f.next[f.chart.Index(tile)]).Sub(tile).In(image.Rect(-1, -1, 2, 2))
}

func (f *Field) tile(i int32) image.Point {
	return image.Pt(int(i)%f.chart.Width, int(i)/f.chart.Width)
}

func (f *Field) spread() {
	cost, i := f.edge.pop()
	if cost > f.costs[i] {
		return
	}
	tile, toll := f.tile(i), f.chart.Tolls[i]
	exits := f.chart.exits(tile)
	if toll == Closed {
		toll = 0
	}
	costs := [2]int32{cost + tolled(walkTime(0), toll), cost + tolled(walkTime(4), toll)}
	for s, step := range &steps {
		if to := int(i) + step.Y*f.chart.Width + step.X; exits>>s&1 != 0 && costs[s/4] < f.costs[to] {
			f.offer(to, int(i), costs[s/4])
		}
	}
	for _, ferry := range f.chart.Ferries {
		for end, dock := range ferry.Docks {
			if across := tile.Sub(dock.Min).Add(ferry.Docks[1-end].Min); tile.In(dock) && f.chart.Toll(across) != Closed {
				f.offer(f.chart.Index(across), int(i), cost+max(1, ferry.Ticks))
			}
		}
	}
}

func (f *Field) offer(tile, next int, cost int32) {
	if cost < f.costs[tile] {
		f.costs[tile], f.next[tile] = cost, int32(next)
		f.edge.push(cost, int32(tile))
	}
}
