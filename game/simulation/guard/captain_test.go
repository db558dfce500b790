package guard_test

import (
	"testing"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// garrison has a captain who sees the thief, and three swordsmen who do not.
const garrison = `
	E.........................#.
	...S......#....#..........##
	...S......#....#............
	...S......######......#.....
	..........B...........#.....
	...........c....P...........
	..............*.............
	..........######......#.....
	..........#....#......#.....`

func (s *stage) captain() *guard.Guard { return s.Guards[len(s.Guards)-1] }

func TestACaptainPostsOneManAtTheExitAndSendsAnotherRoundTheFlank(t *testing.T) {
	level := draw(garrison)
	level.Bells = nil
	s := playLevel(t, level, still)
	s.pinned = level.Player
	s.await("guard4 adopt reason=Shout, PostExit, SendFlank, Fight")
	sentry := s.named(s.await("fact fact=duty to=hold_exit").Agent)
	flanker := s.named(s.await("fact fact=duty to=flank").Agent)
	s.expect(sentry != flanker, "%s has both orders", sentry.Name())
	s.until("the flanker was beyond the thief", func() bool {
		s.expect(!flanker.Body().Pos.Within(s.thief().Pos, geom.Tile), "he ran into the thief instead of round him")
		return flanker.Body().Pos.X > s.thief().Pos.X+geom.Tile
	})
	posted, relieved := s.await(sentry.Name()+" admit action=StandGuard"), s.await(sentry.Name()+" done action=StandGuard")
	s.expect(sentry.Body().Pos.Within(level.Exit, 2*geom.Tile) && relieved.Tick-posted.Tick >= 10*second,
		"the sentry stood at %v for %d ticks", sentry.Body().Pos, relieved.Tick-posted.Tick)
}

func (s *stage) named(name string) *guard.Guard {
	for _, g := range s.Guards {
		if g.Name() == name {
			return g
		}
	}
	return nil
}

func TestACaptainWithOneManBacktracksToTheFlankAlone(t *testing.T) {
	level := draw(garrison)
	level.Bells, level.Guards = nil, level.Guards[2:]
	s := playLevel(t, level, still)
	s.await("guard2 adopt reason=Shout, SendFlank, Fight")
	s.expect(len(s.captain().Plan().Steps) == 3, "his plan is %v", s.captain().Mind.Plan)
}

func TestACaptainDividesASearchAndTheMenGoWhereTheyAreTold(t *testing.T) {
	s := play(t, garrison, still)
	s.await("guard4 mode to=combat/engage")
	s.vanish()
	s.await("guard4 mode to=combat/search", "guard4 adopt SendSweep,")
	sent := map[*guard.Guard]geom.Vec{}
	for range 2 {
		man := s.named(s.await("fact fact=duty to=sweep").Agent)
		for other, place := range sent {
			s.expect(other != man && !place.Within(man.Facts().Duty.Value.Pos, 2*geom.Tile), "two orders are alike")
		}
		sent[man] = man.Facts().Duty.Value.Pos
	}
	s.until("each man had been to his place", func() bool {
		for man, place := range sent {
			if man.Body().Pos.Within(place, geom.Tile*3/2) {
				delete(sent, man)
			}
		}
		return len(sent) == 0
	})
	s.until("they all stood down", func() bool { return s.Alert() == 0 })
}

func TestASearchingCaptainTurnsToANewLead(t *testing.T) {
	s := play(t, "c....P#. ......## ......## .....*##", nil)
	s.await("mode to=combat/engage")
	s.vanish()
	s.await("mode to=combat/search", "enter node=Look")
	pebble := geom.Centre(1, 3)
	s.land(world.Pebble, pebble)
	s.await("abort node=LookAround", "adopt reason=GoLook,")
	s.until("he had gone to the pebble", func() bool { return s.g.Body().Pos.Within(pebble, geom.Tile*5/4) })
}

// moat has a lit thief whom the guard can see but not reach.
func moat(kind string) string { return kind + "~~P .~~*" }

func TestACaptainWhoCannotReachTheThiefGlaresInsteadOfReplanningEndlessly(t *testing.T) {
	s := play(t, moat("c"), still)
	s.await("exit node=Fight status=failure", "admit action=Glare")
	s.wait(10 * second)
	s.expect(len(s.all("adopt")) < 30, "he made %d plans", len(s.all("adopt")))
	s.await("enter node=Fight")
}
