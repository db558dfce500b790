package sandbox

import (
	"image"
	"math"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

func pointOf(v geom.Vec) tiled.Point { return tiled.Point{X: v.X.Tiles(), Y: v.Y.Tiles()} }

func tileOf(p tiled.Point) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

func cornerOf(p image.Point) tiled.Point { return tiled.Point{X: float64(p.X), Y: float64(p.Y)} }

func middleOf(tile image.Point) tiled.Point { return pointOf(geom.Centre(tile.X, tile.Y)) }

// spanning returns the least rectangle that holds two tiles.
func spanning(a, b image.Point) image.Rectangle {
	r := image.Rectangle{a, b}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// between returns the tiles after from on a line to to. It takes no diagonal
// step, so that a quick stroke leaves no chink in a wall.
func between(from, to image.Point) (tiles []image.Point) {
	way := to.Sub(from)
	across, down := max(way.X, -way.X), max(way.Y, -way.Y)
	for x, y := 0, 0; x < across || y < down; {
		if (2*x+1)*down < (2*y+1)*across {
			x, from.X = x+1, from.X+way.X/across
		} else {
			y, from.Y = y+1, from.Y+way.Y/down
		}
		tiles = append(tiles, from)
	}
	return tiles
}

func distance(a, b tiled.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
