package action_test

import (
	"slices"
	"testing"

	"offguard/ai/action"
)

func TestACommandWaitsUntilTheHostAdmitsItOnce(t *testing.T) {
	w := newWorld(t)
	chase := w.ask(ada, "Chase", mover, mover)
	w.wantPoll(ada, chase, action.Registered, "")
	w.wantOwner(mover, "", 0)
	w.tick(1)
	w.tick(1)
	w.wantPoll(ada, chase, action.Running, "")
	w.wantOwner(mover, "Chase#1", 1)
	if !slices.Equal(w.started, []string{"Chase#1"}) || w.Settled(ada) {
		t.Errorf("started %v", w.started)
	}
}

func TestACommandBuiltOnAnOldGenerationIsRejectedWithAReason(t *testing.T) {
	w := newWorld(t)
	chase := w.ask(ada, "Chase", mover)
	w.target++
	w.tick(1)
	w.wantPoll(ada, chase, action.Rejected, "the target has changed")
	w.wantTrace("command Chase", "reject Chase")
}

func TestACommandTakesAllItsResourcesOrNone(t *testing.T) {
	w, _, _ := chasing(t)
	climb := w.ask(ada, "Climb", hands, mover)
	w.tick(1)
	w.wantPoll(ada, climb, action.Rejected, "mover is owned by Chase#1, which is running")
	w.wantOwner(hands, "", 0)
}

func TestOnlyOneOfTwoAgentsGetsASharedResource(t *testing.T) {
	w := newWorld(t)
	first, second := w.ask(ada, "Hide", cover), w.ask(bo, "Hide", cover)
	w.tick(1)
	w.wantPoll(ada, first, action.Running, "")
	w.wantPoll(bo, second, action.Rejected, "cover is owned by Hide#1, which is running")
}

func TestACommandQueuesHoldingNothingUntilTheCancelIsComplete(t *testing.T) {
	w, chase, instance := chasing(t)
	w.Cancel(ada, chase, w.now)
	climb := w.ask(ada, "Climb", hands, mover)
	w.tick(1)
	w.tick(1)
	w.wantPoll(ada, climb, action.Queued, "")
	w.wantTrace("cancel Chase", "command Climb", "queue Climb")
	w.Stopped(ada, instance)
	w.tick(1)
	w.wantTrace("release mover Chase#1", "cancelled Chase", "admit Climb", "acquire hands Climb#2", "acquire mover Climb#2")
	w.wantOwner(mover, "Climb#2", 2)
}

func TestAQueuedCommandIsCheckedAgainBeforeItIsAdmitted(t *testing.T) {
	w, chase, instance := chasing(t)
	w.Cancel(ada, chase, w.now)
	flank := w.ask(ada, "Flank", mover)
	w.tick(1)
	w.target++
	w.Stopped(ada, instance)
	w.tick(1)
	w.wantPoll(ada, flank, action.Rejected, "the target has changed")
}

func TestAnAbortBeforeAdmissionWithdrawsTheCommand(t *testing.T) {
	w := newWorld(t)
	w.Cancel(ada, w.ask(ada, "Chase", mover), w.now)
	w.tick(1)
	w.wantTrace("command Chase", "withdraw Chase")
	w.wantEmpty(ada)
}

func TestCancellingAgainChangesNothingAndDoesNotDelayTheFault(t *testing.T) {
	w, chase, _ := chasing(t)
	w.Cancel(ada, chase, w.now)
	w.tick(timeout - 1)
	w.Cancel(ada, chase, w.now)
	w.wantTrace("cancel Chase")
	w.tick(1)
	w.wantTrace("fault Chase")
}

func TestAStuckCancelKeepsItsResourcesUntilTheAcknowledgementComes(t *testing.T) {
	w, chase, instance := chasing(t)
	w.Cancel(ada, chase, w.now)
	flee := w.ask(ada, "Flee", mover)
	w.tick(1)
	parry := w.ask(ada, "Parry", hands)
	w.tick(timeout)
	w.wantPoll(ada, chase, action.Faulted, "the cancel timed out")
	w.wantPoll(ada, flee, action.Rejected, "mover is owned by Chase#1, which is faulted")
	w.wantPoll(ada, parry, action.Running, "")

	w.Stopped(ada, instance)
	w.ask(ada, "Flee", mover)
	w.tick(1)
	w.wantOwner(mover, "Flee#3", 2)
}

func TestTheAuditFindsTwoOwners(t *testing.T) {
	w, _, _ := chasing(t)
	w.ask(bo, "Shove", mover)
	w.Entries[bo][0].Phase, w.Entries[bo][0].Instance = action.Running, 2
	if got := slices.Collect(w.Audit()); !slices.Equal(got, []string{"Shove#2 uses mover, whose owner is instance 1"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheAuditFindsALeak(t *testing.T) {
	w, _, _ := chasing(t)
	w.Entries[ada] = nil
	if got := slices.Collect(w.Audit()); !slices.Equal(got, []string{"mover is still owned by instance 1, which has ended"}) {
		t.Errorf("got %q", got)
	}
}
