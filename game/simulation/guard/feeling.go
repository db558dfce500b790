package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// feel leaves the log's cause at whatever is urgent.
func (g *Guard) feel(facts *Facts) (urgent string) {
	const touching = 2*world.BodyRadius + geom.Tile/16
	w, body, log := g.env.World, g.Body(), g.env.log
	if thief := w.ThiefPos(); body.Pos.Within(thief, touching) && w.Thief.Exposed() && g.wantsLead(facts) {
		g.notePerception("the player bumped into him")
		g.offerLead(facts, thief, byTouch)
	}

	if g.Senses.Caught {
		g.notePerception("he found the player in hiding")
		g.spot(facts, Place{true, w.ThiefPos()}, g.stamp(byTouch))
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

// wearOff writes a fact that something brings on and time takes off.
func (g *Guard) wearOff(fact *blackboard.Entry[bool], name string, holds bool, source, ending string) {
	if fact.Value && !holds && !fact.Pinned {
		g.noteTimer(ending)
	}
	notice(g, fact, name, holds, source)
}
