package ui

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Shape is a small symbol.
type Shape uint8

// The shapes. Those that have a direction point right.
const (
	Disc Shape = iota
	Ring
	Triangle
	Dart
	Diamond
	Square
	Tick
	Cross
	Bolt
	Hourglass

	tile // a square whose corners are round but for two pixels of each side
)

// outlines are polygons in a unit square.
var outlines = map[Shape][]Point{
	Triangle:  {{.12, .04}, {.96, .5}, {.12, .96}},
	Dart:      {{.05, .08}, {1, .5}, {.05, .92}, {.3, .5}},
	Diamond:   {{.5, 0}, {1, .5}, {.5, 1}, {0, .5}},
	Square:    {{.1, .1}, {.9, .1}, {.9, .9}, {.1, .9}},
	Tick:      {{0, .58}, {.16, .42}, {.37, .63}, {.84, .1}, {1, .26}, {.38, .94}},
	Cross:     {{.05, .2}, {.2, .05}, {.5, .35}, {.8, .05}, {.95, .2}, {.65, .5}, {.95, .8}, {.8, .95}, {.5, .65}, {.2, .95}, {.05, .8}, {.35, .5}},
	Bolt:      {{.7, 0}, {.56, .4}, {.9, .4}, {.3, 1}, {.44, .6}, {.1, .6}},
	Hourglass: {{.12, 0}, {.88, 0}, {.58, .5}, {.88, 1}, {.12, 1}, {.42, .5}},
}

// stamp is a shape at a size in pixels, with a clear margin. Each is painted once.
type stamp struct {
	shape Shape
	turn  uint8 // of turnSteps
	size  int
}

const turnSteps = 64 // in a circle

// margin is a pixel, and room for the corners of a shape that is turned.
func (s stamp) margin() int {
	if s.turn == 0 {
		return 1
	}
	return 2 + s.size/4
}

func (c *Canvas) stamp(s stamp) Part {
	if picture, ok := c.stamps[s]; ok {
		return picture
	}
	side, size := s.size+2*s.margin(), float64(s.size)
	pen := vector.NewRasterizer(side, side)
	switch middle := Pt(float64(side)/2, float64(side)/2); s.shape {
	case Disc:
		trace(pen, roundOutline(middle, size/2, 0))
	case Ring:
		hole := roundOutline(middle, max(0, size/2-max(1.2, min(size/7, 2*c.scale))), 0)
		slices.Reverse(hole)
		trace(pen, hole)
		trace(pen, roundOutline(middle, size/2, 0))
	case tile:
		trace(pen, roundOutline(middle, size/2-1, 1))
	default:
		var points []Point
		ahead := Polar(2*math.Pi*float64(s.turn)/turnSteps, size)
		for _, p := range outlines[s.shape] {
			points = append(points, middle.Add(ahead.Mul(p.X-0.5)).Add(Pt(-ahead.Y, ahead.X).Mul(p.Y-0.5)))
		}
		trace(pen, points)
	}
	picture := image.NewRGBA(pen.Bounds())
	pen.Draw(picture, picture.Rect, image.White, image.Point{})
	c.stamps[s] = c.atlas.Add(picture)
	return c.stamps[s]
}

// roundOutline returns a circle whose quarters have been moved out from both of its axes.
func roundOutline(middle Point, radius, apart float64) (points []Point) {
	steps := 8 + int(radius/2)
	for quarter, way := range [...]Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for step := range steps + 1 {
			angle := (float64(quarter) + float64(step)/float64(steps)) * math.Pi / 2
			points = append(points, middle.Add(way.Mul(apart)).Add(Polar(angle, radius)))
		}
	}
	return points
}

func trace(pen *vector.Rasterizer, polygon []Point) {
	pen.MoveTo(float32(polygon[0].X), float32(polygon[0].Y))
	for _, p := range polygon[1:] {
		pen.LineTo(float32(p.X), float32(p.Y))
	}
	pen.ClosePath()
}

// Mark draws a shape centred on p.
func (c *Canvas) Mark(shape Shape, p Point, size float64, ink Color) {
	c.Turned(shape, p, size, 0, ink)
}

// Turned draws a shape centred on p and rotated by an angle in radians.
func (c *Canvas) Turned(shape Shape, p Point, size, angle float64, ink Color) {
	s := stamp{shape, uint8(nearest(angle*turnSteps/(2*math.Pi)) & (turnSteps - 1)), max(2, nearest(size*c.scale))}
	picture := c.stamp(s)
	half := float64(picture.Rect.Dx()) / 2
	corner := image.Pt(nearest(p.X*c.scale-half), nearest(p.Y*c.scale-half))
	c.batch.stretch(c.Image, picture, image.Rectangle{corner, corner.Add(picture.Rect.Size())}, c.tint(Around(p, size, size), ink))
	c.painted()
}
