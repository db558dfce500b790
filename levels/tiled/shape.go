package tiled

import (
	"fmt"
	"math"
	"slices"
)

// Point is a position in tiles from the map's top left corner.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// inRange is false for a position that is absurdly far away or not a number.
func (p Point) inRange() bool {
	return math.Abs(p.X) <= maxCoordinate && math.Abs(p.Y) <= maxCoordinate
}

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// The conversions forbid fused multiply-adds, which only some platforms have.
func (p Point) times(factor float64) Point {
	return Point{float64(p.X * factor), float64(p.Y * factor)}
}

// Shape is how an object is drawn.
type Shape uint8

// The shapes. Tile objects, capsules and text are rectangles.
const (
	Rectangle Shape = iota
	Ellipse
	Dot // a point, or a rectangle without size
	Polyline
	Polygon
)

var shapeNames = []string{"rectangle", "ellipse", "point", "polyline", "polygon"}

// MarshalText implements [encoding.TextMarshaler].
func (s Shape) MarshalText() ([]byte, error) {
	if s > Polygon {
		return nil, fmt.Errorf("unknown shape %d", s)
	}
	return []byte(shapeNames[s]), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Shape) UnmarshalText(name []byte) error {
	i := slices.Index(shapeNames, string(name))
	if i < 0 {
		return fmt.Errorf("unknown shape %.40q", name)
	}
	*s = Shape(i)
	return nil
}

// IsPath reports whether the shape's points are vertices, and not a box's corners.
func (s Shape) IsPath() bool { return s == Polyline || s == Polygon }

// Object is a map object, with what it inherits from its template, its tile and its class.
// Replays hold it as JSON, so the names there must not change.
type Object struct {
	ID     int     `json:"id,omitzero"`
	Class  string  `json:"class,omitzero"`
	Name   string  `json:"name,omitzero"`
	Layer  string  `json:"layer,omitzero"`
	Text   string  `json:"text,omitzero"` // what a text object says
	Shape  Shape   `json:"shape"`
	Points []Point `json:"points"` // the vertices, or corners of the shape's box
	PropertySet

	// LayerNumber is the place of its layer among the object layers, from 1.
	LayerNumber int `json:"layer_number,omitzero"`
	// Source is the object as TMX, with all that the other fields leave out. A new object has none.
	Source string `json:"source,omitzero"`
}

// Bounds returns the corners of the smallest upright box that holds o.
func (o Object) Bounds() (lo, hi Point) {
	lo, hi = o.Points[0], o.Points[0]
	for _, p := range o.Points {
		lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return lo, hi
}

// Centre returns the middle of o's bounds.
func (o Object) Centre() Point {
	lo, hi := o.Bounds()
	return Point{(lo.X + hi.X) / 2, (lo.Y + hi.Y) / 2}
}

// Moved returns a copy of o that is shifted by so many tiles.
func (o Object) Moved(by Point) Object {
	o.Points = slices.Clone(o.Points)
	for i, p := range o.Points {
		o.Points[i] = Point{p.X + by.X, p.Y + by.Y}
	}
	return o
}
