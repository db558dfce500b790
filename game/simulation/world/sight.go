package world

import (
	"image"
	"iter"

	"offguard/levels"
	"offguard/levels/geom"
)

// Sector is a wedge of ground, such as a field of view or the sweep of a sword.
type Sector struct {
	Origin geom.Vec
	Facing geom.Angle
	Spread geom.Angle // on each side of Facing; less than a quarter turn
	Reach  geom.Length
	Gaze   bool // smoke stops it, as well as walls
}

func (s Sector) stoppedBy() blocks {
	if s.Gaze {
		return opaque | smoky
	}
	return opaque
}

// Bounds returns tiles that hold the whole sector, with a little to spare. Some may be off the map.
func (s Sector) Bounds() image.Rectangle {
	const spare = geom.Tile / 8
	var low, high geom.Vec
	for _, a := range [...]geom.Angle{s.Facing - s.Spread, s.Facing + s.Spread, geom.East, geom.South, geom.West, geom.North} {
		if a.Gap(s.Facing) <= s.Spread {
			p := a.Vec(s.Reach)
			low, high = geom.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, geom.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	margin := geom.Vec{X: spare, Y: spare}
	return image.Rectangle{image.Pt(s.Origin.Add(low).Sub(margin).Cell()), image.Pt(s.Origin.Add(high).Add(margin).Cell()).Add(image.Pt(1, 1))}
}

// Covers reports whether p is inside the sector, with nothing in between that stops it.
func (t *Terrain) Covers(s Sector, p geom.Vec) bool {
	return s.Origin.Within(p, s.Reach) && t.between(&s, s.edges(), p)
}

// Covered yields the tiles whose middles a sector covers.
func (t *Terrain) Covered(s Sector) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		edges := s.edges()
		for tile := range levels.TilesIn(s.Bounds().Intersect(t.level.Bounds())) {
			if p := geom.Centre(tile.X, tile.Y); s.Origin.Within(p, s.Reach) && t.between(&s, edges, p) && !yield(tile) {
				return
			}
		}
	}
}

// edges returns the left one and the right.
func (s Sector) edges() [2]geom.Vec {
	return [2]geom.Vec{(s.Facing - s.Spread).Vec(s.Reach), (s.Facing + s.Spread).Vec(s.Reach)}
}

func (t *Terrain) between(s *Sector, edges [2]geom.Vec, p geom.Vec) bool {
	if offset := p.Sub(s.Origin); edges[0].Cross(offset) < 0 || edges[1].Cross(offset) > 0 {
		return false
	}
	_, free := t.cast(s.Origin, p, s.stoppedBy())
	return free
}

// SmokeBetween reports whether smoke lies on the line between two points.
func (t *Terrain) SmokeBetween(from, to geom.Vec) bool {
	_, free := t.cast(from, to, smoky)
	return !free
}

// InSight reports whether nothing opaque lies between two points.
func (t *Terrain) InSight(from, to geom.Vec) bool {
	_, free := t.cast(from, to, opaque)
	return free
}

// cast follows a line through the tiles after the first, and returns where it meets one that blocks.
func (t *Terrain) cast(from, to geom.Vec, stop blocks) (end geom.Vec, free bool) {
	x, y := from.Cell()
	lastX, lastY := to.Cell()
	line := to.Sub(from)
	stepX, spanX, nextX := axis(from.X, line.X, x)
	stepY, spanY, nextY := axis(from.Y, line.Y, y)
	for x != lastX || y != lastY {
		// The line crosses the next column at nextX/spanX of its length, and likewise the next row.
		crossed, span := nextY, spanY
		if y == lastY || x != lastX && nextX*spanY < nextY*spanX {
			crossed, span = nextX, spanX
			x, nextX = x+stepX, nextX+int64(geom.Tile)
		} else {
			y, nextY = y+stepY, nextY+int64(geom.Tile)
		}
		if t.blocksAt(x, y)&stop != 0 {
			return from.Add(line.Scale(crossed, span)), false
		}
	}
	return to, true
}

// axis returns a line's direction and length along one axis, and the distance to the first tile edge.
func axis(start, delta geom.Length, cell int) (step int, span, next int64) {
	edge := geom.Length(cell) * geom.Tile
	if delta < 0 {
		return -1, int64(-delta), int64(start - edge)
	}
	return 1, int64(delta), int64(edge + geom.Tile - start)
}
