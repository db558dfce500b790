package levels

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

var errOutside = errors.New("it is outside the map")

// position converts a point that must be on the map.
func (b *builder) position(p tiled.Point) (geom.Vec, error) {
	// Clamping keeps a far-off point from overflowing back onto the map.
	length := func(tiles float64) geom.Length { return geom.FromTiles(min(max(tiles, -1), tiled.MaxSide)) }
	pos := geom.Vec{X: length(p.X), Y: length(p.Y)}
	if !image.Pt(pos.Cell()).In(b.Bounds()) {
		return pos, errOutside
	}
	return pos, nil
}

// standing converts a point where a body must be able to stand.
func (b *builder) standing(p tiled.Point) (geom.Vec, error) {
	pos, err := b.position(p)
	if err != nil || !b.At(pos.Cell()).Solid {
		return pos, err
	}
	return pos, fmt.Errorf("it is inside %s", b.obstacle(image.Pt(pos.Cell())))
}

// obstacle says what makes a tile solid, and where.
func (b *builder) obstacle(tile image.Point) string {
	what := "water"
	for _, prop := range b.Props {
		if PropBulks[prop.Kind] != Flat && tile.In(prop.Tiles) {
			what = "the " + string(prop.Kind)
		}
	}
	if b.At(tile.X, tile.Y).Wall {
		what = "a wall"
	}
	return fmt.Sprintf("%s at tile %d,%d", what, tile.X, tile.Y)
}

// TilesUnder returns the tiles whose middles are within o's bounds, so that a
// rectangle drawn by eye does not spill over. It is never less than one tile.
func TilesUnder(o Object) image.Rectangle {
	span := func(lo, hi float64) (first, end int) {
		if first, end = int(math.Round(lo)), int(math.Round(hi)); first < end {
			return first, end
		}
		first = int(math.Floor((lo + hi) / 2))
		return first, first + 1
	}
	var tiles image.Rectangle
	lo, hi := o.Bounds()
	tiles.Min.X, tiles.Max.X = span(lo.X, hi.X)
	tiles.Min.Y, tiles.Max.Y = span(lo.Y, hi.Y)
	return tiles
}

// footprint returns the tiles of the map that are under o.
func (b *builder) footprint(o tiled.Object) (image.Rectangle, error) {
	tiles := TilesUnder(o).Intersect(b.Bounds())
	if tiles.Empty() {
		return tiles, errOutside
	}
	return tiles, nil
}

// TilesIn yields a rectangle's tiles row by row.
func TilesIn(tiles image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range tiles.Dx() * tiles.Dy() {
			if !yield(tiles.Min.Add(image.Pt(i%tiles.Dx(), i/tiles.Dx()))) {
				return
			}
		}
	}
}

// reachable reports, row by row, the tiles that a body can walk or ride to from start.
// Bodies do not cut corners, so diagonal steps would add nothing.
func (b *builder) reachable(start geom.Vec) []bool {
	rides := map[image.Point][]image.Point{} // from a landing to all that its platforms serve
	for _, p := range b.Platforms {
		served := append(b.landings(p.Docks[0]), b.landings(p.Docks[1])...)
		for _, landing := range served {
			rides[landing] = append(rides[landing], served...)
		}
	}
	reached := make([]bool, len(b.Tiles))
	var queue []image.Point
	visit := func(x, y int) {
		if !b.At(x, y).Solid && !reached[y*b.Width+x] {
			reached[y*b.Width+x] = true
			queue = append(queue, image.Pt(x, y))
		}
	}
	for visit(start.Cell()); len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		visit(p.X+1, p.Y)
		visit(p.X-1, p.Y)
		visit(p.X, p.Y+1)
		visit(p.X, p.Y-1)
		for _, landing := range rides[p] {
			visit(landing.X, landing.Y)
		}
	}
	return reached
}
