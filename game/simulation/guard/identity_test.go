package guard_test

import (
	"fmt"
	"testing"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// The hold and its generation are tested with the ferry.

func TestTheNPCInstanceChangesOnlyWhenHeIsRebuilt(t *testing.T) {
	s := play(t, yard, still)
	chase := s.await("admit action=Chase")
	s.g.Recover()
	s.expect(s.g.Identity.Instance == 1 && s.reload().g.Identity.Instance == 1, "he is instance %d", s.g.Identity.Instance)
	s.g.DeliverLate(s.g.Owner(guard.Mover).Instance, "", s.World.Tick+10)
	must(t, s.g.Rebuild())
	s.expect(s.g.Identity.Instance == 2 && !s.g.Facts().LastKnown.Value.Known, "instance %d believes %v", s.g.Identity.Instance, s.g.Facts().LastKnown.Value)
	s.await("release action=Chase", "mode to=calm/patrol", fmt.Sprint("stale instance=", chase.Instance))
}

func TestTheModeInstanceChangesWhenAModeIsEnteredAgain(t *testing.T) {
	s := play(t, yard, still)
	s.vanish()
	s.await("adopt patrol")
	first := s.g.Mind.ModeInstance
	s.land(world.Pebble, geom.Centre(9, 2))
	s.await("mode to=calm/investigate", "mode to=calm/patrol")
	s.expect(s.g.Mind.ModeInstance == first+2, "mode instance %d became %d", first, s.g.Mind.ModeInstance)
}

func TestReplanningKeepsTheModeInstanceAndReplacesThePlanAndTheTree(t *testing.T) {
	s := play(t, butts, still)
	s.await("adopt Loose")
	before := s.g.Mind
	s.await("done action=Loose")
	now := &s.g.Mind
	s.expect(now.Generation == before.Generation && now.TreeInstance == before.TreeInstance, "progress changed an identity")
	s.await("adopt Loose")
	s.expect(now.ModeInstance == before.ModeInstance && now.Generation > before.Generation && now.TreeInstance == before.TreeInstance+1,
		"mode %d, plan %d and tree %d", now.ModeInstance, now.Generation, now.TreeInstance)
}

func TestWithdrawingAPlanChangesItsGenerationButOnlyInstallingChangesTheTree(t *testing.T) {
	s := play(t, yard, still)
	s.await("adopt patrol")
	before := s.g.Mind
	s.await("choose")
	s.expect(s.g.Mind.Generation == before.Generation+1 && s.g.Mind.TreeInstance == before.TreeInstance, "the plan is %d", s.g.Mind.Generation)
	s.await("adopt")
	s.expect(s.g.Mind.TreeInstance == before.TreeInstance+1, "the tree is %d", s.g.Mind.TreeInstance)
}

func TestATreeThatStartsOverIsTheSameTreeWithNewCommands(t *testing.T) {
	s := play(t, yard, trees{"patrol": `<Parry msec="100"/>`})
	s.vanish()
	first, before := s.await("admit"), s.g.Mind
	next := s.await("admit")
	s.expect(next.Command != first.Command && next.Instance != first.Instance, "%s came twice", describe(next))
	s.expect(s.g.Mind.TreeInstance == before.TreeInstance && s.g.Mind.ModeInstance == before.ModeInstance, "the tree or the mode changed")
}

func TestAQueuedCommandKeepsItsIdentityAndHasNoInstanceUntilAdmitted(t *testing.T) {
	s := play(t, yard, still)
	queued, admitted := s.await("queue action=Approach"), s.await("admit action=Approach")
	s.expect(admitted.Tick > queued.Tick && admitted.Command == queued.Command && queued.Instance == 0 && admitted.Instance != 0,
		"%s became %s", describe(queued), describe(admitted))
}

func TestRecoveryAdvancesTheEpochAndKeepsTrackingAnInstance(t *testing.T) {
	s := walkingEast(t)
	walk := s.await("admit action=Walk")
	s.g.Recover()
	done := s.await("done action=Walk status=success")
	s.await("exit node=Walk status=success")
	s.expect(s.g.Mind.Epoch == 2 && done.Instance == walk.Instance, "in epoch %d, %s", s.g.Mind.Epoch, describe(done))
}

func TestAPlanFromAnOlderEpochOrAttemptIsRefusedAndAskedForAgain(t *testing.T) {
	for word, outdate := range map[string]func(*guard.Guard){"epoch": (*guard.Guard).Recover, "attempt": func(g *guard.Guard) { g.Mind.Query.Outdate() }} {
		s := play(t, butts, still)
		asked := s.await("mode to=combat/engage", "query")
		attempt := s.g.Mind.Query.Attempt
		outdate(s.g)
		s.await("stale action=plan "+word, "query")
		s.never(asked, "adopt")
		s.await("adopt Loose")
		s.expect(s.g.Mind.Query.Attempt > attempt, "the retry kept attempt %d", attempt)
	}
}

func TestLoadingKeepsTheEpochAndTheDeliveryTickOfWorkInFlight(t *testing.T) {
	s := play(t, butts, still)
	s.await("mode to=combat/engage", "query")
	loaded := s.reload()
	adopted := s.await("adopt Loose")
	for loaded.World.Tick < adopted.Tick {
		must(t, loaded.Step(world.Input{}))
	}
	s.expect(loaded.g.Mind.Epoch == 1 && loaded.hash() == s.hash(), "the loaded run went another way")
	s.never(trace.Event{}, "stale")
}
