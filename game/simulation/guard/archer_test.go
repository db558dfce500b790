package guard_test

import (
	"testing"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// butts is open ground, with an archer five tiles from a lit thief.
const butts = `
	......................#.
	......................##
	........................
	........a....P..........
	........................
	...........*............
	........................`

func TestABoltFliesOnWhenItsArcherIsInterrupted(t *testing.T) {
	s := play(t, butts, still)
	s.await("effect reason=loose")
	s.land(world.Flash, s.g.Body().Pos.Add(geom.Vec{Y: geom.Tile}))
	s.await("cancelled action=Loose", "hit to=player")
}

const covered = `
	..................
	.......a..........
	.......o....P.....
	.......a..........
	............*.....`

func TestTwoArchersWantOneCoverAndTheLoserFindsAnotherWay(t *testing.T) {
	s := play(t, covered, still)
	s.World.Difficulty = world.Easy // or the second would keep out of the line of the first
	s.await("guard1 acquire resource=cover1", "guard2 reject action=Reserve", "guard2 adopt reason=Draw,")
	s.await("guard1 admit action=Aim")
	s.expect(s.g.Body().Pos.Within(geom.Centre(7, 2), geom.Tile/2), "he aims from %v", s.g.Body().Pos)
	s.expect(len(s.all("acquire resource=cover1")) == 1, "the cover changed hands")
	s.until("both had shot", func() bool { return len(s.all("guard2 effect reason=loose")) > 0 })
}

func TestAnArcherWithNoPlanSaysWhyAndStaysSafe(t *testing.T) {
	s := play(t, `
		r~a~...P
		~~~~.*..`, still)
	s.g.Arms.Bolts, s.g.Arms.Loaded = 0, false
	s.level.Guards[0].Pos = geom.Centre(7, 1) // his post is out of reach too
	s.await("done action=GoFetch status=failure", "no_plan at_supply")
	s.expect(s.g.Mind.NoPlan != "" && s.g.Mode() == guard.Engage, "he is in %v, and says %q", s.g.Mode(), s.g.Mind.NoPlan)
	s.await("admit action=Shout", "admit action=Watch", "adopt reason=GoFetch,")
}
