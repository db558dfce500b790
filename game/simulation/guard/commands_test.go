package guard_test

import (
	"strings"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func TestAnOrderForAManWhoDoesNotExistIsNamed(t *testing.T) {
	s := play(t, "s.s....#P", trees{"patrol": `<Sequence><Waypoint place="{there}"/>
		<Order to="{there}" man="2" errand="sweep"/><Order to="{there}" man="9" errand="sweep"/></Sequence>`})
	found := s.OrdersForNobody()
	s.expect(len(found) == 1 && strings.Contains(found[0].Error(), "patrol.xml") && strings.Contains(found[0].Error(), "no guard 9"), "got %v", found)
	s.await("reject action=Order guard 9")
}

func TestACommandThatIsRejectedOverAndOverIsThrashing(t *testing.T) {
	s := play(t, "a......#P", trees{"patrol": `<Parry msec="100"/>`})
	s.await("thrash action=Parry he has no sword")
}

func TestACooldownOutlastsAChangeOfModeAndASave(t *testing.T) {
	s := play(t, "s......#P", trees{
		"patrol": `<Sequence><ForceSuccess><Cooldown msec="600000"><Say line="ONCE"/></Cooldown></ForceSuccess><Sleep msec="500"/></Sequence>`,
	})
	s.await("say reason=ONCE")
	s.land(world.Pebble, geom.Centre(3, 0))
	s.await("mode to=calm/investigate", "adopt")
	s.Sim = s.reload().Sim
	s.checker = sim.NewChecker(s.Sim)
	s.await("mode to=calm/patrol", "enter node=Sleep")
	s.expect(len(s.all("say reason=ONCE")) == 1, "he said it again")
}

func TestABlowLandsOnceHoweverTheWindUpIsTunedDuringTheSwing(t *testing.T) {
	for _, tuned := range []struct {
		after int
		msec  string
	}{{20, "50"}, {30, "600"}} {
		s := play(t, "*s..P....", still)
		began := s.await("admit action=Swing")
		s.wait(tuned.after)
		must(t, s.Step(world.Input{}, sim.Meddle{Kind: sim.Tune, Name: "wind-up", Value: tuned.msec}))
		s.keep(s.Events())
		s.await("done action=Swing")
		blows := s.since(began, "effect reason=strike")
		s.expect(len(blows) == 1 && blows[0].Tick == began.Tick+27, "tuned to %s ms, the blows were %v", tuned.msec, blows)
	}
}
