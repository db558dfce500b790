package guard

import (
	"cmp"
	"slices"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// allyReach is how far off a guard is aware of another who is in sight, on any side.
const allyReach = 10 * geom.Tile

// mostAllies is as far as he counts them, so that a mob does not cost its size squared.
const mostAllies = 5

var allyWords = []Word{
	allyCount("allies_near", "Guards on their feet, within 10 and in sight. He counts up to 5", func(*Guard) bool { return true }),
	allyCount("allies_calm", "Those of them who are not in combat", func(other *Guard) bool { return !other.InCombat() }),
	allyCount("allies_fighting", "Those who are engaging the thief", func(other *Guard) bool { return other.Mode() == Engage }),
	number("allies_ahead", "Those who are searching, and are nearer than he is to where he last knew the thief to be", func(g *Guard) float64 {
		thief := g.Facts().LastKnown.Read(g.Log()).Pos
		own := g.Body().Pos.Dist(thief)
		return g.countAllies(thief, own, func(other *Guard) bool { return other.Searcher.Serial != 0 && other.Body().Pos.Dist(thief) < own })
	}),
	number("allies_on_watch", "Those who are after the thief, and within 2.5 of his goal", func(g *Guard) float64 {
		return g.countAllies(thiefsGoal(g).Pos, geom.Tile*5/2, func(other *Guard) bool { return other.Body().OnGuard })
	}),
	allyCount("allies_wounded", "Those who are badly hurt", func(other *Guard) bool { return other.Facts().Wounded.Value }),
}

func allyCount(name, help string, counts func(*Guard) bool) Word {
	return number(name, help, func(g *Guard) float64 { return g.countAllies(g.Body().Pos, allyReach, counts) })
}

// countAllies counts those of a sort whom he is aware of, within a distance of a place.
func (g *Guard) countAllies(place geom.Vec, distance geom.Length, counts func(*Guard) bool) (count float64) {
	w, pos := g.env.World, g.Body().Pos
	middle := place
	if distance > allyReach {
		middle = pos
	}
	for id := range w.Near(middle, min(distance, allyReach)) {
		at := w.Bodies[id].Pos
		if id != world.ThiefBody && at.Within(place, distance) && at.Within(pos, allyReach) && counts(g.env.guard(id)) && g.isAwareOf(id) {
			if count++; count == mostAllies {
				break
			}
		}
	}
	return count
}

// isAwareOf reports whether a body is that of another guard, who is on his feet, near and in sight.
func (g *Guard) isAwareOf(ally world.BodyID) bool {
	pos, body := g.Body().Pos, &g.env.World.Bodies[ally]
	return ally != world.ThiefBody && ally != g.BodyID && body.Alive() && body.Pos.Within(pos, allyReach) && g.env.World.Terrain.InSight(pos, body.Pos)
}

// nearestAlly gives a tie to the lower ID.
func nearestAlly(g *Guard) (best Place) {
	pos, nearest := g.Body().Pos, world.BodyID(0)
	for id := range g.env.World.Near(pos, allyReach) {
		at := g.env.World.Bodies[id].Pos
		if d, least := pos.Dist(at), pos.Dist(best.Pos); (!best.Known || d < least || d == least && id < nearest) && g.isAwareOf(id) {
			best, nearest = Place{true, at}, id
		}
	}
	return best
}

// menToSpare lists the nearest three in earshot who take orders and are fit, idle and not at close quarters.
func menToSpare(g *Guard) (men []world.BodyID) {
	const most = 3
	w, pos := g.env.World, g.Body().Pos
	inEarshot := w.Noises.WouldHear(pos, orderRadius-3*geom.Tile)
	nearer := func(a, b world.BodyID) int {
		return cmp.Or(cmp.Compare(w.Bodies[a].Pos.Dist(pos), w.Bodies[b].Pos.Dist(pos)), cmp.Compare(a, b))
	}
	for id := range w.Near(pos, orderRadius) {
		if id == world.ThiefBody || id == g.BodyID || len(men) == most && nearer(id, men[most-1]) > 0 || !inEarshot(w.Bodies[id].Pos) {
			continue
		}
		if other := g.env.guard(id); other.kind.takesOrders && other.Mind.Mode.Active &&
			other.post.Crew == 0 && other.Mode() != Retreat && !other.Agenda.hasDuty() && !other.targetWithin(3*geom.Tile) {
			place, _ := slices.BinarySearchFunc(men, id, nearer)
			men = slices.Insert(men[:min(len(men), most-1)], place, id)
		}
	}
	return men
}

func nextPost(g *Guard) (best Place) {
	for i := range g.env.World.Level().Guards {
		if i != g.Post {
			best = nearer(g.Body().Pos, best, g.env.World.Level().Guards[i].Pos)
		}
	}
	return best
}
