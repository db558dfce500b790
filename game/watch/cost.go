package watch

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"offguard/levels"
	"offguard/levels/geom"
)

const (
	brightestLamp = 6 * geom.Tile
	outOfBounds   = 5 * geom.Tile // from the loot, since a man who stands on it is no puzzle
)

var errFixed = errors.New("coins buy only lamps, and new posts or routes for the men that you have")

// cost is a coin for each post that has been moved or turned, each route that has been changed, and each lamp that is new or moved.
func cost(given, level *levels.Level) (coins int, err error) {
	if !slices.Equal(given.Tiles, level.Tiles) || !slices.EqualFunc(fixtures(given), fixtures(level), sameObject) || len(given.Guards) != len(level.Guards) {
		return 0, errFixed
	}
	for i, g := range level.Guards {
		was := given.Guards[i]
		if reflect.DeepEqual(g, was) {
			continue
		}
		rerouted := !slices.Equal(g.Route, was.Route) || g.Loop != was.Loop
		if rerouted {
			coins++
		}
		if g.Pos != was.Pos || g.Facing != was.Facing && !rerouted { // a new route turns him by itself
			coins++
		}
		if slices.ContainsFunc(append([]geom.Vec{g.Pos}, g.Route...), func(p geom.Vec) bool { return p.Within(level.Loot, outOfBounds) }) {
			return 0, fmt.Errorf("its owner lets no guard stand within %v tiles of the %s", outOfBounds.Tiles(), level.LootName())
		}
		if g.Pos, g.Facing, g.Route, g.Loop = was.Pos, was.Facing, was.Route, was.Loop; !reflect.DeepEqual(g, was) {
			return 0, errFixed
		}
	}
	for _, lamp := range level.Lamps {
		if slices.Contains(given.Lamps, lamp) {
			continue
		}
		if coins++; lamp.Radius > brightestLamp {
			return 0, fmt.Errorf("a coin buys a lamp that reaches at most %v tiles", brightestLamp.Tiles())
		}
	}
	return coins, nil
}

// fixtures lists the objects that are not for sale.
func fixtures(level *levels.Level) []levels.Object {
	return slices.DeleteFunc(slices.Clone(level.Objects()), func(o levels.Object) bool {
		return levels.Is(o, "guard") || levels.Is(o, "route") || levels.Is(o, "lamp")
	})
}

func sameObject(a, b levels.Object) bool {
	return a.Class == b.Class && slices.Equal(a.Points, b.Points) && maps.Equal(a.Properties, b.Properties)
}
