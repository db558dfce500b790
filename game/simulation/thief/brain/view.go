package brain

import (
	"image"

	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// View is all that a thief is given on one tick. No guard can be reached from it but those in Glance.
type View struct {
	Tick  int64
	Edits uint32        // advances when the map is edited
	Map   *levels.Level // without its guards

	// The map as it now is. He changes none of it.
	Terrain   *world.Terrain
	Light     func(geom.Vec) int
	Doors     []world.Door
	Lamps     []world.Lamp
	Platforms []world.Platform
	Pickups   []world.Pickup
	Clouds    []world.Cloud

	Self   Self
	Glance Glance

	// Only the solver is given these.
	Foresight func() [][]Sighting // where the guards will be on each beat from now on
	Patrolled []uint8             // as [Lore.Watched], of the whole map
}

// Self is what a thief knows of himself.
type Self struct {
	Pos            geom.Vec
	Afloat, Hidden bool
	HasLoot        bool
	Keys           world.Keys
	Breath         int // none if he is winded
	Stock          [world.Flash + 1]int
	Ready          [world.Flash + 1]bool // he has one, and can throw it now
	AtHand         world.Interaction
}

// Glance is the guards who were on screen on some tick, which may be a little while ago.
type Glance struct {
	Tick   int64
	Screen image.Rectangle // in tiles
	Guards []Sighting      `json:",omitempty"`
}

// Temper is what a guard is plainly about.
type Temper uint8

// The tempers.
const (
	Calm      Temper = iota // on his round, or at his post
	Curious                 // looking into something
	Searching               // alarmed, but he does not know where the thief is
	Hunting                 // he does
)

// Sighting is what the screen shows of one guard.
type Sighting struct {
	ID        world.BodyID
	Cone      world.Sector // he stands at its origin
	Velocity  geom.Vec     `json:",omitzero"`
	Temper    Temper       `json:",omitempty"`
	Suspicion int          `json:",omitempty"` // in percent
	Smells    bool         `json:",omitempty"` // he is of a kind that follows a trail
	Stunned   bool         `json:",omitempty"`
	Fallen    bool         `json:",omitempty"`
	Key       levels.Key   `json:",omitempty"`
	Mark      world.Sector `json:",omitzero"` // the ground that his blow or shot is about to hit
}

// Pos returns where he stands.
func (s *Sighting) Pos() geom.Vec { return s.Cone.Origin }

func (s *Sighting) moving() bool { return !s.Velocity.Within(geom.Vec{}, 4*world.Tenth) }

func (s *Sighting) able() bool { return !s.Fallen && !s.Stunned }
