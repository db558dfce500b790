package action_test

import (
	"slices"
	"testing"

	"offguard/ai/action"
	"offguard/ai/trace"
)

const unknown = "the command is not in the ledger"

func TestAResultReleasesAndLeavesAReceiptThatIsReadOnce(t *testing.T) {
	w, chase, instance := chasing(t)
	w.Finish(ada, instance, "the door is barred")
	w.wantTrace("release mover Chase#1", "done Chase failure")
	if !w.Settled(ada) {
		t.Error("a receipt kept the agent from settling")
	}
	w.wantPoll(ada, chase, action.Failed, "the door is barred")
	w.wantPoll(ada, chase, action.Failed, unknown)
}

func TestALateSuccessSettlesOnlyTheOldInstance(t *testing.T) {
	for _, wait := range []int64{1, timeout} {
		w, chase, instance := chasing(t)
		w.Cancel(ada, chase, w.now)
		w.tick(wait)
		again := w.ask(ada, "Chase", mover)
		w.log.Events = nil
		w.Finish(ada, instance, "")
		w.wantTrace("stale Chase", "release mover Chase#1", "cancelled Chase")
		w.wantPoll(ada, chase, action.Failed, unknown)
		w.wantPoll(ada, again, action.Registered, "")
	}
}

func TestReportsForAnInstanceThatIsGoneCannotTouchItsNamesake(t *testing.T) {
	w, _, old := chasing(t)
	w.Finish(ada, old, "")
	again := w.ask(ada, "Chase", mover)
	w.tick(1)
	w.log.Events = nil
	w.Finish(ada, old, "")
	w.Stopped(ada, old)
	w.Invalidate(ada, old, w.now, "too late")
	w.wantTrace("stale", "stale")
	w.wantPoll(ada, again, action.Running, "")
	w.wantOwner(mover, "Chase#2", 2)
}

func TestAStopThatNobodyAskedForIsStale(t *testing.T) {
	w, _, instance := chasing(t)
	w.Stopped(ada, instance)
	w.wantTrace("stale")
	w.wantOwner(mover, "Chase#1", 1)
}

func TestAReleaseComparesTheOwner(t *testing.T) {
	w, _, instance := chasing(t)
	w.Slots[mover-1].Owner = 99
	w.Finish(ada, instance, "")
	if w.Slot(mover).Owner != 99 {
		t.Error("old cleanup emptied a new owner's slot")
	}
}

func TestInvalidationIsACancelThatEndsInAFailedReceipt(t *testing.T) {
	w, chase, instance := chasing(t)
	w.Invalidate(ada, instance, w.now, "the target is gone")
	w.Invalidate(ada, instance, w.now, "again")
	w.wantPoll(ada, chase, action.Cancelling, "the target is gone")
	if e := w.log.Events[0]; e.Reason != "the target is gone" {
		t.Errorf("traced %+v", e)
	}
	w.wantTrace("cancel Chase")
	w.Stopped(ada, instance)
	w.wantTrace("release mover Chase#1", "cancelled Chase")
	w.wantPoll(ada, chase, action.Failed, "the target is gone")
}

func TestAnInvalidationKeepsItsReasonThroughAFaultAndALateSuccess(t *testing.T) {
	w, chase, instance := chasing(t)
	w.Invalidate(ada, instance, w.now, "the target is gone")
	w.tick(timeout)
	w.wantPoll(ada, chase, action.Faulted, "the cancel timed out")
	w.Finish(ada, instance, "")
	w.wantPoll(ada, chase, action.Failed, "the target is gone")
}

func TestNoReceiptIsLeftIfTheLeafAlsoCancels(t *testing.T) {
	for cancelAt := range 3 {
		w, chase, instance := chasing(t)
		steps := []func(){func() { w.Invalidate(ada, instance, w.now, "lost") }, func() { w.Stopped(ada, instance) }}
		for _, step := range slices.Insert(steps, cancelAt, func() { w.Cancel(ada, chase, w.now) }) {
			step()
		}
		w.wantTrace("cancel Chase", "release mover Chase#1", "cancelled Chase")
		w.wantEmpty(ada)
	}
}

func TestAHandoffPassesEveryResourceWithNoMomentUnowned(t *testing.T) {
	w := newWorld(t)
	board := w.ask(ada, "Board", mover, cover)
	w.tick(1)
	shove := w.ask(bo, "Shove", mover)
	w.log.Events = nil
	hold, instance := w.Handoff(ada, w.Slot(mover).Owner, w.now, "Hold", 7)
	w.wantTrace("done Board success", "admit Hold", "handoff mover Board#1 Hold#2", "handoff cover Board#1 Hold#2")
	if entries := w.Entries[ada]; entries[0].Command != board || entries[1].Instance != instance || entries[1].Order != 7 {
		t.Errorf("the entries are %+v", entries)
	}
	w.tick(1)
	w.wantOwner(mover, "Hold#2", 2)
	w.wantPoll(ada, board, action.Succeeded, "")
	w.wantPoll(ada, hold, action.Running, "")
	w.wantPoll(bo, shove, action.Rejected, "mover is owned by Hold#2, which is running")
}

func TestAHoldEndsLikeAnyOtherInstance(t *testing.T) {
	w, _, move := chasing(t)
	hold, instance := w.Handoff(ada, move, w.now, "Hold", 0)
	w.log.Events = nil
	w.Cancel(ada, hold, w.now)
	w.Stopped(ada, instance)
	w.wantTrace("cancel Hold", "release mover Hold#2", "cancelled Hold")
}

func TestALateHandoffIsALateResult(t *testing.T) {
	w, chase, old := chasing(t)
	w.Cancel(ada, chase, w.now)
	for range 2 {
		if command, instance := w.Handoff(ada, old, w.now, "Hold", 0); command != 0 || instance != 0 {
			t.Errorf("handed over to %d, %d", command, instance)
		}
	}
	w.wantTrace("cancel Chase", "stale Chase", "release mover Chase#1", "cancelled Chase", "stale")
}

func TestAHostThatIteratesBackwardsMeetsEachEntryOnceWhileHandingOff(t *testing.T) {
	w, _, _ := chasing(t)
	wave := w.ask(ada, "Wave", hands)
	w.ask(ada, "Hide", cover)
	w.tick(1)
	w.Cancel(ada, wave, w.now)
	var met []string
	for i := len(w.Entries[ada]) - 1; i >= 0; i-- {
		met = append(met, w.Entries[ada][i].Action)
		w.Handoff(ada, w.Entries[ada][i].Instance, w.now, "Hold", 0)
	}
	if !slices.Equal(met, []string{"Hide", "Wave", "Chase"}) {
		t.Errorf("met %v", met)
	}
}

func TestDismissingAnAgentEndsEverythingAndItsIDCanBeUsedAgain(t *testing.T) {
	w, chase, old := chasing(t)
	w.ask(ada, "Wave", hands)
	w.ask(ada, "Rejected", mover)
	w.ask(bo, "Hide", cover)
	w.tick(1)
	w.Cancel(ada, chase, w.now)
	w.ask(ada, "Flee", mover)
	w.log.Events = nil
	w.log.Add(trace.Kind("destroyed"))
	w.Dismiss(ada)
	for _, e := range w.log.Events[1:] {
		if e.Cause != w.log.Events[0].ID {
			t.Errorf("%+v does not name the destruction as its cause", e)
		}
	}
	w.wantTrace("destroyed", "release mover Chase#1", "cancelled Chase", "release hands Wave#2", "cancelled Wave", "withdraw Flee")
	w.wantEmpty(ada)
	w.wantOwner(cover, "Hide#3", 1)

	w.ask(ada, "Chase", mover)
	w.tick(1)
	w.Finish(ada, old, "")
	w.wantOwner(mover, "Chase#4", 2)
}
