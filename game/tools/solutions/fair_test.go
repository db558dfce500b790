package main_test

import (
	"image"
	"iter"
	"testing"

	"offguard/levels"
)

// walkable returns the tiles that a thief who starts with no key can reach, taking any that lie about.
func walkable(level *levels.Level, from image.Point) map[image.Point]bool {
	locks := map[image.Point]levels.Key{}
	for _, door := range level.Doors {
		for tile := range tilesOf(door.Tiles) {
			locks[tile] = door.Lock
		}
	}
	reached, keys := map[image.Point]bool{from: true}, map[levels.Key]bool{levels.NoKey: true}
	for before := 0; before < len(reached)+len(keys); {
		before = len(reached) + len(keys)
		for tile := range reached {
			for _, step := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				if next := tile.Add(step); !level.At(next.X, next.Y).Solid && keys[locks[next]] {
					reached[next] = true
				}
			}
		}
		for _, pickup := range level.Pickups {
			if reached[image.Pt(pickup.Pos.Cell())] {
				keys[pickup.Key] = true
			}
		}
	}
	return reached
}

func tilesOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

func TestAThiefWhoFollowsAGuardThroughALockedDoorCanGetOutAgain(t *testing.T) {
	eachMission(t, func(t *testing.T, level *levels.Level) {
		for _, door := range level.Doors {
			if door.Lock == levels.NoKey {
				continue
			}
			through := image.Pt(0, 1)
			if door.Sideways {
				through = image.Pt(1, 0)
			}
			for _, side := range []image.Point{door.Tiles.Min.Add(through), door.Tiles.Min.Sub(through)} {
				reached := walkable(level, side)
				if !reached[image.Pt(level.Player.Cell())] && !reached[image.Pt(level.Exit.Cell())] {
					t.Errorf("he is locked in at %v", side)
				}
			}
		}
	})
}
