package guard_test

import (
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func TestALampOutOfReachDoesNotKeepHimFromHisRound(t *testing.T) {
	s := play(t, "s~~~~*P", nil)
	s.World.Invisible = true
	s.use(world.Douse)
	s.wait(14 * second)
	s.expect(len(s.all("enter node=TendLamp")) == 1 && s.World.Lamps.All[0].Out, "he tried %d times", len(s.all("enter node=TendLamp")))
}

func TestAGuardWhoHasSpottedTheThiefCannotBeTakenFromBehind(t *testing.T) {
	s := play(t, yard, still)
	s.await("mode to=combat/engage")
	s.thief().Pos = s.g.Body().Pos.Sub(s.g.Body().Facing.Vec(geom.Tile))
	s.use(world.NoAct)
	s.expect(!s.World.Rating().Unseen, "the rating does not know that he was spotted")
}

// felled has a knocked-out sentry, and a guard of some kind who is about to come round the corner.
func felled(t *testing.T, kind string) *stage {
	t.Helper()
	level := draw(strings.ReplaceAll(`
		UPs...*.....#.
		#########...##
		?...........##`, "?", kind))
	level.Guards[1].Route = []geom.Vec{geom.Centre(3, 0), geom.Centre(0, 2)}
	s := playLevel(t, level, nil)
	s.use(world.TakeDown)
	s.wait(world.TakedownTime)
	return s
}

func TestWhoeverFindsABodyRaisesTheAlarmAndAManWakesHim(t *testing.T) {
	for kind, then := range map[string][]string{
		"s": {"guard2 effect reason=shout", "wake", "guard1 mode to=calm/patrol"},
		"a": {"guard2 effect reason=shout", "wake"},
		"c": {"wake", "guard2 effect reason=shout", "guard1 mode to=combat/search"},
		"h": {"guard2 effect reason=shout", "guard2 mode to=calm/patrol"},
	} {
		t.Run(kind, func(t *testing.T) {
			s := felled(t, kind)
			s.vanish()
			s.await("guard2 fact fact=body", "guard2 choose to=combat/search body:")
			what, _ := s.Guards[1].Noticed()
			s.expect(what == "saw a body", "the player is told that he %s", what)
			s.await(then...)
			s.expect(s.g.Body().Alive() == (kind != "h"), "the sentry's health is %d", s.g.Body().Health)
		})
	}
}

func TestAnyGuardWhoSawTheThiefHideTurnsHimOut(t *testing.T) {
	for _, kind := range []string{"s", "a", "c", "h"} {
		t.Run(kind, func(t *testing.T) {
			s := play(t, kind+".....PU ....*...", still)
			s.await("mode to=combat/engage")
			s.use(world.Hide)
			s.await("fact fact=hideout", "mode to=combat/search", "rummage", "fact fact=tracking to=true")
			s.expect(s.thief().Hideout == 0 && s.g.Senses.Spotting.Hiding, "the thief is still hidden")
		})
	}
}

func TestNobodyNoticesAnInvisibleThief(t *testing.T) {
	s := play(t, "h.s...P ....*..", still)
	s.World.Invisible = true
	s.hold(2*second, world.Input{Move: west, Sprint: true})
	s.never(trace.Event{}, "fact fact=lead")
	s.never(trace.Event{}, "fact fact=visible")
}
