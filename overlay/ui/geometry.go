// Package ui draws text and shapes at the window's resolution. Layout is in
// points: at the usual interface scale a window is at least 1280 by 720 of
// them, whatever its pixels, unless it is [Screen.Compact].
package ui

import (
	"math"
	"slices"
)

// Point is a position or an offset on screen, in points.
type Point struct{ X, Y float64 }

// Pt is short for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns p's distance from zero.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Polar returns the offset of a length along an angle in radians.
func Polar(angle, length float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos * length, sin * length}
}

// Rect is a box on screen, in points.
type Rect struct{ X, Y, W, H float64 }

// Box is short for a Rect.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the box of a size that is centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Right returns r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns r's lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Inset returns r shrunk by d on every side.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Cut takes a slice of a height off the top of r, and returns it.
func (r *Rect) Cut(height float64) Rect {
	slice := Rect{r.X, r.Y, r.W, height}
	r.Y, r.H = r.Y+height, r.H-height
	return slice
}

// CutLeft takes a slice of a width, and a gap, off the left of r, and returns the slice.
func (r *Rect) CutLeft(width, gap float64) Rect {
	slice := Rect{r.X, r.Y, width, r.H}
	r.X, r.W = r.X+width+gap, r.W-width-gap
	return slice
}

// CutRight takes a slice of a width, and a gap, off the right of r, and returns the slice.
func (r *Rect) CutRight(width, gap float64) Rect {
	r.W -= width + gap
	return Rect{r.Right() + gap, r.Y, width, r.H}
}

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.Right() && p.Y < r.Bottom()
}

// Union returns the least box that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Intersect returns the area that r and s share, which may have no size.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Inside returns r moved the least distance that puts it in bounds.
func (r Rect) Inside(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// Nearest returns r moved the least distance that puts it inside bounds and a gap clear of taken. It reports false if there is no room.
func (r Rect) Nearest(bounds Rect, taken []Rect, gap float64) (Rect, bool) {
	const rounding = 1e-6
	r = r.Inside(bounds)
	xs, ys, near := []float64{r.X}, []float64{r.Y}, []Rect(nil)
	for _, t := range taken {
		if t.W > 0 && t.H > 0 && t.Inset(-gap).Overlaps(bounds) {
			t = t.Inset(-gap)
			xs, ys, near = append(xs, t.X-r.W, t.Right()), append(ys, t.Y-r.H, t.Bottom()), append(near, t.Inset(rounding))
		}
	}
	best, least := r, math.Inf(1)
	for _, x := range xs {
		for _, y := range ys {
			moved := Rect{x, y, r.W, r.H}.Inside(bounds)
			if distance := math.Hypot(moved.X-r.X, moved.Y-r.Y); distance < least && !slices.ContainsFunc(near, moved.Overlaps) {
				best, least = moved, distance
			}
		}
	}
	return best, r.W <= bounds.W+rounding && r.H <= bounds.H+rounding && !math.IsInf(least, 1)
}

// In a browser math.Round, and the min or max of floats, are calls. These two are for what runs many times a frame.

func nearest(v float64) int { return int(math.Floor(v + 0.5)) }

// fraction keeps v between 0 and 1.
func fraction(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}
