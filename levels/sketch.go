package levels

import (
	"image"

	"offguard/levels/tiled"
)

// sketch is a map that code is drawing. It begins as solid wall.
type sketch struct {
	width, height int
	ground        []bool // row by row
	objects       []Object
}

func newSketch(width, height int) *sketch {
	return &sketch{width: width, height: height, ground: make([]bool, width*height)}
}

func (s *sketch) open(tile image.Point) { s.ground[tile.Y*s.width+tile.X] = true }

// add puts an object on the middles of some tiles. properties alternates names and values.
func (s *sketch) add(class string, shape tiled.Shape, tiles []image.Point, properties ...string) (id int) {
	o := Object{ID: len(s.objects) + 1, Class: class, Shape: shape}
	for _, tile := range tiles {
		o.Points = append(o.Points, tiled.Point{X: float64(tile.X) + 0.5, Y: float64(tile.Y) + 0.5})
	}
	o.Properties = map[string]string{}
	for i := 0; i < len(properties); i += 2 {
		o.Properties[properties[i]] = properties[i+1]
	}
	s.objects = append(s.objects, o)
	return o.ID
}

func (s *sketch) mark(class string, tile image.Point, properties ...string) {
	s.add(class, tiled.Dot, []image.Point{tile}, properties...)
}

func (s *sketch) level(name string) (*Level, error) {
	d, err := tiled.New(s.width, s.height, wallLayer, objectLayer)
	if err != nil {
		return nil, err
	}
	walls := make([]image.Point, 0, len(s.ground))
	for p := range TilesIn(d.Bounds()) {
		if !s.ground[p.Y*s.width+p.X] {
			walls = append(walls, p)
		}
	}
	if err := d.Fill(walls, ""); err != nil {
		return nil, err
	}
	d.Objects = s.objects
	for i, o := range d.Objects {
		if d.Objects[i], err = d.Settle(o, nil, nil); err != nil {
			return nil, err
		}
	}
	return finish(d, name)
}
