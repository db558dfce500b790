// Package world is everything physical: bodies, walls, light, noise and the
// thief. It knows nothing of how guards think. All its state is integers.
package world

import (
	"encoding/json"
	"slices"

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

// World is the physical state of one run. It holds the bodies and the clock, and runs its parts in order.
// Its exported fields, and those of its parts, are plain data; the rest is the level and caches made from it.
type World struct {
	Difficulty   Difficulty
	Invisible    bool // guards cannot see, hear, smell or feel the thief, though they hear what he throws
	Invulnerable bool
	Edits        uint32   // advances with each Rebase
	EditEvent    trace.ID // the last of those

	Tick       int64
	Bodies     []Body // by BodyID; the thief is first
	Thief      Thief
	Doors      Doors
	Bars       uint32   // advances whenever a door is barred or unbarred
	DoorEvent  trace.ID // the last change to a door
	Platforms  Platforms
	Lamps      Lamps
	Pickups    []Pickup
	Missiles   Missiles
	Clouds     []Cloud
	Bolts      Bolts
	Scents     []Scent     // oldest first
	Noises     Noises      // those of the last second
	Hits       []Hit       // likewise
	RecentActs []RecentAct `json:"Deeds"` // likewise

	// These parts have nothing to save.
	Terrain  Terrain  `json:"-"`
	Paths    Paths    `json:"-"`
	Hideouts Hideouts `json:"-"`
	Hands    Hands    `json:"-"`
	physics  physics
	jolted   []BodyID

	level *levels.Level
	log   *trace.Log
}

// List is the state of a part that has one entry for each of its things. It is saved as those entries.
type List[T any] struct{ All []T }

// MarshalJSON writes the entries.
func (l List[T]) MarshalJSON() ([]byte, error) { return json.Marshal(l.All) }

// UnmarshalJSON reads the entries.
func (l *List[T]) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &l.All) }

// New returns a level's world at tick 0, with the thief and no guards.
func New(level *levels.Level, log *trace.Log) *World {
	w := &World{level: &levels.Level{}, log: log}
	w.adopt(level)
	w.AddBody(level.Player, geom.South, ThiefHealth)
	w.Thief.respawn()
	return w
}

// Refresh joins the parts to the world, and rebuilds the caches that follow from the state. Call it after restoring one.
func (w *World) Refresh() {
	w.Thief.w, w.Doors.w, w.Platforms.w, w.Lamps.w, w.Missiles.w, w.Bolts.w = w, w, w, w, w, w
	w.Noises.w, w.Paths.w, w.Hideouts.w, w.Hands.w, w.physics.w = w, w, w, w, w
	w.Noises.dropEchoes(len(w.Noises.echoes))
	w.physics.crowd.outdated = true
	w.retile()
}

// Level returns the map.
func (w *World) Level() *levels.Level { return w.level }

// Begin starts the next tick with the player's input.
func (w *World) Begin(input Input) {
	w.Tick++
	w.jolted = w.jolted[:0]
	w.Doors.remember()
	w.Noises.forget()
	w.RecentActs = slices.DeleteFunc(w.RecentActs, func(d RecentAct) bool { return w.Tick-d.Tick > Second })
	w.Hits = slices.DeleteFunc(w.Hits, func(h Hit) bool { return w.Tick-h.Tick > Second })
	w.Scents = slices.DeleteFunc(w.Scents, func(s Scent) bool { return w.Tick-s.Tick > ScentTime })
	w.log.Begin(w.Tick, ThiefName)
	w.Thief.control(input)
	w.Missiles.land()
}

// End moves the bodies and settles whether the thief has won or lost.
func (w *World) End() {
	w.log.Begin(w.Tick, Name)
	w.physics.moveBodies()
	w.Doors.swing()
	w.Platforms.move()
	w.Bolts.fly()
	w.Noises.makeRackets()
	w.log.Begin(w.Tick, ThiefName)
	w.Thief.leaveScent()
	w.Thief.judge()
}
