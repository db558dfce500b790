package guard

import (
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// The distances at which a guard shoots.
const (
	shortestShot = geom.Tile * 5 / 2
	idealRange   = 5 * geom.Tile
	longestShot  = geom.Tile * 13 / 2
)

func hasShotFrom(g *Guard, pos geom.Vec) bool {
	target := g.Facts().LastKnown.Value.Pos
	return pos.Within(target, longestShot) && !pos.Within(target, shortestShot) && g.env.World.Terrain.InSight(pos, target) && !crossesALine(g, pos, target)
}

// crossesALine reports whether a shot from a place would come from the same quarter as that of an archer who outranks him, by a lower ID. On easy he does not care.
func crossesALine(g *Guard, pos, target geom.Vec) bool {
	const room = 25 * geom.Degree
	if g.env.World.Difficulty == world.Easy {
		return false
	}
	for id := range g.env.World.Near(target, longestShot) {
		if id == world.ThiefBody || id >= g.BodyID {
			continue
		}
		if other := g.env.guard(id); other.kind.Shoots() && other.Mode() == Engage && g.isAwareOf(id) &&
			other.Body().Pos.Sub(target).Angle().Gap(pos.Sub(target).Angle()) < room {
			return true
		}
	}
	return false
}

// firingCover is the nearest cover point with a shot that nobody else has reserved.
func firingCover(g *Guard) (best Place) {
	pos, nearest := g.Body().Pos, 7*geom.Tile
	for i, cover := range g.env.World.Level().Covers {
		if d := pos.Dist(cover); d < nearest && coverIsFree(g, i) && hasShotFrom(g, cover) {
			best, nearest = Place{true, cover}, d
		}
	}
	return best
}

// openGround is the nearest place with a shot from a comfortable distance, on his own
// side of the target. Failing that, it is where he stands, if he has a shot from there.
func openGround(g *Guard) Place {
	pos, target := g.Body().Pos, g.Facts().LastKnown.Value.Pos
	for tile := range g.env.World.Paths.Around(pos, 6*geom.Tile) {
		if !tile.Within(target, idealRange-geom.Tile/2) && tile.Sub(target).Dot(pos.Sub(target)) > 0 && hasShotFrom(g, tile) {
			return Place{true, tile}
		}
	}
	return Place{hasShotFrom(g, pos), pos}
}

// supply is where he can get more bolts: the nearest weapon rack, or else his post.
func supply(g *Guard) geom.Vec {
	pos, best := g.Body().Pos, g.post.Pos
	for _, prop := range g.env.World.Level().Props {
		if rack := geom.Centre(prop.Tiles.Min.X, prop.Tiles.Min.Y); prop.Kind == "rack" && pos.Dist(rack) < pos.Dist(best) {
			best = rack
		}
	}
	return best
}
