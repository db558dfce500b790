package bt_test

import (
	"testing"

	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/trace"
)

func TestDangerTurnsAPatrolIntoAnEscapeAndTheTraceSaysWhy(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(
		bt.Sequence(cond("DangerNearby"), act("MoveToSafePoint")).Named("Escape"),
		bt.Sequence(cond("HasWaypoint"), act("MoveTo")).Named("Patrol"),
	).Named("Root"), script{"DangerNearby": "FFS", "HasWaypoint": "S", "MoveTo": "R", "MoveToSafePoint": "R"})
	s.expect("enter MoveTo; running", "running")
	wantList(t, s.active(), "Root", "Patrol", "MoveTo")
	wantEqual(t, len(s.log.Events), 0)

	s.tick()
	wantList(t, s.events(trace.Condition, trace.Interrupt, trace.Abort, trace.Enter), "condition DangerNearby",
		"interrupt Patrol", "abort MoveTo", "abort Patrol", "enter Escape", "enter MoveToSafePoint")
	flip, interrupt := s.log.Events[0], s.log.Events[1]
	wantEqual(t, flip.From+" -> "+flip.To, "false -> true")
	wantEqual(t, interrupt.Reason, "DangerNearby became true")
	wantEqual(t, interrupt.Cause, flip.ID)
	for _, effect := range s.log.Events[2:5] {
		wantEqual(t, effect.Cause, interrupt.ID)
	}
}

func TestAShopkeeperLeavesTheShelvesForACustomer(t *testing.T) {
	newStage(t, bt.Fallback(
		bt.When(bt.AbortLowerPriority, cond("Customer"), bt.Sequence(act("Ask"), act("Fetch"), act("HandOver"))),
		act("Tidy"),
	), script{"Customer": "FSSF", "Tidy": "R", "Ask": "S", "Fetch": "RRRS", "HandOver": "S"}).expect(
		"enter Tidy; running", "abort Tidy; enter Ask; exit Ask; enter Fetch; running", "running",
		"exit Fetch; enter HandOver; exit HandOver; success", "enter Tidy; running")
}

func TestAWaiterStopsLayingATableWhenTheBookingIsCancelled(t *testing.T) {
	newStage(t, bt.When(bt.AbortSelf, cond("Booked"), act("LayTable")), script{"Booked": "SSF", "LayTable": "R"}).
		expect("enter LayTable; running", "running", "abort LayTable; failure")
}

func TestAVisitorFindsAWayIn(t *testing.T) {
	through := func(door string) node { return bt.Sequence(cond(door+"Usable"), act("WalkTo"+door), act("Open")) }
	visit := bt.Fallback(through("Front"), through("Side"), act("Wait"))
	tell(t, []story{
		{"by the front door, entering the walk once", visit, script{"FrontUsable": "S", "WalkToFront": "RRRS", "Open": "S"},
			ticks("enter WalkToFront; running", "running", "running", "exit WalkToFront; enter Open; exit Open; success")},
		{"by the side door when the front is shut", visit, script{"FrontUsable": "F", "SideUsable": "S", "WalkToSide": "R"},
			ticks("enter WalkToSide; running")},
		{"or waits when the door is locked on the way", visit,
			script{"FrontUsable": "S", "WalkToFront": "RF", "SideUsable": "F", "Wait": "R"},
			ticks("enter WalkToFront; running", "exit WalkToFront; enter Wait; running")},
	})
}

func TestATargetThatVanishesMidChaseCanBeHandledInThreeWays(t *testing.T) {
	tell(t, []story{
		{"recheck it reactively", bt.ReactiveSequence(cond("HasTarget"), act("Chase")), script{"HasTarget": "SF", "Chase": "R"},
			ticks("enter Chase; running", "abort Chase; failure")},
		{"let the action fail", bt.Sequence(cond("HasTarget"), act("Chase")), script{"HasTarget": "SF", "Chase": "RF"},
			ticks("enter Chase; running", "exit Chase; failure")},
	})
	t.Run("pin it until the action ends", func(t *testing.T) {
		target := 7
		chase := bt.Action("Chase", bt.Hooks[*actor, int]{
			Enter: func(_ *actor, pinned *int, _ *bt.Call) { *pinned = target },
			Tick:  func(*actor, *int, *bt.Call) bt.Status { return bt.Running },
		})
		s := newStage(t, chase, nil)
		s.tick()
		target = 0
		s.expect("running")
		wantEqual(t, s.in.LeafState(0), any(7))
	})
}

func TestALatePathCannotOverwriteTheRouteOfTheActionThatReplacedIt(t *testing.T) {
	requests := map[string]bt.Token{}
	walk := func(name string) node {
		hooks := scriptedHooks(name)
		hooks.Enter = func(_ *actor, _ *struct{}, call *bt.Call) { requests[name] = call.Token() }
		return bt.Action(name, hooks)
	}
	s := newStage(t, bt.ReactiveFallback(walk("Flee"), walk("Stroll")), script{"Flee?": "FS", "Flee": "R", "Stroll": "R"})
	s.expect("running", "abort Stroll; running")
	route := ""
	for _, answered := range []string{"Flee", "Stroll"} {
		if s.in.Live(requests[answered]) {
			route = answered
		}
	}
	wantEqual(t, route, "Flee")
}

func TestTwoGuardsOfOneTreeKeepTheirOwnPlaces(t *testing.T) {
	quick := newStage(t, bt.Sequence(act("Approach"), act("Attack")), script{"Approach": "S", "Attack": "R"})
	slow := &stage{t: t, actor: &actor{script: script{"Approach": "R"}}, in: quick.tree.NewInstance(2)}
	quick.expect("enter Approach; exit Approach; enter Attack; running")
	slow.expect("enter Approach; running")
	quick.expect("running")
	slow.expect("running")
}

func TestAFactIsTheCauseOfTheConditionThatItFlipsAndOfNoOther(t *testing.T) {
	var s *stage
	var hurt, bored blackboard.Entry[bool]
	believes := func(name string, fact *blackboard.Entry[bool]) node {
		return bt.Condition(name, func(*actor, *bt.Call) bool { return fact.Read(&s.log) })
	}
	s = newStage(t, bt.ReactiveFallback(bt.Sequence(believes("Hurt", &hurt), believes("Bored", &bored), act("Flee")), act("Fight")),
		script{"Flee": "R", "Fight": "R"})
	bored.Write("bored", true, blackboard.Stamp{Log: &s.log})
	s.tick()
	hurt.Write("hurt", true, blackboard.Stamp{Log: &s.log})
	s.tick()
	wantList(t, s.events(trace.Condition, trace.Interrupt), "condition Hurt", "interrupt Fight")
	wantEqual(t, s.log.Events[0].Cause, hurt.Event)
	wantEqual(t, s.log.Events[1].Cause, s.log.Events[0].ID)
}
