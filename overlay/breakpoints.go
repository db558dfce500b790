package overlay

import (
	"cmp"
	"fmt"

	"offguard/ai/inspect/breakpoint"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// breakpointsTab is what sort of breakpoint is being chosen.
type breakpointsTab struct {
	kind    int // of breakpoint.Kinds
	anyone  bool
	columns look.Columns
}

// toggleNodePoint sets or removes a breakpoint on the selected node.
func toggleNodePoint(m *model, kind breakpoint.Kind) {
	a := m.agent()
	if a == nil {
		return
	}
	point := m.tree.point(a, kind)
	m.head.points.Toggle(point)
	m.panes.Open = true
	news := "Breakpoint removed. "
	if m.head.points.Has(point) {
		news = "Breakpoint set. "
	}
	m.Notify(news + point.String() + ".")
}

func (p *breakpointsTab) draw(f *frame, box ui.Rect) {
	p.columns.Draw(f.c, f.Kit, "debug.break.page", box, 20,
		look.Column{Title: "Choose", Share: 0.63, Draw: func(box ui.Rect) { p.drawChoice(f, box) }},
		look.Column{Title: "Breakpoints", Share: 0.37, Draw: func(box ui.Rect) { drawPointList(f, box) }})
}

func (p *breakpointsTab) drawChoice(f *frame, box ui.Rect) {
	const chipHeight = 22
	c := f.c
	note := "choose a kind, then what to watch"
	if kind := breakpoint.Kinds[p.kind]; f.a.Machine != nil && (kind == breakpoint.Enter || kind == breakpoint.Exit) {
		note = "it has states in place of nodes: choose state or abort"
	}
	box = look.Heading(c, box, "BREAK ON", note)
	anyone := "Any " + f.Words.Noun()
	row, kinds := box.Cut(24), make([]string, len(breakpoint.Kinds))
	for i, kind := range breakpoint.Kinds {
		kinds[i] = string(kind)
	}
	toggle := &row
	if row.W < 450 {
		box.Cut(4)
		toggle = new(box.Cut(24))
	}
	f.Kit.Toggle("debug.break.anyone", toggle.CutRight(c.Measure(anyone, look.Body)+32, 10), anyone, p.anyone, func(on bool) { p.anyone = on })
	f.Kit.Tabs("debug.break", row, kinds, p.kind, func(i int) { p.kind = i })
	box.Cut(8)

	point := breakpoint.Point{Kind: breakpoint.Kinds[p.kind]}
	if !p.anyone {
		point.Agent = f.a.Name
	}
	names := breakpoint.Subjects(f.a, point.Kind)
	widths := make([]float64, len(names))
	for i, name := range names {
		widths[i] = c.Measure(cmp.Or(name, "any"), look.Body) + 28
	}
	chips, height := flow(widths, box.W-12, chipHeight, 4)
	f.Kit.Scroll("debug.break.subjects", box, height, func(content ui.Rect) {
		for i, name := range names {
			point, chip, label := point, moved(chips[i], content), cmp.Or(name, "any")
			point.Subject = name
			fill, mark := ui.Raised, look.Untried
			if f.Kit.Area("debug.break.on."+label, chip, func() { f.head.points.Toggle(point) }).Hot {
				fill = ui.Rule
			}
			if f.head.points.Has(point) {
				mark = look.Symbol{Shape: ui.Disc, Ink: ui.Red}
			}
			c.Rounded(chip, chipHeight/2, fill)
			c.Mark(mark.Shape, ui.Pt(chip.X+11, chip.Centre().Y), 9, mark.Ink)
			chip.CutLeft(20, 0)
			c.Label(label, chip, look.Body, ui.Bright)
		}
	})
}

func drawPointList(f *frame, box ui.Rect) {
	c := f.c
	const rowHeight = 24
	box = look.Heading(c, box, "BREAKPOINTS", "")
	list, none := box.Cut(box.H-rowHeight-4), widgets.Disabled(len(f.head.points) == 0)
	box.Cut(4)
	f.button("hit.back", box.CutLeft(box.W/2-2, 4), "‹ Previous hit", HitBack, none, widgets.Tip("Search the recording backwards (Shift and [)"))
	f.button("hit.on", box, "Next hit ›", HitOn, none, widgets.Tip("Search the recording forwards (Shift and ])"))
	if len(f.head.points) == 0 {
		advice := " F7 breaks on the abort of the selected node, or of any node if none is selected."
		if c.Touch {
			advice = ""
		}
		writeLines(c, "None yet."+advice, &list, 3, look.Body, ui.Faint)
		return
	}
	f.Kit.Scroll("debug.points", list, float64(len(f.head.points))*rowHeight, func(content ui.Rect) {
		for i, entry := range f.head.points {
			row, id := content.Cut(rowHeight).Inset(1), fmt.Sprint("debug.points.", i)
			f.Kit.Button(id+".remove", row.CutRight(22, 4), "×", func() { f.head.points.Toggle(entry.Point) }, widgets.Tip("Remove"))
			f.Kit.Toggle(id, row, entry.String(), !entry.Off, func(on bool) { f.head.points.Switch(entry.Point, on) })
		}
	})
}
