package overlay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/mind"
	"offguard/game/guard"
	"offguard/game/ui"
)

const (
	treeIndent   = 17
	treeRowLeast = 16.0
	treeRowMost  = 24.0
	legendHeight = 20
)

type symbol struct {
	shape ui.Shape
	ink   ui.Color
	name  string
}

// The states of a node, told by shape as well as colour.
var (
	running   = symbol{ui.Triangle, ui.Teal, "running"}
	succeeded = symbol{ui.Tick, ui.Green, "succeeded"}
	failed    = symbol{ui.Cross, ui.Red, "failed"}
	aborted   = symbol{ui.Bolt, ui.Amber, "aborted"}
	untried   = symbol{ui.Ring, ui.Faint, "untried"}
)

func symbolFor(state bt.NodeState) symbol {
	switch {
	case state.Active:
		return running
	case state.Aborted:
		return aborted
	case state.Last == bt.Success:
		return succeeded
	case state.Last == bt.Failure:
		return failed
	default:
		return untried
	}
}

func nodeState(g *guard.Guard, id bt.NodeID) bt.NodeState {
	if g.Mind.Tree.Tree() == nil {
		return bt.NodeState{}
	}
	return g.Mind.Tree.Node(id)
}

// shownTree is the installed tree or, until there is one, the mode's authored tree.
func shownTree(g *guard.Guard) *bt.Tree[*guard.Guard] {
	return cmp.Or(g.Mind.Tree.Tree(), g.AuthoredTree(g.Mode()))
}

func stageNote(g *guard.Guard) string {
	switch next, waiting := g.NextMode(); {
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

// drawTree draws a node on each row, joined to its parent. If the tree is too
// tall it folds idle branches, and then scrolls to the running leaf.
func drawTree(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	box = drawHeading(c, box, "BEHAVIOR TREE", stageNote(g))
	box.H -= legendHeight
	drawLegend(c, ui.Pt(box.X, box.Bottom()+legendHeight/2))

	nodes, room := shownTree(g).Nodes(), int(box.H/treeRowLeast)
	rows := foldTree(nodes, room, func(id bt.NodeID) bool { return nodeState(g, id).Active })
	leaf, _ := guard.RunningLeaf(g.Mind.Tree)
	first := max(0, min(slices.IndexFunc(rows, func(r treeRow) bool { return r.id == leaf })-room/2, len(rows)-room))
	rows = rows[first:min(len(rows), first+room)]

	rowHeight, deepest := min(treeRowMost, box.H/float64(len(rows))), 1
	middles := map[bt.NodeID]float64{}
	for i, row := range rows {
		middles[row.id], deepest = box.Y+(float64(i)+0.5)*rowHeight, max(deepest, nodes[row.id].Depth)
	}
	indent := min(treeIndent, box.W/2/float64(deepest))
	place := func(id bt.NodeID) ui.Point {
		return ui.Pt(box.X+float64(nodes[id].Depth)*indent, cmp.Or(middles[id], box.Y))
	}

	// The lit joints are drawn last, over the others.
	for _, lit := range [...]bool{false, true} {
		for _, row := range rows {
			if parent := nodes[row.id].Parent; parent != bt.NoNode && nodeState(g, row.id).Active == lit {
				drawJoint(c, place(parent).Add(ui.Pt(8, 0)), place(row.id), lit)
			}
		}
	}
	for _, row := range rows {
		at, height := place(row.id), min(rowHeight-2, 19)
		drawNode(c, ui.Box(at.X, at.Y-height/2, box.Right()-at.X, height), &nodes[row.id], nodeState(g, row.id), row.hidden)
	}
}

func drawJoint(c *ui.Canvas, from, to ui.Point, lit bool) {
	ink, width := ui.Rule, 1.0
	if lit {
		ink, width = ui.Teal, 2
	}
	c.Fill(ui.Box(from.X, from.Y, width, to.Y-from.Y), ink)
	c.Fill(ui.Box(from.X, to.Y-width/2, to.X-from.X+1, width), ink)
}

func drawNode(c *ui.Canvas, row ui.Rect, node *bt.NodeInfo, state bt.NodeState, hidden int) {
	mark := symbolFor(state)
	font, fill, ink := body, ui.Raised, ui.Muted
	if state.Active {
		font, fill, ink = heavy, ui.Hex(0x17504f), ui.Bright
	}
	if state.Active && node.Kind == bt.KindAction {
		fill, ink, mark.ink = ui.Teal, ui.Night, ui.Night
	}
	name := node.Name
	radius := 3.0
	if node.Kind == bt.KindCondition {
		name, radius = name+"?", row.H/2
	}
	name = c.Fit(name, font, row.W-28)
	pill := ui.Box(row.X, row.Y, c.Measure(name, font)+27, row.H)
	c.Rounded(pill, radius, fill)
	c.Mark(mark.shape, ui.Pt(row.X+10, row.Centre().Y), 9, mark.ink)
	c.Text(name, ui.Pt(row.X+19, row.Centre().Y), font, ink)

	note, noteInk := describe(node), ui.Faint
	if hidden > 0 {
		note = fmt.Sprintf("%s  +%d folded", node.ID, hidden)
	}
	if state.Thrashing {
		note, noteInk = "thrashing", ui.Amber
	}
	c.Text(c.Fit(note, small, row.Right()-pill.Right()-7), ui.Pt(pill.Right()+7, row.Centre().Y), small, noteInk)
}

// describe gives a node's type, if its name hides that, and its ports.
func describe(node *bt.NodeInfo) string {
	var words []string
	switch {
	case node.Kind == bt.KindSubTree:
		words = append(words, "SubTree")
	case node.Chart != nil:
		words = append(words, "state machine")
	case node.ID != node.Name:
		words = append(words, node.ID)
	}
	for _, binding := range node.Bindings {
		if text, err := binding.Text(); err == nil && !strings.Contains(text, " ") {
			words = append(words, binding.Name()+"="+text)
		}
	}
	return strings.Join(words, "  ")
}

func drawLegend(c *ui.Canvas, at ui.Point) {
	for _, s := range [...]symbol{running, succeeded, failed, aborted, untried} {
		c.Mark(s.shape, at.Add(ui.Pt(5, 0)), 8, s.ink)
		at.X += 14 + c.Text(s.name, at.Add(ui.Pt(14, 0)), small, ui.Faint) + 13
	}
}
