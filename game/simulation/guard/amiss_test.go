package guard_test

import (
	"strings"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

func TestAGuardRelightsALampThatTheThiefPutOut(t *testing.T) {
	level := draw("........s..#. P*.........##")
	level.Lamps[0].Radius, level.Guards[0].Route = 3*geom.Tile, []geom.Vec{geom.Centre(10, 0), geom.Centre(6, 0)}
	s := playLevel(t, level, nil)
	s.use(world.Douse)
	s.vanish()
	s.await("fact fact=dark_lamp to=1.5,1.5", "say", "admit action=Relight", "kindle", "admit action=Walk")
	s.expect(!s.World.Lamps.All[0].Out && len(s.all("admit action=Relight")) == 1, "the lamp is %+v", s.World.Lamps.All[0])
}

func TestALampOutOfReachDoesNotKeepHimFromHisRound(t *testing.T) {
	s := play(t, "s~~~~*P", nil)
	s.World.Invisible = true
	s.use(world.Douse)
	s.wait(14 * second)
	s.expect(len(s.all("enter node=TendLamp")) == 1 && s.World.Lamps.All[0].Out, "he tried %d times", len(s.all("enter node=TendLamp")))
}

func TestAThiefCanCreepUpLiftAKeyAndKnockAGuardOutUnheard(t *testing.T) {
	level := draw("P..s.. .....s")
	level.Guards[0].Key = levels.Iron
	s := playLevel(t, level, still)
	s.hold(second*11/10, world.Input{Move: east, Sneak: true})
	s.use(world.LiftKey)
	s.use(world.TakeDown)
	s.wait(3 * second)
	s.expect(s.World.Thief.Keys.Has(levels.Iron) && s.g.Body().KnockedOut && len(s.g.Commands()) == 0, "he is %+v", s.g.Body())
	s.expect(s.Alert() == 0 && s.World.Rating().Unseen, "someone noticed")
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

func TestAStowedBodyIsNotFound(t *testing.T) {
	s := felled(t, "s")
	s.hold(10, world.Input{Move: east, Sneak: true})
	s.use(world.Drag)
	s.hold(second/2, world.Input{Move: west})
	s.use(world.Stow)
	s.vanish()
	s.await("guard2 done action=Walk status=success")
	s.never(trace.Event{}, "fact fact=body")
}

func TestADeadManAlarmsThemOnce(t *testing.T) {
	s := felled(t, "s")
	s.g.Body().KnockedOut = false
	s.vanish()
	calm := s.await("effect reason=tend", "mode to=calm/patrol")
	s.wait(45 * second)
	s.never(calm, "mode to=combat/search")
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

func TestAPatrolWalksPastAThiefWhoHidUnseen(t *testing.T) {
	level := draw("s.........P.. ......*...U..")
	level.Guards[0].Route = []geom.Vec{geom.Centre(12, 0)}
	s := playLevel(t, level, nil)
	s.use(world.Hide)
	s.await("done action=Walk status=success")
	s.never(trace.Event{}, "fact fact=visible")
}

func TestHeStaysWaryAfterAnAlarmNoticesFasterAndCalmsInTheEnd(t *testing.T) {
	s := play(t, strings.ReplaceAll(yard, "*", "."), still)
	fresh := s.await("fact fact=tracking to=true").Tick
	s.vanish()
	s.await("mode to=calm/patrol")
	s.g.Body().Pos, s.g.Body().Facing = s.level.Guards[0].Pos, geom.East
	s.put(12, 2)
	s.wait(int(fresh) * 3 / 4)
	s.expect(s.g.Facts().Wary.Value && s.g.Facts().Tracking.Value, "his suspicion is only %d", s.g.Senses.Suspicion)
	s.vanish()
	calm := s.await("mode to=calm/patrol")
	s.wait(80 * second)
	s.never(calm, "fact fact=wary")
	s.await("fact fact=wary to=false")
}

func TestAWallKeepsFootstepsFromAGuardButADoorwayDoesNot(t *testing.T) {
	for picture, heard := range map[string]bool{"P..#s ...#.": false, "P..#s .....": true} {
		s := play(t, picture, still)
		s.hold(second/2, world.Input{Move: east, Sprint: true})
		s.expect(s.g.Facts().Lead.Value.Known == heard, "in %q his lead is %v", picture, s.g.Facts().Lead.Value)
	}
}

func TestNobodyNoticesAnInvisibleThief(t *testing.T) {
	s := play(t, "h.s...P ....*..", still)
	s.World.Invisible = true
	s.hold(2*second, world.Input{Move: west, Sprint: true})
	s.never(trace.Event{}, "fact fact=lead")
	s.never(trace.Event{}, "fact fact=visible")
}

func TestHarderGuardsNoticeSooner(t *testing.T) {
	last := int64(0)
	for _, difficulty := range []world.Difficulty{world.Hard, world.Normal, world.Easy} {
		s := play(t, strings.ReplaceAll(yard, "*", "."), still)
		s.World.Difficulty = difficulty
		took := s.await("fact fact=tracking to=true").Tick
		s.expect(took > last && s.g.Senses.Suspicion == guard.Certain, "on %s it took %d ticks", difficulty, took)
		last = took
	}
}
