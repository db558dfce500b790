package world

import (
	"flag"
	"image"
	"os"
	"testing"

	"pgregory.net/rapid"

	"offguard/levels"
	"offguard/levels/geom"
)

// TestMain fixes rapid's seed; -rapid.seed on the command line overrides it.
func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		os.Exit(2)
	}
	os.Exit(m.Run())
}

// drawn builds a world from rows of # wall, ~ water, P thief, $ loot, X exit, * lamp, D shut door, d open door,
// L locked door, k its key, o pebbles and H hiding place. An object's ID is its column.
func drawn(rows ...string) *World {
	nowhere := geom.Centre(-9, -9)
	level := &levels.Level{Width: len(rows[0]), Height: len(rows), Loot: nowhere, Exit: nowhere}
	for y, row := range rows {
		for x, letter := range row {
			level.Tiles = append(level.Tiles, levels.Tile{Wall: letter == '#', Solid: letter == '#' || letter == 'H' || letter == '~', Opaque: letter == '#'})
			switch centre := geom.Centre(x, y); letter {
			case 'P':
				level.Player = centre
			case '$':
				level.Loot = centre
			case 'X':
				level.Exit = centre
			case '*':
				level.Lamps = append(level.Lamps, levels.Lamp{Object: x, Pos: centre, Radius: 6 * geom.Tile})
			case 'k':
				level.Pickups = append(level.Pickups, levels.Pickup{Pos: centre, Key: levels.Brass})
			case 'o':
				level.Pickups = append(level.Pickups, levels.Pickup{Pos: centre, Stock: levels.Stock{Pebbles: 3}})
			case 'H':
				level.Hideouts = append(level.Hideouts, levels.Hideout{Prop: levels.Prop{Tiles: image.Rect(x, y, x+1, y+1)}})
			case 'L':
				level.Doors = append(level.Doors, levels.Door{Tiles: image.Rect(x, y, x+1, y+1), Shut: true, Lock: levels.Brass})
			case 'D', 'd':
				level.Doors = append(level.Doors, levels.Door{Tiles: image.Rect(x, y, x+1, y+1), Shut: letter == 'D'})
			}
		}
	}
	return New(level, nil)
}

const randomSide = 12

// randomWorld scatters walls, water and doors round a thief in the middle.
func randomWorld(t *rapid.T) *World {
	letters := rapid.SliceOfN(rapid.SampledFrom([]byte(".....#..~.D..d..#...")), randomSide*randomSide, randomSide*randomSide).Draw(t, "map")
	letters[randomSide*randomSide/2+randomSide/2] = 'P'
	var rows []string
	for y := range randomSide {
		rows = append(rows, string(letters[y*randomSide:][:randomSide]))
	}
	return drawn(rows...)
}

func randomVec(t *rapid.T, most geom.Length) geom.Vec {
	length := rapid.Int32Range(int32(-most), int32(most))
	return geom.Vec{X: geom.Length(length.Draw(t, "x")), Y: geom.Length(length.Draw(t, "y"))}
}

// randomSpot is somewhere within two tiles of the thief's start where a body can stand.
func randomSpot(t *rapid.T, w *World) geom.Vec {
	if p := w.level.Player.Add(randomVec(t, 2*geom.Tile)); !w.Terrain.Solid(p) {
		return w.Terrain.clearOfWalls(p)
	}
	return w.level.Player
}

func (w *World) run(ticks int, input Input) {
	for range ticks {
		w.Begin(input)
		w.End()
	}
}

func (w *World) thiefPos() geom.Vec { return w.Bodies[ThiefBody].Pos }

// overlapsSolid reports whether a body at p would be in anything solid by more than rounding.
func (w *World) overlapsSolid(p geom.Vec) bool {
	x, y := p.Cell()
	for i := range 9 {
		tile := image.Pt(x+i%3-1, y+i/3-1)
		nearest := clamp(p, cornerOf(tile), cornerOf(tile.Add(image.Pt(1, 1))))
		if w.Terrain.blocksAt(tile.X, tile.Y)&solid != 0 && nearest.Within(p, BodyRadius-4) {
			return true
		}
	}
	return false
}

var (
	east = geom.Vec{X: geom.Tile}
	west = geom.Vec{X: -geom.Tile}
)
