package levels

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"offguard/ai/suggest"
	"offguard/levels/tiled"
)

// Drawn returns a level that is all wall but for some ground, with objects whose IDs count from 1.
// Unlike a map from Tiled, it has no properties of its author's own.
func Drawn(name string, width, height int, ground []image.Point, objects []Object) (*Level, error) {
	for _, o := range objects {
		class, known := classes[o.Class]
		var names []string
		for _, p := range class.properties {
			names = append(names, p.name)
		}
		for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
			if known && !slices.Contains(names, name) {
				return nil, &ObjectError{o.ID, o.Class, fmt.Errorf("it has no property called %.40q%s", name, suggest.Hint(name, names))}
			}
		}
	}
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
