// Package world is everything physical: bodies, walls, light, noise and the
// thief. It knows nothing of how guards think. All its state is integers.
package world

import (
	"image"
	"slices"

	"offguard/ai/nav"
	"offguard/ai/trace"
	"offguard/levels"
	"offguard/levels/geom"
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
	Difficulty   Difficulty
	Invisible    bool // guards cannot see, hear, smell or feel the thief, though they hear what he throws
	Invulnerable bool
	Edits        uint32   // advances with each Rebase
	EditEvent    trace.ID // the last of those

	Tick      int64
	Bodies    []Body // by BodyID; the thief is first
	Thief     Thief
	Doors     []Door
	Bars      uint32   // advances whenever a door is barred or unbarred
	DoorEvent trace.ID // the last change to a door
	Platforms []Platform
	Lamps     []Lamp
	Pickups   []Pickup
	Missiles  []Missile
	Clouds    []Cloud
	Bolts     []Bolt
	Scents    []Scent // oldest first
	Noises    []Noise // those of the last second
	Hits      []Hit   // likewise
	Deeds     []Deed  // likewise

	level     *levels.Level
	log       *trace.Log
	tiles     []blocks
	altered   []int    // the tiles that differ from the level's
	grid      nav.Grid // where guards can walk
	unbarred  nav.Grid // likewise, if they batter down every bar
	router    *Router
	cells     []image.Point
	crowd     crowd
	doorways  []int32               // by tile: the number, from 1, of its door
	lampsOver map[image.Point][]int // see lampsByBlock
	reached   []BodyID              // see withinReach
	echoes    []echo                // by noise
	rehearsal echo
}

// New returns a level's world at tick 0, with the thief and no guards.
func New(level *levels.Level, log *trace.Log) *World {
	w := &World{level: &levels.Level{}, log: log}
	w.adopt(level)
	w.AddBody(level.Player, geom.South, ThiefHealth)
	w.respawn()
	return w
}

// Level returns the map.
func (w *World) Level() *levels.Level { return w.level }

// Begin starts the next tick with the player's input.
func (w *World) Begin(input Input) {
	w.Tick++
	w.rememberDoors()
	w.forgetNoises()
	w.Deeds = slices.DeleteFunc(w.Deeds, func(d Deed) bool { return w.Tick-d.Tick > Second })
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
	w.makeRackets()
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
