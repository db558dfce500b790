package guard_test

import (
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/bot"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// yard is a hall with a sealed cell, at 21,0, to which the thief can vanish.
const yard = `
	...#................#.
	.o.#................##
	.......s....P.........
	......................
	..........*...........`

func (s *stage) vanish() { s.put(s.level.Width-1, 0) }

func TestAFactsVersionAdvancesOnlyWhenItsValueChanges(t *testing.T) {
	s := play(t, yard, still)
	s.await("fact fact=tracking to=true")
	fact := &s.g.Facts().LastKnown
	first := *fact
	s.wait(5)
	s.expect(fact.Version == first.Version && fact.Updated == first.Updated+5 && fact.Source == "sight", "%+v became %+v", first, *fact)
	s.put(12, 3)
	s.wait(1)
	s.expect(fact.Version == first.Version+1 && fact.Value.Pos == geom.Centre(12, 3), "%+v became %+v", first, *fact)
}

func TestFactsAreReadOnlyDuringARound(t *testing.T) {
	s := play(t, yard, trees{"patrol": `<TestForge/>`})
	s.wait(2)
	s.expect(s.try(world.Input{}) != nil && !s.g.Facts().Tracking.Value, "a leaf wrote a fact")
}

func TestAWorkingKeyIsVisibleInTheRoundThatWritesIt(t *testing.T) {
	level := draw(yard)
	level.Guards[0].Route = []geom.Vec{geom.Centre(5, 4)}
	s := playLevel(t, level, nil)
	adopted, walk := s.await("adopt"), s.await("admit action=Walk")
	s.expect(walk.Snapshot == adopted.Snapshot && s.g.Owner(guard.Mover).Order.Place == geom.Centre(5, 4), "he did not set out for the waypoint at once")
}

func TestANoiseWaitsForTheNextRoundButABlowAbortsAtOnce(t *testing.T) {
	s := play(t, yard, still)
	s.vanish()
	s.wait(5)
	s.land(world.Pebble, geom.Centre(9, 2))
	noise, lead := s.await("noise"), s.await("fact fact=lead pebble")
	s.expect(lead.Tick == noise.Tick+1, "a noise on tick %d was heard on %d", noise.Tick, lead.Tick)
	s.await("admit action=Listen")
	s.stab(s.g)
	hit, abort := s.await("hit to=guard1"), s.await("abort node=Listen")
	s.expect(abort.Tick == hit.Tick, "a blow on tick %d aborted on %d", hit.Tick, abort.Tick)
}

func TestWhatHeRemembersOutlastsWhatHeSeesAndThenExpires(t *testing.T) {
	s := play(t, yard, still)
	s.await("mode to=combat/engage")
	seen := s.World.Tick
	s.vanish()
	s.wait(3 * second)
	facts := s.g.Facts()
	s.expect(!facts.Visible.Value && facts.LastKnown.Value == guard.Place{Known: true, Pos: geom.Centre(12, 2)}, "he believes %v", facts.LastKnown.Value)
	forgot := s.await("fact fact=last_known to=unknown source=timer")
	s.expect(forgot.Tick == seen+60*second, "he forgot after %d ticks", forgot.Tick-seen)
}

func TestALesserDesireDoesNotBreakACommitment(t *testing.T) {
	s := play(t, yard, still)
	chase := s.await("admit action=Chase")
	s.land(world.Pebble, geom.Centre(5, 2))
	s.wait(10)
	s.never(chase, "cancel")
	s.never(chase, "choose")
}

func TestAPlannedEffectBecomesAFactOnlyWhenTheActionHasIt(t *testing.T) {
	s := play(t, butts, still)
	s.await("admit action=Reload")
	s.wait(second - 5)
	s.expect(!s.g.Facts().Loaded.Value, "he believes in a reload that has not finished")
	s.land(world.Flash, s.g.Body().Pos.Add(geom.Vec{X: geom.Tile}))
	s.await("cancelled action=Reload")
	s.wait(second)
	s.expect(!s.g.Facts().Loaded.Value && s.g.Facts().Bolts.Value == 2, "an interrupted reload had its effect")
	effect, fact := s.await("effect reason=reload"), s.await("fact fact=loaded to=true")
	s.expect(fact.Cause == effect.ID, "the fact does not follow from the effect")
}

func TestAShoutKeepsItsSourceAndAgeReachesOnlyThoseInEarshotAndExpires(t *testing.T) {
	s := play(t, `
		S...........S.s....P...#.
		.................*.....##`, still)
	far, near := s.Guards[0], s.Guards[1]
	s.Guards[2].DelayAdmissions(80)
	s.await("guard3 command action=Shout")
	seen := s.World.Tick
	s.vanish()
	shout := s.await("guard3 effect reason=shout")
	s.await("guard2 fact fact=last_known")
	heard := near.Facts().LastKnown
	s.expect(shout.Tick > seen+20 && heard.Updated == seen && heard.Source == "guard3's shout" && heard.Value.Pos == geom.Centre(19, 0),
		"of a sighting on tick %d he has %+v", seen, heard)
	s.expect(!near.Facts().Tracking.Value && !far.Facts().LastKnown.Value.Known, "the shout told too much")
	s.await("guard2 mode to=combat/search")
	forgot := s.await("guard2 fact fact=last_known to=unknown")
	s.expect(forgot.Tick == seen+60*second, "it expired %d ticks after the sighting", forgot.Tick-seen)
}

func TestNobodyKnowsWhereTheThiefIsWithoutACause(t *testing.T) {
	for _, name := range []string{"courtyard", "ferry"} {
		level, err := levels.Open(name)
		must(t, err)
		level, err = sim.Fill(level, 16, 1)
		must(t, err)
		s, player := playWith(t, level, sim.Options{Seed: 1, Trace: true, Chaos: name == "ferry"}), bot.New(1)
		for range 6000 {
			s.step(player.Input(s.Sim))
		}
		beliefs := 0
		for _, e := range s.events {
			if e.Kind != trace.Fact || e.To == "unknown" || e.Fact != "last_known" && e.Fact != "lead" && e.Fact != "glimpse" {
				continue
			}
			// Only his own facts may stand between a belief and what he saw, heard or felt.
			cause := e
			for cause.Kind == trace.Fact && cause.Agent == e.Agent && cause.Cause != 0 {
				cause = s.events[cause.Cause-1]
			}
			sensed := cause.Kind == trace.Perceive && cause.Agent == e.Agent ||
				cause.Kind == world.EventNoise || cause.Kind == world.EventHit && cause.To == e.Agent
			s.expect(sensed, "on tick %d, %s follows from %s", e.Tick, describe(e), describe(cause))
			beliefs++
		}
		s.expect(beliefs > 200, "%s had only %d beliefs to follow", name, beliefs)
	}
}
