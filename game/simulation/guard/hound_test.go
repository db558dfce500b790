package guard_test

import (
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

const kennel = `
	.......h....P.......#.
	....................##
	..........*...........`

func TestAHoundFollowsAScentRoundCorners(t *testing.T) {
	s := play(t, `
		HP.......
		########.
		.........`, nil)
	s.g.DelayAdmissions(12 * second) // a head start
	for _, leg := range []struct {
		way   geom.Vec
		ticks int
	}{{geom.Vec{X: 1}, 250}, {geom.Vec{Y: 1}, 80}, {geom.Vec{X: -1}, 250}} {
		for range leg.ticks {
			s.step(world.Input{Move: leg.way, Sneak: true})
		}
	}
	s.await("fact fact=lead source=scent", "state to=Track", "fact fact=tracking to=true")
	s.never(trace.Event{}, "noise reason=footsteps")
}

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

func TestAHurtHoundFleesAndLicksItsWounds(t *testing.T) {
	s := play(t, kennel, nil)
	s.await("state to=Chase")
	s.g.Body().Health = 2
	s.stab(s.g)
	s.vanish()
	s.await("state to=Flee", "state to=Lick", "fact fact=wounded to=false", "mode to=calm/patrol")
}

func TestAHoundThatCannotReachWhatItGlimpsedKeepsLookingAtIt(t *testing.T) {
	s := play(t, moat("h"), nil)
	spotted := s.await("state to=Bark")
	s.expect(spotted.Tick < 2*second, "it took %d ticks to notice a lit thief three tiles away", spotted.Tick)
}
