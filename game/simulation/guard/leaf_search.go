package guard

import (
	"image"
	"math"
	"slices"

	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

var (
	_ = register(bt.Instant("HidingPlace", func(g *Guard, call *bt.Call) bt.Status {
		return offer(call, g.Searcher.shareOut(near.Get(call), g), "there is nowhere left to look")
	}, near, place))

	_ = register(bt.Instant("NearbyHideout", func(g *Guard, call *bt.Call) bt.Status {
		return offer(call, g.Searcher.suspectHideout(), "nothing here seems worth turning out")
	}, place))
)

func offer(call *bt.Call, found Place, failure string) bt.Status {
	if !found.Known {
		return call.Fail(failure)
	}
	place.Set(call, found.Pos)
	return bt.Success
}

// remember puts something at the front of a list of the latest.
func remember[T any](latest []T, newest T) {
	copy(latest[1:], latest)
	latest[0] = newest
}

// shareOut claims a place in his search for one searcher: a thick patch of suspect
// ground near that man, the way that the thief was going, and away from other claims.
func (s *Searcher) shareOut(origin geom.Vec, searcher *Guard) (best Place) {
	const apart = 4 * geom.Tile
	h := s.Hunt()
	if h == nil {
		h = s.join(origin, s.g.Facts().Lead.Updated)
	}
	for i, claim := range h.Claims {
		if claim.Guard == searcher.BodyID { // he has been there, or cannot get there
			h.clear(image.Pt(claim.Pos.Cell()))
			h.Claims[i] = Claim{}
		}
	}
	w, pos, drift := s.g.env.World, searcher.Body().Pos, h.Drift.Resize(geom.Tile)
	bestScore := geom.Length(math.MinInt32)
	for lead := range h.Leads() {
		at := geom.Centre(lead.Tile.X, lead.Tile.Y)
		if lead.Cleared || w.Terrain.Solid(at) || slices.ContainsFunc(h.Claims[:], func(c Claim) bool { return c.Guard != 0 && c.Pos.Within(at, apart) }) {
			continue
		}
		score := geom.Length(at.Sub(h.Origin).Dot(drift)/int64(geom.Tile))/2 - pos.Dist(at)/2 - geom.Length(lead.Steps)*geom.Tile/3
		for n := range 9 {
			if h.suspects(lead.Tile.Add(image.Pt(n%3-1, n/3-1))) {
				score += geom.Tile / 2
			}
		}
		if score+apart > bestScore && !w.Terrain.InSight(pos, at) { // what he need only turn to see can wait
			score += apart
		}
		if score > bestScore {
			best, bestScore = Place{true, at}, score
		}
	}
	if best.Known {
		remember(h.Claims[:], Claim{searcher.BodyID, best.Pos})
	}
	return best
}

// suspectHideout thinks about a hiding place nearby that the search has reached, and may decide to turn it out.
// He always does if it is where the thief was last seen or heard.
func (s *Searcher) suspectHideout() Place {
	h, w, pos, last := s.Hunt(), s.g.env.World, s.g.Body().Pos, s.g.Facts().LastKnown.Value
	if h == nil {
		return Place{}
	}
	const furthest = 8 * geom.Tile
	for i := range w.Hideouts.Around(pos, furthest) {
		hideout, beside := w.Level().Hideouts[i], w.Hideouts.Point(i, pos)
		step := h.at(image.Pt(beside.Cell()))
		reached := step != nil && *step != unreached && beside.Within(pos, 4*geom.Tile)
		trailEnds := w.Difficulty != world.Easy && last.Known && w.Hideouts.Point(i, last.Pos).Within(last.Pos, 2*geom.Tile) && beside.Within(pos, furthest)
		if !reached && !trailEnds || !w.Terrain.InSight(pos, beside) || slices.Contains(h.Hideouts[:], hideout.Centre()) {
			continue
		}
		if trailEnds { // it stays suspect until someone has turned it out
			return Place{true, beside}
		}
		if remember(h.Hideouts[:], hideout.Centre()); s.g.Random.Below(100) < w.Difficulty.Pick(20, 45, 80) {
			return Place{true, beside}
		}
	}
	return Place{}
}

// hideoutAtHand returns the nearest hiding place to a spot, if he can reach into it.
func hideoutAtHand(g *Guard, spot geom.Vec) (hideout int, found bool) {
	w, pos, nearest := g.env.World, g.Body().Pos, world.HandReach
	for i := range w.Hideouts.Around(pos, workReach) {
		if d := w.Hideouts.Point(i, spot).Dist(spot); d < nearest && w.Hideouts.Point(i, pos).Within(pos, workReach) {
			hideout, found, nearest = i, true, d
		}
	}
	return hideout, found
}
