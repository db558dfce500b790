package ui

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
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

// stamp is a shape at a size in pixels. Antialiased paths are costly, so each is drawn once.
type stamp struct {
	shape Shape
	size  int
}

func (c *Canvas) stamp(s stamp) *ebiten.Image {
	if picture, ok := c.stamps[s]; ok {
		return picture
	}
	picture, size := ebiten.NewImage(s.size+2, s.size+2), float32(s.size)
	switch middle := 1 + size/2; s.shape {
	case Disc:
		vector.FillCircle(picture, middle, middle, size/2, color.White, true)
	case Ring:
		width := max(1.2, min(size/7, 2*float32(c.scale)))
		vector.StrokeCircle(picture, middle, middle, (size-width)/2, width, color.White, true)
	default:
		var path vector.Path
		for _, p := range outlines[s.shape] {
			path.LineTo(1+float32(p.X)*size, 1+float32(p.Y)*size)
		}
		path.Close()
		vector.FillPath(picture, &path, nil, &vector.DrawPathOptions{AntiAlias: true})
	}
	c.stamps[s] = picture
	return picture
}

// Mark draws a shape centred on p.
func (c *Canvas) Mark(shape Shape, p Point, size float64, ink Color) {
	c.Turned(shape, p, size, 0, ink)
}

// Turned draws a shape centred on p and rotated by an angle in radians.
func (c *Canvas) Turned(shape Shape, p Point, size, angle float64, ink Color) {
	pixels := max(2, int(math.Round(size*c.scale)))
	half := float64(pixels+2) / 2
	var options ebiten.DrawImageOptions
	if angle != 0 { // a change of filter ends a batch
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Translate(-half, -half)
	options.GeoM.Rotate(angle)
	options.GeoM.Translate(math.Round(p.X*c.scale-half)+half, math.Round(p.Y*c.scale-half)+half)
	options.ColorScale.ScaleWithColor(ink)
	c.Image.DrawImage(c.stamp(stamp{shape, pixels}), &options)
}
