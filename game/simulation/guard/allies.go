package guard

import (
	"iter"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// allyReach is how far off a guard is aware of another who is in sight, on any side.
const allyReach = 10 * geom.Tile

var allyWords = []Word{
	allyCount("allies_near", "Guards on their feet, within 10 and in sight", func(*Guard) bool { return true }),
	allyCount("allies_calm", "Those of them who are not in combat", func(other *Guard) bool { return !other.InCombat() }),
	allyCount("allies_fighting", "Those who are engaging the thief", func(other *Guard) bool { return other.Mode() == Engage }),
	allyCount("allies_wounded", "Those who are badly hurt", func(other *Guard) bool { return other.Facts().Wounded.Value }),
}

func allyCount(name, help string, counts func(*Guard) bool) Word {
	return number(name, help, func(g *Guard) (count float64) {
		for other := range g.allies() {
			if counts(other) {
				count++
			}
		}
		return count
	})
}

// allies yields, in no order, the guards on their feet of whom he is aware.
func (g *Guard) allies() iter.Seq[*Guard] {
	return func(yield func(*Guard) bool) {
		w, pos := g.env.World, g.Body().Pos
		for id := range w.Near(pos, allyReach) {
			if body := &w.Bodies[id]; id != world.ThiefBody && id != g.BodyID && body.Alive() && w.Terrain.InSight(pos, body.Pos) && !yield(g.env.guard(id)) {
				return
			}
		}
	}
}

// nearestAlly gives a tie to the lower ID.
func nearestAlly(g *Guard) (best Place) {
	pos, id := g.Body().Pos, world.BodyID(0)
	for other := range g.allies() {
		at := other.Body().Pos
		if d, least := pos.Dist(at), pos.Dist(best.Pos); !best.Known || d < least || d == least && other.BodyID < id {
			best, id = Place{true, at}, other.BodyID
		}
	}
	return best
}
