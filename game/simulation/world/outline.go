package world

import (
	"cmp"
	"math"
	"slices"

	"offguard/levels/geom"
)

// Outline appends the far edge of the ground that a sector covers, from its left
// side to its right. With the origin it makes a fan of triangles: the same
// region that [Terrain.Covers] tests, so that what is drawn is what counts.
func (t *Terrain) Outline(buffer []geom.Vec, s Sector) []geom.Vec {
	const widestStep = 6 * geom.Degree
	start, arcSteps := len(buffer), 1+2*int(s.Spread)/int(widestStep)
	for i := range arcSteps + 1 {
		buffer = append(buffer, (s.Facing - s.Spread + geom.Angle(2*int(s.Spread)*i/arcSteps)).Vec(s.Reach))
	}
	left, right := buffer[start], buffer[start+arcSteps]
	between := func(ray geom.Vec, slack int64) bool { return left.Cross(ray) > -slack && right.Cross(ray) < slack }
	aim := func(ray geom.Vec) {
		if between(ray, 0) && ray.Within(geom.Vec{}, s.Reach+16) {
			place, _ := slices.BinarySearchFunc(buffer[start:], ray, func(a, b geom.Vec) int { return cmp.Compare(b.Cross(a), 0) })
			buffer = slices.Insert(buffer, start+place, ray)
		}
	}
	stop := s.stoppedBy()

	// The edge jumps only at corners, so a ray passes just either side of each.
	reach := geom.Vec{X: s.Reach, Y: s.Reach}
	x0, y0 := s.Origin.Sub(reach).Cell()
	x1, y1 := s.Origin.Add(reach).Cell()
	homeX, homeY := s.Origin.Cell()
	for y := y0; y <= y1+1; y++ {
		for x := x0; x <= x1+1; x++ {
			corner := geom.Vec{X: geom.Length(x) * geom.Tile, Y: geom.Length(y) * geom.Tile}.Sub(s.Origin)
			if !between(corner, 16*int64(s.Reach)) {
				continue
			}
			ofHome := uint(x-homeX) <= 1 && uint(y-homeY) <= 1 // the origin's own tile is clear, even in smoke
			if ofHome || corner.Within(geom.Vec{}, s.Reach+geom.Tile) && t.isCorner(x, y, stop) {
				ray := corner.Resize(s.Reach)
				nudge := ray.Right().Resize(8)
				aim(ray.Add(nudge))
				aim(ray.Sub(nudge))
			}
		}
	}

	// It bends where a wall meets the arc, which is always on a grid line.
	aimAtWall := func(ray, across geom.Vec) {
		x, y := s.Origin.Add(ray).Cell()
		if (t.blocksAt(x, y)|t.blocksAt(s.Origin.Add(ray).Sub(across).Cell()))&stop != 0 {
			aim(ray)
		}
	}
	for i := range max(x1-x0, y1-y0) + 1 {
		dx, dy := geom.Length(x0+i)*geom.Tile-s.Origin.X, geom.Length(y0+i)*geom.Tile-s.Origin.Y
		for _, sign := range [...]geom.Length{-1, 1} {
			aimAtWall(geom.Vec{X: dx, Y: sign * otherLeg(s.Reach, dx)}, geom.Vec{X: 1})
			aimAtWall(geom.Vec{X: sign * otherLeg(s.Reach, dy), Y: dy}, geom.Vec{Y: 1})
		}
	}

	rays := buffer[start:]
	for i, ray := range rays {
		rays[i], _ = t.cast(s.Origin, s.Origin.Add(ray), stop)
	}
	return buffer
}

// isCorner reports whether the edge of what stops a sector turns at the north-west corner of a tile.
func (t *Terrain) isCorner(x, y int, stop blocks) bool {
	stops := func(x, y int) bool { return t.blocksAt(x, y)&stop != 0 }
	nw, ne, sw, se := stops(x-1, y-1), stops(x, y-1), stops(x-1, y), stops(x, y)
	return (nw != ne || sw != se) && (nw != sw || ne != se)
}

// otherLeg completes a right triangle, or returns 0 if leg is too long.
func otherLeg(hypotenuse, leg geom.Length) geom.Length {
	return geom.Length(math.Sqrt(float64(max(0, int64(hypotenuse)*int64(hypotenuse)-int64(leg)*int64(leg)))))
}
