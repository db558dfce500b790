package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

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
		if len(w.Clouds) > 0 && w.Terrain.SmokeBetween(g.Body().Pos, facts.LastKnown.Value.Pos) {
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

// suspect gives him a place where the thief has been, which is enough to start a search.
func (g *Guard) suspect(facts *Facts, pos geom.Vec, stamp blackboard.Stamp) {
	renew(&facts.LastKnown, "last_known", Place{true, pos}, stamp)
	renew(&facts.Lead, "lead", Place{true, pos}, stamp)
}

// stayWary keeps him on edge from an alarm until long after it.
func (g *Guard) stayWary(facts *Facts) {
	if g.Mind.Mode.Active && g.InCombat() {
		g.Senses.CalmAt = g.now() + int64(g.env.World.Difficulty.Pick(45, 90, 180))*world.Second
	}
	switch wary := g.now() < g.Senses.CalmAt; {
	case wary == facts.Wary.Value || facts.Wary.Pinned:
	case wary:
		g.env.log.Because(g.Mind.Cause)
		facts.Wary.Write("wary", true, g.stamp("the alarm"))
	default:
		g.noteTimer("the alarm has faded from his mind")
		facts.Wary.Write("wary", false, g.stamp(byTimer))
	}
}
