package sandbox

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"offguard/levels"
	"offguard/levels/tiled"
)

// The keys of the map's own fields.
const (
	mapNameKey          = "@map.name"
	widthKey, heightKey = "@map.width", "@map.height"
	acrossKey, downKey  = "@map.across", "@map.down"
)

// MapFields returns what can be changed about the map as a whole.
func (s *Sandbox) MapFields() []Field {
	level := s.host.Level()
	return []Field{
		{mapNameKey, "Name", level.Name, nil},
		{widthKey, "Width", strconv.Itoa(level.Width), nil},
		{acrossKey, "changes at", strconv.FormatBool(s.movesWest), []Option{{"false", "the east edge"}, {"true", "the west edge"}}},
		{heightKey, "Height", strconv.Itoa(level.Height), nil},
		{downKey, "changes at", strconv.FormatBool(s.movesNorth), []Option{{"false", "the south edge"}, {"true", "the north edge"}}},
	}
}

// SetMap gives one of the [Sandbox.MapFields] a value.
func (s *Sandbox) SetMap(key, value string) error {
	switch value = strings.TrimSpace(value); key {
	case acrossKey:
		s.movesWest = value == "true"
	case downKey:
		s.movesNorth = value == "true"
	case mapNameKey:
		return s.rename(value)
	default:
		return s.resize(key, value)
	}
	return nil
}

func (s *Sandbox) rename(name string) error {
	switch name {
	case "":
		return errors.New("a map needs a name")
	case s.host.Level().Name:
		return nil
	}
	return s.accept(s.try(Proposal{}, levels.Edit{Op: levels.Rename, Name: name}))
}

func (s *Sandbox) resize(key, value string) error {
	const least = 3
	side, err := strconv.Atoi(value)
	if err != nil || side < least || side > tiled.MaxSide {
		return fmt.Errorf("a side is a whole number of tiles, from %d to %d", least, tiled.MaxSide)
	}
	bounds := s.host.Level().Bounds()
	switch {
	case key == widthKey && s.movesWest:
		bounds.Min.X = bounds.Max.X - side
	case key == widthKey:
		bounds.Max.X = side
	case s.movesNorth:
		bounds.Min.Y = bounds.Max.Y - side
	default:
		bounds.Max.Y = side
	}
	if bounds == s.host.Level().Bounds() {
		return nil
	}
	s.drag, s.path = nil, nil
	return s.accept(firstThatWorks(2, func(i int) Proposal { return s.resizing(bounds, i == 0) }))
}

// resizing proposes new bounds, in the present coordinates. An edge that is all wall
// stays so and, if open is set, the wall that it leaves behind is knocked down.
func (s *Sandbox) resizing(bounds image.Rectangle, open bool) Proposal {
	level := s.host.Level()
	var edits []levels.Edit
	for _, o := range level.Objects() {
		if Class(o) == "floor" && !levels.TilesUnder(o).Overlaps(bounds) { // which nobody can pick
			edits = append(edits, levels.Edit{Op: levels.DeleteObject, ID: o.ID})
		}
	}
	erase, build := levels.Edit{Op: levels.EraseWalls}, levels.Edit{Op: levels.PaintWalls}
	for i, edge := range edges(level.Bounds()) {
		if !allWall(level, edge) {
			continue
		}
		next := edges(bounds)[i]
		build.Blocks = append(build.Blocks, blockOf(next.Sub(bounds.Min)))
		if open && !next.Overlaps(level.Bounds()) {
			erase.Blocks = append(erase.Blocks, blockOf(edge))
		}
	}
	return s.try(Proposal{}, append(edits, erase, levels.Edit{Op: levels.Resize, Blocks: []levels.Block{blockOf(bounds)}}, build)...)
}

// edges returns a rectangle's outermost rows and columns.
func edges(r image.Rectangle) [4]image.Rectangle {
	sides := [4]image.Rectangle{r, r, r, r}
	sides[0].Max.X, sides[1].Min.X, sides[2].Max.Y, sides[3].Min.Y = r.Min.X+1, r.Max.X-1, r.Min.Y+1, r.Max.Y-1
	return sides
}

func allWall(level *levels.Level, tiles image.Rectangle) bool {
	for p := range levels.TilesIn(tiles) {
		if !level.At(p.X, p.Y).Wall {
			return false
		}
	}
	return true
}

func blockOf(r image.Rectangle) levels.Block { return levels.Block{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }
