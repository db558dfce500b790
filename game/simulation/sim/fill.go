package sim

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"offguard/ai/random"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// MaxGuards is the most that a level can be filled to.
const MaxGuards = 100000

// reinforcements is the order in which kinds are added.
var reinforcements = []string{"swordsman", "archer", "swordsman", "hound", "swordsman", "captain"}

// OpenWith is [levels.Open] for a run with so many guards. The crowd grows to hold them, and any other level is filled.
func OpenWith(nameOrPath string, guards int, seed uint64) (*levels.Level, error) {
	if strings.EqualFold(nameOrPath, levels.CrowdName) {
		return levels.Crowd(guards, seed)
	}
	level, err := levels.Open(nameOrPath)
	if err != nil {
		return nil, err
	}
	return Fill(level, guards, seed)
}

// Fill returns a copy of a level with exactly that many guards. Its own come
// first; the rest get short beats on ground that the thief can reach, away from his start.
func Fill(level *levels.Level, guards int, seed uint64) (*levels.Level, error) {
	if guards < 0 || guards > MaxGuards {
		return nil, fmt.Errorf("%d guards were asked for; use 0 to %d", guards, MaxGuards)
	}
	filled := *level
	filled.Guards = slices.Clone(level.Guards[:min(guards, len(level.Guards))])
	w, dice := world.New(level, nil), random.New(seed, MaxGuards+1)

	// A shut door and a platform's deck can be walked to, but are no place for a post.
	firm := func(tile geom.Vec) bool { return !w.Terrain.Solid(tile) && !level.At(tile.Cell()).Solid }
	var ground, far []geom.Vec
	for tile := range w.Paths.Around(level.Player, 1<<30) {
		if !firm(tile) {
			continue
		}
		if ground = append(ground, tile); !tile.Within(level.Player, 10*geom.Tile) {
			far = append(far, tile)
		}
	}
	if len(far) > 0 {
		ground = far
	}
	if len(ground) == 0 && len(filled.Guards) < guards {
		return nil, fmt.Errorf("level %s has no ground for more guards that the player can walk to", level.Name)
	}
	for i := 0; len(filled.Guards) < guards; i++ {
		post := levels.Guard{Kind: reinforcements[i%len(reinforcements)], Pos: ground[dice.Below(len(ground))]}
		post.Route = []geom.Vec{post.Pos, post.Pos}
		for tile := range w.Paths.Around(post.Pos, 7*geom.Tile) {
			if dice.Below(8) == 0 && firm(tile) {
				post.Route[1] = tile
			}
		}
		post.Facing = post.Route[1].Sub(post.Pos).Angle()
		filled.Guards = append(filled.Guards, post)
	}
	return &filled, nil
}

// IsFilled reports whether a level has other guards than its map does.
func IsFilled(level *levels.Level) bool {
	drawn, err := level.DrawnGuards()
	return err != nil || !reflect.DeepEqual(drawn, level.Guards)
}
