package agent_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"offguard/ai/action"
	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/ai/blackboard"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// hand works, and drinks at a well that all share. An order is a number of ticks.
type hand struct {
	agent.Agent[*hand, int64]
	Board        blackboard.Board[struct{ Thirsty blackboard.Entry[bool] }]
	Drank        int64
	Drinks, Jobs int
}

type farm = agent.Runtime[*hand, int64]

const workTree = `<root BTCPP_format="4"><BehaviorTree ID="Work"><Sequence><Dig/><Sleep msec="200"/></Sequence></BehaviorTree></root>`

func task(name string, ticks int64, done func(*hand), needs ...string) (bt.Node[*hand], agent.Executor[*hand, int64]) {
	step := func(h *hand, e *action.Entry[int64]) agent.Progress {
		progress := h.After(e, e.Order)
		if progress.Over {
			done(h)
		}
		return progress
	}
	return agent.Command(name, name, func(*hand, *bt.Call) int64 { return ticks }), agent.Executor[*hand, int64]{Name: name, Needs: needs, StopTicks: 2, Step: step}
}

func scored(score func(*hand) utility.Score) []utility.Consideration[*hand] {
	return []utility.Consideration[*hand]{{Name: "need", Input: score}}
}

func newFarm(hands int, work string, change func(*agent.Config[*hand, int64])) *farm {
	dig, digging := task("Dig", 20, func(h *hand) { h.Jobs++ }, "arms")
	drink, drinking := task("Drink", 5, func(h *hand) { h.Drank, h.Drinks = h.Now(), h.Drinks+1 }, "arms", "well")
	options := bt.Options{TickRate: 25}
	config := agent.Config[*hand, int64]{
		TickRate: 25, Resources: []string{"arms"}, Pools: map[string]int{"well": 3}, Executors: []agent.Executor[*hand, int64]{digging, drinking},
		Trees: must(agent.NewFiles(fstest.MapFS{"work.xml": {Data: []byte(work)}}, options, dig)),
		Sense: func(h *hand) { h.Board.Edit().Thirsty.Write("thirsty", h.Now()-h.Drank > 50, h.Stamp("throat")) },
		Kinds: []agent.Kind[*hand]{{Name: "hand", Modes: []agent.Mode[*hand]{
			{Name: "work", File: "work.xml", Considerations: scored(func(*hand) utility.Score { return utility.One / 2 })},
			{Name: "drink", Tree: bt.MustBuild(drink, options), Considerations: scored(func(h *hand) utility.Score {
				return utility.Bool(h.Board.Facts.Thirsty.Read(h.Log()))
			})},
		}}},
	}
	if change != nil {
		change(&config)
	}
	rt := agent.MustNew(config)
	for i := range hands {
		must(0, rt.Add(&hand{}, fmt.Sprint("hand", i), "hand"))
	}
	return rt
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// run returns the events of some ticks, which must break no rule.
func run(t *testing.T, rt *farm, ticks int) (events []trace.Event) {
	t.Helper()
	checker := agenttest.NewChecker(rt)
	for range ticks {
		if err := rt.Step(); err != nil {
			t.Fatal(err)
		}
		if broken := checker.Check(rt.Events()); len(broken) > 0 {
			t.Fatal(broken)
		}
		events = append(events, rt.Events()...)
	}
	return events
}

func only(kind trace.Kind, events []trace.Event) []trace.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e trace.Event) bool { return e.Kind != kind })
}

func TestACrowdQueuesAtAWellInTurnAndNobodyIsRejected(t *testing.T) {
	rt := newFarm(150, workTree, nil)
	if rejected := only(trace.Reject, run(t, rt, 1000)); len(rejected) > 0 {
		t.Errorf("%d commands were rejected, the first as %+v", len(rejected), rejected[0])
	}
	var drinks []int
	for _, h := range rt.Members() {
		drinks = append(drinks, h.Drinks)
	}
	if least, most := slices.Min(drinks), slices.Max(drinks); least < 2 || most-least > 1 {
		t.Errorf("they had from %d to %d drinks", least, most)
	}
}

func TestAgentsKeepTheRulesUnderChaosAndThroughSaves(t *testing.T) {
	for seed := range uint64(5) {
		start := func() *farm {
			return newFarm(12, workTree, func(c *agent.Config[*hand, int64]) { c.Seed, c.Chaos = seed, agenttest.Chaos[*hand, int64]{} })
		}
		if err := agenttest.Soak(start, 2000, nil); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestASoakNoticesStateThatIsNotSaved(t *testing.T) {
	start := func() *farm {
		rounds := 0
		return newFarm(1, workTree, func(c *agent.Config[*hand, int64]) {
			c.Sense = func(h *hand) {
				rounds++
				h.Board.Edit().Thirsty.Write("thirsty", rounds%70 > 60, h.Stamp("throat"))
			}
		})
	}
	if err := agenttest.Soak(start, 500, nil); err == nil || !strings.Contains(err.Error(), "not saved") {
		t.Errorf("got %v", err)
	}
}

func TestEveryAbortLeadsBackToAFactThoughTheGameSetsNoCause(t *testing.T) {
	events, aborts := run(t, newFarm(5, workTree, nil), 300), 0
	for _, e := range only(trace.Abort, events) {
		for aborts++; e.Kind != trace.Fact; e = events[e.Cause-events[0].ID] {
			if e.Cause == 0 {
				t.Fatalf("an abort's causes end at %+v", e)
			}
		}
	}
	if aborts == 0 {
		t.Error("nothing was aborted")
	}
}

func TestACloneAndACheckpointCarryOnInMidActionAndShareNothing(t *testing.T) {
	rt := newFarm(8, workTree, nil)
	run(t, rt, 60)
	clone, checkpoint := must(rt.Clone()), must(rt.Checkpoint())
	want := run(t, rt, 200)
	must(0, rt.Restore(checkpoint))
	if !slices.Equal(run(t, clone, 200), want) || !slices.Equal(run(t, rt, 200), want) || !bytes.Equal(must(rt.Save()), must(clone.Save())) {
		t.Error("they went different ways")
	}
}

func TestASaveOutlivesAnEditToItsTree(t *testing.T) {
	rt := newFarm(1, workTree, nil)
	run(t, rt, 40)
	edited := newFarm(0, strings.Replace(workTree, `<Sleep msec="200"/>`, "<Dig/>", 1), nil)
	must(0, edited.Load(must(rt.Save())))
	if h := edited.Members()[0]; h.Jobs != 1 || h.Board.Facts.Thirsty.Source != "throat" {
		t.Errorf("he has forgotten: %d jobs, %+v", h.Jobs, h.Board.Facts)
	}
	events := run(t, edited, 10)
	if cancelled, admitted := only(trace.Cancelled, events), only(trace.Admit, events); len(cancelled) != 1 || len(admitted) != 1 || admitted[0].ID < cancelled[0].ID {
		t.Errorf("the old Dig should stop, and then a new one begin: %+v, %+v", cancelled, admitted)
	}
}

func TestADamagedSaveChangesNothing(t *testing.T) {
	rt := newFarm(2, workTree, nil)
	run(t, rt, 30)
	saved := must(rt.Save())
	for _, damaged := range [][]byte{saved[:len(saved)/2], []byte("{}"), bytes.ReplaceAll(saved, []byte(`"hand"`), []byte(`"cow"`))} {
		if err := rt.Load(damaged); err == nil || !bytes.Equal(must(rt.Save()), saved) {
			t.Errorf("%.30q gave %v", damaged, err)
		}
	}
}

func TestAKindCanHaveDozensOfModes(t *testing.T) {
	const modes = 40
	rt := newFarm(1, workTree, func(c *agent.Config[*hand, int64]) {
		c.Kinds[0].Modes = nil
		for i := range int64(modes) {
			wanted := scored(func(h *hand) utility.Score { return utility.Bool(h.Now()/10 == i) })
			c.Kinds[0].Modes = append(c.Kinds[0].Modes, agent.Mode[*hand]{Name: fmt.Sprint("job", i), File: "work.xml", Considerations: wanted})
		}
	})
	if entered := only(trace.Mode, run(t, rt, 10*modes-1)); len(entered) != modes {
		t.Errorf("he entered %d modes", len(entered))
	}
}

func TestAJammedCancelIsAFaultAfterTheSameTimeAtAnyTickRate(t *testing.T) {
	for _, rate := range []int64{10, 25, 144} {
		rt := newFarm(1, workTree, func(c *agent.Config[*hand, int64]) {
			c.TickRate, c.CancelTimeout = rate, 2*time.Second
			c.Executors[0].Step = func(*hand, *action.Entry[int64]) agent.Progress { return agent.Progress{} }
		})
		must(0, rt.Step(agent.Input{Kind: agent.JamCancel, Agent: "hand0"}))
		events := run(t, rt, 60+3*int(rate))
		if cancels, faults := only(trace.Cancel, events), only(trace.Fault, events); len(faults) != 1 || faults[0].Tick-cancels[0].Tick != 2*rate {
			t.Errorf("at %d Hz: %+v and %+v", rate, cancels, faults)
		}
	}
}
