package treeview

import (
	"slices"
	"testing"

	"offguard/ai/bt"
	"offguard/overlay/ui"
)

// rig runs a real tree of branches, of which the one numbered wanted is chosen.
type rig struct {
	View
	t        *testing.T
	wanted   int
	now      int64
	instance bt.Instance[*rig]
	runner   bt.Runner[*rig]
}

// Branch i is node 1+4i, with a condition, another condition and an endless action below it.
func branch(i int) bt.NodeID { return bt.NodeID(1 + 4*i) }
func leaf(i int) bt.NodeID   { return branch(i) + 3 }

func branches(count int) *bt.Tree[*rig] {
	work := bt.Action("Work", bt.Hooks[*rig, struct{}]{Tick: func(*rig, *struct{}, *bt.Call) bt.Status { return bt.Running }})
	var all []bt.Node[*rig]
	for i := range count {
		all = append(all, bt.Sequence(bt.Condition("Wanted", func(r *rig, _ *bt.Call) bool { return r.wanted == i }), bt.AlwaysSuccess[*rig](), work))
	}
	return bt.MustBuild(bt.ReactiveFallback(all...), bt.Options{})
}

func newRig(t *testing.T, count, rows, wanted int) *rig {
	r := &rig{t: t, instance: branches(count).NewInstance(0)}
	r.box = ui.Box(100, 50, 300, float64(rows)*rowLeast)
	r.run(wanted)
	return r
}

func (r *rig) run(wanted int) {
	r.wanted, r.now = wanted, r.now+1
	if _, err := r.runner.Tick(r.instance, r, r.now); err != nil {
		r.t.Fatal(err)
	}
	r.Show(Tree{Nodes: r.instance.Tree().Nodes(), State: r.instance.Node, Tick: r.now})
	r.layOut(r.box)
}

func (r *rig) sees(id bt.NodeID) bool {
	_, ok := r.Row(id)
	return ok
}

func (r *rig) clickAt(p ui.Point) bool {
	r.Update(Input{Cursor: p, Held: true})
	return r.Update(Input{Cursor: p})
}

func (r *rig) press(commands ...Command) {
	for _, command := range commands {
		r.Update(Input{Command: command})
	}
}

func TestOnlyAsManyIdleBranchesFoldAsMust(t *testing.T) {
	if r := newRig(t, 3, 13, 0); len(r.rows) != 13 {
		t.Errorf("with room for all, the rows are %v", r.rows)
	}
	if r := newRig(t, 3, 12, 0); !slices.Equal(r.rows, []bt.NodeID{0, 1, 2, 3, 4, 5, 9, 10, 11, 12}) {
		t.Errorf("with room for 12 of 13, the rows are %v", r.rows)
	}
}

func TestTheViewFollowsTheRunningLeafThroughTheLargestTree(t *testing.T) {
	r := newRig(t, bt.MaxNodes/4-1, 20, 4900)
	for _, wanted := range []int{4900, 2500, 3} {
		r.run(wanted)
		if !r.sees(leaf(wanted)) || len(r.inSight()) > 21 {
			t.Errorf("branch %d runs, and the rows in sight are %v", wanted, r.inSight())
		}
	}
	if n := testing.AllocsPerRun(3, func() { r.run(3) }); n > 1 {
		t.Errorf("a frame's layout allocates %v times", n)
	}
}

func TestADeepLeafIsFollowedSideways(t *testing.T) {
	node := branches(1).Root()
	for range 200 {
		node = bt.Sequence(node)
	}
	r := &rig{t: t, instance: bt.MustBuild(node, bt.Options{}).NewInstance(0)}
	r.box = ui.Box(0, 0, 300, 200)
	r.run(0)
	if row, ok := r.Row(200 + leaf(0)); !ok || row.X < 0 || row.W < 150 {
		t.Errorf("the leaf is at %v", row)
	}
}

func TestPanningStopsFollowingUntilAskedAgain(t *testing.T) {
	for name, pan := range map[string][]Input{
		"wheel":      {{Cursor: ui.Pt(200, 100), Wheel: ui.Pt(0, 5)}},
		"drag":       {{Cursor: ui.Pt(200, 60), Held: true}, {Cursor: ui.Pt(200, 400), Held: true}, {}},
		"scroll bar": {{Cursor: ui.Pt(397, 52), Held: true}, {}},
	} {
		r := newRig(t, 100, 10, 90)
		for _, in := range pan {
			r.Update(in)
		}
		before := slices.Clone(r.inSight())
		if r.run(50); r.Following() || !slices.Equal(r.inSight(), before) || r.sees(leaf(90)) || r.Selected() != bt.NoNode {
			t.Errorf("after a %s the rows went from %v to %v", name, before, r.inSight())
		}
		if r.clickAt(r.buttons()[0].box.Centre()); !r.sees(leaf(50)) {
			t.Errorf("after a %s, Follow did not find the running leaf", name)
		}
	}
}

func TestAClickOnTheHandleFoldsAndOneOnTheNameSelects(t *testing.T) {
	r := newRig(t, 3, 20, 0)
	if r.clickAt(r.handle(branch(1))) || r.sees(leaf(1)) {
		t.Error("the handle did not just fold")
	}
	if r.clickAt(r.handle(branch(1))); !r.sees(leaf(1)) {
		t.Error("the handle did not unfold")
	}
	if !r.clickAt(r.handle(branch(2)).Add(ui.Pt(40, 0))) || r.Selected() != branch(2) || r.isFolded(branch(2)) {
		t.Errorf("the name selected node %d", r.Selected())
	}
}

func TestTheArrowsWalkAndFold(t *testing.T) {
	r := newRig(t, 100, 10, 50)
	if r.press(Down); r.Selected() != leaf(50) {
		t.Fatalf("the first key selected node %d", r.Selected())
	}
	if r.press(Fold, Fold); r.Selected() != branch(50) || r.sees(leaf(50)) {
		t.Errorf("left twice selected node %d", r.Selected())
	}
	if r.press(Up); !r.isFolded(branch(49)) {
		t.Error("selecting an idle branch unfolded it")
	}
	if r.press(Down, PageUp, PageUp, Unfold, Unfold); r.Selected() != branch(30)+1 || !r.sees(r.Selected()) {
		t.Errorf("two pages up and right twice selected node %d", r.Selected())
	}
}

func TestZoomingKeepsTheRowUnderTheCursor(t *testing.T) {
	r := newRig(t, 100, 10, 50)
	at := r.box.Centre().Add(ui.Pt(0, 5))
	r.Update(Input{Cursor: at, Wheel: ui.Pt(0, 2)})
	under, room := r.nodeAt(at), r.room()
	for range 20 {
		r.Update(Input{Cursor: at, Wheel: ui.Pt(0, -1), Zooming: true})
	}
	if r.nodeAt(at) != under || r.room() <= room || r.room() > 2*room {
		t.Errorf("node %d of %d rows became node %d of %d", under, room, r.nodeAt(at), r.room())
	}
}

func TestAnAbortStaysLitAndUnfoldedForAWhile(t *testing.T) {
	r := newRig(t, 20, 14, 2)
	for range defaultLinger {
		if r.run(1); r.glow(leaf(2)) == 0 || !r.sees(leaf(2)) {
			t.Fatalf("the abort was gone by tick %d", r.now)
		}
	}
	if r.run(1); r.glow(leaf(2)) != 0 || r.sees(leaf(2)) {
		t.Error("the abort stayed for good")
	}
}

func TestANodeThatRunsAgainIsNoLongerTaggedAsAborted(t *testing.T) {
	r := newRig(t, 3, 20, 2)
	if r.run(1); r.glow(leaf(2)) == 0 {
		t.Fatal("the abort was never lit")
	}
	r.instance = r.instance.Tree().NewInstance(0)
	if r.run(2); r.glow(leaf(2)) != 0 || r.glow(branch(2)) != 0 {
		t.Error("a running node is lit as aborted")
	}
}

func TestRewindingPutsOutLaterAborts(t *testing.T) {
	r := newRig(t, 3, 20, 2)
	r.run(1)
	r.Show(Tree{Nodes: r.tree.Nodes, State: r.instance.Node, Tick: 1})
	if len(r.aborts) > 0 {
		t.Errorf("aborts from the future are lit: %v", r.aborts)
	}
}

func TestAFoldedBranchShowsThatSomethingInItThrashes(t *testing.T) {
	r := newRig(t, 3, 20, 0)
	r.Show(Tree{Nodes: r.tree.Nodes, State: func(id bt.NodeID) bt.NodeState { return bt.NodeState{Thrashing: id == branch(1)} }})
	if len(r.badges(0)) != 0 || !slices.Contains(r.badges(branch(1)), thrashing) {
		t.Error("the flag is not on the thrashing node alone")
	}
	if r.fold(0, true); !slices.Contains(r.badges(0), thrashing) {
		t.Error("folding hid the flag")
	}
}

func TestFoldsAndTheSelectionOutliveAnEdit(t *testing.T) {
	var v View
	v.Show(Tree{Nodes: branches(3).Nodes()})
	v.fold(branch(0), true)
	v.Select(leaf(2))
	if v.Show(Tree{Nodes: branches(4).Nodes()}); v.Selected() != leaf(2) || !v.isFolded(branch(0)) || v.isFolded(branch(1)) {
		t.Errorf("node %d is selected", v.Selected())
	}
	if v.Show(Tree{Nodes: branches(2).Nodes()}); v.Selected() != bt.NoNode {
		t.Errorf("node %d is selected in place of one that is gone", v.Selected())
	}
}
