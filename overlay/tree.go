package overlay

import (
	"cmp"
	"fmt"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/overlay/breakpoint"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
)

type tree = bt.Tree[*guard.Guard]

// installedTree is the guard's tree or, until he has one, his mode's authored tree.
func installedTree(g *guard.Guard) *tree { return cmp.Or(g.Mind.Tree.Tree(), g.AuthoredTree(g.Mode())) }

// shownTree is the tree of the event that has been stepped to, or else the installed one.
func (o *Overlay) shownTree(g *guard.Guard) *tree {
	switch fallback := g.Mind.Fallback.Tree(); {
	case o.current.Agent != g.Name() || o.current.Tree == installedTree(g).Hash():
		return installedTree(g)
	case o.current.Tree == fallback.Hash():
		return fallback
	default:
		return cmp.Or(o.trees[o.current.Tree], installedTree(g))
	}
}

// instanceOf returns the guard's instance of a tree, if he still has one.
func instanceOf(g *guard.Guard, t *tree) (bt.Instance[*guard.Guard], bool) {
	if t == g.Mind.Fallback.Tree() {
		return g.Mind.Fallback, true
	}
	return g.Mind.Tree, g.Mind.Tree.Tree() != nil && g.Mind.Tree.Tree().Hash() == t.Hash()
}

// nodeStates gives the nodes as they stood at the event that has been stepped to, by undoing the rest of the tick.
func (o *Overlay) nodeStates(g *guard.Guard, t *tree) []bt.NodeState {
	states := make([]bt.NodeState, len(t.Nodes()))
	in, installed := instanceOf(g, t)
	for id := range bt.NodeID(len(states)) {
		if installed {
			states[id] = in.Node(id)
		} else if report := g.Probe().Report(t.Hash(), id); t.Hash() == o.current.Tree {
			states[id] = bt.NodeState{Last: report.Status, Aborted: report.Aborts > 0 && report.AbortedAt >= report.Tick}
		}
	}
	for _, e := range slices.Backward(o.restOfTick()) {
		if e.Agent == g.Name() && e.Tree == t.Hash() && (e.Kind == trace.Enter || e.Kind == trace.Exit || e.Kind == trace.Abort) {
			states[e.Index] = bt.NodeState{Active: e.Kind != trace.Enter}
		}
	}
	return states
}

// showTree gives the tree widget its present picture.
func (o *Overlay) showTree(g *guard.Guard) {
	t := o.shownTree(g)
	states := o.nodeStates(g, t)
	points := slices.DeleteFunc(slices.Clone(o.points), func(e breakpoint.Entry) bool { return e.Subject == "" })
	nodes := func(string) []bt.NodeInfo { return t.Nodes() }
	o.tree.Show(treeview.Tree{
		Nodes: t.Nodes(), Tick: o.now(),
		State: func(id bt.NodeID) bt.NodeState { return states[id] },
		Badges: func(id bt.NodeID) []look.Symbol {
			for _, kind := range nodeKinds {
				if points.Stops(&trace.Event{Agent: g.Name(), Kind: trace.Kind(kind), Tree: t.Hash(), Index: int32(id), Node: t.Nodes()[id].Name}, nodes) {
					return []look.Symbol{{Shape: ui.Disc, Ink: ui.Red}}
				}
			}
			return nil
		},
	})
}

var nodeKinds = []breakpoint.Kind{breakpoint.Enter, breakpoint.Exit, breakpoint.Abort}

// selectedNode returns the node that is selected in the tree on show, or bt.NoNode.
func (o *Overlay) selectedNode(g *guard.Guard) bt.NodeID {
	if g.Kind() == guard.Hound {
		return bt.NoNode
	}
	o.showTree(g)
	return o.tree.Selected()
}

// revealNode selects the node of the event that has been stepped to.
func (o *Overlay) revealNode() {
	if g := o.Selected(); g != nil && o.shownTree(g).Hash() == o.current.Tree {
		o.showTree(g)
		o.tree.Select(bt.NodeID(o.current.Index))
	}
}

func (o *Overlay) stageNote(g *guard.Guard) string {
	switch next, waiting := g.NextMode(); {
	case o.shownTree(g) == g.Mind.Fallback.Tree():
		return "his fallback tree"
	case o.current.ID != 0:
		return "part of the way through the tick"
	case g.MindIsDown():
		return "not ticked while his mind is down"
	case g.Mind.Fallback.Node(0).Active:
		return "closed; the fallback tree runs " + g.Activity()
	case waiting:
		return "closed; " + next.String() + " waits for his cancels"
	case g.Mind.Stage == mind.Planning:
		return "waiting for a plan"
	case g.Mind.Stage == mind.Leaving:
		return "closed"
	default:
		return fmt.Sprint("instance ", g.Mind.TreeInstance)
	}
}

func (o *Overlay) drawTree(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const legendHeight = 20
	box = look.Heading(c, box, "BEHAVIOR TREE", o.stageNote(g))
	o.showTree(g)
	o.tree.Draw(c, box.Cut(box.H-legendHeight))
	treeview.DrawLegend(c, ui.Pt(box.X, box.Centre().Y))
}
