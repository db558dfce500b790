package guard

import (
	"offguard/ai/blackboard"
	"offguard/ai/trace"
	"offguard/game/geom"
	"offguard/game/world"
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

// Cone is the ground on which the guard can see the thief.
func (g *Guard) Cone() world.Sector {
	body := g.Body()
	return world.Sector{Origin: body.Pos, Facing: body.Facing, Spread: sightSpread, Reach: sightReach, Gaze: true}
}

// CanSee is false for a guard who is stunned or has fallen.
func (g *Guard) CanSee() bool { return g.Body().Alive() && !g.env.World.IsStunned(g.BodyID) }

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
	g.env.log.Because(0)
	if event := g.env.log.Add(EventPerceive); event != nil {
		event.Reason = what
	}
}

func (g *Guard) noteTimer(what string) {
	if event := g.env.log.Root(trace.Timer); event != nil {
		event.Reason = what
	}
}

func (g *Guard) see(facts *Facts) {
	w, senses, sight := g.env.World, &g.Senses, g.stamp(bySight)
	thief := &w.Bodies[world.ThiefBody]
	visible := w.ThiefExposed() && w.Covers(g.Cone(), thief.Pos) && g.CanSee()
	if visible != facts.Visible.Value && !facts.Visible.Pinned {
		g.notePerception(map[bool]string{true: "the player came into his cone", false: "the player left his cone"}[visible])
		facts.Visible.Write("visible", visible, sight)
		g.seeHimHide(facts)
	}
	facts.Visible.Read(g.env.log)
	if !visible {
		if senses.Suspicion > 0 && !facts.Tracking.Value && g.now()-senses.SeenAt > calmingDelay {
			senses.Suspicion = max(0, senses.Suspicion-calmingRate)
			if facts.Suspicious.Value && !facts.Suspicious.Pinned && senses.Suspicion < stareAt/2 {
				g.noteTimer("he has seen nothing more, and has calmed down")
				facts.Suspicious.Write("suspicious", false, sight)
			}
		}
		return
	}

	here := Place{true, thief.Pos}
	senses.SeenAt, senses.Drift = g.now(), thief.Velocity
	senses.Suspicion = min(Certain, senses.Suspicion+g.gain(thief.Pos))
	if senses.Suspicion == Certain {
		g.spot(facts, here, sight)
		return
	}
	if senses.Suspicion >= stareAt {
		facts.Glimpse.Write("glimpse", here, sight)
		facts.Suspicious.Write("suspicious", true, sight)
	}
	if senses.Suspicion >= investigateAt {
		g.offerLead(facts, thief.Pos, bySight)
	}
}

// gain is how much one tick in the cone adds to suspicion. Light decides it;
// distance, gait, an alarm and the difficulty adjust it.
func (g *Guard) gain(thiefPos geom.Vec) int {
	thief := &g.env.World.Thief
	gain := gainInDark + (fastestGain-gainInDark)*thief.Light/world.FullLight
	switch distance := g.Body().Pos.Dist(thiefPos); {
	case distance < 2*geom.Tile:
		gain *= 3
	case distance > 5*geom.Tile:
		gain = gain * 3 / 4
	}
	if thief.Crouched {
		gain = gain * 3 / 4
	} else if thief.Gait == world.Sprinting {
		gain *= 2
	}
	if g.InCombat() {
		gain *= 2
	} else if g.Facts().Wary.Value {
		gain = gain * 3 / 2
	}
	difficulty := g.env.World.Difficulty
	return min(gain*difficulty.Pick(100, 100, 150)/100, fastestGain) * difficulty.Pick(60, 100, 100) / 100
}

func (g *Guard) spot(facts *Facts, where Place, stamp blackboard.Stamp) {
	if !facts.Tracking.Value {
		g.env.World.NoteSpotted()
		g.Speech.Tick = world.LongAgo // whatever he was wondering, he knows now
		thief := &g.env.World.Thief
		g.Senses.Spotting = Spotting{Happened: true, Tick: g.now(), Pos: where.Pos, Gait: thief.Gait, Light: thief.Light, Struck: stamp.Source == byBlow, Hiding: g.Senses.Caught}
		if g.hasLead() && facts.Lead.Source != bySight && facts.Lead.Source != byTouch && facts.Lead.Source != byHiding {
			g.Senses.Spotting.DrawnBy = facts.Lead.Source
		}
	}
	g.Senses.Suspicion, g.Senses.SeenAt = Certain, g.now()
	facts.LastKnown.Write("last_known", where, stamp)
	facts.Tracking.Write("tracking", true, stamp)
}
