package world

import (
	"iter"
	"slices"
	"sync"

	"github.com/solarlune/resolv"

	"offguard/levels"
	"offguard/levels/geom"
)

const (
	crowdCell = 8 * geom.Tile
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
	space    *resolv.Space
	filed    []geom.Vec // by BodyID
	shapes   []*resolv.Circle
	strayed  []BodyID // filed afresh since their neighbours were last found
	filings  int      // since parted pairs were last dropped
	outdated bool     // a body has been put somewhere, and did not walk there

	neighbours   []pair // in order: all that were filed nearby, and some that have since parted
	fresh, spare []pair
	close        []pair
}

// pair is two bodies. Pairs sort by the lower ID, and then the higher.
type pair uint64

func pairOf(a, b BodyID) pair { return pair(min(a, b))<<32 | pair(max(a, b)) }

func (p pair) bodies() (first, second BodyID) { return BodyID(p >> 32), BodyID(uint32(p)) }

// resolvLock guards the package-level counter from which resolv numbers its shapes.
var resolvLock sync.Mutex

func newCrowd(level *levels.Level) crowd {
	const tile, cell = int(geom.Tile), int(crowdCell)
	return crowd{outdated: true, space: resolv.NewSpace(level.Width*tile+cell, level.Height*tile+cell, cell, cell)}
}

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
	if !pos.Within(c.filed[id], crowdSlack) {
		c.file(id, pos)
	}
}

// cellOf is the middle of the cell that holds p. A small shape there touches no other.
func cellOf(p geom.Vec) resolv.Vector {
	middle := func(at geom.Length) float64 { return float64(at/crowdCell*crowdCell + crowdCell/2) }
	return resolv.NewVector(middle(p.X), middle(p.Y))
}

func (c *crowd) enrol(id BodyID, pos geom.Vec) {
	cell := cellOf(pos)
	resolvLock.Lock()
	shape := resolv.NewCircle(cell.X, cell.Y, 1)
	resolvLock.Unlock()
	shape.SetData(id)
	c.space.Add(shape)
	c.filed, c.shapes, c.strayed = append(c.filed, pos), append(c.shapes, shape), append(c.strayed, id)
}

func (c *crowd) file(id BodyID, pos geom.Vec) {
	if cell := cellOf(pos); cell != cellOf(c.filed[id]) {
		c.shapes[id].SetPositionVec(cell)
	}
	c.filed[id], c.strayed = pos, append(c.strayed, id)
}

// meet adds the pairs that those who have strayed are now part of, and drops those who have parted.
func (c *crowd) meet() {
	fresh, reach := c.fresh[:0], geom.Vec{X: neighbourly, Y: neighbourly}
	for _, id := range c.strayed {
		pos := c.filed[id]
		for other := range c.filedIn(pos.Sub(reach), pos.Add(reach)) {
			if other != id && pos.Within(c.filed[other], neighbourly) {
				fresh = append(fresh, pairOf(id, other))
			}
		}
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

// filedIn yields the bodies in the cells that a box touches. It reads the cells
// itself, because resolv's iterators share one buffer between all spaces.
func (c *crowd) filedIn(low, high geom.Vec) iter.Seq[BodyID] {
	return func(yield func(BodyID) bool) {
		for y := low.Y / crowdCell; y <= high.Y/crowdCell; y++ {
			for x := low.X / crowdCell; x <= high.X/crowdCell; x++ {
				if cell := c.space.Cell(int(x), int(y)); cell != nil {
					for _, shape := range cell.Shapes {
						if !yield(shape.Data().(BodyID)) {
							return
						}
					}
				}
			}
		}
	}
}

// touching lists, in order, the pairs of bodies that may touch on this tick. They must all have been kept up with.
func (c *crowd) touching(bodies []Body) []pair {
	if len(c.strayed) > 0 {
		c.meet()
	}
	touching := c.close[:0]
	for _, p := range c.neighbours {
		if a, b := p.bodies(); bodies[a].Pos.Within(bodies[b].Pos, crowdReach) {
			touching = append(touching, p)
		}
	}
	c.close = touching
	return touching
}

// Near yields the bodies within some distance of p, in no order.
func (w *World) Near(p geom.Vec, distance geom.Length) iter.Seq[BodyID] {
	return func(yield func(BodyID) bool) {
		if w.physics.crowd.outdated {
			w.physics.crowd.place(w.Bodies)
		}
		const margin = crowdSlack + geom.Tile/2 // bodies are nudged and carried a little after they are placed
		reach := geom.Vec{X: distance + margin, Y: distance + margin}
		for id := range w.physics.crowd.filedIn(p.Sub(reach), p.Add(reach)) {
			if w.Bodies[id].Pos.Within(p, distance) && !yield(id) {
				return
			}
		}
	}
}
