package levels

import (
	_ "embed" // for the wall's picture
	"fmt"
	"slices"

	"offguard/levels/tiled"
)

// adopt builds a level from a map that was just read, having put the map in
// the form that writing and editing keep.
func adopt(m *tiled.Map) (level *Level, err error) {
	for i, o := range m.Objects {
		if m.Objects[i], err = o.Normal(); err != nil {
			return nil, fmt.Errorf("object %d: %w", o.ID, err)
		}
	}
	if err := m.CheckLimits(); err != nil { // or a save of it could not be loaded
		return nil, err
	}
	// Errors must give the IDs that the file has, so build before renumbering.
	if level, err = fromSource(m); err == nil && renumber(m.Objects) {
		return fromSource(m)
	}
	return level, err
}

func fromSource(m *tiled.Map) (*Level, error) {
	level, err := build(m)
	if err != nil {
		return nil, err
	}
	level.source = m
	return level, nil
}

// renumber gives a new ID to each object that lacks one of its own, as in a map
// written by hand, and reports whether any did. Paths have the first claim to
// a shared ID, because guards refer to routes and platforms.
func renumber(objects []Object) bool {
	taken := map[int]bool{}
	var lacking []int
	for _, paths := range []bool{true, false} {
		for i, o := range objects {
			switch {
			case o.Shape.IsPath() != paths:
			case o.ID < 1 || o.ID > maxObjectID || taken[o.ID]:
				lacking = append(lacking, i)
			default:
				taken[o.ID] = true
			}
		}
	}
	slices.Sort(lacking)
	id := 1
	for _, i := range lacking {
		for taken[id] {
			id++
		}
		objects[i].ID, taken[id] = id, true
	}
	return len(lacking) > 0
}
