package guard

import (
	"offguard/game/simulation/world"
)

func (s *Senses) hear(facts *Facts) {
	w, pos := s.g.env.World, s.g.Body().Pos
	for i := len(w.Noises.All) - 1; i >= 0 && w.Noises.All[i].Tick >= s.g.Now()-1; i-- {
		noise := &w.Noises.All[i]
		if noise.Tick == s.g.Now() || noise.Sound == s.g.Speech.sound || !w.Noises.HeardAt(i, pos, s.g.hearing()) {
			continue
		}
		s.g.Log().Because(noise.Event)
		if noise.Sound == world.Bell {
			s.g.Speech.Calls[alarm] = s.g.Now()
		}
		if noise.Word.Speaker != 0 {
			s.heed(facts, noise)
			continue
		}
		if noise.Sound == world.Footsteps && s.knowsThoseSteps(facts) {
			facts.LastKnown.Write("last_known", Place{true, noise.Pos}, s.g.Stamp(string(noise.Sound)))
		}
		// Footsteps and fights go on, so they only sometimes turn him. A throw always does, and so does a step at his back.
		sudden := noise.Sound == world.Clatter || noise.Sound == world.Bang || noise.Sound == world.Footsteps && s.g.isAtHisBack(noise.Pos)
		if sudden && !facts.Tracking.Value || s.wantsLead(facts) {
			renew(&facts.Lead, "lead", Place{true, noise.Pos}, s.g.Stamp(string(noise.Sound)))
		}
	}
}

// knowsThoseSteps reports whether he takes footsteps for the thief's: he is tracking him or, except
// on easy, they are those of a man who runs and he is already hunting, or they have kept on for half a second.
func (s *Senses) knowsThoseSteps(facts *Facts) bool {
	w, lead := s.g.env.World, &facts.Lead
	if facts.Tracking.Value || w.Difficulty == world.Easy || w.Thief.Gait != world.Sprinting {
		return facts.Tracking.Value
	}
	age := lead.Age(s.g.Now())
	return s.g.Agenda.isHunting() || s.g.isStartled() && age > 0 ||
		lead.Value.Known && lead.Source == string(world.Footsteps) && age >= world.Second/2 && age <= 2*leadInterval
}

// heed takes in a signal, an order that is meant for him, or a sighting that is newer than his own.
func (s *Senses) heed(facts *Facts, noise *world.Noise) {
	word, stamp := noise.Word, s.g.Stamp(string(noise.Sound))
	if word.Theft {
		notice(s.g, &facts.Theft, "theft", true, stamp.Source)
	}
	if word.Armed && !s.Flurry.isKnown() {
		s.Flurry = Flurry{Strikes: 1, Last: world.LongAgo, Event: noise.Event}
	}
	switch {
	case word.Signal != "":
		renew(&facts.Signal, "signal", Signal{word.Signal, word.Place}, stamp)
	case word.Listener == s.g.BodyID:
		renew(&facts.Duty, "duty", Duty{Errand(word.Errand), word.Place}, stamp)
	case word.Listener != 0 || facts.Tracking.Value || word.Seen <= facts.LastKnown.Updated:
	default:
		stamp.Tick, s.Told = word.Seen, s.g.Now()
		renew(&facts.LastKnown, "last_known", Place{true, word.Place}, stamp)
		renew(&facts.Lead, "lead", Place{true, word.Place}, stamp)
	}
}

// smell picks up a trail that passes close by, and gives a lead some way along it.
func (s *Senses) smell(facts *Facts) {
	const stride = 3
	w, pos, nose := s.g.env.World, s.g.Body().Pos, s.g.kind.senses.smell
	for i := len(w.Scents) - 1; i >= 0 && s.wantsLead(facts) && w.Scents[i].Tick >= s.Smelt; i-- {
		if !w.Scents[i].Pos.Within(pos, nose) || !w.Terrain.InSight(pos, w.Scents[i].Pos) {
			continue
		}
		if next := w.Scents[min(i+stride, len(w.Scents)-1)]; next.Tick > s.Smelt {
			s.g.Perceive("he smelt the player's trail")
			s.Smelt = next.Tick
			s.offerLead(facts, next.Pos, byScent)
		}
		return
	}
}
