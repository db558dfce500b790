// Package world is everything physical: bodies, walls, light, noise and the
// thief. It knows nothing of how guards think. All its state is integers.
package world

import (
	"image"
	"slices"

	"offguard/ai/nav"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/levels"
)

// Second is one second, in ticks.
const Second = 60

// Tenth is a speed of a tenth of a tile a second, in distance per tick.
const Tenth = (geom.Tile + 5*Second) / (10 * Second)

// The trace events of the world.
const (
	EventNoise   trace.Kind = "noise"
	EventHit     trace.Kind = "hit"
	EventLoot    trace.Kind = "loot"
	EventOutcome trace.Kind = "outcome"
)

// World is the physical state of one run. Its exported fields are plain data;
// the rest is the level and caches made from it.
type World struct {
	Tick    int64
	Bodies  []Body // by BodyID; the thief is first
	Thief   Thief
	Pebbles []Pebble
	Noises  []Noise // those of the last second
	Hits    []Hit   // likewise

	level  *levels.Level
	log    *trace.Log
	grid   nav.Grid
	finder *nav.Finder
	cells  []image.Point
	crowd  crowd
}

// New returns a level's world at tick 0, with the thief and no guards.
func New(level *levels.Level, log *trace.Log) *World {
	w := &World{level: level, log: log, crowd: newCrowd(level)}
	w.grid = nav.Grid{Width: level.Width, Height: level.Height, Open: make([]bool, len(level.Tiles))}
	for i, tile := range level.Tiles {
		w.grid.Open[i] = !tile.Solid
	}
	w.finder = nav.NewFinder(&w.grid)
	w.AddBody(level.Player, geom.South, ThiefHealth)
	w.respawn()
	return w
}

// Level returns the map.
func (w *World) Level() *levels.Level { return w.level }

// Begin starts the next tick with the player's input.
func (w *World) Begin(input Input) {
	w.Tick++
	w.Noises = slices.DeleteFunc(w.Noises, func(n Noise) bool { return w.Tick-n.Tick > Second })
	w.Hits = slices.DeleteFunc(w.Hits, func(h Hit) bool { return w.Tick-h.Tick > Second })
	w.log.Begin(w.Tick, ThiefName)
	w.control(input)
	w.landPebbles()
}

// End moves the bodies and settles whether the thief has won or lost.
func (w *World) End() {
	w.moveBodies()
	w.log.Begin(w.Tick, ThiefName)
	w.judge()
}

// AreaAt names the part of the map that holds p, or returns "".
func (w *World) AreaAt(p geom.Vec) string {
	for _, area := range slices.Backward(w.level.Areas) {
		if image.Pt(p.Cell()).In(area.Tiles) {
			return area.Name
		}
	}
	return ""
}
