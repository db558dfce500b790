package overlay

import (
	"offguard/ai/bt"
	"offguard/overlay/edit"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// dock is the tabs along the bottom.
type dock struct {
	tabs  []tab
	trace *traceTab
}

type tab struct {
	title     string
	draw      func(*frame, ui.Rect)
	point     func(treeview.Input) // given the mouse on every update, if it is not nil
	changes   bool                 // it is a panel of controls, which need the scrubber's room on a low screen
	keepsOpen bool                 // selecting a node does not turn to the Node tab
}

func newDock(game Game) dock {
	timeline, d := &timelineTab{}, dock{trace: &traceTab{}}
	d.tabs = []tab{
		{title: interruptsTitle, draw: drawInterrupts},
		{title: timelineTitle, draw: timeline.draw, point: timeline.point},
		{title: whyTitle, draw: drawWhy},
		{title: nodeTitle, draw: drawNodeTab},
		{title: breakpointsTitle, draw: new(breakpointsTab).draw, keepsOpen: true},
		{title: traceTitle, draw: d.trace.draw, point: d.trace.point},
	}
	if game.Meddler != nil {
		d.add(&edit.Meddling{Meddler: game.Meddler}, nil)
	}
	if game.Tuner != nil {
		d.add(&edit.Tuning{Tuner: game.Tuner}, nil)
	}
	if game.Editor != nil {
		d.add(game.Editor, game.Editor.Point)
	}
	return d
}

// add gives a tab to a panel that changes the run.
func (d *dock) add(panel edit.Panel, point func(treeview.Input)) {
	draw := func(f *frame, box ui.Rect) {
		context := edit.Context{Canvas: f.c, Kit: f.Kit, Export: f.Export, Notify: f.Notify, Noun: f.Words.Noun(), Agent: f.a}
		if t, id := f.tree.show(f.a); id != bt.NoNode {
			context.Node = t.Nodes[id].Name
		}
		panel.Draw(context, box)
	}
	d.tabs = append(d.tabs, tab{title: panel.Title(), draw: draw, point: point, changes: true, keepsOpen: true})
}

func (d *dock) titles() (titles []string) {
	for _, t := range d.tabs {
		titles = append(titles, t.title)
	}
	return titles
}

// draw returns the box of the open tab.
func (d *dock) draw(f *frame, box ui.Rect) ui.Rect {
	rowHeight, scrubberHeight := f.target(24), 18.0
	top, turn := box.Cut(rowHeight), func(i int) { f.panes.tab = i }
	f.button("dock", top.CutRight(64, 8), "Less", Dock, widgets.Key("F3"))
	if f.c.Compact() {
		scrubberHeight = lineHeight + 2 + f.target(24)
		f.Kit.Choice("debug.tab", top, f.panes.tabs, f.panes.tab, turn)
	} else {
		f.Kit.Tabs("debug.tab", top, f.panes.tabs, f.panes.tab, turn)
	}
	scrubs := !f.c.Compact() || f.c.Upright() || !d.tabs[f.panes.tab].changes
	if !scrubs {
		scrubberHeight = 4
	}
	box.Cut(5)
	content := box.Cut(box.H - rowHeight - scrubberHeight)
	if f.a != nil {
		d.tabs[f.panes.tab].draw(f, content)
	}
	if f.c.Compact() {
		if above := box.Cut(box.H - rowHeight); scrubs {
			drawMoment(f, above.Cut(lineHeight+2))
			drawScrubber(f, above)
		}
		drawTransport(f, &box)
		return content
	}
	drawScrubber(f, box.Cut(scrubberHeight))
	drawTransport(f, &box)
	drawMoment(f, box)
	return content
}
