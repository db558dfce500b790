package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/geom"
	"offguard/game/world"
)

// The senses other than sight, and forgetting.

func (g *Guard) hear(facts *Facts) {
	w, pos := g.env.World, g.Body().Pos
	for i := len(w.Noises) - 1; i >= 0 && w.Noises[i].Tick >= g.now()-1; i-- {
		noise := &w.Noises[i]
		if noise.Tick == g.now() || noise.Sound == g.voice || !w.Hears(i, pos) {
			continue
		}
		g.env.log.Because(noise.Event)
		if noise.Word.Speaker != 0 {
			g.heed(facts, noise)
			continue
		}
		if facts.Tracking.Value && noise.Sound == world.Footsteps {
			facts.LastKnown.Write("last_known", Place{true, noise.Pos}, g.stamp(string(noise.Sound)))
		}
		// Footsteps and fights go on, so they only sometimes turn him. A throw always does.
		if thrown := noise.Sound == world.Clatter || noise.Sound == world.Bang; thrown && !facts.Tracking.Value || g.wantsLead(facts) {
			renew(&facts.Lead, "lead", Place{true, noise.Pos}, g.stamp(string(noise.Sound)))
		}
	}
}

// heed takes in an order that is meant for him, or a sighting that is newer than his own.
func (g *Guard) heed(facts *Facts, noise *world.Noise) {
	word, stamp := noise.Word, g.stamp(string(noise.Sound))
	switch {
	case word.Listener == g.BodyID:
		renew(&facts.Duty, "duty", Duty{Errand(word.Errand), word.Place}, stamp)
	case word.Listener != 0 || facts.Tracking.Value || word.Seen <= facts.LastKnown.Updated:
	default:
		stamp.Tick, g.Senses.Told = word.Seen, g.now()
		renew(&facts.LastKnown, "last_known", Place{true, word.Place}, stamp)
		renew(&facts.Lead, "lead", Place{true, word.Place}, stamp)
	}
}

// smell picks up a trail that passes close by, and gives a lead some way along it.
func (g *Guard) smell(facts *Facts) {
	const nose, stride = 2 * geom.Tile, 3
	w, pos := g.env.World, g.Body().Pos
	for i := len(w.Scents) - 1; i >= 0 && g.wantsLead(facts) && w.Scents[i].Tick >= g.Senses.Smelt; i-- {
		if !w.Scents[i].Pos.Within(pos, nose) || !w.InSight(pos, w.Scents[i].Pos) {
			continue
		}
		if next := w.Scents[min(i+stride, len(w.Scents)-1)]; next.Tick > g.Senses.Smelt {
			g.notePerception("he smelt the player's trail")
			g.Senses.Smelt = next.Tick
			g.offerLead(facts, next.Pos, byScent)
		}
		return
	}
}

func (g *Guard) wantsLead(facts *Facts) bool {
	return !facts.Tracking.Value && (!facts.Lead.Value.Known || facts.Lead.Age(g.now()) >= leadInterval)
}

// offerLead gives him a place to check, unless he has only just been given one.
func (g *Guard) offerLead(facts *Facts, pos geom.Vec, source string) {
	if g.wantsLead(facts) {
		renew(&facts.Lead, "lead", Place{true, pos}, g.stamp(source))
	}
}

// renew writes news. If it is the same as before, the old value ends first, so that it still counts as a change.
func renew[T comparable](fact *blackboard.Entry[T], name string, value T, stamp blackboard.Stamp) {
	if fact.Value == value {
		var none T
		fact.Write(name, none, stamp)
	}
	fact.Write(name, value, stamp)
}

// notice writes a fact about himself only when it changes, so that its age is that of the change.
func notice[T comparable](g *Guard, fact *blackboard.Entry[T], name string, value T, source string) {
	if fact.Value != value {
		fact.Write(name, value, g.stamp(source))
	}
}

func (g *Guard) loseTrack(facts *Facts, source string) {
	g.Senses.Suspicion = 0
	notice(g, &facts.Suspicious, "suspicious", false, source)
	notice(g, &facts.Tracking, "tracking", false, source)
}

// wearOff writes a fact that something brings on and time takes off.
func (g *Guard) wearOff(fact *blackboard.Entry[bool], name string, holds bool, source, ending string) {
	if fact.Value && !holds && !fact.Pinned {
		g.noteTimer(ending)
	}
	notice(g, fact, name, holds, source)
}

func (g *Guard) forget(facts *Facts) {
	w, now, log := g.env.World, g.now(), g.env.log
	if facts.Tracking.Value && w.Thief.Outcome == world.Lost {
		log.Because(w.Bodies[world.ThiefBody].LastHit.Event)
		g.loseTrack(facts, byFall)
		notice(g, &facts.LastKnown, "last_known", Place{}, byFall)
		notice(g, &facts.Lead, "lead", Place{}, byFall)
	}
	if facts.Tracking.Value && !facts.Tracking.Pinned && g.Senses.SeenAt < now {
		source := byTimer
		if len(w.Clouds) > 0 && w.SmokeBetween(g.Body().Pos, facts.LastKnown.Value.Pos) {
			source = bySmoke
		}
		if source == bySmoke || now-g.Senses.SeenAt > trackingTime {
			if source == bySmoke {
				g.notePerception("smoke hid the player")
			} else {
				g.noteTimer("he has not seen the player for too long")
			}
			g.loseTrack(facts, source)
			renew(&facts.Lead, "lead", facts.LastKnown.Read(log), g.stamp(bySight))
		}
	}
	facts.Glimpse.Expire("glimpse", memoryTime, now, log)
	facts.LastKnown.Expire("last_known", memoryTime, now, log)
	facts.Lead.Expire("lead", memoryTime, now, log)
	facts.DarkLamp.Expire("dark_lamp", memoryTime, now, log)
	facts.Body.Expire("body", memoryTime, now, log)
	facts.Hideout.Expire("hideout", memoryTime/4, now, log)
	facts.Duty.Expire("duty", dutyTime, now, log)
}

// feel leaves the log's cause at whatever is urgent.
func (g *Guard) feel(facts *Facts) (urgent string) {
	const touching = 2*world.BodyRadius + geom.Tile/16
	w, body, log := g.env.World, g.Body(), g.env.log
	if thief := w.Bodies[world.ThiefBody].Pos; body.Pos.Within(thief, touching) && w.ThiefExposed() && g.wantsLead(facts) {
		g.notePerception("the player bumped into him")
		g.offerLead(facts, thief, byTouch)
	}

	if g.Senses.Caught {
		g.notePerception("he found the player in hiding")
		g.spot(facts, Place{true, w.Bodies[world.ThiefBody].Pos}, g.stamp(byTouch))
		g.Senses.Caught = false
	}

	log.Because(g.Hold.Event)
	notice(g, &facts.Station, "station", g.Hold.Station, byBody)
	log.Because(g.Arms.Event)
	notice(g, &facts.Bolts, "bolts", g.Arms.Bolts, byBody)
	notice(g, &facts.Loaded, "loaded", g.Arms.Loaded, byBody)

	sinceHit := g.now() - body.LastHit.Tick
	log.Because(body.LastHit.Event)
	if sinceHit == 0 {
		g.spot(facts, Place{true, body.LastHit.From}, g.stamp(byBlow))
		urgent = "struck by the player"
	}
	wounded := body.Health <= g.kind.woundedAt || facts.Wounded.Value && body.Health < g.kind.Health
	if g.kind.Health-body.Health < facts.Wounds.Value {
		log.Because(max(g.Arms.Event, body.StunEvent)) // he has healed, or been woken
	}
	notice(g, &facts.Wounds, "wounds", g.kind.Health-body.Health, byBody)
	notice(g, &facts.Wounded, "wounded", wounded, byBody)
	g.wearOff(&facts.Struck, "struck", sinceHit < world.Second, byBlow, "a second has passed since he was struck")

	log.Because(max(body.LastHit.Event, body.StunEvent))
	g.wearOff(&facts.Staggered, "staggered", sinceHit < staggerTime || w.IsStunned(g.BodyID), byBody, "he has got his balance back")
	if body.Stunned == g.now() {
		urgent = "stunned"
	}
	return urgent
}
