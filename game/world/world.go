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

// Name is the agent, in the trace, of what nobody in particular does.
const Name = "world"

// Second is one second, in ticks.
const Second = 60

// Tenth is a speed of a tenth of a tile a second, in distance per tick.
const Tenth = (geom.Tile + 5*Second) / (10 * Second)

// The trace events of the world.
const (
	EventNoise   trace.Kind = "noise"
	EventHit     trace.Kind = "hit"
	EventStun    trace.Kind = "stun"
	EventSmoke   trace.Kind = "smoke"
	EventDoor    trace.Kind = "door"
	EventLoot    trace.Kind = "loot"
	EventOutcome trace.Kind = "outcome"
)

// World is the physical state of one run. Its exported fields are plain data;
// the rest is the level and caches made from it.
type World struct {
	Tick      int64
	Bodies    []Body // by BodyID; the thief is first
	Thief     Thief
	Doors     []Door
	Bars      uint32   // advances whenever a door is barred or unbarred
	DoorEvent trace.ID // the last change to a door
	Platforms []Platform
	Missiles  []Missile
	Clouds    []Cloud
	Bolts     []Bolt
	Scents    []Scent // oldest first
	Noises    []Noise // those of the last second
	Hits      []Hit   // likewise

	level   *levels.Level
	log     *trace.Log
	tiles   []blocks
	altered []int // the tiles that differ from the level's
	grid    nav.Grid
	finder  *nav.Finder
	cells   []image.Point
	crowd   crowd
}

// New returns a level's world at tick 0, with the thief and no guards.
func New(level *levels.Level, log *trace.Log) *World {
	w := &World{level: level, log: log, crowd: newCrowd(level)}
	w.grid = nav.Grid{Width: level.Width, Height: level.Height, Open: make([]bool, len(level.Tiles))}
	w.tiles = make([]blocks, len(level.Tiles))
	for i := range level.Tiles {
		w.resetTile(i)
	}
	for _, door := range level.Doors {
		w.Doors = append(w.Doors, Door{State: map[bool]DoorState{true: Shut}[door.Shut]})
	}
	for _, platform := range level.Platforms {
		w.Platforms = append(w.Platforms, Platform{Pos: cornerOf(platform.Docks[0].Min), Docked: true, Leaves: dockTime})
	}
	w.Refresh()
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
	w.Scents = slices.DeleteFunc(w.Scents, func(s Scent) bool { return w.Tick-s.Tick > ScentTime })
	w.log.Begin(w.Tick, ThiefName)
	w.control(input)
	w.landMissiles()
}

// End moves the bodies and settles whether the thief has won or lost.
func (w *World) End() {
	w.log.Begin(w.Tick, Name)
	w.moveBodies()
	w.pushDoors()
	w.movePlatforms()
	w.flyBolts()
	w.log.Begin(w.Tick, ThiefName)
	w.leaveScent()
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
