package world

import (
	"iter"
	"slices"
	"sync"

	"github.com/solarlune/resolv"

	"offguard/game/geom"
	"offguard/levels"
)

const (
	crowdCell  = 2 * geom.Tile
	crowdReach = BodyRadius + maxStep // the margin allows for a push
)

// crowd finds bodies that may touch. resolv works in floating point, so it only
// proposes candidates; contact is settled in integers. It is a cache that follows
// the bodies, not part of the state.
type crowd struct {
	space    *resolv.Space
	members  []member // by BodyID
	found    []BodyID
	outdated bool // a body has been put somewhere, and did not walk there
}

type member struct {
	shape *resolv.Circle
	pos   geom.Vec
	cells [4]*resolv.Cell // those that it touches; the rest are nil
}

// resolvLock guards the package-level counter from which resolv numbers its shapes.
var resolvLock sync.Mutex

func newCrowd(level *levels.Level) crowd {
	const tile, cell = int(geom.Tile), int(crowdCell)
	return crowd{outdated: true, space: resolv.NewSpace(level.Width*tile+cell, level.Height*tile+cell, cell, cell)}
}

func (c *crowd) place(bodies []Body) {
	c.outdated = false
	for id := len(c.members); id < len(bodies); id++ {
		resolvLock.Lock()
		shape := resolv.NewCircle(0, 0, float64(crowdReach))
		resolvLock.Unlock()
		shape.SetData(BodyID(id))
		c.space.Add(shape)
		c.members = append(c.members, member{shape: shape})
	}
	for id := range c.members {
		if pos := (geom.Vec{X: snap(bodies[id].Pos.X), Y: snap(bodies[id].Pos.Y)}); pos != c.members[id].pos {
			c.move(&c.members[id], pos)
		}
	}
}

// snap returns the middle of the one or two cells that a body reaches along an
// axis. A shape there touches the same cells, and seldom has to be moved.
func snap(at geom.Length) geom.Length {
	return (max(0, at-crowdReach)/crowdCell + (at+crowdReach)/crowdCell + 1) * crowdCell / 2
}

func (c *crowd) move(m *member, pos geom.Vec) {
	m.shape.SetPosition(float64(pos.X), float64(pos.Y))
	m.pos, m.cells = pos, [4]*resolv.Cell{}
	near := m.shape.SelectTouchingCells(0)
	for y := near.StartY; y <= near.EndY; y++ {
		for x := near.StartX; x <= near.EndX; x++ {
			m.cells[2*(y-near.StartY)+x-near.StartX] = c.space.Cell(x, y)
		}
	}
}

// Near yields the bodies within some distance of p, in no order and perhaps twice.
func (w *World) Near(p geom.Vec, distance geom.Length) iter.Seq[BodyID] {
	return func(yield func(BodyID) bool) {
		if w.crowd.outdated {
			w.crowd.place(w.Bodies)
		}
		reach := geom.Vec{X: distance + geom.Tile, Y: distance + geom.Tile} // bodies are pushed a little after they are placed
		for id := range w.crowd.within(p.Sub(reach), p.Add(reach)) {
			if w.Bodies[id].Pos.Within(p, distance) && !yield(id) {
				return
			}
		}
	}
}

// within yields the bodies that were in or near a box when last placed, in no order and perhaps twice.
func (c *crowd) within(low, high geom.Vec) iter.Seq[BodyID] {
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

// laterNeighbours lists the nearby bodies with higher IDs, in order. It reads the
// cells itself, because resolv's iterators share one buffer between all spaces.
func (c *crowd) laterNeighbours(id BodyID) []BodyID {
	c.found = c.found[:0]
	for _, cell := range &c.members[id].cells {
		if cell == nil || len(cell.Shapes) < 2 {
			continue
		}
		for _, shape := range cell.Shapes {
			if other := shape.Data().(BodyID); other > id {
				c.found = append(c.found, other)
			}
		}
	}
	slices.Sort(c.found)
	return slices.Compact(c.found)
}
