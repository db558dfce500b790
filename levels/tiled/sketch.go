package tiled

import "image"

// Sketch is a map that code is drawing. It begins as solid wall.
type Sketch struct {
	width, height int
	ground        []bool   // row by row
	Objects       []Object // their IDs count from 1
}

// NewSketch returns a sketch of so many tiles.
func NewSketch(width, height int) *Sketch {
	return &Sketch{width: width, height: height, ground: make([]bool, width*height)}
}

// Open takes the wall from a tile.
func (s *Sketch) Open(tile image.Point) { s.ground[tile.Y*s.width+tile.X] = true }

// Add puts an object on the middles of some tiles. properties alternates names and values.
func (s *Sketch) Add(class string, shape Shape, tiles []image.Point, properties ...string) (id int) {
	o := Object{ID: len(s.Objects) + 1, Class: class, Shape: shape}
	o.Properties = map[string]string{}
	for _, tile := range tiles {
		o.Points = append(o.Points, Point{X: float64(tile.X) + 0.5, Y: float64(tile.Y) + 0.5})
	}
	for i := 0; i < len(properties); i += 2 {
		o.Properties[properties[i]] = properties[i+1]
	}
	s.Objects = append(s.Objects, o)
	return o.ID
}

// Mark adds a point.
func (s *Sketch) Mark(class string, tile image.Point, properties ...string) (id int) {
	return s.Add(class, Dot, []image.Point{tile}, properties...)
}

// Cover adds a rectangle, which has a name unless that is empty.
func (s *Sketch) Cover(class, name string, tiles image.Rectangle, properties ...string) {
	id := s.Add(class, Rectangle, nil, properties...)
	o := &s.Objects[id-1]
	o.Name, o.Points = name, []Point{{X: float64(tiles.Min.X), Y: float64(tiles.Min.Y)}, {X: float64(tiles.Max.X), Y: float64(tiles.Max.Y)}}
}

// Draft returns the map, with a layer of each of these names.
func (s *Sketch) Draft(wallLayer, objectLayer string) (*Draft, error) {
	d, err := New(s.width, s.height, wallLayer, objectLayer)
	if err != nil {
		return nil, err
	}
	walls := make([]image.Point, 0, len(s.ground))
	for i, open := range s.ground {
		if !open {
			walls = append(walls, image.Pt(i%s.width, i/s.width))
		}
	}
	if err := d.Fill(walls, ""); err != nil {
		return nil, err
	}
	d.Objects = s.Objects
	for i, o := range d.Objects {
		if d.Objects[i], err = d.Settle(o, nil, nil); err != nil {
			return nil, err
		}
	}
	return d, nil
}
