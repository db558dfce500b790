package scenario

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"offguard/ai/suggest"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// places are the fixed ones that a scenario names. A letter that is drawn twice has two.
type places map[string][]geom.Vec

var placeName = regexp.MustCompile(`^\pL\w*$`)

func (p places) define(rest string) error {
	name, tile, _ := strings.Cut(rest, " ")
	at, isTile := parseTile(strings.ReplaceAll(tile, " ", ""))
	if !isTile || !placeName.MatchString(name) {
		return errors.New(`write it as "place gate 12,7": a name, and a tile's column and row`)
	}
	p[name] = append(p[name], at)
	return nil
}

func parseTile(word string) (geom.Vec, bool) {
	var x, y uint16
	_, err := fmt.Sscanf(word+"\n", "%d,%d\n", &x, &y)
	return geom.Centre(int(min(x, 1<<14)), int(min(y, 1<<14))), err == nil
}

// place is where something is now or, of several things, the one that is nearest to a point.
type place struct {
	nearest func(to geom.Vec) geom.Vec
	guard   world.BodyID // if it is one
}

func fixed(points ...geom.Vec) place {
	return place{nearest: func(to geom.Vec) geom.Vec {
		return slices.MinFunc(points, func(a, b geom.Vec) int { return int(a.Dist(to) - b.Dist(to)) })
	}}
}

// atlas finds the places of one run.
type atlas map[string]place

func newAtlas(run *sim.Sim, named places) atlas {
	w, level := run.World, run.World.Level()
	all := places{"loot": {level.Loot}, "exit": {level.Exit}, "start": {level.Player}, "cover": level.Covers, "bell": level.Bells}
	for _, lamp := range level.Lamps {
		all["lamp"] = append(all["lamp"], lamp.Pos)
	}
	for _, door := range level.Doors {
		all["door"] = append(all["door"], door.Centre())
	}
	for _, hideout := range level.Hideouts {
		all["hideout"] = append(all["hideout"], hideout.Centre())
	}
	maps.Copy(all, named)
	a := atlas{"thief": {nearest: func(geom.Vec) geom.Vec { return w.ThiefPos() }}}
	for name, points := range all {
		if len(points) > 0 {
			a[name] = fixed(points...)
		}
	}
	for _, g := range run.Guards {
		a[g.Name()] = place{func(geom.Vec) geom.Vec { return g.Body().Pos }, g.BodyID}
	}
	if len(level.Platforms) > 0 {
		size := level.Platforms[0].Docks[0].Size()
		half := geom.Vec{X: geom.Length(size.X) * geom.Tile / 2, Y: geom.Length(size.Y) * geom.Tile / 2}
		a["raft"] = place{nearest: func(geom.Vec) geom.Vec { return w.Platforms.All[0].Pos.Add(half) }}
	}
	return a
}

func (a atlas) find(name string) (place, error) {
	const mostListed = 24
	if p, known := a[name]; known {
		return p, nil
	} else if at, isTile := parseTile(name); isTile {
		return fixed(at), nil
	}
	names := slices.Sorted(maps.Keys(a))
	if hint := suggest.Hint(name, names); len(name) > 1 && hint != "" || len(names) > mostListed {
		return place{}, fmt.Errorf("there is no place called %.40q%s", name, hint)
	}
	return place{}, fmt.Errorf("there is no place called %.40q; there are %s", name, strings.Join(names, ", "))
}
