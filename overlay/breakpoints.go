package overlay

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/overlay/breakpoint"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// breakpointPanel is what sort of breakpoint is being chosen.
type breakpointPanel struct {
	kind     int // of breakpoint.Kinds
	anyGuard bool
}

// nodePoint is a breakpoint on the selected node of a guard or, if none is selected, on any of his.
func (o *Overlay) nodePoint(g *guard.Guard, kind breakpoint.Kind) breakpoint.Point {
	point := breakpoint.Point{Kind: kind, Agent: g.Name()}
	if id, t := o.selectedNode(g), o.shownTree(g); id != bt.NoNode {
		point.Subject, point.Place = t.Nodes()[id].Name, breakpoint.PlaceOf(t.Nodes(), id)
	}
	return point
}

func (o *Overlay) toggleNodePoint(onAbort bool) {
	g, kind := o.Selected(), breakpoint.Enter
	if g == nil {
		return
	}
	if onAbort {
		kind = breakpoint.Abort
	}
	point := o.nodePoint(g, kind)
	o.points.Toggle(point)
	o.Open = true
	news := "Breakpoint removed. "
	if o.points.Has(point) {
		news = "Breakpoint set. "
	}
	o.notify(news + point.String() + ".")
}

// subjects lists what a guard has that a kind of breakpoint can name. The first, "", is any of them.
func subjects(g *guard.Guard, kind breakpoint.Kind) []string {
	names := []string{""}
	add := func(more ...string) {
		for _, name := range more {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	switch kind {
	case breakpoint.Fact:
		for field := range reflect.TypeOf(g.Facts()).Elem().Fields() {
			add(guard.FactName(field.Name))
		}
	case breakpoint.Owner:
		for r := range g.Resources {
			add(guard.Resource(r).String())
		}
	case breakpoint.Fault:
		for _, fault := range breakpoint.Faults {
			add(string(fault))
		}
	case breakpoint.State:
		for _, option := range g.Desires() {
			add(option.Name)
		}
		if g.Kind() == guard.Hound {
			add(guard.HoundChart().States...)
		} else if chart, _ := hostedMachine(g); chart != nil {
			add(chart.States...)
		}
	default:
		if g.Kind() != guard.Hound {
			add(enterable(g)...)
		} else if kind == breakpoint.Abort {
			add(guard.HoundChart().States...)
		}
	}
	return names
}

// enterable names the nodes that can be entered, in the guard's present tree and then in those of his modes.
func enterable(g *guard.Guard) (names []string) {
	trees := []*tree{installedTree(g)}
	for mode := range g.Desires() {
		trees = append(trees, g.AuthoredTree(guard.Mode(mode)))
	}
	for _, t := range trees {
		for _, node := range t.Nodes() {
			if node.Kind != bt.KindCondition && node.Kind != bt.KindInstant {
				names = append(names, node.Name)
			}
		}
	}
	return names
}

func (o *Overlay) drawBreakpoints(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const chipHeight = 22
	p := &o.breakpoints
	o.drawPointList(c, box.CutRight(box.W*0.36, 20))
	note := "choose a kind, then what to watch"
	if kind := breakpoint.Kinds[p.kind]; g.Kind() == guard.Hound && (kind == breakpoint.Enter || kind == breakpoint.Exit) {
		note = "a hound has states in place of nodes: choose state or abort"
	}
	box = look.Heading(c, box, "BREAK ON", note)
	row, kinds := box.Cut(24), make([]string, len(breakpoint.Kinds))
	for i, kind := range breakpoint.Kinds {
		kinds[i] = string(kind)
	}
	o.kit.Toggle("debug.break.anyone", row.CutRight(92, 10), "Any guard", p.anyGuard, func(on bool) { p.anyGuard = on })
	o.kit.Tabs("debug.break", row, kinds, p.kind, func(i int) { p.kind = i })
	box.Cut(8)

	point := breakpoint.Point{Kind: breakpoint.Kinds[p.kind]}
	if !p.anyGuard {
		point.Agent = g.Name()
	}
	names := subjects(g, point.Kind)
	widths := make([]float64, len(names))
	for i, name := range names {
		widths[i] = c.Measure(cmp.Or(name, "any"), look.Body) + 28
	}
	chips, height := flow(widths, box.W-12, chipHeight, 4)
	o.kit.Scroll("debug.break.subjects", box, height, func(content ui.Rect) {
		for i, name := range names {
			point, chip, label := point, moved(chips[i], content), cmp.Or(name, "any")
			point.Subject = name
			fill, mark := ui.Raised, look.Untried
			if o.kit.Area("debug.break.on."+label, chip, func() { o.points.Toggle(point) }).Hot {
				fill = ui.Rule
			}
			if o.points.Has(point) {
				mark = look.Symbol{Shape: ui.Disc, Ink: ui.Red}
			}
			c.Rounded(chip, chipHeight/2, fill)
			c.Mark(mark.Shape, ui.Pt(chip.X+11, chip.Centre().Y), 9, mark.Ink)
			chip.CutLeft(20, 0)
			c.Label(label, chip, look.Body, ui.Bright)
		}
	})
}

func (o *Overlay) drawPointList(c *ui.Canvas, box ui.Rect) {
	const rowHeight = 24
	box = look.Heading(c, box, "BREAKPOINTS", "")
	list, none := box.Cut(box.H-rowHeight-4), widgets.Disabled(len(o.points) == 0)
	box.Cut(4)
	o.button("hit.back", box.CutLeft(box.W/2-2, 4), "‹ Previous hit", HitBack, none, widgets.Tip("Search the recording backwards (Shift and [)"))
	o.button("hit.on", box, "Next hit ›", HitOn, none, widgets.Tip("Search the recording forwards (Shift and ])"))
	if len(o.points) == 0 {
		writeLines(c, "None yet. F7 breaks on the abort of the selected node, or of any node if none is selected.", &list, 3, look.Body, ui.Faint)
		return
	}
	o.kit.Scroll("debug.points", list, float64(len(o.points))*rowHeight, func(content ui.Rect) {
		for i, entry := range o.points {
			row, id := content.Cut(rowHeight).Inset(1), fmt.Sprint("debug.points.", i)
			o.kit.Button(id+".remove", row.CutRight(22, 4), "×", func() { o.points.Toggle(entry.Point) }, widgets.Tip("Remove"))
			o.kit.Toggle(id, row, entry.String(), !entry.Off, func(on bool) { o.points.Switch(entry.Point, on) })
		}
	})
}
