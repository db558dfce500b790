package overlay

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
	"offguard/overlay/why"
)

// detail is one row of the inspector.
type detail struct {
	label string
	why.Obstacle
}

func (o *Overlay) drawInspector(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	id := o.selectedNode(g)
	if id == bt.NoNode {
		o.drawIdleModes(c, box, g)
		return
	}
	t := o.shownTree(g)
	node, left := &t.Nodes()[id], box.CutLeft(box.W*0.52, 24)
	top, mark := left.Cut(22), look.Node(o.nodeStates(g, t)[id])
	c.Mark(mark.Shape, top.CutLeft(12, 6).Centre(), 11, mark.Ink)
	top.CutLeft(c.Label(node.Name, top, ui.Bold(14), ui.Bright), 10)
	c.Label(strings.TrimPrefix(fmt.Sprint(node.ID, ", ", node.Kind), node.Name+", "), top, look.Small, ui.Muted)
	o.drawDetails(c, "node", left, 84, o.describeNode(g, t, id))

	title, obstacles := o.obstacles(g, id)
	note := ""
	if o.current.ID != 0 {
		note = "as of the end of the tick"
	}
	box = look.Heading(c, box, title, note)
	o.drawDetails(c, "whynot", box.Cut(box.H-28), 0, obstacles)
	box.Cut(4)
	c.Label("Break on", box.CutLeft(54, 4), look.Body, ui.Muted)
	for _, kind := range nodeKinds {
		point := o.nodePoint(g, kind)
		o.kit.Toggle("debug.node."+string(kind), box.CutLeft(72, 4), string(kind), o.points.Has(point), func(bool) { o.points.Toggle(point) },
			widgets.Disabled(node.Kind == bt.KindCondition || node.Kind == bt.KindInstant))
	}
	o.kit.Button("debug.node.modes", box.CutRight(70, 0), "Modes", func() { o.tree.Select(bt.NoNode) }, widgets.Tip("Why not another mode?"))
}

func plainDetail(label, text string) detail {
	return detail{label, why.Obstacle{Text: text, Node: bt.NoNode}}
}

// describeNode lists all that the probe knows of a node.
func (o *Overlay) describeNode(g *guard.Guard, t *tree, id bt.NodeID) []detail {
	node, report, now := &t.Nodes()[id], g.Probe().Report(t.Hash(), id), o.now()
	when := func(tick int64) string {
		if tick == now {
			return "on this tick"
		}
		return fmt.Sprintf("on tick %d, %s ago", tick, why.Ticks(now-tick))
	}
	result := "none yet"
	if report.Status != 0 {
		result = report.Status.String() + " " + when(report.Tick)
	}
	details := []detail{plainDetail("source", o.sourceLine(node.Source)), plainDetail("last result", result)}
	if report.Reason != "" {
		details = append(details, plainDetail("reason", report.Reason))
	}
	if report.Aborts > 0 {
		text := fmt.Sprintf("%s (%d in all)", when(report.AbortedAt), report.Aborts)
		details = append(details, detail{"last abort", why.Obstacle{Text: text, Node: bt.NoNode, Event: report.Abort}})
	}
	for _, port := range report.Ports {
		details = append(details, plainDetail("port", why.Port(node, port)))
	}
	for _, binding := range node.Bindings {
		used := slices.ContainsFunc(report.Ports, func(r bt.Reading) bool { return r.Name == binding.Name() })
		if text, err := binding.Text(); err == nil && !used {
			details = append(details, plainDetail("port", binding.Name()+" = "+text))
		}
	}
	for _, fact := range report.Facts {
		text := why.Fact(fact) + ", read " + when(fact.Tick)
		details = append(details, detail{"fact", why.Obstacle{Text: text, Node: bt.NoNode, Event: fact.Changed}})
	}
	return details
}

// sourceLine says where a node was written, and quotes that line.
func (o *Overlay) sourceLine(source bt.Source) string {
	if source.File == "" {
		return "built in Go"
	}
	trees, number := o.session.Sim.Trees(), 0
	file, _ := filepath.Rel(trees.Folder(), source.File) // if it fails, there is no line to quote
	for line := range strings.Lines(trees.Files()[filepath.ToSlash(file)]) {
		if number++; number == source.Line {
			return source.String() + " " + line
		}
	}
	return source.String()
}

// obstacles answers "why not?" for an idle node. For a running one, it says what it is waiting for.
func (o *Overlay) obstacles(g *guard.Guard, id bt.NodeID) (title string, details []detail) {
	t := o.shownTree(g)
	in, installed := instanceOf(g, t)
	var found []why.Obstacle
	switch title = "WHY NOT?"; {
	case installed && in.Node(id).Active:
		title = "IT IS RUNNING"
		found = append(found, why.Obstacle{Text: cmp.Or(g.Probe().Report(t.Hash(), id).Reason, "nothing holds it up"), Node: bt.NoNode})
		found = append(found, why.Stopping(g)...)
	case installed:
		found = append(why.NotNode(why.TreeOf(in, g.Probe(), o.now()), id), why.Stopping(g)...)
	default:
		found = []why.Obstacle{{Text: "its tree is not installed", Node: bt.NoNode}}
	}
	for _, obstacle := range found {
		details = append(details, detail{Obstacle: obstacle})
	}
	return title, details
}

// drawDetails lists rows of text. One that has an event explains it when clicked; one that has only a node selects it.
func (o *Overlay) drawDetails(c *ui.Canvas, id string, box ui.Rect, labelWidth float64, details []detail) {
	const gap, linkWidth, mostLines = 5, 56, 4
	height, lines := 2.0, make([][]string, len(details))
	for i, d := range details {
		lines[i] = wrap(c, d.Text, look.Body, box.W-labelWidth-linkWidth, mostLines)
		height += float64(len(lines[i]))*lineHeight + gap
	}
	o.kit.Scroll("debug."+id, box, height, func(content ui.Rect) {
		content.Cut(3)
		for i, d := range details {
			row, name, offer := content.Cut(float64(len(lines[i]))*lineHeight), fmt.Sprint(id, ".", i), ""
			content.Cut(gap)
			switch {
			case d.Event != 0:
				offer = "why?"
				o.askable(c, name, row, d.Event)
			case d.Node != bt.NoNode && d.Node != o.tree.Selected():
				offer = "show"
				o.link(c, name, row, "Select that node", func() { o.tree.Select(d.Node) })
			case height > box.H && o.kit.Steering():
				o.link(c, name, row, "", func() {}) // so that the focus can scroll to it
			}
			c.RightAligned(offer, ui.Pt(row.Right()-4, row.Y+lineHeight/2), look.Small, ui.Teal)
			if label := row.CutLeft(labelWidth, 0); d.label != "" {
				c.Label(d.label, label.Cut(lineHeight), look.Body, ui.Muted)
			}
			for _, line := range lines[i] {
				c.Label(line, row.Cut(lineHeight), look.Body, ui.Bright)
			}
		}
	})
}

func (o *Overlay) drawIdleModes(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	note := ""
	if o.showsTree(g) {
		note = "click a node of the tree to inspect it"
	}
	box = look.Heading(c, box, "WHY NOT ANOTHER MODE?", note)
	height := box.H / float64(len(g.Desires()))
	for i := range g.Desires() {
		mode, row := guard.Mode(i), box.Cut(height)
		chip := row.CutLeft(92, 12)
		look.State(c, ui.Around(chip.Centre(), chip.W, 24), mode.String(), mode == g.Mode(), view.ModeColor(mode))
		texts, ink := []string{"he is in it, with a score of " + g.Mind.Scores[mode].String()}, ui.Muted
		if obstacles := why.NotMode(g, mode); len(obstacles) > 0 {
			texts, ink = nil, ui.Bright
			for _, obstacle := range obstacles {
				texts = append(texts, obstacle.Text)
			}
			o.askable(c, "whynot."+mode.String(), row.Inset(4), obstacles[len(obstacles)-1].Event)
		}
		c.Label(strings.Join(texts, "; "), row, look.Body, ink)
	}
}
