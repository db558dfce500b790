package world

import (
	"image"

	"offguard/levels/geom"
)

// blocks says what a tile stops, with doors, platforms and smoke as they are now.
type blocks uint8

const (
	solid  blocks = 1 << iota // bodies
	opaque                    // sight, light, blades and missiles
	smoky                     // sight alone
	barred                    // paths, though the level's tile is open
)

func (w *World) blocksAt(x, y int) blocks {
	if uint(x) >= uint(w.level.Width) || uint(y) >= uint(w.level.Height) {
		return solid | opaque
	}
	return w.tiles[y*w.level.Width+x]
}

// Solid reports whether no body can be at p, unless it is riding a platform.
func (w *World) Solid(p geom.Vec) bool { return w.blocksAt(p.Cell())&solid != 0 }

func (w *World) resetTile(i int) {
	w.tiles[i], w.grid.Open[i], w.unbarred.Open[i] = 0, !w.level.Tiles[i].Solid, !w.level.Tiles[i].Solid
	if w.level.Tiles[i].Solid {
		w.tiles[i] |= solid
	}
	if w.level.Tiles[i].Opaque {
		w.tiles[i] |= opaque
	}
}

// Refresh rebuilds the caches that follow from the state. Call it after restoring one.
func (w *World) Refresh() {
	w.dropEchoes(len(w.echoes))
	w.crowd.outdated = true
	w.retile()
}

// retile brings the tiles up to date with doors, platforms and smoke.
func (w *World) retile() {
	for _, i := range w.altered {
		w.resetTile(i)
	}
	w.altered = w.altered[:0]
	for i, door := range w.Doors {
		w.alter(w.level.Doors[i].Tiles, func(t int, _ geom.Vec) {
			w.tiles[t] |= [...]blocks{Open: 0, Shut: solid | opaque, Barred: solid | opaque | barred}[door.State]
			w.grid.Open[t], w.unbarred.Open[t] = door.State != Barred, true
		})
	}
	for i, platform := range w.Platforms {
		if platform.Docked {
			w.alter(w.level.Platforms[i].Docks[platform.Dock], func(t int, _ geom.Vec) { w.tiles[t], w.grid.Open[t], w.unbarred.Open[t] = 0, true, true })
		}
	}
	for _, cloud := range w.Clouds {
		x, y := cloud.Pos.Cell()
		w.alter(image.Rect(x, y, x+1, y+1).Inset(-3), func(t int, centre geom.Vec) {
			if w.InCloud(cloud, centre) {
				w.tiles[t] |= smoky
			}
		})
	}
}

func (w *World) alter(area image.Rectangle, change func(tile int, centre geom.Vec)) {
	area = area.Intersect(w.level.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			w.altered = append(w.altered, y*w.level.Width+x)
			change(y*w.level.Width+x, geom.Centre(x, y))
		}
	}
}

func cornerOf(tile image.Point) geom.Vec {
	return geom.Vec{X: geom.Length(tile.X) * geom.Tile, Y: geom.Length(tile.Y) * geom.Tile}
}

func clamp(p, low, high geom.Vec) geom.Vec {
	return geom.Vec{X: max(low.X, min(p.X, high.X)), Y: max(low.Y, min(p.Y, high.Y))}
}
