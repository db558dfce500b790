package mind_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

type mode uint8

const (
	idle mode = iota
	fight
	flee
	calm
	roused
)

func (m mode) String() string { return [...]string{"idle", "fight", "flee", "calm", "roused"}[m] }

// toy is an agent with two resources. Each mode's plan is one endless action on
// its legs, and its fallback is one on its voice. A plan is the tick on which it was posed.
type toy struct {
	t         *testing.T
	scheduler *mind.Scheduler[*toy, mode, int64]
	runner    bt.Runner[*toy]
	mind      mind.State[*toy, mode, int64]
	log       trace.Log
	ledger    *action.Ledger[struct{}]
	now       int64
	hooks     []string

	// What a test sets.
	wants     [3]utility.Score
	stopTime  int64 // how long a cancel takes
	latency   int64
	oneShot   bool
	hopeless  bool
	hindrance string
}

const (
	legs action.ResourceID = iota + 1
	voice
)

func (*toy) Refuse(*action.Entry[struct{}]) string { return "" }
func (*toy) Start(*action.Entry[struct{}])         {}

func using(t *testing.T, name string, resource action.ResourceID) *bt.Tree[*toy] {
	tree, err := bt.Build(bt.Action(name, bt.Hooks[*toy, action.CommandID]{
		Enter: func(a *toy, id *action.CommandID, _ *bt.Call) {
			*id = a.ledger.Register(0, name, struct{}{}, action.Needs{resource})
		},
		Tick: func(a *toy, id *action.CommandID, _ *bt.Call) bt.Status {
			if phase, _ := a.ledger.Poll(0, *id); phase < action.Succeeded {
				return bt.Running
			}
			return bt.Success
		},
		Abort: func(a *toy, id *action.CommandID, _ *bt.Call) { a.ledger.Cancel(0, *id, a.now) },
	}), bt.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func toyConfig(t *testing.T) mind.Config[*toy, mode, int64] {
	note := func(hook string) func(*toy) { return func(a *toy) { a.hooks = append(a.hooks, hook) } }
	config := mind.Config[*toy, mode, int64]{
		Groups: []mind.Group[*toy, mode]{
			{ID: calm, Modes: []mode{idle}},
			{ID: roused, Modes: []mode{fight, flee}, Enter: note("roused"), Exit: note("calmed")},
		},
		Utility:  utility.Chooser[*toy]{Margin: 100},
		State:    func(a *toy) *mind.State[*toy, mode, int64] { return &a.mind },
		Log:      func(a *toy) *trace.Log { return &a.log },
		Now:      func(a *toy) int64 { return a.now },
		Settle:   func(a *toy) bool { return a.ledger.Owner(legs) == nil },
		Hindered: func(a *toy) string { return a.hindrance },
		Pose: func(a *toy) mind.Request[int64] {
			if a.hopeless {
				return mind.Request[int64]{Problem: -1, Latency: a.latency, OneShot: a.oneShot}
			}
			return mind.Request[int64]{Problem: a.now, Latency: a.latency, OneShot: a.oneShot}
		},
		Solve: func(plan *int64) error { return map[bool]error{true: errors.New("hopeless")}[*plan < 0] },
		Install: func(a *toy) (bt.Instance[*toy], error) {
			return using(t, a.mind.Mode.State.String(), legs).NewInstance(0), nil
		},
	}
	for m := range calm {
		config.Utility.Options = append(config.Utility.Options, utility.Option[*toy]{
			Name: m.String(), Considerations: []utility.Consideration[*toy]{{Input: func(a *toy) utility.Score { return a.wants[m] }}},
		})
	}
	return config
}

// newToy returns an agent that has been idling for ten ticks.
func newToy(t *testing.T, config mind.Config[*toy, mode, int64]) *toy {
	t.Helper()
	scheduler, err := mind.New(config)
	if err != nil {
		t.Fatal(err)
	}
	a := &toy{t: t, scheduler: scheduler, wants: [3]utility.Score{idle: 200}, log: trace.Log{Recording: true}}
	a.runner.Trace, a.ledger = &a.log, action.NewLedger[struct{}](60, &a.log)
	a.ledger.AddAgent()
	a.ledger.AddResource("legs")
	a.ledger.AddResource("voice")
	a.run(10)
	return a
}

func (a *toy) round(urgent string) {
	a.t.Helper()
	a.now++
	a.log.Begin(a.now, "toy")
	if err := a.scheduler.Round(a, &a.runner, urgent); err != nil {
		a.t.Fatal(err)
	}
	a.scheduler.Deliver(a)
	a.ledger.Admit(0, a.now, a)
	for _, e := range slices.Clone(a.ledger.Entries[0]) {
		if e.Phase.Stopping() && a.now-e.Since >= a.stopTime {
			a.ledger.Stopped(0, e.Instance)
		}
	}
}

// run makes some ordinary rounds, and keeps only their events.
func (a *toy) run(rounds int) {
	a.t.Helper()
	a.log.Events = nil
	for range rounds {
		a.round("")
	}
}

// expect compares the kept events with a story, in which a bar ends each round but the last.
func (a *toy) expect(story string) {
	a.t.Helper()
	var told strings.Builder
	for i, e := range a.log.Events {
		if i > 0 {
			told.WriteString(strings.Repeat(" |", int(e.Tick-a.log.Events[i-1].Tick)))
		}
		switch e.Kind {
		case trace.Interrupt, trace.Command, trace.Acquire, trace.Release, trace.Enter:
		default:
			told.WriteString(" " + string(e.Kind) + " " + e.Node + e.Action + e.To)
		}
	}
	if got, want := strings.Join(strings.Fields(told.String()), " "), strings.Join(strings.Fields(story), " "); got != want {
		a.t.Errorf("\n got %s\nwant %s", got, want)
	}
}
