package overlay

import (
	"slices"

	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/bench"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// The titles of the overlay's own tabs.
const (
	interruptsTab  = "Interrupts"
	timelineTab    = "Timeline"
	whyTab         = "Why"
	nodeTab        = "Node"
	breakpointsTab = "Breakpoints"
	traceTab       = "Trace"
)

type tab struct {
	title     string
	draw      func(*ui.Canvas, ui.Rect, *guard.Guard)
	point     func(treeview.Input) // given the mouse on every update, if it is not nil
	keepsOpen bool                 // selecting a node does not turn to the inspector
}

// panel is a tab that changes the run.
type panel interface {
	Title() string
	// Draw is called while the tab is open. node is the one selected in the guard's tree, or bt.NoNode.
	Draw(c *ui.Canvas, box ui.Rect, guard world.BodyID, node bt.NodeID)
}

func (o *Overlay) makeTabs() {
	o.tabs = []tab{
		{title: interruptsTab, draw: o.drawInterrupts},
		{title: timelineTab, draw: o.drawTimeline, point: o.wheelTimeline},
		{title: whyTab, draw: o.drawWhy},
		{title: nodeTab, draw: o.drawInspector},
		{title: breakpointsTab, draw: o.drawBreakpoints, keepsOpen: true},
		{title: traceTab, draw: o.drawTrace, point: o.wheelTrace},
	}
	o.editing.Bench = &o.bench
	for _, panel := range []panel{bench.Meddling{Bench: &o.bench}, &bench.Tuning{Bench: &o.bench}, &o.editing} {
		draw := func(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
			node := o.selectedNode(g)
			if o.shownTree(g) != installedTree(g) {
				node = bt.NoNode
			}
			panel.Draw(c, box, g.BodyID, node)
		}
		o.tabs = append(o.tabs, tab{title: panel.Title(), draw: draw, keepsOpen: true})
	}
	o.tabs[len(o.tabs)-1].point = o.editing.Point
}

// ShowTab opens the dock at the tab that has a title.
func (o *Overlay) ShowTab(title string) {
	if i := slices.IndexFunc(o.tabs, func(t tab) bool { return t.title == title }); i >= 0 {
		o.Open, o.docked, o.tab = true, true, i
	}
}

func (o *Overlay) shows(title string) bool { return o.Open && o.docked && o.tabs[o.tab].title == title }

func (o *Overlay) turnTab(forwards bool) {
	step := len(o.tabs) - 1
	if forwards {
		step = 1
	}
	o.keyboard.turned = o.kit.Steering()
	o.ShowTab(o.tabs[(o.tab+step)%len(o.tabs)].title)
}

func (o *Overlay) drawDock(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const rowHeight, scrubberHeight = 24, 18
	top, titles := box.Cut(rowHeight), make([]string, len(o.tabs))
	for i, t := range o.tabs {
		titles[i] = t.title
	}
	o.button("dock", top.CutRight(64, 8), "Less", Dock, widgets.Key("F3"))
	o.kit.Tabs("debug.tab", top, titles, o.tab, func(i int) { o.tab = i })
	box.Cut(5)
	if o.keyboard.content = box.Cut(box.H - rowHeight - scrubberHeight); g != nil {
		o.tabs[o.tab].draw(c, o.keyboard.content, g)
	}
	o.drawScrubber(c, box.Cut(scrubberHeight))
	o.drawTransport(c, box)
	if o.keyboard.turned {
		o.keyboard.turned = false
		o.kit.FocusOn(o.keyboard.content)
	}
}
