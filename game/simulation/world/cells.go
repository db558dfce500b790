package world

import (
	"image"
	"sync"

	"github.com/solarlune/resolv"

	"offguard/levels"
	"offguard/levels/geom"
)

const cellSide = 8 * geom.Tile

// cells is resolv's space, in which each body is a small shape in the middle of its cell, where it touches no other.
type cells struct {
	space  *resolv.Space
	shapes []*resolv.Circle // by BodyID
	bounds image.Rectangle
	read   []cell // row by row
}

// cell is what resolv last said of one. Its shapes lie all over the heap, so they are read only after a change.
type cell struct {
	bodies  []BodyID
	changed bool
}

// resolvLock guards the package-level counter from which resolv numbers its shapes.
var resolvLock sync.Mutex

func newCells(level *levels.Level) cells {
	const tile, side = int(geom.Tile), int(cellSide)
	space := resolv.NewSpace(level.Width*tile+side, level.Height*tile+side, side, side)
	bounds := image.Rect(0, 0, space.WidthInCells(), space.HeightInCells())
	return cells{space: space, bounds: bounds, read: make([]cell, bounds.Dx()*bounds.Dy())}
}

func cellOf(p geom.Vec) image.Point { return image.Pt(int(p.X/cellSide), int(p.Y/cellSide)) }

// around returns the cells that hold all that is within a distance of p.
func (cs *cells) around(p geom.Vec, distance geom.Length) image.Rectangle {
	reach := geom.Vec{X: distance, Y: distance}
	return image.Rectangle{cellOf(p.Sub(reach)), cellOf(p.Add(reach)).Add(image.Pt(1, 1))}.Intersect(cs.bounds)
}

// change notes that a body is entering or leaving a cell, and returns its middle.
func (cs *cells) change(at image.Point) resolv.Vector {
	if at.In(cs.bounds) {
		cs.read[at.Y*cs.bounds.Max.X+at.X].changed = true
	}
	const side = int(cellSide)
	return resolv.NewVector(float64(at.X*side+side/2), float64(at.Y*side+side/2))
}

// add enters the next body.
func (cs *cells) add(pos geom.Vec) {
	middle := cs.change(cellOf(pos))
	resolvLock.Lock()
	shape := resolv.NewCircle(middle.X, middle.Y, 1)
	resolvLock.Unlock()
	shape.SetData(BodyID(len(cs.shapes)))
	cs.space.Add(shape)
	cs.shapes = append(cs.shapes, shape)
}

func (cs *cells) move(id BodyID, from, to geom.Vec) {
	if cellOf(from) != cellOf(to) {
		cs.change(cellOf(from))
		cs.shapes[id].SetPositionVec(cs.change(cellOf(to)))
	}
}

// bodiesIn reads resolv's cell itself, because its iterators share one buffer between all spaces.
func (cs *cells) bodiesIn(x, y int) []BodyID {
	c := &cs.read[y*cs.bounds.Max.X+x]
	if c.changed {
		c.bodies, c.changed = c.bodies[:0], false
		for _, shape := range cs.space.Cell(x, y).Shapes {
			c.bodies = append(c.bodies, shape.Data().(BodyID))
		}
	}
	return c.bodies
}
