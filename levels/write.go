package levels

import (
	_ "embed" // for the wall's picture
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"offguard/levels/tiled"
)

const (
	wallLayer   = "walls"
	objectLayer = "objects"
	maxObjectID = math.MaxInt32 / 2 // Tiled's IDs have 32 bits, and it needs room for more
	minBlank    = 5                 // tiles each way
)

//go:embed wall.png
var wallPicture []byte

// TMX returns the level as one Tiled map that needs no other file, with its
// author's notes and properties. [Parse] reads it back to an equal Level.
func (l *Level) TMX() []byte { return l.source.TMX(wallLayer, wallPicture) }

// Blank returns an empty walled room with a player, loot and an exit.
func Blank(name string, width, height int) (*Level, error) {
	if min(width, height) < minBlank || max(width, height) > tiled.MaxSide {
		return nil, fmt.Errorf("a new level cannot be %dx%d tiles; each side must be from %d to %d", width, height, minBlank, tiled.MaxSide)
	}
	m := &tiled.Map{Width: width, Height: height, PropertySet: tiled.PropertySet{}.Normal()}
	bounds := image.Rect(0, 0, width, height)
	for p := range TilesIn(bounds) {
		m.Filled = append(m.Filled, !p.In(bounds.Inset(1)))
	}
	mark := func(class string, x, y int) {
		at := tiled.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}
		m.Objects = append(m.Objects, Object{Class: class, Layer: objectLayer, Shape: tiled.Dot, Points: []tiled.Point{at}})
	}
	mark("player", width/2, height/2)
	mark("loot", width*3/4, height/4)
	mark("exit", width/4, height*3/4)
	level, err := adopt(m)
	if err == nil {
		level.Name = name
	}
	return level, err
}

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

// Is reports whether o is of a class, in any case.
func Is(o Object, class string) bool { return strings.EqualFold(o.Class, class) }
