package fsm_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"offguard/ai/fsm"
	"offguard/ai/trace"
)

func TestATransitionChecksItsGuardThenExitsActsAndEnters(t *testing.T) {
	guard := func(r *rig) bool {
		hook("guard")(r, nil)
		return r.open
	}
	r := started(t, config{
		States:      []state{st("a"), st("b")},
		Transitions: []transition{{From: "a", On: "go", To: "b", Guard: guard, Action: hook("act")}},
	})
	before := r.run
	r.fire("other", fsm.Unmatched, "")
	r.fire("go", fsm.Refused, "guard")
	wantEqual(t, r.run, before)
	r.open = true
	r.fire("go", fsm.Moved, "guard; exit a; act; enter b")
	wantEqual(t, r.run, run{Active: true, State: "b", Previous: "a", Moves: 1})
	r.update("update b")
}

func TestATransitionToItselfExitsAndEntersAgain(t *testing.T) {
	started(t, config{States: []state{st("a")}, Transitions: []transition{link("a", "again", "a")}}).
		fire("again", fsm.Moved, "exit a; enter a")
}

func modes() config {
	return config{
		States: []state{st("calm", st("patrol")), st("combat", st("engage"), st("search"), st("retreat"))},
		Transitions: []transition{
			link("calm", "seen", "combat"), link("engage", "lost", "search"), link("combat", "hurt", "retreat"),
			link("combat", "over", "calm"), link("patrol", "heard", "search"),
			{From: "search", On: "hurt", To: "engage", Guard: gate},
		},
	}
}

func TestAParentEntersAndExitsOnceAroundMovesAmongItsChildren(t *testing.T) {
	r := started(t, modes())
	r.fire("seen", fsm.Moved, "exit patrol; exit calm; enter combat; enter engage")
	r.fire("lost", fsm.Moved, "exit engage; enter search")
	r.update("update combat; update search")
	r.fire("hurt", fsm.Moved, "exit search; enter retreat")
	wantEqual(t, r.machine.Path(r.run.State), "combat/retreat")
	for id, want := range map[string]bool{"combat": true, "retreat": true, "engage": false, "nowhere": false} {
		wantEqual(t, r.machine.In(&r.run, id), want)
	}
	r.fire("over", fsm.Moved, "exit retreat; exit combat; enter calm; enter patrol")
}

func TestAChildsTransitionComesBeforeItsParents(t *testing.T) {
	r := started(t, modes())
	r.fire("heard", fsm.Moved, "exit patrol; exit calm; enter combat; enter search")
	r.open = true
	r.fire("hurt", fsm.Moved, "exit search; enter engage")
}

func TestStopExitsEachStateOnceAndStartBeginsAfresh(t *testing.T) {
	r := started(t, modes())
	r.fire("seen", fsm.Moved, "exit patrol; exit calm; enter combat; enter engage")
	wantEqual(t, r.machine.Start(r, &r.run), nil)
	r.did("exit engage; exit combat; enter calm; enter patrol")
	wantEqual(t, r.run, run{Active: true, State: "patrol"})
	r.machine.Stop(r, &r.run)
	r.machine.Stop(r, &r.run)
	r.did("exit patrol; exit calm")
	wantError(t, r.machine.Update(r, &r.run), "machine m: it has not been started")
}

func TestStopExitsTheParentsOfAStateWhoseExitPanics(t *testing.T) {
	r := started(t, modes())
	r.on["exit patrol"] = func() { panic("boom") }
	defer func() {
		wantEqual(t, recover(), any("boom"))
		r.did("exit patrol; exit calm")
	}()
	r.machine.Stop(r, &r.run)
}

func TestAStopFromAHookWaitsForTheStepToComplete(t *testing.T) {
	r := started(t, modes())
	r.on["enter combat"] = func() {
		r.run.Raise("hurt")
		r.machine.Stop(r, &r.run)
	}
	r.fire("seen", fsm.Moved, "exit patrol; exit calm; enter combat; enter engage; exit engage; exit combat")
	wantEqual(t, r.run.Active, false)

	r = started(t, modes())
	r.on["update calm"] = func() { r.machine.Stop(r, &r.run) }
	r.update("update calm; update patrol; exit patrol; exit calm")
}

func TestStartAndUpdateAreRefusedInsideAHook(t *testing.T) {
	r := started(t, modes())
	r.on["update calm"] = func() {
		wantError(t, r.machine.Start(r, &r.run), "from one of its own hooks")
		wantError(t, r.machine.Update(r, &r.run), "from one of its own hooks")
	}
	r.update("update calm; update patrol")
}

func chain() config {
	return config{
		States: []state{st("p", st("a"), st("b"), st("c")), st("out")},
		Transitions: []transition{
			{From: "a", On: "next", To: "b", Action: hook("act")}, link("b", "next", "c"), link("p", "quit", "out"),
		},
	}
}

func TestEventsRaisedDuringATransitionWaitForItToComplete(t *testing.T) {
	for _, during := range []string{"act", "enter b"} {
		r := started(t, chain())
		r.on[during] = func() {
			outcome, _ := r.machine.Fire(r, &r.run, "next")
			wantEqual(t, outcome, fsm.Queued)
		}
		r.fire("next", fsm.Moved, "exit a; act; enter b; exit b; enter c")
	}
}

func TestAnEventLeftOverFromAStateDoesNotMoveItsSuccessor(t *testing.T) {
	r := started(t, chain())
	r.raises("update a", "next", "next")
	r.raises("exit a", "next")
	r.update("update p; update a; exit a; act; enter b")
	r.update("update p; update b")
}

func TestAParentsEventsOutliveMovesAmongItsChildren(t *testing.T) {
	r := started(t, chain())
	r.raises("update p", "next", "quit")
	r.update("update p; update a; exit a; act; enter b; exit b; exit p; enter out")
}

func TestTooManyWaitingEventsAreAnError(t *testing.T) {
	r := started(t, chain())
	r.raises("update a", make([]string, fsm.Capacity+1)...)
	wantError(t, r.machine.Update(r, &r.run), "more than 8 events are waiting in state a")
}

func TestAMailboxIsReadBeforeTheUpdateHooksAndOnlyByTheStateItWasMeantFor(t *testing.T) {
	c := chain()
	c.Inbox = mailbox
	r := started(t, c)
	r.inbox.Post("next")
	r.inbox.Post("next")
	r.update("exit a; act; enter b; update p; update b")
	r.inbox.Post("quit")
	r.fire("next", fsm.Moved, "exit b; enter c")
	r.update("update p; update c")
}

func TestAFullMailboxSaysSo(t *testing.T) {
	var box fsm.Mailbox[int]
	for i := range fsm.Capacity + 1 {
		wantEqual(t, box.Post(i), i < fsm.Capacity)
	}
}

func TestAutomaticTransitionsFollowUpdatesAndMovesWithOrWithoutAMailbox(t *testing.T) {
	for _, inbox := range []func(*rig) *fsm.Mailbox[string]{nil, mailbox} {
		r := started(t, config{
			States:    []state{st("a"), st("b"), st("c")},
			Automatic: []automatic{{From: "a", To: "b", When: gate}, {From: "b", To: "c"}},
			Inbox:     inbox,
		})
		r.update("update a")
		r.open = true
		r.update("update a; exit a; enter b; exit b; enter c")
	}
}

func TestACycleOfTransitionsIsAnErrorThatNamesIt(t *testing.T) {
	for _, noise := range [][]string{nil, {"ignored"}} {
		r := newRig(t, config{
			States:    []state{st("start"), st("a"), st("b")},
			Automatic: []automatic{{From: "start", To: "a"}, {From: "a", To: "b"}, {From: "b", To: "a"}},
		})
		r.raises("enter a", noise...)
		r.raises("enter b", noise...)
		r.raises("enter start", noise...)
		wantEqual(t, fmt.Sprint(r.machine.Start(r, &r.run)), "machine m: transitions never settle: a -> b -> a")
	}
}

func halting() config {
	return config{
		States: []state{slow("chase"), st("retreat"), st("hide"), st("search")},
		Transitions: []transition{
			{From: "chase", On: "hurt", To: "retreat", Guard: gate}, link("chase", "lost", "search"), link("retreat", "cover", "hide"),
		},
		Inbox: mailbox,
	}
}

func TestADeferredTransitionWaitsForLeaveAndRechecksItsGuard(t *testing.T) {
	for stillOpen, want := range map[bool]string{
		true:  "leave chase; exit chase; enter retreat; update retreat",
		false: "leave chase; update chase",
	} {
		r := started(t, halting())
		r.open = true
		r.fire("hurt", fsm.Deferred, "leave chase")
		r.update("leave chase; update chase")
		target, _ := r.machine.Heading(&r.run)
		wantEqual(t, target, "retreat")
		r.open, r.halted = stillOpen, true
		r.update(want)
		_, deferred := r.machine.Heading(&r.run)
		wantEqual(t, deferred, false)
	}
}

func TestALaterEventReplacesADeferredTransitionAndLeaveIsAskedOnceAnUpdate(t *testing.T) {
	r := started(t, halting())
	r.open = true
	r.fire("hurt", fsm.Deferred, "leave chase")
	r.inbox.Post("lost")
	r.update("leave chase; update chase")
	r.halted = true
	r.update("leave chase; exit chase; enter search; update search")
}

func TestEventsRaisedByADeferredTransitionAreHandledAsSoonAsItCompletes(t *testing.T) {
	r := started(t, halting())
	r.open = true
	r.fire("hurt", fsm.Deferred, "leave chase")
	r.halted = true
	r.raises("enter retreat", "cover")
	r.update("leave chase; exit chase; enter retreat; exit retreat; enter hide; update hide")
}

func TestARunIsSavedWithItsDeferredTransition(t *testing.T) {
	r, restored := started(t, halting()), newRig(t, halting())
	r.fire("lost", fsm.Deferred, "leave chase")
	data, err := json.Marshal(r.run)
	wantEqual(t, err, nil)
	wantEqual(t, json.Unmarshal(data, &restored.run), nil)
	restored.halted = true
	restored.update("leave chase; exit chase; enter search; update search")

	stranger := newRig(t, modes())
	stranger.run = r.run
	wantError(t, stranger.machine.Update(stranger, &stranger.run), "belongs to another machine")
}

func TestChangesOfStateAreTraced(t *testing.T) {
	c, log := modes(), &trace.Log{Recording: true}
	c.Trace, c.TraceAs = func(*rig) *trace.Log { return log }, trace.Mode
	r := started(t, c)
	r.fire("seen", fsm.Moved, "exit patrol; exit calm; enter combat; enter engage")
	r.machine.Stop(r, &r.run)
	got := ""
	for _, e := range log.Events {
		got += fmt.Sprintf("%s %s: %s > %s. ", e.Kind, e.Machine, e.From, e.To)
	}
	wantEqual(t, got, "mode m: none > calm/patrol. mode m: calm/patrol > combat/engage. mode m: combat/engage > none. ")
}
