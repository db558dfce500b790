package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Cone is the ground on which the guard can see the thief.
func (g *Guard) Cone() world.Sector {
	body := g.Body()
	reach, spread := g.sight()
	return world.Sector{Origin: body.Pos, Facing: body.Facing, Spread: spread, Reach: reach, Gaze: true}
}

// CanSee is false for a guard who is stunned, has fallen or has his eyes shut.
func (g *Guard) CanSee() bool {
	reach, _ := g.sight()
	return reach > 0 && g.Body().Alive() && !g.env.World.IsStunned(g.BodyID)
}

func (s *Senses) see(facts *Facts) {
	w, sight := s.g.env.World, s.g.Stamp(bySight)
	thief := &w.Bodies[world.ThiefBody]
	visible := w.Thief.Exposed() && w.Terrain.Covers(s.g.Cone(), thief.Pos) && s.g.CanSee()
	if visible != facts.Visible.Value && !facts.Visible.Pinned {
		if visible {
			s.g.Perceive("the player came into his cone")
		} else {
			s.g.Perceive("the player left his cone")
		}
		facts.Visible.Write("visible", visible, sight)
		s.seeHimHide(facts)
	}
	facts.Visible.Read(s.g.Log())
	if !visible {
		if s.Suspicion > 0 && !facts.Tracking.Value && s.g.Now()-s.SeenAt > calmingDelay {
			s.Suspicion = max(0, s.Suspicion-calmingRate)
			if facts.Suspicious.Value && !facts.Suspicious.Pinned && s.Suspicion < stareAt/2 {
				s.g.TimePassed("he has seen nothing more, and has calmed down")
				facts.Suspicious.Write("suspicious", false, sight)
			}
		}
		return
	}

	here := Place{true, thief.Pos}
	s.SeenAt, s.Drift = s.g.Now(), thief.Velocity
	s.Suspicion = min(Certain, s.Suspicion+s.gain(thief.Pos))
	if s.Suspicion == Certain {
		s.spot(facts, here, sight)
		return
	}
	if s.Suspicion >= stareAt {
		facts.Glimpse.Write("glimpse", here, sight)
		facts.Suspicious.Write("suspicious", true, sight)
	}
	if s.Suspicion >= investigateAt {
		s.offerLead(facts, thief.Pos, bySight)
	}
}

// gain is how much one tick in the cone adds to suspicion. Light decides it;
// distance, gait, an alarm and the difficulty adjust it.
func (s *Senses) gain(thiefPos geom.Vec) int {
	thief := &s.g.env.World.Thief
	gain := gainInDark + (fastestGain-gainInDark)*thief.Light/world.FullLight
	switch distance := s.g.Body().Pos.Dist(thiefPos); {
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
	if s.g.InCombat() {
		gain *= 2
	} else if s.g.Facts().Wary.Value {
		gain = gain * 3 / 2
	}
	difficulty := s.g.env.World.Difficulty
	return min(gain*s.g.notice()/100*difficulty.Pick(100, 100, 150)/100, fastestGain) * difficulty.Pick(60, 100, 100) / 100
}

func (s *Senses) spot(facts *Facts, where Place, stamp blackboard.Stamp) {
	if !facts.Tracking.Value {
		s.g.env.World.Thief.NoteSpotted()
		s.g.Speech.Tick = world.LongAgo // whatever he was wondering, he knows now
		thief := &s.g.env.World.Thief
		s.Spotting = Spotting{Happened: true, Tick: s.g.Now(), Pos: where.Pos, Gait: thief.Gait, Light: thief.Light, Struck: stamp.Source == byBlow, Hiding: s.Caught}
		if s.g.Agenda.hasLead() && facts.Lead.Source != bySight && facts.Lead.Source != byTouch && facts.Lead.Source != byHiding {
			s.Spotting.DrawnBy = facts.Lead.Source
		}
	}
	s.Suspicion, s.SeenAt = Certain, s.g.Now()
	facts.LastKnown.Write("last_known", where, stamp)
	facts.Tracking.Write("tracking", true, stamp)
}
