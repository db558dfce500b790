package overlay

import (
	"math"
	"slices"

	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// The panels' sizes, in points.
const (
	sideWidth   = 384
	sheetWidth  = 320 // the least, on a compact screen that lies on its side
	stripHeight = 152
	dockHeight  = 304
	padding     = 14
)

// The titles of the tabs that every game has.
const (
	interruptsTitle  = "Interrupts"
	timelineTitle    = "Timeline"
	whyTitle         = "Why"
	nodeTitle        = "Node"
	breakpointsTitle = "Breakpoints"
	traceTitle       = "Trace"
)

// Panes is which of the overlay's panels are open.
type Panes struct {
	Open bool
	// ShowsMind turns the side panel from the tree to utility, the plan and the blackboard.
	ShowsMind bool

	docked bool
	tabs   []string
	tab    int
	node   look.Columns // the Node tab's pages
}

// Docked reports whether the dock is on screen.
func (p *Panes) Docked() bool { return p.Open && p.docked }

// ShowTab opens the dock at the tab that has a title.
func (p *Panes) ShowTab(title string) {
	if i := slices.Index(p.tabs, title); i >= 0 {
		p.Open, p.docked, p.tab = true, true, i
	}
}

// The pages of the Node tab, on a compact screen.
const (
	treePage = iota
	answerPage
)

func (p *Panes) showNode(page int) {
	p.ShowTab(nodeTitle)
	p.node.Page = page
}

func (p *Panes) shows(title string) bool { return p.Docked() && p.tabs[p.tab] == title }

func (p *Panes) turnTab(step int) { p.ShowTab(p.tabs[(p.tab+step+len(p.tabs))%len(p.tabs)]) }

// Free returns the part of the window that the panels leave.
func (p *Panes) Free(screen ui.Screen) ui.Rect {
	free := screen.Bounds()
	switch {
	case !p.Open:
	case screen.Compact() && screen.Upright() && p.docked:
		free.H = math.Round(free.H * 0.3)
	case screen.Compact() && screen.Upright():
		free.H = math.Round(free.H * 0.45)
	case screen.Compact() && p.docked:
		free.W = math.Round(free.W * 0.25)
	case screen.Compact():
		free.W -= min(sideWidth, max(sheetWidth, math.Round(free.W/2)))
	case p.docked:
		free.W, free.H = free.W-sideWidth, free.H-dockHeight
	default:
		free.W, free.H = free.W-sideWidth, free.H-stripHeight
	}
	return free
}

func (p *Panes) boxes(screen ui.Screen) (side, bottom ui.Rect) {
	window, free := screen.Bounds(), p.Free(screen)
	return ui.Box(free.W, 0, window.W-free.W, window.H), ui.Box(0, free.H, free.W, window.H-free.H)
}

// drawOpener draws the closed overlay's one button, in the top right corner.
func drawOpener(f *frame) {
	if right := f.c.Bounds().Right(); f.c.Compact() {
		f.button("open", ui.Box(right-84, 8, 76, finger), "Minds", Toggle)
	} else {
		f.button("open", ui.Box(right-168, 12, 156, f.c.Target(32)), "See how they think", Toggle, widgets.Key("F1"))
	}
}
