package brain

import (
	"sync"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// The kinds of thief.
const (
	Rival    = "rival"
	Sprinter = "sprinter"
	Brawler  = "brawler"
	Smoker   = "smoker"
	Solver   = "solver" // the rival with foresight, who starts again when he is spotted
)

// Order is a task for his legs or his hands.
type Order struct {
	Sprint bool       `json:",omitempty"`
	Item   world.Item `json:",omitempty"`
	Place  geom.Vec   `json:",omitzero"`
}

type (
	node  = bt.Node[*Thief]
	entry = action.Entry[Order]
)

const legs, hands = "legs", "hands"

var executors = []agent.Executor[*Thief, Order]{
	{Name: "dash", Needs: []string{legs}, Step: dash},
	{Name: "stalk", Needs: []string{legs}, Step: stalk},
	{Name: "dodge", Needs: []string{legs}, Step: dodge},
	{Name: "close", Needs: []string{legs}, Step: closeWith},
	{Name: "strike", Needs: []string{hands}, Step: strike},
	{Name: "use", Needs: []string{hands}, Step: func(t *Thief, _ *entry) agent.Progress {
		t.input.Use = t.wantsToUse()
		return agent.DoneIf(true)
	}},
	{Name: "throw", Needs: []string{hands}, Step: func(t *Thief, e *entry) agent.Progress {
		const settling = 8 * world.Second
		t.input.Throw, t.input.Aim = e.Order.Item, e.Order.Place.Sub(t.view.Self.Pos)
		t.Threw, t.NextTrick, t.Course.Steps = t.view.Tick, t.view.Tick+settling, nil
		if t.Errand.Purpose == makeThrow {
			t.Errand.Until, t.Chance = 0, t.view.Tick+6*world.Second
		}
		return agent.DoneIf(true)
	}},
}

func do(id, executor string, order Order) node {
	return agent.Command(id, executor, func(*Thief, *bt.Call) Order { return order })
}

// throw is an action that is not ready unless aim finds a place.
func throw(id string, aim func(*Thief) (Order, bool)) node {
	return bt.Action(id, bt.Hooks[*Thief, agent.Request]{
		Ready: func(t *Thief, _ *bt.Call) bool { _, found := aim(t); return found },
		Enter: func(t *Thief, r *agent.Request, call *bt.Call) {
			order, _ := aim(t)
			r.Command = t.Issue(call, id, "throw", order)
		},
		Tick:  func(t *Thief, r *agent.Request, call *bt.Call) bt.Status { return t.Poll(call, r.Command) },
		Abort: func(t *Thief, r *agent.Request, _ *bt.Call) { t.Cancel(r.Command) },
	})
}

// choose is an instant that may change his errand, unless he is already on a side errand.
func choose(id string, change func(*Thief) bool) node {
	return bt.Instant(id, func(t *Thief, _ *bt.Call) bt.Status {
		if purpose := t.Errand.Purpose; (purpose.Essential() || purpose == findKey) && change(t) {
			return bt.Success
		}
		return bt.Failure
	})
}

func is[T comparable](id string, fact func(*Facts) *blackboard.Entry[T]) node {
	return bt.Condition(id, func(t *Thief, _ *bt.Call) bool {
		var none T
		return fact(&t.Board.Facts).Read(t.Log()) != none
	})
}

func while(name string, condition, work node) node {
	return bt.ReactiveSequence(condition, work).Named(name)
}

// body runs his legs and his hands side by side. Each does the first of its branches that applies.
func body(name string, legs []node, hands ...node) *bt.Tree[*Thief] {
	atHand := is("AtHand", func(f *Facts) *blackboard.Entry[bool] { return &f.AtHand })
	rest := bt.Action("Rest", bt.Hooks[*Thief, struct{}]{Tick: func(*Thief, *struct{}, *bt.Call) bt.Status { return bt.Running }})
	hands = append(append([]node{bt.Sequence(atHand, do("Use", "use", Order{})).Named("Reach")}, hands...), rest)
	limb := func(name string, branches []node) node {
		return bt.KeepRunningUntilFailure(bt.ForceSuccess(bt.ReactiveFallback(branches...).Named(name)).Named("Anyway")).Named("Always")
	}
	return bt.MustBuild(bt.Parallel(limb("Legs", legs), limb("Hands", hands)).Named(name), bt.Options{TickRate: world.Second})
}

var kinds = sync.OnceValue(func() []agent.Kind[*Thief] {
	var (
		near   = is("GuardNear", func(f *Facts) *blackboard.Entry[world.BodyID] { return &f.Nearest })
		alert  = is("GuardAlert", func(f *Facts) *blackboard.Entry[world.BodyID] { return &f.Alert })
		hunted = is("Hunted", func(f *Facts) *blackboard.Entry[bool] { return &f.Hunted })
		marked = is("Marked", func(f *Facts) *blackboard.Entry[bool] { return &f.Marked })
		stuck  = is("Stuck", func(f *Facts) *blackboard.Entry[bool] { return &f.Stuck })

		sprint, walk = do("Sprint", "dash", Order{Sprint: true}), do("Walk", "dash", Order{})
		steal        = do("Steal", "stalk", Order{})
	)
	due := bt.Condition("TimeForATrick", func(t *Thief, _ *bt.Call) bool { return t.mayTry() && t.Now()%(world.Second/2) == 0 })
	tricks := bt.Sequence(stuck, due, bt.RandomChoice([]int{3, 3, 1, 1, 2},
		choose("GoForLamp", chooseLamp), choose("GoToLure", chooseLure), choose("GoForPebbles", choosePebbles), choose("GoForGuard", chooseVictim), choose("GoToScreen", chooseScreen),
	).Named("Trick")).Named("GetUnstuck")
	planned, exit := throw("ThrowAsPlanned", asPlanned), throw("ClearTheExit", clearExit)
	desperate := bt.Condition("Desperate", func(t *Thief, _ *bt.Call) bool { return t.Impatience > desperation })
	return []agent.Kind[*Thief]{
		{Name: Sprinter, Tree: body("Sprinter", []node{sprint})},
		{Name: Brawler, Tree: body("Brawler",
			[]node{while("Fight", near, do("CloseIn", "close", Order{})), walk},
			while("Mash", near, do("Strike", "strike", Order{})))},
		{Name: Smoker, Tree: body("Smoker",
			[]node{sprint},
			bt.Sequence(alert, bt.Fallback(throw("Smoke", atAlert(world.Smoke)), throw("Stun", atAlert(world.Flash))).Named("Throw")).Named("Pelt"))},
		{Name: Rival, Tree: body("Rival",
			[]node{while("Duck", marked, do("Dodge", "dodge", Order{})), while("Escape", hunted, do("Flee", "stalk", Order{Sprint: true})),
				while("Chance", desperate, do("Rush", "stalk", Order{Sprint: true})), steal},
			exit, bt.Sequence(hunted, bt.Fallback(throw("Stun", stunHunter), throw("Smoke", smokeOut)).Named("Throw")).Named("ShakeOff"),
			choose("GoForDazed", chooseDazed), throw("PutHoundOff", divert), planned, tricks)},
		{Name: Solver, Tree: body("Solver", []node{steal}, exit, planned, tricks)},
	}
})
