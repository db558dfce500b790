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
	crowdCell = 4 * geom.Tile
	// Two bodies this near may touch once they have been pushed.
	crowdReach = 2 * (BodyRadius + maxStep)
	// A body is filed afresh when it has strayed this far from where it last was.
	crowdSlack = geom.Tile * 2 / 3
)

// crowd finds bodies that may touch. resolv works in floating point, so it only proposes
// neighbours, and is asked only about a body that has strayed; contact is settled in integers.
// It is a cache that follows the bodies, and no answer depends on its history.
type crowd struct {
	space    *resolv.Space
	members  []member // by BodyID
	shapes   []*resolv.Circle
	pairs    [][2]BodyID
	outdated bool // a body has been put somewhere, and did not walk there
}

type member struct {
	filed geom.Vec
	later []BodyID // in order: those with higher IDs who were filed nearby, and some who have since left
}

// resolvLock guards the package-level counter from which resolv numbers its shapes.
var resolvLock sync.Mutex

func newCrowd(level *levels.Level) crowd {
	const tile, cell = int(geom.Tile), int(crowdCell)
	return crowd{outdated: true, space: resolv.NewSpace(level.Width*tile+cell, level.Height*tile+cell, cell, cell)}
}

func (c *crowd) place(bodies []Body) {
	c.outdated = false
	for id := range BodyID(len(bodies)) {
		if int(id) == len(c.members) {
			c.enrol(id, bodies[id].Pos)
		}
		c.keepUp(id, bodies[id].Pos)
	}
}

func (c *crowd) keepUp(id BodyID, pos geom.Vec) {
	if !pos.Within(c.members[id].filed, crowdSlack) {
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
	c.members, c.shapes = append(c.members, member{filed: pos}), append(c.shapes, shape)
	c.file(id, pos)
}

const neighbourly = crowdReach + 2*crowdSlack

func (c *crowd) file(id BodyID, pos geom.Vec) {
	if cell := cellOf(pos); cell != cellOf(c.members[id].filed) {
		c.shapes[id].SetPositionVec(cell)
	}
	c.members[id].filed = pos
	reach := geom.Vec{X: neighbourly, Y: neighbourly}
	for other := range c.filedIn(pos.Sub(reach), pos.Add(reach)) {
		if other != id && pos.Within(c.members[other].filed, neighbourly) {
			first := &c.members[min(id, other)]
			if i, known := slices.BinarySearch(first.later, max(id, other)); !known {
				first.later = slices.Insert(first.later, i, max(id, other))
			}
		}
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

// touching lists, in order, the pairs of bodies that may touch on this tick.
func (c *crowd) touching(bodies []Body) [][2]BodyID {
	c.place(bodies)
	c.pairs = c.pairs[:0]
	for id := range c.members {
		m, kept := &c.members[id], 0
		for _, other := range m.later {
			if !m.filed.Within(c.members[other].filed, neighbourly) {
				continue
			}
			if m.later[kept], kept = other, kept+1; bodies[id].Pos.Within(bodies[other].Pos, crowdReach) {
				c.pairs = append(c.pairs, [2]BodyID{BodyID(id), other})
			}
		}
		m.later = m.later[:kept]
	}
	return c.pairs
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
