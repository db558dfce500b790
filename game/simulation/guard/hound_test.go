package guard_test

import (
	"testing"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

const kennel = `
	.......h....P.......#.
	....................##
	..........*...........`

func TestAHoundBarksChasesAndLungesAfterAWindUp(t *testing.T) {
	s := play(t, kennel, nil)
	lunge := s.await("state to=Bark", "noise shout", "state to=Chase", "admit action=Lunge")
	from := s.g.Body().Pos
	hit := s.await("hit to=player")
	s.expect(hit.Tick-lunge.Tick >= second*4/10, "the wind-up took %d ticks", hit.Tick-lunge.Tick)
	s.await("state to=Growl")
	s.expect(!s.g.Body().Pos.Within(from, geom.Tile), "it did not leap")
}

func TestAHoundTurnsAtOnceToAFreshLead(t *testing.T) {
	s := play(t, kennel, nil)
	s.vanish()
	s.land(world.Pebble, geom.Centre(11, 0))
	s.await("state to=Track")
	s.land(world.Pebble, geom.Centre(4, 0))
	lead := s.await("fact fact=lead to=4.5,0.5")
	again := s.await("state from=Track to=Track")
	s.expect(again.Tick == lead.Tick, "it turned %d ticks after the noise", again.Tick-lead.Tick)
}

func TestAHoundThatCannotReachWhatItGlimpsedKeepsLookingAtIt(t *testing.T) {
	s := play(t, moat("h"), nil)
	spotted := s.await("state to=Bark")
	s.expect(spotted.Tick < 2*second, "it took %d ticks to notice a lit thief three tiles away", spotted.Tick)
}
