package overlay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// detail is one row of the Node tab.
type detail struct {
	label string
	why.Obstacle
}

// drawNodeTab explains the selected node or, if there is none, the modes.
func drawNodeTab(f *frame, box ui.Rect) {
	var parts []look.Column
	t, id := f.tree.show(f.a)
	if f.c.Compact() && t.Nodes != nil { // there is no side panel to pick it in
		parts = append(parts, look.Column{Title: "Tree", Draw: func(box ui.Rect) { f.tree.draw(f.c, box, f.a, f.target(0)) }})
	}
	if id == bt.NoNode {
		parts = append(parts, look.Column{Title: "Modes", Share: 1, Draw: func(box ui.Rect) { drawIdleModes(f, box) }})
	} else if parts = append(parts,
		look.Column{Title: "Details", Share: 0.535, Draw: func(box ui.Rect) { drawNode(f, box, t, id) }},
		look.Column{Title: "Why not?", Share: 0.465, Draw: func(box ui.Rect) { drawWhyNot(f, box, t, id) }},
	); f.c.Compact() {
		slices.Reverse(parts[1:])
	}
	f.panes.node.Draw(f.c, f.Kit, "debug.node.page", box, 24, parts...)
}

func drawNode(f *frame, left ui.Rect, t inspect.Tree, id bt.NodeID) {
	c, node := f.c, &t.Nodes[id]
	top, mark := left.Cut(22), look.Node(f.tree.states(f.a, t)[id])
	c.Mark(mark.Shape, top.CutLeft(12, 6).Centre(), 11, mark.Ink)
	top.CutLeft(c.Label(node.Name, top, ui.Bold(14), ui.Bright), 10)
	c.Label(strings.TrimPrefix(fmt.Sprint(node.ID, ", ", node.Kind), node.Name+", "), top, look.Small, ui.Muted)
	drawDetails(f, "node", left, 84, describeNode(f, t, id))
}

func drawWhyNot(f *frame, box ui.Rect, t inspect.Tree, id bt.NodeID) {
	c, node := f.c, &t.Nodes[id]
	title, obstacles := whyNot(f.a, t, id, f.record.Now())
	note := ""
	if f.head.current.ID != 0 {
		note = "as of the end of the tick"
	}
	box = look.Heading(c, box, title, note)
	drawDetails(f, "whynot", box.Cut(box.H-28), 0, obstacles)
	box.Cut(4)
	width := box.W
	c.Label("Break on", box.CutLeft(54, 4), look.Body, ui.Muted)
	for _, kind := range nodeKinds {
		point := f.tree.point(f.a, kind)
		f.Kit.Toggle("debug.node."+string(kind), box.CutLeft(min(72, (width-132)/3-4), 4), string(kind), f.head.points.Has(point), func(bool) { f.head.points.Toggle(point) },
			widgets.Disabled(node.Kind == bt.KindCondition || node.Kind == bt.KindInstant))
	}
	f.Kit.Button("debug.node.modes", box.CutRight(70, 0), "Modes", func() { f.tree.view.Select(bt.NoNode) }, widgets.Tip("Why not another mode?"))
}

func plainDetail(label, text string) detail {
	return detail{label, why.Obstacle{Text: text, Node: bt.NoNode}}
}

// describeNode lists all that the probe knows of a node.
func describeNode(f *frame, t inspect.Tree, id bt.NodeID) []detail {
	node, report, now := &t.Nodes[id], f.a.Probe.Report(t.Hash, id), f.record.Now()
	when := func(tick int64) string {
		if tick == now {
			return "on this tick"
		}
		return fmt.Sprintf("on tick %d, %s ago", tick, inspect.Ticks(now-tick))
	}
	result := "none yet"
	if report.Status != 0 {
		result = report.Status.String() + " " + when(report.Tick)
	}
	details := []detail{plainDetail("source", sourceLine(f, node.Source)), plainDetail("last result", result)}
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
		if text, err := binding.Text(); err == nil && bt.IsAttribute(binding.Name()) {
			details = append(details, plainDetail(binding.Name(), text))
		} else if err == nil && !used {
			details = append(details, plainDetail("port", binding.Name()+" = "+text))
		}
	}
	for _, name := range report.Names {
		details = append(details, detail{"value", why.Obstacle{Text: name.String() + " " + when(name.Tick), Node: bt.NoNode, Event: name.Changed}})
	}
	for _, fact := range report.Facts {
		text := why.Fact(fact) + ", read " + when(fact.Tick)
		details = append(details, detail{"fact", why.Obstacle{Text: text, Node: bt.NoNode, Event: fact.Changed}})
	}
	return details
}

// sourceLine says where a node was written, and quotes that line.
func sourceLine(f *frame, source bt.Source) string {
	switch {
	case source.File == "":
		return "built in Go"
	case f.Quote == nil:
		return source.String()
	default:
		return source.String() + " " + f.Quote(source)
	}
}

// whyNot says what keeps an idle node from running. For a running one, it says what it is waiting for.
func whyNot(a *inspect.Agent, t inspect.Tree, id bt.NodeID, now int64) (title string, details []detail) {
	title, found := "WHY NOT?", why.NotNode(a, t, id, now)
	if found == nil {
		title = "IT IS RUNNING"
		waits := why.Obstacle{Text: cmp.Or(a.Halted.Text, a.Probe.Report(t.Hash, id).Reason, "nothing holds it up"), Node: bt.NoNode}
		found = append([]why.Obstacle{waits}, why.Stopping(a)...)
	}
	for _, obstacle := range found {
		details = append(details, detail{Obstacle: obstacle})
	}
	return title, details
}

// drawDetails lists rows of text. One that has an event explains it when clicked; one that has only a node selects it.
func drawDetails(f *frame, id string, box ui.Rect, labelWidth float64, details []detail) {
	c := f.c
	const gap, linkWidth, mostLines = 5, 56, 4
	height, lines := 2.0, make([][]string, len(details))
	for i, d := range details {
		lines[i] = wrap(c, d.Text, look.Body, box.W-labelWidth-linkWidth, mostLines)
		height += float64(len(lines[i]))*lineHeight + gap
	}
	f.Kit.Scroll("debug."+id, box, height, func(content ui.Rect) {
		content.Cut(3)
		for i, d := range details {
			row, name, offer := content.Cut(float64(len(lines[i]))*lineHeight), fmt.Sprint(id, ".", i), ""
			content.Cut(gap)
			switch {
			case d.Event != 0:
				offer = "why?"
				f.askable(name, row, d.Event)
			case d.Node != bt.NoNode && d.Node != f.tree.view.Selected():
				offer = "show"
				f.link(name, row, "Select that node", func() { f.tree.view.Select(d.Node) })
			case height > box.H && f.Kit.Steering():
				f.link(name, row, "", func() {}) // so that the focus can scroll to it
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

func drawIdleModes(f *frame, box ui.Rect) {
	c := f.c
	note := ""
	if f.showsTree(f.a) {
		note = "or pick a node of the tree"
	}
	if len(f.a.Modes) == 0 {
		look.Heading(c, box, "NO NODE IS SELECTED", note)
		return
	}
	box = look.Heading(c, box, "WHY NOT ANOTHER MODE?", note)
	count := float64(len(f.a.Modes))
	height := max(2*lineHeight+4, min(48, box.H/count))
	f.Kit.Scroll("debug.whynot", box, count*height, func(box ui.Rect) {
		for i, mode := range f.a.Modes {
			row := box.Cut(height)
			chip := row.CutLeft(92, 12)
			look.State(c, ui.Around(chip.Centre(), chip.W, 24), mode.Name(), mode.Active, f.modeInk(mode.Path))
			texts, ink := []string{"it is the present mode, with a score of " + mode.Score.String()}, ui.Muted
			if obstacles := why.NotMode(f.a, i); len(obstacles) > 0 {
				texts, ink = nil, ui.Bright
				for _, obstacle := range obstacles {
					texts = append(texts, obstacle.Text)
				}
				f.askable("whynot."+mode.Name(), row.Inset(2), obstacles[len(obstacles)-1].Event)
			}
			lines := wrap(c, strings.Join(texts, "; "), look.Body, row.W, int(height/lineHeight))
			row.Cut((height - float64(len(lines))*lineHeight) / 2)
			for _, line := range lines {
				c.Label(line, row.Cut(lineHeight), look.Body, ink)
			}
		}
	})
}
