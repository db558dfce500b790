package mind_test

import (
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

type mood uint8

// The modes count from 0, and their parents follow.
const (
	grazing mood = iota
	bolting
	awake
)

func (m mood) String() string { return [...]string{"grazing", "bolting", "awake"}[m] }

type deer struct {
	mind   mind.State[*deer, mood, string]
	now    int64
	scared bool
}

// A deer's plan is just a word, and its one leaf prints it.
func Example() {
	tree, _ := bt.Build(bt.Action("Do", bt.Hooks[*deer, struct{}]{
		Enter: func(d *deer, _ *struct{}, _ *bt.Call) { fmt.Println(d.now, "starts", d.mind.Plan) },
		Tick:  func(*deer, *struct{}, *bt.Call) bt.Status { return bt.Running },
		Abort: func(d *deer, _ *struct{}, _ *bt.Call) { fmt.Println(d.now, "stops", d.mind.Plan) },
	}), bt.Options{})
	option := func(score func(*deer) utility.Score) utility.Option[*deer] {
		return utility.Option[*deer]{Considerations: []utility.Consideration[*deer]{{Input: score}}}
	}
	scheduler, err := mind.New(mind.Config[*deer, mood, string]{
		Groups: []mind.Group[*deer, mood]{{ID: awake, Modes: []mood{grazing, bolting}}},
		Utility: utility.Chooser[*deer]{Margin: 100, Options: []utility.Option[*deer]{
			grazing: option(func(*deer) utility.Score { return 300 }),
			bolting: option(func(d *deer) utility.Score { return utility.Bool(d.scared) }),
		}},
		State:   func(d *deer) *mind.State[*deer, mood, string] { return &d.mind },
		Log:     func(*deer) *trace.Log { return nil },
		Now:     func(d *deer) int64 { return d.now },
		Settle:  func(*deer) bool { return true }, // with a ledger: whether its actions have stopped
		Pose:    func(d *deer) mind.Request[string] { return mind.Request[string]{Problem: d.mind.Mode.State.String()} },
		Install: func(*deer) (bt.Instance[*deer], error) { return tree.NewInstance(0), nil },
	})
	if err != nil {
		panic(err)
	}

	var runner bt.Runner[*deer]
	d := &deer{}
	for d.now = 1; d.now <= 8; d.now++ {
		d.scared = d.now >= 6
		if err := scheduler.Round(d, &runner, ""); err != nil {
			panic(err)
		}
		scheduler.Deliver(d)
	}
	// Output:
	// 3 starts grazing
	// 6 stops grazing
	// 7 starts bolting
}
