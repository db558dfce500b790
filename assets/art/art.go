// Package art draws every picture in the game, by code or from text grids.
//
// It needs no graphics engine, and the same call always gives the same pixels.
// Pictures are unlit and pale, because the renderer multiplies the night over
// them. They may be shared between calls, so callers must not change them.
package art

import (
	"image"

	"offguard/levels/geom"
)

// TileSize is the side of a map tile, in pixels.
const TileSize = 16

// Sprite is a picture and the pixel in it that is placed on its world position
// (feet, or a weapon's grip).
type Sprite struct {
	Image  *image.RGBA
	Anchor image.Point
}

// pixelAt converts a world position to map pixels.
func pixelAt(v geom.Vec) image.Point {
	const lengthPerPixel = int(geom.Tile) / TileSize
	return image.Pt(int(v.X)/lengthPerPixel, int(v.Y)/lengthPerPixel)
}

// pixelsOf converts a rectangle of tiles to map pixels.
func pixelsOf(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tiles.Min.Mul(TileSize), Max: tiles.Max.Mul(TileSize)}
}

// eachTile visits a rectangle of tiles row by row.
func eachTile(tiles image.Rectangle, visit func(col, row int)) {
	for row := tiles.Min.Y; row < tiles.Max.Y; row++ {
		for col := tiles.Min.X; col < tiles.Max.X; col++ {
			visit(col, row)
		}
	}
}

// divide returns a/b rounded down, and the remainder, which is never negative.
func divide(a, b int) (quotient, remainder int) {
	quotient, remainder = a/b, a%b
	if remainder < 0 {
		return quotient - 1, remainder + b
	}
	return quotient, remainder
}

// wrap returns a modulo b, never negative.
func wrap(a, b int) int {
	_, remainder := divide(a, b)
	return remainder
}

func abs(n int) int { return max(n, -n) }
