package overlay

import (
	"fmt"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/inspect/breakpoint"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
)

// treePane is the side panel's tree, and the node that is selected in it.
type treePane struct {
	head     *playhead
	view     treeview.View
	live     bool // it was last drawn where it can be worked
	revealed int  // the playhead's visit whose node was last selected
}

// shown returns the tree of the event that has been stepped to, or else the agent's present one.
func (p *treePane) shown(a *inspect.Agent) inspect.Tree {
	switch e := &p.head.current; {
	case e.Agent != a.Name || e.Tree == "" || e.Tree == a.Tree.Hash || a.Tree.Nodes == nil:
		return a.Tree
	case e.Tree == a.Fallback.Hash:
		return a.Fallback
	case p.head.record.nodesOf(e) != nil:
		return inspect.Tree{Hash: e.Tree, Nodes: p.head.record.nodesOf(e)}
	default:
		return a.Tree
	}
}

// states gives the nodes as they stood at the event that has been stepped to, by undoing the rest of the tick.
func (p *treePane) states(a *inspect.Agent, t inspect.Tree) []bt.NodeState {
	states := make([]bt.NodeState, len(t.Nodes))
	copy(states, t.States)
	for id := 0; t.States == nil && t.Hash == p.head.current.Tree && id < len(states); id++ {
		report := a.Probe.Report(t.Hash, bt.NodeID(id))
		states[id] = bt.NodeState{Last: report.Status, Aborted: report.Aborts > 0 && report.AbortedAt >= report.Tick}
	}
	for _, e := range slices.Backward(p.head.restOfTick()) {
		if e.Agent == a.Name && e.Tree == t.Hash && slices.Contains(nodeKinds, breakpoint.Kind(e.Kind)) && len(states) > 0 {
			states[e.Index] = bt.NodeState{Active: e.Kind != trace.Enter}
		}
	}
	return states
}

var nodeKinds = []breakpoint.Kind{breakpoint.Enter, breakpoint.Exit, breakpoint.Abort}

// show gives the view its present picture, and returns that tree with its selected node, or bt.NoNode.
func (p *treePane) show(a *inspect.Agent) (inspect.Tree, bt.NodeID) {
	t := p.shown(a)
	if t.Nodes == nil {
		return t, bt.NoNode
	}
	states := p.states(a, t)
	points := slices.DeleteFunc(slices.Clone(p.head.points), func(e breakpoint.Entry) bool { return e.Subject == "" })
	nodes := func(*trace.Event) []bt.NodeInfo { return t.Nodes }
	p.view.Linger = p.head.record.TickRate() * 3 / 4
	p.view.Show(treeview.Tree{
		Nodes: t.Nodes, Tick: p.head.record.Now(),
		State: func(id bt.NodeID) bt.NodeState { return states[id] },
		Badges: func(id bt.NodeID) (badges []look.Symbol) {
			if slices.ContainsFunc(nodeKinds, func(kind breakpoint.Kind) bool {
				return points.Stops(&trace.Event{Agent: a.Name, Kind: trace.Kind(kind), Tree: t.Hash, Index: int32(id), Node: t.Nodes[id].Name}, nodes)
			}) {
				badges = append(badges, look.Symbol{Shape: ui.Disc, Ink: ui.Red})
			}
			if forced := a.Forced(t.Nodes[id].Name); forced != nil && t.Nodes[id].Kind == bt.KindCondition {
				badges = append(badges, look.Symbol{Shape: ui.Diamond, Ink: ui.Gold, Name: fmt.Sprint("forced ", forced.Answer)})
			}
			return badges
		},
	})
	if e := &p.head.current; p.revealed != p.head.visits && e.Agent == a.Name && e.Tree == t.Hash {
		p.view.Select(bt.NodeID(e.Index))
	}
	p.revealed = p.head.visits
	return t, p.view.Selected()
}

// point returns a breakpoint on the agent's selected node or, if none is selected, on any of its nodes.
func (p *treePane) point(a *inspect.Agent, kind breakpoint.Kind) breakpoint.Point {
	point := breakpoint.Point{Kind: kind, Agent: a.Name}
	if t, id := p.show(a); id != bt.NoNode {
		point.Subject, point.Place = t.Nodes[id].Name, breakpoint.PlaceOf(t.Nodes, id)
	}
	return point
}

// note says how a tree on show stands.
func (p *treePane) note(a *inspect.Agent, t inspect.Tree) string {
	switch next := a.NextMode(); {
	case t.Hash == a.Fallback.Hash:
		return "the fallback tree"
	case p.head.current.ID != 0:
		return "part of the way through the tick"
	case a.Halted.Text != "":
		return "not ticked: " + a.Halted.Text
	case a.Fallback.Running():
		return "closed: the fallback tree runs " + a.Activity
	case next != nil:
		return "closed: " + next.Name() + " waits for the cancels"
	case a.Modes == nil:
		return ""
	case a.Stage == mind.Planning:
		return "waiting for a plan"
	case a.Stage == mind.Leaving:
		return "closed"
	default:
		return fmt.Sprint("instance ", t.Instance)
	}
}

const legendHeight = 20

// draw paints the tree under its heading, with rows of at least some height.
func (p *treePane) draw(c *ui.Canvas, box ui.Rect, a *inspect.Agent, rowHeight float64) {
	if !c.Compact() {
		box.H -= legendHeight
		treeview.DrawLegend(c, ui.Pt(box.X, box.Bottom()+legendHeight/2), box.Right())
	}
	p.drawBare(c, box, a, rowHeight)
}

// drawBare leaves out the legend.
func (p *treePane) drawBare(c *ui.Canvas, box ui.Rect, a *inspect.Agent, rowHeight float64) {
	t, _ := p.show(a)
	p.live, p.view.RowHeight = true, rowHeight
	p.view.Draw(c, look.Heading(c, box, "BEHAVIOR TREE", p.note(a, t)))
}

// drawStill paints a tree that only follows its active path.
func (p *treePane) drawStill(c *ui.Canvas, box ui.Rect, a *inspect.Agent) {
	p.view.Follow()
	p.view.Update(treeview.Input{Cursor: ui.Pt(-1, -1)})
	p.draw(c, box, a, 18)
	p.live = false
}
