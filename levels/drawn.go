package levels

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"offguard/ai/suggest"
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
	s := newSketch(width, height)
	for _, tile := range ground {
		s.open(tile)
	}
	s.objects = objects
	return s.level(name)
}
