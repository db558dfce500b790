package art

import (
	"image"
	"slices"

	"offguard/levels"
	"offguard/levels/geom"
)

// Changes returns rectangles of tiles outside which [Ground] paints two levels of the same size and theme alike.
func Changes(before, after *levels.Level) (changed []image.Rectangle) {
	const reach = 4 // tiles: lilies look furthest afield
	add := func(tiles image.Rectangle) { changed = append(changed, tiles.Inset(-reach)) }
	addAt := func(p geom.Vec) { col, row := p.Cell(); add(image.Rect(col, row, col+1, row+1)) }
	for row := range after.Height {
		var run image.Rectangle
		for col := range after.Width {
			if before.At(col, row) != after.At(col, row) {
				run = run.Union(image.Rect(col, row, col+1, row+1))
			}
		}
		if !run.Empty() {
			add(run)
		}
	}
	for _, prop := range differing(before.Props, after.Props) {
		add(prop.Tiles)
	}
	for _, lamp := range differing(before.Lamps, after.Lamps) {
		addAt(lamp.Pos)
	}
	for _, platform := range differing(before.Platforms, after.Platforms) {
		add(platform.Docks[0].Union(platform.Docks[1]))
	}
	for _, goal := range differing([]geom.Vec{before.Loot, before.Exit}, []geom.Vec{after.Loot, after.Exit}) {
		addAt(goal)
	}
	return changed
}

// differing returns what is left of two lists without the start and the end that they share.
func differing[T comparable](a, b []T) []T {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return slices.Concat(a, b)
}
