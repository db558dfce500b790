package guard

import (
	"offguard/ai/blackboard"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// How a guard notices. Suspicion runs from 0 to Certain; times are in ticks.
const (
	sightReach  = 7 * geom.Tile
	sightSpread = 45 * geom.Degree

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

// EventPerceive is the trace event for something seen or felt; its reason says what.
const EventPerceive trace.Kind = "perceive"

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
	Falls     [4]Fall // the last bodies that he has seen
	Caught    bool    // he has just turned the thief out of a hiding place
	CalmAt    int64   // the tick on which he stops being wary
}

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

// perceive writes the facts, and names anything urgent that has happened.
// This is the only code that looks at the thief on a guard's behalf.
func (g *Guard) perceive() (urgent string) {
	facts := g.Board.Edit()
	g.see(facts)
	if g.listening {
		g.hear(facts)
	}
	if g.kind.smells {
		g.smell(facts)
	}
	g.lookOver(facts)
	g.forget(facts)
	g.stayWary(facts)
	g.tendHunt()
	urgent = g.feel(facts)
	g.Body().Alert = facts.Tracking.Value
	return urgent
}

func (g *Guard) stamp(source string) blackboard.Stamp {
	return blackboard.Stamp{Source: source, Tick: g.now(), Log: g.env.log}
}

func (g *Guard) notePerception(what string) {
	if event := g.env.log.Root(EventPerceive); event != nil {
		event.Reason = what
	}
}

func (g *Guard) noteTimer(what string) {
	if event := g.env.log.Root(trace.Timer); event != nil {
		event.Reason = what
	}
}
