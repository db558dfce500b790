// Package overlay shows how the guards think, and why they did what they did.
// It reads a session's state and trace and moves about in its time; it changes
// the run only through the panels of package bench.
package overlay

import (
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/keeping/session"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/bench"
	"offguard/overlay/breakpoint"
	"offguard/overlay/history"
	"offguard/overlay/tape"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// The panels' sizes, in points.
const (
	sideWidth   = 384
	stripHeight = 152
	dockHeight  = 304
	padding     = 14
)

// Overlay is the debugger's own state: what is open, who is selected and what is being asked.
type Overlay struct {
	Open bool
	// ShowsMind turns the side panel from the tree to utility, the plan and the blackboard.
	ShowsMind bool

	session *session.Session
	kit     *widgets.Kit
	camera  *view.Camera
	export  func(name string, data []byte)
	notify  func(string)
	pointer treeview.Input
	thief   world.Input // what the player wants of him; a step by hand uses it

	keyboard keyboard

	filmed world.BodyID // whom the camera was last told to follow
	docked bool
	tabs   []tab
	tab    int
	points breakpoint.Set
	pace   pace
	tree   treeview.View

	timeline    timelinePanel
	trace       tracePanel
	breakpoints breakpointPanel
	bench       bench.Bench
	editing     bench.Editing
	run
}

// run is what the overlay knows about one run.
type run struct {
	selection
	observed int64       // the last tick that was checked for breakpoints
	current  trace.Event // the event reached by stepping; without an ID, the tick's end
	asked    trace.Event // the event that Why explains
	hit      string      // the breakpoint that stopped it last

	branch  int                               // of the session, when the indexes were begun
	trees   map[string]*bt.Tree[*guard.Guard] // by hash, for the events of one that has been replaced
	reader  tape.Reader
	history history.History
}

// New returns a closed overlay on a session. export hands the player a file, and notify a message.
func New(s *session.Session, kit *widgets.Kit, camera *view.Camera, export func(name string, data []byte), notify func(string)) *Overlay {
	o := &Overlay{kit: kit, camera: camera, export: export, notify: notify}
	o.bench = bench.Bench{Kit: kit, Export: export, Notify: notify}
	o.makeTabs()
	o.Show(s)
	return o
}

// Show switches to another run. Breakpoints and the open panels stay.
func (o *Overlay) Show(s *session.Session) {
	o.session, o.run = s, run{observed: s.Sim.World.Tick, trees: map[string]*bt.Tree[*guard.Guard]{}}
	o.bench.Session, o.branch = s, -1
	o.reselect()
}

// Free returns the part of the window that the panels leave.
func (o *Overlay) Free(window ui.Rect) ui.Rect {
	switch {
	case !o.Open:
		return window
	case o.docked:
		return ui.Box(window.X, window.Y, window.W-sideWidth, window.H-dockHeight)
	default:
		return ui.Box(window.X, window.Y, window.W-sideWidth, window.H-stripHeight)
	}
}

// DrawPanels paints the panels, or only the button that opens them.
func (o *Overlay) DrawPanels(c *ui.Canvas) {
	bounds := c.Bounds()
	if !o.Open {
		o.button("open", ui.Box(bounds.Right()-168, 12, 156, 32), "See how they think", Toggle, widgets.Key("F1"))
		return
	}
	free := o.Free(bounds)
	side, bottom := ui.Box(free.Right(), 0, sideWidth, bounds.H), ui.Box(0, free.Bottom(), free.W, bounds.H-free.H)
	for _, panel := range [...]ui.Rect{side, bottom} {
		c.Fill(panel, ui.Panel)
		o.kit.Cover(panel)
	}
	c.Fill(ui.Box(side.X, 0, 1, side.H), ui.Rule)
	c.Fill(ui.Box(0, bottom.Y, bottom.W, 1), ui.Rule)

	g := o.Selected()
	o.drawSide(c, side.Inset(padding), g)
	if bottom = ui.Box(padding, bottom.Y+7, bottom.W-2*padding, bottom.H-13); o.docked {
		o.drawDock(c, bottom, g)
	} else if g != nil {
		o.drawInterrupts(c, bottom, g)
		o.button("dock", ui.Box(bottom.Right()-64, bottom.Y-2, 70, 22), "More", Dock, widgets.Key("F3"),
			widgets.Tip("Timeline, causes, breakpoints, rewind and editing"))
	}
}

// button declares a button that does what a key does.
func (o *Overlay) button(id string, box ui.Rect, label string, command Command, options ...widgets.Option) {
	o.kit.Button("debug."+id, box, label, func() { o.Do(command) }, options...)
}
