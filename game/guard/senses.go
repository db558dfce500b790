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

	staggerTime   = 20
	woundedHealth = 2
)

// EventPerceive is the trace event for something seen or felt; its reason says what.
const EventPerceive trace.Kind = "perceive"

// The sources of facts, besides the names of sounds.
const (
	bySight = "sight"
	byTouch = "touch"
	byBlow  = "a blow"
	byTimer = "timer"
	byBody  = "his wounds"
)

// Senses is the state of a guard's perception, from which his facts are made.
type Senses struct {
	Suspicion int
	SeenAt    int64    // the last tick on which he saw, or was struck by, the thief
	Drift     geom.Vec // which way the thief was going then
	Spotting  Spotting
}

// Spotting records how a guard last came to know of the thief.
type Spotting struct {
	Pos      geom.Vec
	Gait     world.Gait
	Light    int
	Struck   bool        // the thief hit him first
	DrawnBy  world.Sound // what he was following up, if it was a sound
	Happened bool
}

// Cone is the ground on which the guard can see the thief.
func (g *Guard) Cone() world.Sector {
	body := g.Body()
	return world.Sector{Origin: body.Pos, Facing: body.Facing, Spread: sightSpread, Reach: sightReach}
}

// perceive writes the facts, and reports whether something urgent has happened.
// This is the only code that looks at the thief on a guard's behalf.
func (g *Guard) perceive() (urgent bool) {
	facts := g.Board.Edit()
	g.see(facts)
	g.hear(facts)
	g.forget(facts)
	return g.feel(facts)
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

func (g *Guard) see(facts *Facts) {
	w, senses, sight := g.env.World, &g.Senses, g.stamp(bySight)
	thief := &w.Bodies[world.ThiefBody]
	visible := w.ThiefAbout() && w.Covers(g.Cone(), thief.Pos)
	if visible != facts.Visible.Value {
		g.notePerception(map[bool]string{true: "the player came into his cone", false: "the player left his cone"}[visible])
		facts.Visible.Write("visible", visible, sight)
	}
	facts.Visible.Read(g.env.log)
	if !visible {
		if senses.Suspicion > 0 && !facts.Tracking.Value && g.now()-senses.SeenAt > calmingDelay {
			senses.Suspicion = max(0, senses.Suspicion-calmingRate)
			facts.Suspicious.Write("suspicious", facts.Suspicious.Value && senses.Suspicion >= stareAt/2, sight)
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
// distance, crouching and an alarm adjust it.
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
	}
	if g.InCombat() {
		gain *= 2
	}
	return min(gain, fastestGain)
}

func (g *Guard) spot(facts *Facts, where Place, stamp blackboard.Stamp) {
	if !facts.Tracking.Value {
		thief := &g.env.World.Thief
		g.Senses.Spotting = Spotting{Happened: true, Pos: where.Pos, Gait: thief.Gait, Light: thief.Light, Struck: stamp.Source == byBlow}
		if source := facts.Lead.Source; g.hasLead() && (source == string(world.Footsteps) || source == string(world.Clatter) || source == string(world.Clash)) {
			g.Senses.Spotting.DrawnBy = world.Sound(source)
		}
	}
	g.Senses.Suspicion, g.Senses.SeenAt = Certain, g.now()
	facts.LastKnown.Write("last_known", where, stamp)
	facts.Tracking.Write("tracking", true, stamp)
}

func (g *Guard) hear(facts *Facts) {
	w, pos := g.env.World, g.Body().Pos
	for i := range w.Noises {
		noise := &w.Noises[i]
		if noise.Tick != g.now()-1 || !noise.Pos.Within(pos, noise.Radius) {
			continue
		}
		g.env.log.Because(noise.Event)
		if facts.Tracking.Value && noise.Sound == world.Footsteps {
			facts.LastKnown.Write("last_known", Place{true, noise.Pos}, g.stamp(string(noise.Sound)))
		}
		g.offerLead(facts, noise.Pos, string(noise.Sound))
	}
}

func (g *Guard) wantsLead(facts *Facts) bool {
	return !facts.Tracking.Value && (!facts.Lead.Value.Known || facts.Lead.Age(g.now()) >= leadInterval)
}

// offerLead gives him a place to check, unless he has only just been given one.
func (g *Guard) offerLead(facts *Facts, pos geom.Vec, source string) {
	if g.wantsLead(facts) {
		g.writeLead(facts, Place{true, pos}, source)
	}
}

// writeLead makes a lead new even if it is in the same place as the last.
func (g *Guard) writeLead(facts *Facts, place Place, source string) {
	if facts.Lead.Value == place {
		facts.Lead.Write("lead", Place{}, g.stamp(source))
	}
	facts.Lead.Write("lead", place, g.stamp(source))
}

func (g *Guard) forget(facts *Facts) {
	now, log := g.now(), g.env.log
	if facts.Tracking.Value && now-g.Senses.SeenAt > trackingTime {
		facts.Visible.Read(log)
		g.Senses.Suspicion = 0
		facts.Suspicious.Write("suspicious", false, g.stamp(byTimer))
		facts.Tracking.Write("tracking", false, g.stamp(byTimer))
		g.writeLead(facts, facts.LastKnown.Value, bySight)
	}
	facts.Glimpse.Expire("glimpse", memoryTime, now, log)
	facts.LastKnown.Expire("last_known", memoryTime, now, log)
	facts.Lead.Expire("lead", memoryTime, now, log)
}

func (g *Guard) feel(facts *Facts) (struck bool) {
	const touching = 2*world.BodyRadius + geom.Tile/16
	w, body := g.env.World, g.Body()
	if thief := w.Bodies[world.ThiefBody].Pos; body.Pos.Within(thief, touching) && w.ThiefAbout() && g.wantsLead(facts) {
		g.notePerception("the player bumped into him")
		g.writeLead(facts, Place{true, thief}, byTouch)
	}

	g.env.log.Because(body.LastHit.Event)
	if struck = body.LastHit.Tick == g.now(); struck {
		g.spot(facts, Place{true, body.LastHit.From}, g.stamp(byBlow))
	}
	wounded := body.Health <= woundedHealth || facts.Wounded.Value && body.Health < MaxHealth
	facts.Wounded.Write("wounded", wounded, g.stamp(byBody))
	facts.Staggered.Write("staggered", g.now()-body.LastHit.Tick < staggerTime, g.stamp(byBlow))
	return struck
}
