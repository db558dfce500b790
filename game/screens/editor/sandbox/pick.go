package sandbox

import (
	"image"
	"math"
	"strings"

	"offguard/levels"
	"offguard/levels/tiled"
)

// Class returns an object's class in lower case. A note has none.
func Class(o levels.Object) string { return strings.ToLower(o.Class) }

// IsWords reports whether an object is an area, a hint or a note, which shows as a label at its corner.
func IsWords(o levels.Object) bool { return Class(o) == "" || Class(o) == "area" || Class(o) == "hint" }

// Footprint returns the tiles that an object of a level takes up.
func Footprint(level *levels.Level, o levels.Object) image.Rectangle {
	for _, door := range level.Doors {
		if door.Object == o.ID {
			return door.Tiles
		}
	}
	for _, platform := range level.Platforms {
		if platform.Object == o.ID {
			return platform.Docks[0].Union(platform.Docks[1])
		}
	}
	if class := Class(o); IsWords(o) || class == "route" || class == "prop" || class == "hideout" || class == "floor" {
		return levels.TilesUnder(o)
	}
	return spanning(tileOf(o.Centre()), tileOf(o.Centre()))
}

// Hovered returns the ID of the object under the pointer, or 0. Small things
// lie over large ones. Floors are painted, and never picked.
func (s *Sandbox) Hovered() (id int) {
	const (
		reach, lineReach = 0.6, 0.25
		chest            = 0.4 // how far a figure's middle is above his feet
		label            = 3   // tiles
		line, box        = 1, 2
	)
	level, best := s.host.Level(), math.Inf(1)
	offer := func(object int, within bool, rank float64) {
		if within && rank <= best {
			id, best = object, rank
		}
	}
	for _, w := range s.host.Walkers() {
		at := pointOf(w.Pos)
		at.Y -= chest
		offer(w.Object, distance(at, s.pointer) < reach, distance(at, s.pointer))
	}
	tile := tileOf(s.pointer)
	for _, o := range level.Objects() {
		tiles := Footprint(level, o)
		switch class := Class(o); {
		case class == "floor":
		case IsWords(o):
			offer(o.ID, tile.In(image.Rect(0, 0, label, 1).Add(tiles.Min)), box)
		case class == "route":
			offer(o.ID, distanceToPath(o, s.pointer) < lineReach, line)
		case class == "prop" || class == "hideout" || class == "door" || class == "platform":
			rank := box + float64(tiles.Dx()*tiles.Dy())
			if class == "prop" && levels.PropBulks[levels.PropKind(strings.ToLower(o.Properties["kind"]))] == levels.Flat {
				rank += float64(len(level.Tiles))
			}
			offer(o.ID, tile.In(tiles), rank)
		default:
			offer(o.ID, distance(o.Centre(), s.pointer) < reach || tile.In(tiles), distance(o.Centre(), s.pointer))
		}
	}
	return id
}

// Handle is a point by which the selected object is reshaped.
type Handle struct {
	At     tiled.Point
	Number int // of a path's point or a box's corner, from 1; 0 is no handle
	// Between is true halfway from that point to the next, where a new one can be pulled out.
	Between bool
}

// Handles returns the handles of an object.
func Handles(o levels.Object) (handles []Handle) {
	switch class := Class(o); {
	case o.Shape.IsPath():
		for i, p := range o.Points {
			handles = append(handles, Handle{At: p, Number: i + 1})
			if next := o.Points[(i+1)%len(o.Points)]; class == "route" && i < legs(o) && distance(p, next) > 1 {
				handles = append(handles, Handle{tiled.Point{X: (p.X + next.X) / 2, Y: (p.Y + next.Y) / 2}, i + 1, true})
			}
		}
	case class == "prop" || class == "hideout" || class == "area" || class == "hint":
		box := levels.TilesUnder(o)
		handles = []Handle{{At: cornerOf(box.Min), Number: 1}, {At: cornerOf(box.Max), Number: 2}}
	}
	return handles
}

// HandleAt returns the selected object's handle under the pointer, if there is one.
func (s *Sandbox) HandleAt() Handle {
	const reach = 0.3
	if o, ok := s.Selected(); ok && s.tool == Select {
		for _, handle := range Handles(o) {
			if distance(handle.At, s.pointer) < reach {
				return handle
			}
		}
	}
	return Handle{}
}

// Vertex returns the number, from 1, of the selected route's chosen point, or 0.
func (s *Sandbox) Vertex() int {
	if o, _ := s.Selected(); Class(o) == "route" && s.vertex <= len(o.Points) {
		return s.vertex
	}
	return 0
}

// legs counts the lines of a path.
func legs(o levels.Object) int {
	if o.Shape == tiled.Polygon {
		return len(o.Points)
	}
	return len(o.Points) - 1
}

func distanceToPath(o levels.Object, p tiled.Point) float64 {
	least := math.Inf(1)
	for i := range legs(o) {
		a, b := o.Points[i], o.Points[(i+1)%len(o.Points)]
		x, y, along := b.X-a.X, b.Y-a.Y, 0.0
		if a != b {
			along = max(0, min(1, ((p.X-a.X)*x+(p.Y-a.Y)*y)/(x*x+y*y)))
		}
		least = min(least, distance(p, tiled.Point{X: a.X + along*x, Y: a.Y + along*y}))
	}
	return least
}
