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

// pin keeps the thief on a tile until the trace has each pattern in turn.
func (s *stage) pin(x, y int, patterns ...string) {
	s.t.Helper()
	s.pinned = geom.Centre(x, y)
	s.await(patterns...)
	s.pinned = geom.Vec{}
}

func TestAnArcherDrawsAimsLoosesAndReloads(t *testing.T) {
	s := play(t, butts, still)
	aim := s.await("adopt reason=Draw, Aim, Loose", "done action=Draw", "admit action=Aim")
	loose := s.await("effect reason=loose")
	s.expect(loose.Tick-aim.Tick >= second*4/10, "he aimed for only %d ticks", loose.Tick-aim.Tick)
	s.await("hit to=player", "effect reason=reload", "effect reason=loose")
}

func TestABoltKeepsToTheMarkedLaneAndCanBeDodged(t *testing.T) {
	s := play(t, butts, still)
	aim := s.await("admit action=Aim")
	for range 25 {
		s.step(world.Input{Move: geom.Vec{Y: 1}})
	}
	s.await("effect reason=loose")
	s.until("the bolt landed", func() bool { return len(s.World.Bolts.All) == 0 })
	s.never(aim, "hit to=player")
}

func TestABoltFliesOnWhenItsArcherIsInterrupted(t *testing.T) {
	s := play(t, butts, still)
	s.await("effect reason=loose")
	s.land(world.Flash, s.g.Body().Pos.Add(geom.Vec{Y: geom.Tile}))
	s.await("cancelled action=Loose", "hit to=player")
}

func TestAnInterruptedAimLoosesNothing(t *testing.T) {
	s := play(t, butts, still)
	aim := s.await("admit action=Aim")
	s.wait(guard.AimTime - 2)
	s.land(world.Flash, s.g.Body().Pos.Add(geom.Vec{Y: geom.Tile}))
	s.wait(world.StunTime)
	s.never(aim, "effect reason=loose")
}

func TestAnArcherBacksAwayToKeepHisRange(t *testing.T) {
	s := play(t, butts, still)
	s.put(10, 3)
	s.await("adopt reason=KeepRange,", "admit action=Aim")
	s.expect(s.distance() > 3.5, "he aims from %.1f tiles", s.distance())
}

const covered = `
	..................
	.......a..........
	.......o....P.....
	.......a..........
	............*.....`

func TestTwoArchersWantOneCoverAndTheLoserFindsAnotherWay(t *testing.T) {
	s := play(t, covered, still)
	s.await("guard1 acquire resource=cover1", "guard2 reject action=Reserve", "guard2 adopt reason=Draw,")
	s.await("guard1 admit action=Aim")
	s.expect(s.g.Body().Pos.Within(geom.Centre(7, 2), geom.Tile/2), "he aims from %v", s.g.Body().Pos)
	s.expect(len(s.all("acquire resource=cover1")) == 1, "the cover changed hands")
	s.until("both had shot", func() bool { return len(s.all("guard2 effect reason=loose")) > 0 })
}

func TestAnArcherFetchesBoltsEvenFromOutOfSight(t *testing.T) {
	level := draw(`
		r...#.................
		....#.................
		..............a....P..
		.................*....`)
	s := playLevel(t, level, still)
	s.g.Arms.Bolts, s.g.Arms.Loaded = 0, false
	level.Guards[0].Pos = geom.Centre(0, 3) // his post, where he would otherwise restock
	s.pin(19, 2, "adopt reason=GoFetch, Restock,", "effect reason=restock")
	s.expect(s.g.Body().Pos.X < 3*geom.Tile, "he restocked at %v", s.g.Body().Pos)
	s.pin(19, 2, "effect reason=loose")
}

func TestAnArcherWhoIsRushedDrawsHisKnife(t *testing.T) {
	s := play(t, `
		a.P...
		#*####`, still)
	s.await("adopt reason=Knife", "effect reason=strike", "hit to=player")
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
