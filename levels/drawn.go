package levels

import "image"

// Drawn returns a level that is all wall but for some ground, with objects whose IDs count from 1.
func Drawn(name string, width, height int, ground []image.Point, objects []Object) (*Level, error) {
	s := newSketch(width, height)
	for _, tile := range ground {
		s.open(tile)
	}
	s.objects = objects
	return s.level(name)
}
