package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// feel leaves the log's cause at whatever is urgent.
func (s *Senses) feel(facts *Facts) (urgent string) {
	const touching = 2*world.BodyRadius + geom.Tile/16
	w, body, log := s.g.env.World, s.g.Body(), s.g.Log()
	switch thief := w.ThiefPos(); {
	case !body.Pos.Within(thief, touching) || !w.Thief.Exposed():
	case body.OnGuard && !facts.Visible.Value && s.g.CanSee() && w.Difficulty != world.Easy:
		s.g.Perceive("he laid hands on the player")
		s.spot(facts, Place{true, thief}, s.g.Stamp(byTouch))
	case s.wantsLead(facts):
		s.g.Perceive("the player bumped into him")
		s.offerLead(facts, thief, byTouch)
	}
	if hit := s.g.lastParry(); hit != nil && hit.Tick == s.g.Now() {
		log.Because(hit.Event)
		s.spot(facts, Place{true, hit.From}, s.g.Stamp(byBlow))
	}

	if s.Caught {
		s.g.Perceive("he found the player in hiding")
		s.spot(facts, Place{true, w.ThiefPos()}, s.g.Stamp(byTouch))
		s.Caught = false
	}

	log.Because(s.g.Hold.Event)
	notice(s.g, &facts.Station, "station", s.g.Hold.Station, byBody)
	log.Because(s.g.Arms.Event)
	notice(s.g, &facts.Bolts, "bolts", s.g.Arms.Bolts, byBody)
	notice(s.g, &facts.Loaded, "loaded", s.g.Arms.Loaded, byBody)

	sinceHit := s.g.Now() - body.LastHit.Tick
	log.Because(body.LastHit.Event)
	if sinceHit == 0 {
		s.spot(facts, Place{true, body.LastHit.From}, s.g.Stamp(byBlow))
		urgent = "struck by the player"
	}
	wounded := body.Health <= s.g.kind.woundedAt || facts.Wounded.Value && body.Health < s.g.kind.Health
	if s.g.kind.Health-body.Health < facts.Wounds.Value {
		log.Because(max(s.g.Arms.Event, body.StunEvent)) // he has healed, or been woken
	}
	notice(s.g, &facts.Wounds, "wounds", s.g.kind.Health-body.Health, byBody)
	notice(s.g, &facts.Wounded, "wounded", wounded, byBody)
	s.wearOff(&facts.Struck, "struck", sinceHit < world.Second, byBlow, "a second has passed since he was struck")

	log.Because(max(body.LastHit.Event, body.StunEvent))
	s.wearOff(&facts.Staggered, "staggered", sinceHit < staggerTime || w.IsStunned(s.g.BodyID), byBody, "he has got his balance back")
	if body.Stunned == s.g.Now() {
		urgent = "stunned"
	}
	return urgent
}

// wearOff writes a fact that something brings on and time takes off.
func (s *Senses) wearOff(fact *blackboard.Entry[bool], name string, holds bool, source, ending string) {
	if fact.Value && !holds && !fact.Pinned {
		s.g.TimePassed(ending)
	}
	notice(s.g, fact, name, holds, source)
}
