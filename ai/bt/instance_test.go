package bt_test

import (
	"encoding/json"
	"strings"
	"testing"

	"offguard/ai/bt"
)

func save(t *testing.T, in bt.Instance[*actor]) string {
	t.Helper()
	data, err := json.Marshal(in)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type letter struct {
	To    string
	Words int
}

var write = bt.Action("Write", bt.Hooks[*actor, letter]{
	Enter: func(a *actor, l *letter, _ *bt.Call) {
		a.did("enter Write")
		l.To = "the captain"
	},
	Tick: func(_ *actor, l *letter, _ *bt.Call) bt.Status {
		l.Words++
		return bt.Running
	},
})

func TestARestoredAgentCarriesOnWithoutEnteringAgain(t *testing.T) {
	root := bt.Sequence(bumpAndShow(x), bt.Timeout(threeTicks, write))
	before := newStage(t, root, nil)
	before.expect("1; enter Write; running", "running")

	after := newStage(t, root, nil)
	after.now = before.now
	wantEqual(t, json.Unmarshal([]byte(save(t, before.in)), &after.in), nil)
	after.expect("running")
	wantEqual(t, after.in.LeafState(5), any(letter{"the captain", 3}))
	after.expect("failure", "2; enter Write; running")
}

func TestASaveThatDoesNotFitIsRefusedAndChangesNothing(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(cond("C"), bt.When(bt.AbortSelf, cond("D"), act("A"))), script{"C": "F", "D": "S", "A": "R"})
	s.tick()
	good := save(t, s.in)
	const flags = `"flags":[7,2,7,1,7]`
	for _, c := range []struct{ old, damaged, want string }{
		{s.tree.Hash(), "0123", "saved from tree 0123"},
		{`"node0":2`, `"node0":40`, "ReactiveFallback: its saved state is damaged"},
		{`"node0":2`, `"node0":1`, "ReactiveFallback: its saved state is damaged"},
		{flags, `"flags":[3,2,7,1,7]`, "damaged"},
		{flags, `"flags":[7,2,3,1,3]`, "damaged"},
		{flags, `"flags":[7,2,7,1,3]`, "damaged"},
		{flags, `"flags":[7,6,7,1,7]`, "damaged"},
		{flags, `"flags":"up"`, "cannot unmarshal"},
	} {
		wantError(t, json.Unmarshal([]byte(strings.Replace(good, c.old, c.damaged, 1)), &s.in), c.want)
		wantEqual(t, save(t, s.in), good)
	}
	var detached bt.Instance[*actor]
	if err := json.Unmarshal([]byte(good), &detached); err != nil || !detached.Detached() {
		t.Fatal("the zero Instance did not take the state:", err)
	}
	_, unattached := new(bt.Runner[*actor]).Tick(detached, nil, 0)
	wantError(t, unattached, "Attach")
}

func TestTheZeroInstanceIsSavedAndClonedAsNothing(t *testing.T) {
	var none bt.Instance[*actor]
	wantEqual(t, save(t, none.Clone()), "null")
	in := newStage(t, act("A"), nil).in
	wantEqual(t, json.Unmarshal([]byte("null"), &in), nil)
	wantEqual(t, in, none)
}

func TestATokenDiesWithItsEnter(t *testing.T) {
	var tokens []bt.Token
	hooks := scriptedHooks("A")
	hooks.Enter = func(_ *actor, _ *struct{}, call *bt.Call) { tokens = append(tokens, call.Token()) }
	s := newStage(t, bt.ReactiveSequence(cond("C"), bt.Action("A", hooks)), script{"C": "SSFS", "A": "RRRRS"})
	for _, want := range [][]bool{{true}, {true}, {false}, {false, true}, {false, false}} {
		s.tick()
		for i, live := range want {
			if s.in.Live(tokens[i]) != live {
				t.Errorf("tick %d: token %d should be live: %v", s.now, i, live)
			}
		}
	}
	for _, token := range []bt.Token{{}, {Node: -1, Entry: 1}, {Node: 99, Entry: 1}} {
		wantEqual(t, s.in.Live(token), false)
	}
}

func TestOnlyAnEnteredActionHasALiveToken(t *testing.T) {
	var token bt.Token
	ask := bt.Condition("Ask", func(_ *actor, call *bt.Call) bool {
		token = call.Token()
		return true
	})
	s := newStage(t, bt.Sequence(ask, act("A")), script{"A": "R"})
	s.tick()
	wantEqual(t, s.in.Live(token), false)
}

func TestTheViewGivesEachNodesStateAndChangesNothing(t *testing.T) {
	s := newStage(t, bt.ReactiveFallback(bt.Sequence(cond("C"), write), act("Low"), act("Never")), script{"C": "FS", "Low": "R"})
	s.expect("enter Low; running", "abort Low; enter Write; running")
	before := save(t, s.in)
	for id, want := range []bt.NodeState{
		{Active: true, Last: bt.Running}, {Active: true, Last: bt.Running}, {Last: bt.Success},
		{Active: true, Last: bt.Running}, {Last: bt.Running, Aborted: true}, {},
	} {
		wantEqual(t, s.in.Node(bt.NodeID(id)), want)
	}
	wantList(t, s.active(), "ReactiveFallback", "Sequence", "Write")
	wantEqual(t, s.tree.Path(3), "ReactiveFallback/Sequence/Write")
	wantEqual(t, s.in.LeafState(3), any(letter{"the captain", 1}))
	wantEqual(t, s.in.LeafState(4), nil)
	wantEqual(t, s.in.MachineState(3), "")
	wantEqual(t, save(t, s.in), before)
}

func TestATreesHashFollowsItsContent(t *testing.T) {
	hash := func(root node, rate float64) string { return bt.MustBuild(root, bt.Options{TickRate: rate}).Hash() }
	base := hash(bt.Repeat(2, act("A")), 60)
	wantEqual(t, hash(bt.Repeat(2, act("A")), 60), base)
	for _, other := range []string{hash(bt.Repeat(3, act("A")), 60), hash(bt.Repeat(2, act("B")), 60), hash(bt.Repeat(2, act("A")), 30)} {
		if other == base {
			t.Error("two different trees have one hash")
		}
	}
}
