package guard

import (
	"cmp"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// pairingReach is how near two paired guards must come to take each other as partners.
const pairingReach = 12 * geom.Tile

// Partner is what a paired guard knows of the other.
type Partner struct {
	ID     world.BodyID
	Pos    geom.Vec // where he last saw him on his feet
	Facing geom.Angle
	Seen   int64 // when that was
}

var partnerWords = []Word{
	truth("has_partner", "He is one of a pair", func(g *Guard) bool { return g.Partner != nil }),
	truth("leads", "He is the first of his pair, or is alone", func(g *Guard) bool { return g.Partner == nil || g.BodyID < g.Partner.ID }),
	number("partner_unseen", "Seconds since he saw his partner on his feet; 0 if he has none", func(g *Guard) float64 {
		if g.Partner == nil {
			return 0
		}
		return seconds(g.Now() - g.Partner.Seen)
	}),
	text("partner_mode", "His partner's mode, or '' if he cannot see him", func(g *Guard) string {
		if g.Partner == nil || !g.isAwareOf(g.Partner.ID) {
			return ""
		}
		return g.env.guard(g.Partner.ID).ModeName()
	}),
}

func partnerPlace(g *Guard) Place {
	if g.Partner == nil {
		return Place{}
	}
	return Place{true, g.Partner.Pos}
}

// behindPartner is a pace behind where he last saw him.
func behindPartner(g *Guard) Place {
	if g.Partner == nil {
		return Place{}
	}
	return Place{true, g.env.World.Paths.Standable(g.Partner.Pos.Sub(g.Partner.Facing.Vec(geom.Tile * 3 / 2)))}
}

// aheadOfPartner is a few paces on from there, the way that he was facing.
func aheadOfPartner(g *Guard) Place {
	if g.Partner == nil {
		return Place{}
	}
	return Place{true, g.env.World.Paths.Standable(g.Partner.Pos.Add(g.Partner.Facing.Vec(3 * geom.Tile)))}
}

func partnersBack(g *Guard) Place {
	if g.Partner == nil {
		return Place{}
	}
	return Place{true, g.Body().Pos.Sub(g.Partner.Facing.Vec(allyReach))}
}

// mindPartner keeps an eye on his partner, or looks for one.
func (s *Senses) mindPartner() {
	g, w := s.g, s.g.env.World
	if g.Partner != nil && (w.Bodies[g.Partner.ID].Gone || !g.kind.paired || !g.env.guard(g.Partner.ID).kind.paired) {
		g.Partner = nil
	}
	if g.Partner == nil && g.kind.paired {
		g.pair()
	}
	if g.Partner != nil && g.isAwareOf(g.Partner.ID) {
		*g.Partner = sighted(g.env.guard(g.Partner.ID))
	}
}

func sighted(g *Guard) Partner { return Partner{g.BodyID, g.Body().Pos, g.Body().Facing, g.Now()} }

// pair takes the nearest paired guard who has no other partner.
func (g *Guard) pair() {
	var best *Guard
	pos := g.Body().Pos
	for id := range g.env.World.Near(pos, pairingReach) {
		if id == world.ThiefBody || id == g.BodyID {
			continue
		}
		other := g.env.guard(id)
		if other.kind.paired && other.Body().Alive() && (other.Partner == nil || other.Partner.ID == g.BodyID) &&
			(best == nil || cmp.Or(cmp.Compare(pos.Dist(other.Body().Pos), pos.Dist(best.Body().Pos)), cmp.Compare(id, best.BodyID)) < 0) {
			best = other
		}
	}
	if best != nil {
		best.WillChange()
		g.Partner, best.Partner = new(sighted(best)), new(sighted(g))
	}
}
