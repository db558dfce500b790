package world

import (
	"image"
	"slices"

	"offguard/ai/nav"
	"offguard/levels"
	"offguard/levels/geom"
)

// blocks says what a tile stops, with doors, platforms and smoke as they are now.
type blocks uint8

const (
	solid   blocks = 1 << iota // bodies
	opaque                     // sight, light, blades and missiles
	smoky                      // sight alone
	barred                     // paths, though the level's tile is open
	muffled                    // sound, perhaps: it is a wall, a doorway or tall furniture
)

// Terrain is what each tile stops now, and answers what can be seen and where a body fits. It is a cache.
type Terrain struct {
	level         *levels.Level
	width, height int
	tiles         []blocks
	solids        []uint64 // a bit for each, since a crowd reads them all on every tick
	altered       []int    // the tiles that differ from the level's
	grid          nav.Grid // where guards can walk
	unbarred      nav.Grid // likewise, if they batter down every bar
	hasBars       bool
	doorways      []int32 // by tile: the number, from 1, of its door
}

func newTerrain(level *levels.Level) Terrain {
	size := len(level.Tiles)
	grid := func() nav.Grid { return nav.Grid{Width: level.Width, Height: level.Height, Open: make([]bool, size)} }
	t := Terrain{level: level, width: level.Width, height: level.Height, tiles: make([]blocks, size), grid: grid(), unbarred: grid(), doorways: make([]int32, size)}
	t.solids = make([]uint64, size/64+1)
	for i := range size {
		t.resetTile(i)
	}
	for i, door := range level.Doors {
		t.alter(door.Tiles, func(tile int, _ geom.Vec) { t.doorways[tile], t.tiles[tile] = int32(i+1), t.tiles[tile]|muffled })
	}
	return t
}

// AreaAt names the part of the map that holds p, or returns "".
func (t *Terrain) AreaAt(p geom.Vec) string {
	for _, area := range slices.Backward(t.level.Areas) {
		if image.Pt(p.Cell()).In(area.Tiles) {
			return area.Name
		}
	}
	return ""
}

func (t *Terrain) blocksAt(x, y int) blocks {
	if uint(x) >= uint(t.width) || uint(y) >= uint(t.height) {
		return solid | opaque | muffled
	}
	return t.tiles[y*t.width+x]
}

// solidBit is 1 for a solid tile, and otherwise 0.
func (t *Terrain) solidBit(x, y int) uint64 {
	if uint(x) >= uint(t.width) || uint(y) >= uint(t.height) {
		return 1
	}
	i := uint(y*t.width + x)
	return t.solids[i/64] >> (i % 64) & 1
}

func (t *Terrain) noteSolid(tile int) {
	t.solids[tile/64] = t.solids[tile/64]&^(1<<(tile%64)) | uint64(t.tiles[tile]&solid)<<(tile%64)
}

// Solid reports whether no body can be at p, unless it is riding a platform.
func (t *Terrain) Solid(p geom.Vec) bool { return t.blocksAt(p.Cell())&solid != 0 }

func (t *Terrain) resetTile(i int) {
	t.tiles[i], t.grid.Open[i], t.unbarred.Open[i] = 0, !t.level.Tiles[i].Solid, !t.level.Tiles[i].Solid
	if t.level.Tiles[i].Solid {
		t.tiles[i] |= solid
	}
	if t.level.Tiles[i].Opaque {
		t.tiles[i] |= opaque
	}
	if t.level.Tiles[i].Wall || t.level.Tiles[i].Opaque || t.doorways[i] != 0 {
		t.tiles[i] |= muffled
	}
	t.noteSolid(i)
}

// retile brings the tiles up to date with doors, platforms and smoke.
func (w *World) retile() {
	for _, i := range w.Terrain.altered {
		w.Terrain.resetTile(i)
	}
	w.Terrain.altered, w.Terrain.hasBars = w.Terrain.altered[:0], false
	for i, door := range w.Doors.All {
		w.Terrain.hasBars = w.Terrain.hasBars || door.State == Barred
		w.Terrain.alter(w.level.Doors[i].Tiles, func(t int, _ geom.Vec) {
			w.Terrain.tiles[t] |= [...]blocks{Open: 0, Shut: solid | opaque, Barred: solid | opaque | barred}[door.State]
			w.Terrain.grid.Open[t], w.Terrain.unbarred.Open[t] = door.State != Barred, true
		})
	}
	for i, platform := range w.Platforms.All {
		if platform.Docked {
			w.Terrain.alter(w.level.Platforms[i].Docks[platform.Dock], func(t int, _ geom.Vec) {
				w.Terrain.tiles[t], w.Terrain.grid.Open[t], w.Terrain.unbarred.Open[t] = w.Terrain.tiles[t]&muffled, true, true
			})
		}
	}
	for _, cloud := range w.Clouds {
		x, y := cloud.Pos.Cell()
		w.Terrain.alter(image.Rect(x, y, x+1, y+1).Inset(-3), func(t int, centre geom.Vec) {
			if w.Terrain.InCloud(cloud, centre) {
				w.Terrain.tiles[t] |= smoky
			}
		})
	}
}

func (t *Terrain) alter(area image.Rectangle, change func(tile int, centre geom.Vec)) {
	area = area.Intersect(t.level.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			t.altered = append(t.altered, y*t.level.Width+x)
			change(y*t.level.Width+x, geom.Centre(x, y))
			t.noteSolid(y*t.width + x)
		}
	}
}

func cornerOf(tile image.Point) geom.Vec {
	return geom.Vec{X: geom.Length(tile.X) * geom.Tile, Y: geom.Length(tile.Y) * geom.Tile}
}

func clamp(p, low, high geom.Vec) geom.Vec {
	return geom.Vec{X: max(low.X, min(p.X, high.X)), Y: max(low.Y, min(p.Y, high.Y))}
}
