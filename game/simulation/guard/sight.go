package guard

import (
	"offguard/ai/blackboard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// Cone is the ground on which the guard can see the thief.
func (g *Guard) Cone() world.Sector {
	body := g.Body()
	return world.Sector{Origin: body.Pos, Facing: body.Facing, Spread: sightSpread, Reach: sightReach, Gaze: true}
}

// CanSee is false for a guard who is stunned or has fallen.
func (g *Guard) CanSee() bool { return g.Body().Alive() && !g.env.World.IsStunned(g.BodyID) }

func (g *Guard) see(facts *Facts) {
	w, senses, sight := g.env.World, &g.Senses, g.stamp(bySight)
	thief := &w.Bodies[world.ThiefBody]
	visible := w.Thief.Exposed() && w.Terrain.Covers(g.Cone(), thief.Pos) && g.CanSee()
	if visible != facts.Visible.Value && !facts.Visible.Pinned {
		if visible {
			g.notePerception("the player came into his cone")
		} else {
			g.notePerception("the player left his cone")
		}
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
		g.env.World.Thief.NoteSpotted()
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
