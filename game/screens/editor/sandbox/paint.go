package sandbox

import (
	"image"
	"slices"

	"offguard/levels"
	"offguard/levels/tiled"
)

// Brush is which tiles a drag paints.
type Brush uint8

// The brushes.
const (
	Freehand Brush = iota // those that it crosses
	Box                   // the rectangle between its ends
	Outline               // that rectangle's edge
)

// BrushNames holds the name of each Brush.
var BrushNames = []string{Freehand: "Draw", Box: "Fill", Outline: "Outline"}

// dragged returns the rectangle between the ends of the drag, or the tile under the pointer.
func (s *Sandbox) dragged() image.Rectangle {
	if s.drag == nil {
		return spanning(s.Tile(), s.Tile())
	}
	return spanning(s.drag.from, s.Tile())
}

// stroke returns the tiles under the brush that pass a test.
func (s *Sandbox) stroke(wanted func(image.Point, levels.Tile) bool) (tiles []image.Point) {
	level, seen := s.host.Level(), map[image.Point]bool{}
	add := func(p image.Point) {
		if !seen[p] && wanted(p, level.At(p.X, p.Y)) {
			seen[p], tiles = true, append(tiles, p)
		}
	}
	if s.Brush == Freehand && s.drag != nil {
		for _, p := range s.drag.trail {
			add(p)
		}
		return tiles
	}
	box := s.dragged()
	for p := range levels.TilesIn(box) {
		if s.Brush != Outline || !p.In(box.Inset(1)) {
			add(p)
		}
	}
	return tiles
}

// occupied returns the tiles that must stay open, which a stroke of wall or water flows round.
func (s *Sandbox) occupied() map[image.Point]bool {
	level, tiles := s.host.Level(), map[image.Point]bool{}
	for _, o := range level.Objects() {
		switch Class(o) {
		case "route":
			for _, p := range o.Points {
				tiles[tileOf(p)] = true
			}
		case "door":
			for p := range levels.TilesIn(Footprint(level, o)) {
				tiles[p] = true
			}
		case "player", "loot", "exit", "guard", "cover", "bell", "racket", "pickup":
			tiles[tileOf(o.Centre())] = true
		}
	}
	return tiles
}

func (s *Sandbox) painting(op levels.Op, floor string, tiles []image.Point) Proposal {
	if len(tiles) == 0 {
		return Proposal{}
	}
	return s.try(Proposal{Tiles: tiles}, levels.Edit{Op: op, Floor: floor, Blocks: levels.Blocks(tiles)})
}

// proposeWalls leaves a doorway in an outline if the level could not be won without one.
func (s *Sandbox) proposeWalls() Proposal {
	occupied, box := s.occupied(), s.dragged()
	tiles := s.stroke(func(p image.Point, t levels.Tile) bool {
		return !t.Wall && !occupied[p] && (!t.Solid || t.Floor == levels.Water)
	})
	doorways := []image.Rectangle{{}}
	if mid := box.Min.Add(box.Max).Div(2); s.Brush == Outline && min(box.Dx(), box.Dy()) > 3 {
		doorways = append(doorways,
			image.Rect(mid.X-1, box.Max.Y-1, mid.X+1, box.Max.Y), image.Rect(mid.X-1, box.Min.Y, mid.X+1, box.Min.Y+1),
			image.Rect(box.Max.X-1, mid.Y-1, box.Max.X, mid.Y+1), image.Rect(box.Min.X, mid.Y-1, box.Min.X+1, mid.Y+1))
	}
	var closed Proposal
	for i, doorway := range doorways {
		p := s.painting(levels.PaintWalls, "", slices.DeleteFunc(slices.Clone(tiles), func(p image.Point) bool { return p.In(doorway) }))
		if len(doorways) == 1 || p.Err == nil && (p.next == nil || p.next.Winnable()) {
			return p
		} else if i == 0 {
			closed = p
		}
	}
	return closed
}

func (s *Sandbox) proposeFloor() Proposal {
	name := s.Kind().Name
	floor, occupied := levels.Floor(slices.Index(levels.FloorNames, name)), s.occupied()
	tiles := s.stroke(func(p image.Point, _ levels.Tile) bool { return floor != levels.Water || !occupied[p] })
	if !slices.ContainsFunc(tiles, func(p image.Point) bool { return s.host.Level().At(p.X, p.Y).Floor != floor }) {
		return Proposal{Tiles: tiles}
	}
	return s.painting(levels.PaintFloor, name, tiles)
}

// proposeErasure clears walls if it starts on one. Otherwise a click deletes
// what is under it, and a drag all that it crosses. Either way, a door
// goes with the wall that held it.
func (s *Sandbox) proposeErasure() Proposal {
	level, start := s.host.Level(), s.Tile()
	if s.drag != nil {
		start = s.drag.from
	}
	var p Proposal
	var edits []levels.Edit
	hovered, _ := level.Object(s.Hovered())
	switch dragging := s.drag != nil && s.drag.moved; {
	case !dragging && hovered.ID != 0:
		if err := deletable(hovered); err != nil {
			return Proposal{Err: err}
		}
		p.Doomed = []int{hovered.ID}
	case level.At(start.X, start.Y).Wall:
		p.Tiles = s.stroke(func(_ image.Point, t levels.Tile) bool { return t.Wall })
		edits = append(edits, levels.Edit{Op: levels.EraseWalls, Blocks: levels.Blocks(p.Tiles)})
		p.Doomed = unhinged(level, p.Tiles)
	case dragging:
		p.Tiles = s.stroke(func(image.Point, levels.Tile) bool { return true })
		for _, o := range level.Objects() {
			if crossed(level, o, p.Tiles) && deletable(o) == nil {
				p.Doomed = append(p.Doomed, o.ID)
			}
		}
	}
	for _, id := range p.Doomed {
		edits = append(edits, levels.Edit{Op: levels.DeleteObject, ID: id})
	}
	return s.try(p, edits...)
}

// unhinged returns the doors that would lose a post if these walls went.
func unhinged(level *levels.Level, walls []image.Point) (doors []int) {
	for _, door := range level.Doors {
		step := image.Pt(1, 0)
		if door.Sideways {
			step = image.Pt(0, 1)
		}
		if slices.ContainsFunc(walls, func(p image.Point) bool { return p.Add(step).In(door.Tiles) || p.Sub(step).In(door.Tiles) }) {
			doors = append(doors, door.Object)
		}
	}
	return doors
}

// crossed reports whether a stroke touches something that can be seen on the map.
func crossed(level *levels.Level, o levels.Object, tiles []image.Point) bool {
	switch {
	case Class(o) == "floor" || IsWords(o):
		return false
	case o.Shape.IsPath():
		return slices.ContainsFunc(o.Points, func(p tiled.Point) bool { return slices.Contains(tiles, tileOf(p)) })
	}
	box := Footprint(level, o)
	return slices.ContainsFunc(tiles, func(p image.Point) bool { return p.In(box) })
}
