// Package levels holds the shipped maps and reads Tiled files into a [Level].
package levels

import (
	"image"

	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// First is the level that opens when none is named.
const First = "courtyard"

// Level is a map as the game sees it. It does not depend on the tile size,
// tileset or encoding of the file, and it is never changed once loaded.
type Level struct {
	Name          string // the map's own, or else its file's without the extension
	Width, Height int    // in tiles
	Tiles         []Tile // row by row

	Player, Loot, Exit geom.Vec

	Guards []Guard
	Covers []geom.Vec
	Lamps  []Lamp
	Props  []Prop
	Areas  []Area

	Doors     []Door
	Bells     []geom.Vec // where to stand to ring one
	Platforms []Platform

	Hideouts []Hideout
	Pickups  []Pickup
	Hints    []Hint
	Rackets  []Racket

	Theme    Theme
	Treasure string // see [Level.LootName]
	Stock    *Stock // see [Level.StartingStock]

	source   *tiled.Map // what it was built from
	fileName string     // the name that it would have without its own, if that is another
}

// Tile is one square of the map.
type Tile struct {
	Wall   bool
	Floor  Floor
	Solid  bool // bodies cannot enter: a wall, water or furniture
	Opaque bool // sight and light cannot pass: a wall or tall furniture
	Soft   bool // a rug or the like deadens footsteps
}

// Bounds returns the whole map, in tiles.
func (l *Level) Bounds() image.Rectangle { return image.Rect(0, 0, l.Width, l.Height) }

// At returns the tile in column x, row y. Everything outside the map is wall.
func (l *Level) At(x, y int) Tile {
	if x < 0 || y < 0 || x >= l.Width || y >= l.Height {
		return Tile{Wall: true, Solid: true, Opaque: true}
	}
	return l.Tiles[y*l.Width+x]
}

// Floor is what a tile is paved with.
type Floor uint8

// The floors. Water is solid.
const (
	Flagstone Floor = iota
	Grass
	Dirt
	Planks
	Marble
	Water
	Gravel
)

// Guard is where a guard starts and what he does there.
type Guard struct {
	Object int // the Tiled object's ID, for messages
	Kind   string
	Pos    geom.Vec
	Facing geom.Angle
	// Route is his beat. Without one he keeps watch at Pos.
	Route []geom.Vec
	// Loop is true for a polygon. A polyline is walked there and back.
	Loop bool
	// Trees names a tree file for a mode, by the mode's last word, such as "patrol".
	// It is one of [Level.TreeFiles], or else one of the game's or the user's.
	Trees map[string]string
	// Crew is the number, from 1, of the platform whose winch he works, or 0.
	Crew int
	Key  Key // on his belt
	// Numbers are those of his kind's settings that are different for him, by name.
	Numbers map[string]float64
}

// Lamp is a source of light.
type Lamp struct {
	Object  int
	Pos     geom.Vec
	Radius  geom.Length
	Lasting bool // it cannot be put out
}

// Prop is a piece of furniture or decoration.
type Prop struct {
	Kind  PropKind
	Tiles image.Rectangle
}

// Centre returns the middle of a prop.
func (p Prop) Centre() geom.Vec { return middleOf(p.Tiles) }

// Area is a named part of the map.
type Area struct {
	Name  string
	Tiles image.Rectangle
}

// Door fills a gap in a wall. Its tiles are open in [Level.Tiles].
type Door struct {
	Object int
	Tiles  image.Rectangle // one tile thick
	// Sideways is true if people pass through it east to west.
	Sideways bool
	Shut     bool
	Lock     Key // a locked door is shut
}

// Centre returns the middle of a door.
func (d Door) Centre() geom.Vec { return middleOf(d.Tiles) }

// Platform is a raft that shuttles over water between two docks.
type Platform struct {
	Object int
	// Docks are the tiles that its deck covers at each end. They are the same
	// size, and it starts at the first.
	Docks [2]image.Rectangle
}

func middleOf(tiles image.Rectangle) geom.Vec {
	sum := tiles.Min.Add(tiles.Max)
	return geom.Vec{X: geom.Length(sum.X) * geom.Tile / 2, Y: geom.Length(sum.Y) * geom.Tile / 2}
}
