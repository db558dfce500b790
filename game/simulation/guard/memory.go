package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func (s *Senses) wantsLead(facts *Facts) bool {
	return !facts.Tracking.Value && (!facts.Lead.Value.Known || facts.Lead.Age(s.g.Now()) >= leadInterval)
}

// offerLead gives him a place to check, unless he has only just been given one.
func (s *Senses) offerLead(facts *Facts, pos geom.Vec, source string) {
	if s.wantsLead(facts) {
		renew(&facts.Lead, "lead", Place{true, pos}, s.g.Stamp(source))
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
		fact.Write(name, value, g.Stamp(source))
	}
}

func (s *Senses) loseTrack(facts *Facts, source string) {
	s.Suspicion = 0
	notice(s.g, &facts.Suspicious, "suspicious", false, source)
	notice(s.g, &facts.Tracking, "tracking", false, source)
}

func (s *Senses) forget(facts *Facts) {
	w, now, log := s.g.env.World, s.g.Now(), s.g.Log()
	if facts.Tracking.Value && w.Thief.Outcome == world.Lost {
		log.Because(w.Bodies[world.ThiefBody].LastHit.Event)
		s.loseTrack(facts, byFall)
		notice(s.g, &facts.LastKnown, "last_known", Place{}, byFall)
		notice(s.g, &facts.Lead, "lead", Place{}, byFall)
		notice(s.g, &facts.Theft, "theft", false, byFall)
	}
	if facts.Tracking.Value && !facts.Tracking.Pinned && s.SeenAt < now {
		source := byTimer
		// Smoke does not take away a thief with whom he is trading blows.
		if len(w.Clouds) > 0 && facts.Tracking.Source != byBlow && !facts.Struck.Value && w.Terrain.SmokeBetween(s.g.Body().Pos, facts.LastKnown.Value.Pos) {
			source = bySmoke
		}
		if source == bySmoke || now-s.SeenAt > trackingTime {
			if source == bySmoke {
				s.g.Perceive("smoke hid the player")
			} else {
				s.g.TimePassed("he has not seen the player for too long")
			}
			s.loseTrack(facts, source)
			renew(&facts.Lead, "lead", facts.LastKnown.Read(log), s.g.Stamp(bySight))
		}
	}
	s.g.env.fadesAt = min(
		fade(s.g, &facts.Glimpse, "glimpse", memoryTime), fade(s.g, &facts.LastKnown, "last_known", memoryTime), fade(s.g, &facts.Lead, "lead", memoryTime),
		fade(s.g, &facts.DarkLamp, "dark_lamp", memoryTime), fade(s.g, &facts.Body, "body", memoryTime), fade(s.g, &facts.Hideout, "hideout", memoryTime/4),
		fade(s.g, &facts.Duty, "duty", dutyTime), fade(s.g, &facts.Signal, "signal", signalTime))
}

// fade has him forget a fact whose time is up. It returns the tick on which it next might be.
func fade[T comparable](g *Guard, fact *blackboard.Entry[T], name string, lifetime int64) int64 {
	var none T
	if fact.Value == none {
		return longestSleep
	}
	fact.Expire(name, lifetime, g.Now(), g.Log())
	return fact.Updated + lifetime
}

// suspect gives him a place where the thief has been, which is enough to start a search.
func (s *Senses) suspect(facts *Facts, pos geom.Vec, stamp blackboard.Stamp) {
	renew(&facts.LastKnown, "last_known", Place{true, pos}, stamp)
	renew(&facts.Lead, "lead", Place{true, pos}, stamp)
}

// stayWary keeps him on edge from an alarm until long after it.
func (s *Senses) stayWary(facts *Facts) {
	s.stayOnEdge()
	switch wary := s.g.Now() < s.CalmAt; {
	case wary == facts.Wary.Value || facts.Wary.Pinned:
	case wary:
		s.g.Log().Because(s.g.Mind.Cause)
		facts.Wary.Write("wary", true, s.g.Stamp("the alarm"))
	default:
		s.g.TimePassed("the alarm has faded from his mind")
		facts.Wary.Write("wary", false, s.g.Stamp(byTimer))
	}
}

func (s *Senses) stayOnEdge() {
	if s.g.InCombat() {
		s.CalmAt = s.g.Now() + int64(s.g.env.World.Difficulty.Pick(45, 90, 180))*world.Second
	}
}
