package guard

import "offguard/levels/geom"

// A guard thinks less often the further he is from the thief, and the calmer. His executors run on every tick.
const (
	closeBy   = 32 * geom.Tile // well beyond what he can see or hear
	middleWay = 64 * geom.Tile

	everyTick = 1
	often     = 4
	seldom    = 16
)

// Interval is the ticks from one of the guard's rounds to the next. A noise, a blow or a stun brings one forward.
func (g *Guard) Interval() int { return int(g.env.Shared.Intervals[g.BodyID-1]) }

// Rouse gives the guard a round on this tick.
func (g *Guard) Rouse() { g.env.Shared.Intervals[g.BodyID-1] = everyTick }

func (g *Guard) chooseInterval() uint8 {
	pos, thief := g.Body().Pos, g.env.World.ThiefPos()
	switch {
	case g.env.Shared.Tireless || pos.Within(thief, closeBy) || g.Mode() == Engage || g.Senses.Suspicion > 0 || g.MindIsDown():
		return everyTick
	case pos.Within(thief, middleWay) || g.Mode() != Patrol:
		return often
	default:
		return seldom
	}
}
