package guard

import (
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func (g *Guard) hear(facts *Facts) {
	w, pos := g.env.World, g.Body().Pos
	for i := len(w.Noises.All) - 1; i >= 0 && w.Noises.All[i].Tick >= g.now()-1; i-- {
		noise := &w.Noises.All[i]
		if noise.Tick == g.now() || noise.Sound == g.voice || !w.Noises.Hears(i, pos) {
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
		if !w.Scents[i].Pos.Within(pos, nose) || !w.Terrain.InSight(pos, w.Scents[i].Pos) {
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
