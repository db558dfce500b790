package levels

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"offguard/levels/tiled"
)

// Object is a level's object as its map holds it, measured in tiles.
type Object = tiled.Object

// Edit is one change to a level. Replays hold it as JSON, so the names there
// must not change. Each [Op] says which fields it reads.
type Edit struct {
	Op     Op      `json:"op"`
	Blocks []Block `json:"blocks,omitempty"`
	Floor  string  `json:"floor,omitzero"`
	ID     int     `json:"id,omitzero"`
	Object *Object `json:"object,omitzero"`
	Order  int     `json:"order,omitzero"`
	Edits  []Edit  `json:"edits,omitempty"`
	Name   string  `json:"name,omitzero"`
	Tiles  string  `json:"tiles,omitzero"`
	Map    string  `json:"map,omitzero"`
}

// Op is a kind of edit.
type Op string

// The kinds of edit.
const (
	// PaintWalls makes walls of Blocks. One that undoes an erasure has the author's own tiles in Tiles.
	PaintWalls Op = "paint-walls"
	// EraseWalls clears the walls from Blocks.
	EraseWalls Op = "erase-walls"
	// PaintFloor paves Blocks with the kind of floor that Floor names.
	PaintFloor Op = "paint-floor"
	// AddObject adds Object, as [Level.NextID] if it has no ID. Order is its
	// place among the objects, from 1; at 0 it follows the last of its class.
	AddObject Op = "add"
	// ChangeObject puts Object in place of the one with its ID. It also moves things.
	ChangeObject Op = "change"
	// DeleteObject removes the object with this ID, and all references to it.
	DeleteObject Op = "delete"
	// Rename gives the map Name as its own or, if that is empty, takes its own away.
	Rename Op = "rename"
	// Resize makes the one of Blocks, which may reach past any edge, the whole map. New ground is open.
	Resize Op = "resize"
	// ReplaceMap puts Map, which is from [Level.TMX], in place of the whole map. It undoes a resize.
	ReplaceMap Op = "replace"
	// Batch makes Edits in order, all or none. They cannot be batches themselves, and only one can resize or replace.
	Batch Op = "batch"
)

// Block is a rectangle of tiles: its left, top, width and height.
type Block [4]int

// Tiles returns the block as a rectangle.
func (b Block) Tiles() image.Rectangle { return image.Rect(b[0], b[1], b[0]+b[2], b[1]+b[3]) }

// Blocks covers exactly these tiles with few blocks.
func Blocks(tiles []image.Point) []Block {
	tiles = slices.Clone(tiles)
	slices.SortFunc(tiles, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	tiles = slices.Compact(tiles)
	var blocks []Block
	growing := map[Block]int{} // which block a run of tiles would extend downwards
	for len(tiles) > 0 {
		run := Block{tiles[0].X, tiles[0].Y, 1, 1}
		for run[2] < len(tiles) && tiles[run[2]] == tiles[0].Add(image.Pt(run[2], 0)) {
			run[2]++
		}
		tiles = tiles[run[2]:]
		i, extends := growing[run]
		if extends {
			blocks[i][3]++
		} else {
			i, blocks = len(blocks), append(blocks, run)
		}
		run[1]++
		growing[run] = i
	}
	return blocks
}

// Edited returns the level after an edit, and the edit that would take it back.
// It never changes l. It refuses an edit that is malformed, or after which the
// level would not load.
func (l *Level) Edited(e Edit) (next *Level, undo Edit, err error) {
	d := draft{Draft: l.source.Edit()}
	steps := []Edit{e}
	if e.Op == Batch {
		steps = e.Edits
	}
	for _, step := range steps {
		if err := d.apply(step); err != nil {
			return nil, Edit{}, err
		}
	}
	name := l.Name
	if l.source.Extras[nameKey] != "" {
		name = cmp.Or(l.fileName, name)
	}
	if next, err = adopt(d.Draft, name); err != nil {
		return nil, Edit{}, err
	}
	if d.replaced {
		return next, Edit{Op: ReplaceMap, Map: string(l.TMX())}, nil
	}
	slices.Reverse(d.undo)
	return next, Edit{Op: Batch, Edits: d.undo}, nil
}

// Objects returns the level's objects, notes included, bottom layer first.
// Each has an ID of its own. The caller must not change them.
func (l *Level) Objects() []Object { return l.drawn().Objects }

// drawn returns the level's map, which is empty for a level that was put together in Go.
func (l *Level) drawn() *tiled.Map {
	if l.source == nil {
		return &tiled.Map{}
	}
	return l.source
}

// Object returns the object with an ID, which the caller must not change.
func (l *Level) Object(id int) (Object, bool) {
	if i, err := find(l.source.Objects, id); err == nil {
		return l.source.Objects[i], true
	}
	return Object{}, false
}

// NextID returns the ID that the next object to be added will get.
func (l *Level) NextID() int { return nextID(l.source.Objects) }

func nextID(objects []Object) int {
	id := 1
	for _, o := range objects {
		id = max(id, o.ID+1)
	}
	return id
}

func find(objects []Object, id int) (int, error) {
	if i := slices.IndexFunc(objects, func(o Object) bool { return o.ID == id }); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("the level has no object %d", id)
}

// references are the properties by which a guard refers to other objects.
var references = []string{"route", "crew"}

// Set returns a copy of a set of properties in which one has this value, and
// the type that suits it in Tiled. An empty value removes the property.
func Set(properties tiled.PropertySet, name, value string) tiled.PropertySet {
	p := tiled.Property{Name: name, Value: value}
	_, notNumber := strconv.ParseFloat(value, 64)
	switch {
	case value == "":
		return properties.Without(name)
	case slices.Contains(references, name):
		p.Type = "object"
	case value == "true" || value == "false":
		p.Type = "bool"
	case notNumber == nil:
		p.Type = "float"
	}
	return properties.With(p)
}

// Is reports whether o is of a class, in any case.
func Is(o Object, class string) bool { return strings.EqualFold(o.Class, class) }
