package levels

import (
	"image"
	"slices"

	"offguard/levels/geom"
)

// flood spreads over the ground that a body can walk or ride to.
type flood struct {
	*Level
	region []int32               // row by row: the number of the flood that came to a tile, or 0
	docks  map[image.Point][]int // the platforms that serve a tile
	ridden []bool                // by platform
}

func newFlood(l *Level) *flood {
	f := &flood{l, make([]int32, len(l.Tiles)), map[image.Point][]int{}, make([]bool, len(l.Platforms))}
	for i, p := range l.Platforms {
		for _, landing := range l.served(p) {
			f.docks[landing] = append(f.docks[landing], i)
		}
	}
	return f
}

func (l *Level) served(p Platform) []image.Point {
	return append(l.landings(p.Docks[0]), l.landings(p.Docks[1])...)
}

// spread numbers the tiles that start leads to, up to any that stops it.
// Bodies do not cut corners, so diagonal steps would add nothing.
func (f *flood) spread(start image.Point, number int32, stops func(image.Point) bool) {
	var stack []image.Point
	visit := func(p image.Point) {
		if !f.At(p.X, p.Y).Solid && f.region[p.Y*f.Width+p.X] == 0 && (stops == nil || !stops(p)) {
			f.region[p.Y*f.Width+p.X], stack = number, append(stack, p)
		}
	}
	for visit(start); len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			visit(p.Add(step))
		}
		for _, platform := range f.docks[p] {
			if !f.ridden[platform] {
				f.ridden[platform] = true
				for _, landing := range f.served(f.Platforms[platform]) {
					visit(landing)
				}
			}
		}
	}
}

func tileOf(p geom.Vec) image.Point { return image.Pt(p.Cell()) }

func (f *flood) at(p geom.Vec) int32 {
	if tile := tileOf(p); tile.In(f.Bounds()) {
		return f.region[tile.Y*f.Width+tile.X]
	}
	return 0
}

// playersRegion is the number of the ground that the player can reach.
const playersRegion = 1

// regions floods the player's ground and then each guard's, through any door.
func (l *Level) regions() *flood {
	f := newFlood(l)
	f.spread(tileOf(l.Player), playersRegion, nil)
	for i, g := range l.Guards {
		f.spread(tileOf(g.Pos), int32(playersRegion+1+i), nil)
	}
	return f
}

// Unreachable returns the open ground that the player cannot walk or ride to, whatever
// keys he has, and the IDs of the loot, the exit and the pickups that are on it.
func (l *Level) Unreachable() (ground []image.Point, objects []int) {
	f := l.regions()
	for p := range TilesIn(l.Bounds()) {
		if i := p.Y*l.Width + p.X; !l.Tiles[i].Solid && f.region[i] != playersRegion {
			ground = append(ground, p)
		}
	}
	for _, o := range l.Objects() {
		if (Is(o, "loot") || Is(o, "exit") || Is(o, "pickup")) && f.at(placeOf(o)) != playersRegion {
			objects = append(objects, o.ID)
		}
	}
	return ground, objects
}

// lockedOut returns the locked doors that the player comes to and can get no key for.
// He can take a key from a guard who stands or walks on his side of them.
func (l *Level) lockedOut() []Door {
	locks := map[image.Point]int{} // doors, by tile
	for i, door := range l.Doors {
		if door.Lock != NoKey {
			for p := range TilesIn(door.Tiles) {
				locks[p] = i
			}
		}
	}
	if len(locks) == 0 {
		return nil
	}
	held := map[Key]bool{NoKey: true}
	for {
		f, met, had := newFlood(l), make([]bool, len(l.Doors)), len(held)
		f.spread(tileOf(l.Player), playersRegion, func(p image.Point) bool {
			door, locked := locks[p]
			if locked = locked && !held[l.Doors[door].Lock]; locked {
				met[door] = true
			}
			return locked
		})
		reached := func(p geom.Vec) bool { return f.at(p) == playersRegion }
		for _, p := range l.Pickups {
			if reached(p.Pos) {
				held[p.Key] = true
			}
		}
		for _, g := range l.Guards {
			if !held[g.Key] && (reached(g.Pos) || slices.ContainsFunc(g.Route, reached)) {
				held[g.Key] = true
			}
		}
		if len(held) == had {
			var doors []Door
			for i, door := range l.Doors {
				if met[i] {
					doors = append(doors, door)
				}
			}
			return doors
		}
	}
}
