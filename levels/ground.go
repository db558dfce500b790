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
	pos := vecOf(p)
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
		for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
			for x := tiles.Min.X; x < tiles.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
