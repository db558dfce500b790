package bt_test

import (
	"encoding/json"
	"fmt"
	"log"
	"time"

	"offguard/ai/bt"
	"offguard/ai/fsm"
)

type cat struct{ hungry bool }

func pastime(name string) bt.Node[*cat] {
	return bt.Action(name, bt.Hooks[*cat, struct{}]{
		Enter: func(*cat, *struct{}, *bt.Call) { fmt.Println("enter", name) },
		Tick:  func(*cat, *struct{}, *bt.Call) bt.Status { return bt.Running },
		Abort: func(*cat, *struct{}, *bt.Call) { fmt.Println("abort", name) },
	})
}

func mustTick(runner *bt.Runner[*cat], mind bt.Instance[*cat], c *cat, now int64) bt.Status {
	result, err := runner.Tick(mind, c, now)
	if err != nil {
		log.Fatal(err)
	}
	return result.Status
}

// The running action lets go before a higher one starts, and when its agent despawns.
func Example() {
	hungry := bt.Condition("Hungry", func(c *cat, _ *bt.Call) bool { return c.hungry })
	tree := bt.MustBuild(bt.ReactiveFallback(
		bt.Sequence(hungry, pastime("Eat")),
		pastime("Nap"),
	), bt.Options{})

	var runner bt.Runner[*cat]
	tom, mind := &cat{}, tree.NewInstance(1)
	mustTick(&runner, mind, tom, 1)
	tom.hungry = true
	mustTick(&runner, mind, tom, 2)
	if err := runner.Abort(mind, tom, 3, "despawned"); err != nil {
		log.Fatal(err)
	}
	// Output:
	// enter Nap
	// abort Nap
	// enter Eat
	// abort Eat
}

func ExampleMachine() {
	pounce := fsm.MustNew(fsm.Config[*cat, string, string]{
		States: []fsm.State[*cat, string, string]{
			{ID: "crouch", Update: func(_ *cat, run *fsm.Run[string, string]) { run.Raise("ready") }},
			{ID: "leap", Update: func(_ *cat, run *fsm.Run[string, string]) { run.Raise("landed") }},
		},
		Transitions: []fsm.Transition[*cat, string, string]{
			{From: "crouch", On: "ready", To: "leap"},
			{From: "leap", On: "landed", To: "crouch"},
		},
	})
	tree := bt.MustBuild(bt.Machine("Pounce", pounce, bt.Ending[*cat, string, string]{
		Done: func(_ *cat, run *fsm.Run[string, string]) bool { return run.State == "crouch" && run.Moves > 0 },
	}), bt.Options{})

	var runner bt.Runner[*cat]
	mind := tree.NewInstance(1)
	fmt.Println(mustTick(&runner, mind, &cat{}, 1), mind.MachineState(0))
	fmt.Println(mustTick(&runner, mind, &cat{}, 2))
	// Output:
	// running leap
	// success
}

func ExamplePort() {
	found, wanted := bt.Output[string]("found"), bt.Input[string]("wanted")
	sniff := bt.Instant("Sniff", func(_ *cat, call *bt.Call) bt.Status {
		found.Set(call, "a mouse")
		return bt.Success
	}, found)
	beg := bt.Instant("Beg", func(_ *cat, call *bt.Call) bt.Status {
		fmt.Println("wants", wanted.Get(call))
		return bt.Success
	}, wanted)

	prey := bt.Var[string]("prey")
	tree := bt.MustBuild(bt.Sequence(
		sniff.With(found.Bind(prey)),
		beg.With(wanted.Bind(prey)),
		beg.With(wanted.Is("milk")),
	), bt.Options{})
	mustTick(new(bt.Runner[*cat]), tree.NewInstance(1), &cat{}, 1)
	// Output:
	// wants a mouse
	// wants milk
}

func ExampleInstance_UnmarshalJSON() {
	tree := bt.MustBuild(bt.Timeout(time.Second, pastime("Nap")), bt.Options{TickRate: 10})
	var runner bt.Runner[*cat]
	mind := tree.NewInstance(1)
	mustTick(&runner, mind, &cat{}, 0)

	data, err := json.Marshal(mind)
	if err != nil {
		log.Fatal(err)
	}
	restored := tree.NewInstance(0)
	if err := json.Unmarshal(data, &restored); err != nil {
		log.Fatal(err)
	}
	fmt.Println(mustTick(&runner, restored, &cat{}, 9))
	fmt.Println(mustTick(&runner, restored, &cat{}, 10))
	// Output:
	// enter Nap
	// running
	// abort Nap
	// failure
}

func ExampleInstance_Active() {
	tree := bt.MustBuild(bt.Sequence(bt.AlwaysSuccess[*cat](), pastime("Nap")).Named("Day"), bt.Options{})
	mind := tree.NewInstance(1)
	mustTick(new(bt.Runner[*cat]), mind, &cat{}, 1)
	for id := range mind.Active() {
		fmt.Println(tree.Path(id), mind.Node(id).Last)
	}
	// Output:
	// enter Nap
	// Day running
	// Day/Nap running
}
