package guard_test

import (
	"fmt"
	"testing"

	"offguard/ai/action"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

func TestALeafWaitsForALateAdmissionWithoutEnteringAgain(t *testing.T) {
	s := walkingEast(t)
	s.g.DelayAdmissions(30)
	command, admit := s.await("command action=Walk"), s.await("admit action=Walk")
	s.expect(admit.Tick == 30 && admit.Command == command.Command, "%s answers %s", describe(admit), describe(command))
	s.expect(len(s.all("enter node=Walk")) == 1 && len(s.all("command")) == 1, "it asked again")
}

func TestAnAbortBeforeAdmissionWithdrawsTheCommand(t *testing.T) {
	s := walkingEast(t)
	s.g.DelayAdmissions(30)
	command := s.await("command action=Walk")
	s.land(world.Pebble, geom.Centre(2, 2))
	s.await("withdraw action=Walk", "admit action=Listen")
	s.never(command, "admit action=Walk")
}

func TestAdmissionChecksTheVersionOfTheDoors(t *testing.T) {
	s := walkingEast(t)
	s.g.DelayAdmissions(30)
	s.await("command action=Walk")
	s.World.Doors.Set(0, world.Barred)
	s.await("reject action=Walk door", "admit action=Walk")
}

func TestAdmissionChecksTheGenerationOfTheTarget(t *testing.T) {
	s := play(t, yard, trees{"patrol": still["patrol"], "engage": `<Pursue/>`})
	s.g.DelayAdmissions(second)
	s.await("command action=Pursue")
	s.g.Facts().Tracking.Version += 2 // lost and found again before the host looked
	s.await("reject action=Pursue target")
}

func TestAdmissionChecksTheGenerationOfACover(t *testing.T) {
	s := play(t, covered, still)
	s.Guards[1].DelayAdmissions(2 * second)
	s.await("guard1 acquire resource=cover1")
	s.g.Body().Health = 0
	s.await("guard1 release resource=cover1", "guard2 reject action=Reserve since")
}

func TestACommandTakesAllItsResourcesOrNone(t *testing.T) {
	s := play(t, yard, trees{"patrol": `<Parallel><Parry msec="500"/><ForceSuccess><LookAround msec="500"/></ForceSuccess></Parallel>`})
	s.await("admit action=Parry", "reject action=LookAround reason=guard1/animation running")
	s.expect(s.g.Owner(guard.Mover) == nil && s.Agents().Ledger.Slot(s.g.Resource("mover")).Generation == 0, "the rejected command took the mover")
}

func TestPursuitFollowsAMovingTargetAsOneInstance(t *testing.T) {
	s := play(t, yard, still)
	chase := s.await("admit action=Chase")
	for range second {
		s.step(world.Input{Move: geom.Vec{X: 1}})
	}
	s.expect(uint64(s.g.Owner(guard.Mover).Instance) == chase.Instance && s.g.Motion.Goal.X > 14*geom.Tile, "he is making for %v", s.g.Motion.Goal)
}

func TestANewGenerationOfTheTargetCancelsAPursuit(t *testing.T) {
	s := play(t, yard, still)
	s.await("admit action=Chase")
	s.g.Facts().Tracking.Version += 2
	s.await("cancel action=Chase target", "cancelled action=Chase", "exit node=Chase status=failure")
}

func TestARunningGuardTakesTicksToHaltAndTheNextCommandQueues(t *testing.T) {
	s := play(t, yard, still)
	cancel := s.await("admit action=Chase", "cancel action=Chase")
	s.await("queue action=Approach")
	s.expect(!s.g.Body().Velocity.IsZero() && s.g.Doing(guard.TaskPursue) == nil, "he stopped dead, or the approach is shown as running")
	halted := s.await("release resource=guard1/mover action=Chase", "cancelled action=Chase")
	s.expect(halted.Tick-cancel.Tick >= 4 && s.g.Body().Velocity.IsZero(), "he halted in %d ticks", halted.Tick-cancel.Tick)
	s.await("admit action=Approach")
	s.expect(len(s.all("cancel action=Chase")) == 1, "it was cancelled twice")
}

func TestAResultForAnOldInstanceLeavesTheNewOwnerAlone(t *testing.T) {
	s := play(t, yard, still)
	chase := s.await("admit action=Chase")
	approach := s.await("admit action=Approach")
	s.g.DeliverLate(action.InstanceID(chase.Instance), "", s.World.Tick+1)
	s.await(fmt.Sprint("stale instance=", chase.Instance))
	s.expect(uint64(s.g.Doing(guard.TaskPursue).Instance) == approach.Instance, "the approach has ended")
}

func TestAStuckCancelKeepsTheMoverWhileHeShoutsAndParriesAndThenHeRecovers(t *testing.T) {
	s := play(t, yard, still)
	s.await("admit action=Chase")
	s.jam(4 * second)
	cancel, fault := s.await("cancel action=Chase"), s.await("fault action=Chase")
	s.expect(fault.Tick == cancel.Tick+second, "it faulted after %d ticks", fault.Tick-cancel.Tick)
	s.await("admit action=Shout", "admit action=Parry")
	s.expect(s.g.Owner(guard.Mover).Phase == action.Faulted, "the mover was let go")
	s.never(cancel, "acquire resource=guard1/mover")
	s.await("cancelled action=Chase", "admit action=Swing", "hit to=player")
}

func TestAFallenGuardReleasesEverything(t *testing.T) {
	s := play(t, yard, still)
	swing := s.await("admit action=Swing")
	s.g.Body().Health = 1
	s.stab(s.g)
	s.wait(second)
	s.never(swing, "effect")
	s.expect(len(s.all("acquire")) == len(s.all("release")) && len(s.g.Commands()) == 0, "he still has %v", s.g.Commands())
}

func TestAPathInFlightWhenADoorIsBarredIsStale(t *testing.T) {
	s := walking(twoWays, geom.Centre(9, 1))(t)
	s.until("he asked for a path", s.g.Motion.Query.Pending)
	s.World.Doors.Set(0, world.Barred)
	s.await("stale action=path", "done action=Walk status=success")
	s.never(trace.Event{}, "cancel")
}
