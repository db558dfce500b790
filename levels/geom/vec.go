// Package geom is the integer geometry of the simulation. Floating point gives
// different answers on different platforms, so simulated state never holds it.
package geom

import (
	"fmt"
	"math"
	"strconv"
)

// Length is a distance in fixed point.
type Length int32

// Tile is the side of one map tile.
const Tile Length = 4096

// Tiles converts l for display.
func (l Length) Tiles() float64 { return float64(l) / float64(Tile) }

// FromTiles converts a distance that comes from a file or a pointing device.
func FromTiles(tiles float64) Length { return Length(math.Round(tiles * float64(Tile))) }

// Distance is a Length that tree files write in tiles, such as "1.5".
type Distance Length

// MarshalText writes the distance in tiles.
func (d Distance) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, Length(d).Tiles(), 'f', -1, 64), nil
}

// UnmarshalText reads a distance in tiles.
func (d *Distance) UnmarshalText(text []byte) error {
	const most = 1024
	tiles, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(tiles >= 0 && tiles <= most) {
		return fmt.Errorf("%q is not a number of tiles from 0 to %d", text, most)
	}
	*d = Distance(FromTiles(tiles))
	return nil
}

// Vec is a position or a displacement. X grows to the east and Y to the south.
type Vec struct{ X, Y Length }

// String writes v in tiles.
func (v Vec) String() string { return fmt.Sprintf("%.1f,%.1f", v.X.Tiles(), v.Y.Tiles()) }

// Centre returns the middle of the tile in column x, row y.
func Centre(x, y int) Vec { return Vec{Length(x)*Tile + Tile/2, Length(y)*Tile + Tile/2} }

// Cell returns the column and row of the tile that holds v.
func (v Vec) Cell() (x, y int) {
	const tileBits = 12
	return int(v.X >> tileBits), int(v.Y >> tileBits)
}

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v*num/den, rounded towards zero.
func (v Vec) Scale(num, den int64) Vec {
	return Vec{Length(int64(v.X) * num / den), Length(int64(v.Y) * num / den)}
}

// Dot returns the dot product.
func (v Vec) Dot(w Vec) int64 { return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) }

// Cross is positive when w points to the right of v, as seen on screen.
func (v Vec) Cross(w Vec) int64 { return int64(v.X)*int64(w.Y) - int64(v.Y)*int64(w.X) }

// Right returns v turned a quarter clockwise, as seen on screen.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// IsZero reports whether v has no length.
func (v Vec) IsZero() bool { return v == Vec{} }

// Len returns the length of v, rounded down. IEEE 754 defines the square root
// exactly, so it is the same everywhere.
func (v Vec) Len() Length { return Length(math.Sqrt(float64(v.Dot(v)))) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) Length { return v.Sub(w).Len() }

// Within reports whether w is no further than d from v.
func (v Vec) Within(w Vec, d Length) bool {
	gap := v.Sub(w)
	return gap.Dot(gap) <= int64(d)*int64(d)
}

// Resize returns v with length l. The zero vector stays zero.
func (v Vec) Resize(l Length) Vec {
	if v.IsZero() {
		return v
	}
	// Short vectors are magnified first, or the rounding of Len would dominate.
	if v.Within(Vec{}, Tile) {
		v = v.Scale(256, 1)
	}
	return v.Scale(int64(l), int64(v.Len()))
}

// Limit returns v, shortened to l if it is longer.
func (v Vec) Limit(l Length) Vec {
	if v.Within(Vec{}, l) {
		return v
	}
	return v.Resize(l)
}
