package brain

import (
	"image"
	"slices"

	"offguard/ai/trace"
	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// fixtures says, for each tile of a map, what is on it.
type fixtures struct {
	of    *levels.Level
	plain way.Chart // with no tolls, and every door open
	tiles []fixture

	light        []int16    // from 1, once it has been asked for
	lamps, doors []trace.ID // the event of each that the light dates from
}

// fixture holds numbers from 1.
type fixture struct{ door, platform, shelter int32 }

func newFixtures(level *levels.Level) fixtures {
	const ferrySpeed, usualWait = 8 * world.Tenth, 10 * world.Second
	f := fixtures{of: level, plain: way.Chart{Width: level.Width, Tolls: make([]way.Toll, len(level.Tiles))}, tiles: make([]fixture, len(level.Tiles))}
	f.light, f.lamps, f.doors = make([]int16, len(level.Tiles)), make([]trace.ID, len(level.Lamps)), make([]trace.ID, len(level.Doors))
	for i, tile := range level.Tiles {
		if tile.Solid {
			f.plain.Tolls[i] = way.Closed
		}
	}
	each := func(area image.Rectangle, mark func(i int)) {
		for tile := range levels.TilesIn(area.Intersect(level.Bounds())) {
			mark(f.plain.Index(tile))
		}
	}
	for n, door := range level.Doors {
		each(door.Tiles, func(i int) { f.tiles[i].door = int32(n + 1) })
	}
	for n, platform := range level.Platforms {
		crossing := way.Centre(platform.Docks[0].Min).Dist(way.Centre(platform.Docks[1].Min))
		f.plain.Ferries = append(f.plain.Ferries, way.Ferry{Docks: platform.Docks, Ticks: usualWait + int32(crossing/ferrySpeed)})
		for _, dock := range platform.Docks {
			each(dock, func(i int) { f.tiles[i].platform, f.plain.Tolls[i] = int32(n+1), 0 })
		}
	}
	for n, hideout := range level.Hideouts {
		for _, grow := range [...]image.Point{{X: 1}, {Y: 1}} {
			each(image.Rectangle{hideout.Tiles.Min.Sub(grow), hideout.Tiles.Max.Add(grow)}, func(i int) { f.tiles[i].shelter = int32(n + 1) })
		}
	}
	return f
}

func (f *fixtures) at(tile image.Point) fixture {
	if i := f.plain.Index(tile); i >= 0 {
		return f.tiles[i]
	}
	return fixture{}
}

// ground is a thief's view as a [way.Ground].
type ground struct {
	*View
	fixtures *fixtures
}

func (t *Thief) ground() ground { return ground{t.view, &t.scratch.fixtures} }

func (g ground) Footing(p geom.Vec) world.Footing { return g.Terrain.FootingAt(p) }
func (g ground) Shelter(tile image.Point) bool    { return g.fixtures.at(tile).shelter != 0 }

// Light is that at a tile's centre.
func (g ground) Light(tile image.Point) int {
	i := g.fixtures.plain.Index(tile)
	if i < 0 {
		return 0
	}
	if g.fixtures.light[i] == 0 {
		g.fixtures.light[i] = int16(g.View.Light(way.Centre(tile)) + 1)
	}
	return int(g.fixtures.light[i] - 1)
}

// forgetLight forgets that of each lamp that has changed, or that shines on a door that has.
func (g ground) forgetLight() {
	f := g.fixtures
	forget := func(lamp levels.Lamp) {
		for tile := range tilesNear(lamp.Pos, lamp.Radius, g.Map) {
			f.light[f.plain.Index(tile)] = 0
		}
	}
	for i := range g.Lamps {
		if event := g.Lamps[i].Event; f.lamps[i] != event {
			f.lamps[i] = event
			forget(g.Map.Lamps[i])
		}
	}
	for i := range g.Doors {
		if event := g.Doors[i].Event; f.doors[i] != event {
			f.doors[i] = event
			for _, lamp := range g.Map.Lamps {
				if square(lamp.Pos, lamp.Radius).Overlaps(g.Map.Doors[i].Tiles) {
					forget(lamp)
				}
			}
		}
	}
}

// Seen draws the line from p, so that a shut door does not hide the one who is about to stand in it.
func (g ground) Seen(eye, p geom.Vec, ticks int32) bool {
	smoking := slices.ContainsFunc(g.Clouds, func(c world.Cloud) bool { return g.Tick+int64(ticks) < c.Tick+world.CloudTime })
	return g.Terrain.InSight(p, eye) && (!smoking || !g.Terrain.SmokeBetween(eye, p))
}

func (g ground) Shut(tile image.Point) bool {
	door := g.fixtures.at(tile).door
	return door != 0 && g.Doors[door-1].State != world.Open
}

func (g ground) Firm(tile image.Point, ticks int32) bool {
	n := g.fixtures.at(tile).platform
	if n == 0 {
		return true
	}
	raft := &g.Platforms[n-1]
	return raft.Docked && tile.In(g.Map.Platforms[n-1].Docks[raft.Dock]) && g.Tick+int64(ticks) < raft.Leaves
}

// locks reports whether any door needs a key.
func (g ground) locks(key levels.Key) bool {
	return slices.ContainsFunc(g.Map.Doors, func(d levels.Door) bool { return d.Lock == key })
}

// lock closes, in a chart, the doors that some keys do not open. One that he is standing in stays open.
func (g ground) lock(chart *way.Chart, keys world.Keys) {
	for i, door := range g.Map.Doors {
		if g.Doors[i].Locked && !keys.Has(door.Lock) && !way.TileOf(g.Self.Pos).In(door.Tiles) {
			for tile := range levels.TilesIn(door.Tiles.Intersect(g.Map.Bounds())) {
				chart.Tolls[chart.Index(tile)] = way.Closed
			}
		}
	}
}

// passable reports whether he can step onto a tile at once.
func (t *Thief) passable(tile image.Point) bool { return !t.view.Terrain.Solid(way.Centre(tile)) }
