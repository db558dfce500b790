package overlay

import (
	"slices"

	"offguard/overlay/ui"
)

// The panels' sizes, in points.
const (
	sideWidth   = 384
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
}

// Docked reports whether the dock is on screen.
func (p *Panes) Docked() bool { return p.Open && p.docked }

// ShowTab opens the dock at the tab that has a title.
func (p *Panes) ShowTab(title string) {
	if i := slices.Index(p.tabs, title); i >= 0 {
		p.Open, p.docked, p.tab = true, true, i
	}
}

func (p *Panes) shows(title string) bool { return p.Docked() && p.tabs[p.tab] == title }

func (p *Panes) turnTab(step int) { p.ShowTab(p.tabs[(p.tab+step+len(p.tabs))%len(p.tabs)]) }

// Free returns the part of the window that the panels leave.
func (p *Panes) Free(screen ui.Screen) ui.Rect {
	free := screen.Bounds()
	switch {
	case !p.Open:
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

// OpenButton returns where the closed overlay has its one button.
func OpenButton(screen ui.Screen) ui.Rect {
	return ui.Box(screen.Bounds().Right()-168, 12, 156, screen.Target(32))
}
