// Package nav finds shortest paths on a grid, in eight directions and without
// cutting corners. It uses only integers, so its answers are the same everywhere.
package nav

import (
	"image"
	"unsafe"
)

// The cost of one step. Their ratio is √2 to within a millionth.
const (
	Straight = 985
	Diagonal = 1393
)

// Grid says which cells can be walked on. Changes take effect in the next search.
// Searches only read it, so finders on several goroutines may share one while it is not changing.
type Grid struct {
	Width, Height int
	Open          []bool // row by row
}

// IsOpen reports whether p is inside the grid and can be walked on.
func (g *Grid) IsOpen(p image.Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height) && g.Open[p.Y*g.Width+p.X]
}

// bytes views the cells as the bytes that they are, 0 or 1, so that many can be read at once.
func (g *Grid) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(g.Open))), len(g.Open))
}

// distance is the cost of the shortest way between two cells when nothing is in the way.
func distance(p, q image.Point) int64 {
	dx, dy := abs(p.X-q.X), abs(p.Y-q.Y)
	return int64(dx+dy)*(Diagonal-Straight) + int64(max(dx, dy))*(2*Straight-Diagonal)
}

func abs(n int) int { return max(n, -n) }
