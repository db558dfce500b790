package world

import (
	"iter"
	"slices"

	"offguard/levels"
	"offguard/levels/geom"
)

const (
	// Two bodies this near may touch once they have been pushed.
	crowdReach = 2 * (BodyRadius + maxStep)
	// A body is filed afresh when it has strayed this far from where it last was.
	crowdSlack = geom.Tile
	// Two bodies that were filed further apart than this cannot touch until one is filed afresh.
	neighbourly = crowdReach + 2*crowdSlack
)

// crowd finds bodies that may touch. resolv works in floating point, so it only proposes
// neighbours, and is asked only about a body that has strayed; contact is settled in integers.
// It is a cache that follows the bodies, and no answer depends on its history.
type crowd struct {
	cells    cells
	latest   []geom.Vec // by BodyID: where each was when it was last kept up with
	filed    []geom.Vec // likewise, when it was last filed
	met      []geom.Vec // where each was filed when neighbours were last found
	strayed  []BodyID   // filed afresh since then
	filings  int        // since parted pairs were last dropped
	outdated bool       // a body has been put somewhere, and did not walk there

	neighbours   []pair // in order: all that were filed nearby, and some that have since parted
	fresh, spare []pair
	close        []pair
}

// pair is two bodies. Pairs sort by the lower ID, and then the higher.
type pair uint64

func pairOf(a, b BodyID) pair { return pair(min(a, b))<<32 | pair(max(a, b)) }

func (p pair) bodies() (first, second BodyID) { return BodyID(p >> 32), BodyID(uint32(p)) }

func newCrowd(level *levels.Level) crowd { return crowd{outdated: true, cells: newCells(level)} }

func (c *crowd) place(bodies []Body) {
	c.outdated = false
	for id := range BodyID(len(bodies)) {
		if int(id) == len(c.filed) {
			c.enrol(id, bodies[id].Pos)
		}
		c.keepUp(id, bodies[id].Pos)
	}
}

func (c *crowd) keepUp(id BodyID, pos geom.Vec) {
	if c.latest[id] = pos; !pos.Within(c.filed[id], crowdSlack) {
		c.file(id, pos)
	}
}

func (c *crowd) enrol(id BodyID, pos geom.Vec) {
	c.cells.add(pos)
	c.latest, c.filed, c.strayed = append(c.latest, pos), append(c.filed, pos), append(c.strayed, id)
}

func (c *crowd) file(id BodyID, pos geom.Vec) {
	c.cells.move(id, c.filed[id], pos)
	c.filed[id], c.strayed = pos, append(c.strayed, id)
}

// haveMet reports whether two bodies are sure to be among the neighbours.
func (c *crowd) haveMet(a, b BodyID) bool {
	return int(max(a, b)) < len(c.met) && c.met[a].Within(c.met[b], neighbourly)
}

// meet adds the pairs that those who have strayed are now part of, and drops those who have parted.
func (c *crowd) meet() {
	fresh := c.fresh[:0]
	for _, id := range c.strayed {
		pos := c.filed[id]
		for at := range levels.TilesIn(c.cells.around(pos, neighbourly)) {
			for _, other := range c.cells.bodiesIn(at.X, at.Y) {
				if pos.Within(c.filed[other], neighbourly) && other != id && !c.haveMet(id, other) {
					fresh = append(fresh, pairOf(id, other))
				}
			}
		}
	}
	c.met = append(c.met, c.filed[len(c.met):]...)
	for _, id := range c.strayed {
		c.met[id] = c.filed[id]
	}
	slices.Sort(fresh)
	known, merged := c.neighbours, c.spare[:0]
	for _, p := range slices.Compact(fresh) {
		if i, has := slices.BinarySearch(known, p); !has {
			merged, known = append(append(merged, known[:i]...), p), known[i:]
		}
	}
	c.neighbours, c.spare, c.fresh = append(merged, known...), c.neighbours, fresh

	// Pairs that have parted do no harm, so they can wait until a tenth of the bodies have been filed afresh.
	if c.filings, c.strayed = c.filings+len(c.strayed), c.strayed[:0]; c.filings > len(c.filed)/10 {
		c.filings, c.neighbours = 0, slices.DeleteFunc(c.neighbours, func(p pair) bool {
			a, b := p.bodies()
			return !c.filed[a].Within(c.filed[b], neighbourly)
		})
	}
}

// touching lists, in order, the pairs of bodies that may touch on this tick. They must all have been kept up with.
func (c *crowd) touching() []pair {
	if len(c.strayed) > 0 {
		c.meet()
	}
	c.close = slices.Grow(c.close[:0], len(c.neighbours))
	touching, latest, count := c.close[:len(c.neighbours)], c.latest, 0
	for _, p := range c.neighbours {
		touching[count] = p // whether it is kept or not, since no branch could be predicted
		if a, b := p.bodies(); latest[a].Within(latest[b], crowdReach) {
			count++
		}
	}
	return touching[:count]
}

// Near yields the bodies within some distance of p, in no sure order. Those of p's own cell come first, for a caller who needs only a few.
func (w *World) Near(p geom.Vec, distance geom.Length) iter.Seq[BodyID] {
	return func(yield func(BodyID) bool) {
		c := &w.physics.crowd
		if c.outdated {
			c.place(w.Bodies)
		}
		const margin = crowdSlack + geom.Tile/2 // bodies are nudged and carried a little after they are placed
		box, own := c.cells.around(p, distance+margin), cellOf(p)
		for y := range from(own.Y, box.Min.Y, box.Max.Y) {
			for x := range from(own.X, box.Min.X, box.Max.X) {
				for _, id := range c.cells.bodiesIn(x, y) {
					if w.Bodies[id].Pos.Within(p, distance) && !yield(id) {
						return
					}
				}
			}
		}
	}
}

// from yields the numbers from low up to high, beginning as near to first as it can and wrapping round.
func from(first, low, high int) iter.Seq[int] {
	return func(yield func(int) bool) {
		n := min(max(first, low), high-1)
		for range high - low {
			if !yield(n) {
				return
			}
			if n++; n == high {
				n = low
			}
		}
	}
}
