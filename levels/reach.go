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

// locks returns the locked doors, by tile.
func (l *Level) locks() map[image.Point]int {
	locks := map[image.Point]int{}
	for i, door := range l.Doors {
		if door.Lock != NoKey {
			for p := range TilesIn(door.Tiles) {
				locks[p] = i
			}
		}
	}
	return locks
}

// foray is how far the player gets with some keys.
type foray struct {
	*flood
	met   []bool // by door: it is locked, and stopped him
	found []Key  // that he could take there, from the floor or from a guard who stands or walks by
}

func (f foray) reached(p geom.Vec) bool { return f.at(p) == playersRegion }

func (l *Level) foray(locks map[image.Point]int, held []Key) foray {
	f := foray{flood: newFlood(l), met: make([]bool, len(l.Doors))}
	f.spread(tileOf(l.Player), playersRegion, func(p image.Point) bool {
		door, locked := locks[p]
		if locked = locked && !slices.Contains(held, l.Doors[door].Lock); locked {
			f.met[door] = true
		}
		return locked
	})
	find := func(key Key, places ...geom.Vec) {
		if key != NoKey && !slices.Contains(held, key) && !slices.Contains(f.found, key) && slices.ContainsFunc(places, f.reached) {
			f.found = append(f.found, key)
		}
	}
	for _, p := range l.Pickups {
		find(p.Key, p.Pos)
	}
	for _, g := range l.Guards {
		find(g.Key, g.Pos)
		find(g.Key, g.Route...)
	}
	return f
}

// furthest is how far he gets if he takes every key that he finds, but for one.
func (l *Level) furthest(locks map[image.Point]int, held []Key, but Key) foray {
	for {
		f := l.foray(locks, held)
		if f.found = slices.DeleteFunc(f.found, func(key Key) bool { return key == but }); len(f.found) == 0 {
			return f
		}
		held = slices.Concat(held, f.found)
	}
}

// lockedOut returns the locked doors that the player comes to and can get no key for.
func (l *Level) lockedOut() (doors []Door) {
	if locks := l.locks(); len(locks) > 0 {
		for i, met := range l.furthest(locks, nil, NoKey).met {
			if met {
				doors = append(doors, l.Doors[i])
			}
		}
	}
	return doors
}

// NextKey returns a key that a player who holds some others can get now, and cannot reach the loot
// without, or NoKey. within says whether a place is one that he can get to meanwhile.
func (l *Level) NextKey(held []Key) (next Key, within func(geom.Vec) bool) {
	locks := l.locks()
	if len(locks) == 0 {
		return NoKey, nil
	}
	now := l.foray(locks, held)
	for _, key := range now.found {
		if !l.furthest(locks, held, key).reached(l.Loot) {
			return key, now.reached
		}
	}
	return NoKey, nil
}
