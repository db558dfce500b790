package levels

import (
	"image"

	"offguard/levels/tiled"
)

// Drawn returns a level that is all wall but for some ground, with objects whose IDs count from 1.
func Drawn(name string, width, height int, ground []image.Point, objects []Object) (*Level, error) {
	s := tiled.NewSketch(width, height)
	for _, tile := range ground {
		s.Open(tile)
	}
	s.Objects = objects
	return drawn(s, name)
}

// drawn builds a level from a map that code has drawn.
func drawn(s *tiled.Sketch, name string) (*Level, error) {
	d, err := s.Draft(wallLayer, objectLayer)
	if err != nil {
		return nil, err
	}
	return finish(d, name)
}
