package guard

import (
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// How a guard notices. Suspicion runs from 0 to Certain; times are in ticks.
const (
	Certain       = 3000
	stareAt       = Certain / 4
	investigateAt = Certain / 2
	fastestGain   = Certain / 33 // so noticing always takes over half a second
	gainInDark    = 16
	calmingRate   = 14
	calmingDelay  = world.Second * 2 / 3

	trackingTime = world.Second * 5 / 4 // how long he keeps up a chase without sight
	leadInterval = world.Second
	memoryTime   = 60 * world.Second

	dutyTime = 25 * world.Second

	staggerTime = 20
)

// The sources of facts, besides the names of sounds.
const (
	bySight     = "sight"
	byTouch     = "touch"
	byBlow      = "a blow"
	byTimer     = "timer"
	byFall      = "the player's fall"
	bySmoke     = "smoke"
	byHiding    = "the player's hiding"
	byFallenMan = "a body"
	byTheft     = "the missing loot"
	byOpenDoor  = "an open door"
	byEmptyPost = "an empty post"
	byScent     = "scent"
	byBody      = "his own body"
)

// Senses is the state of a guard's perception, from which his facts are made.
type Senses struct {
	Suspicion int
	SeenAt    int64    // the last tick on which he saw, or was struck by, the thief
	Drift     geom.Vec // which way the thief was going then
	Smelt     int64    // the tick of the newest scent that he has picked up
	Told      int64    // the tick on which he last heard news of the thief
	Spotting  Spotting
	Flurry    Flurry  `json:",omitzero"`
	Falls     [4]Fall // the last bodies that he has seen
	Caught    bool    // he has just turned the thief out of a hiding place
	CalmAt    int64   // the tick on which he stops being wary

	g *Guard
}

// IsZero reports whether he has sensed nothing, so that a save can leave the senses out.
func (s *Senses) IsZero() bool { return *s == Senses{g: s.g} }

// Spotting records how a guard last came to know of the thief.
type Spotting struct {
	Tick     int64
	Pos      geom.Vec
	Gait     world.Gait
	Light    int
	Struck   bool   // the thief hit him first
	Hiding   bool   // he turned the thief out of a hiding place
	DrawnBy  string // the sound, scent or body that he was following up, if any
	Happened bool
}

// perceive writes the facts, and interrupts him if anything urgent has happened.
// This is the only code that looks at the thief on a guard's behalf.
func (s *Senses) perceive() {
	facts := s.g.Board.Edit()
	s.g.env.leeway = anyLeeway()
	s.see(facts)
	if s.g.heardOn == s.g.Now() || s.g.hearing() > 100 {
		s.hear(facts)
	}
	if s.g.kind.Smells() {
		s.smell(facts)
	}
	if s.g.kind.paired || s.g.Partner != nil {
		s.mindPartner()
	}
	s.lookOver(facts)
	s.forget(facts)
	s.stayWary(facts)
	s.g.Searcher.tend()
	if urgent := s.feel(facts); urgent != "" {
		s.g.Interrupt(urgent)
	}
	s.g.Body().OnGuard = facts.Tracking.Value || s.g.InCombat() && s.g.Mode() != Retreat
	if s.g.Body().Alert = facts.Tracking.Value; facts.Tracking.Value {
		s.watchThief(facts)
	}
}
