// Package overlay shows how the guards think. It reads the simulation's state
// and trace, and never changes them.
package overlay

import (
	"offguard/game/guard"
	"offguard/game/sim"
	"offguard/game/ui"
	"offguard/overlay/history"
)

// The panels' sizes, in points.
const (
	sideWidth    = 384
	bottomHeight = 152
	padding      = 14
)

// Button is something that a click asks of the game.
type Button uint8

// The buttons.
const (
	None Button = iota
	Pause
	Step
	toggle
	next
	page
)

// Overlay is the debugger's own state: what is open and who is selected.
type Overlay struct {
	Open bool
	// ShowsMind turns the side panel from the tree to utility, the plan and the blackboard.
	ShowsMind bool

	sim     *sim.Sim
	history history.History
	selection

	// What was clickable on the last frame.
	bounds  ui.Rect
	buttons map[Button]ui.Rect
	targets []target
}

// target is a guard's label or body on screen.
type target struct {
	box    ui.Rect
	guard  *guard.Guard
	isBody bool
}

// New returns a closed overlay on a run.
func New(s *sim.Sim) *Overlay {
	o := &Overlay{buttons: map[Button]ui.Rect{}}
	o.Show(s)
	return o
}

// Show switches to another run.
func (o *Overlay) Show(s *sim.Sim) {
	o.sim, o.history, o.selection, o.targets = s, history.History{}, selection{}, nil
	o.reselect()
}

// Observe takes in the tick that has just run. Call it on every tick, open or not.
func (o *Overlay) Observe() {
	o.history.Add(o.sim.Events())
	o.reselect()
}

// Free returns the part of the window that the panels leave.
func (o *Overlay) Free(window ui.Rect) ui.Rect {
	if o.Open {
		window.W, window.H = window.W-sideWidth, window.H-bottomHeight
	}
	return window
}

// Claims reports whether a click at p belongs to the overlay, and so must not strike.
func (o *Overlay) Claims(p ui.Point, paused bool) bool {
	return o.buttonAt(p) != None || o.Open && (!o.Free(o.bounds).Contains(p) || o.guardAt(p, paused) != nil)
}

// Click handles a click, and returns what the game should do about it.
func (o *Overlay) Click(p ui.Point, paused bool) Button {
	button := o.buttonAt(p)
	switch g := o.guardAt(p, paused); {
	case button == toggle:
		o.Open = !o.Open
	case button == page:
		o.TurnPage()
	case button == next:
		o.PinNext()
	case g == o.selected && o.pinned:
		o.pinned = false
	case g != nil:
		o.Pin(g)
	}
	return button
}

// TurnPage opens the overlay at its other page.
func (o *Overlay) TurnPage() { o.Open, o.ShowsMind = true, !o.ShowsMind }

func (o *Overlay) buttonAt(p ui.Point) Button {
	for button, box := range o.buttons {
		if box.Contains(p) {
			return button
		}
	}
	return None
}

// guardAt finds the guard whose label or body is at p. A body that is near enough to fight is left for striking.
func (o *Overlay) guardAt(p ui.Point, paused bool) *guard.Guard {
	for _, t := range o.targets {
		if o.Open && o.Free(o.bounds).Contains(p) && t.box.Contains(p) && (!t.isBody || paused || o.distance(t.guard) > 3) {
			return t.guard
		}
	}
	return nil
}

// DrawPanels paints the panels, or only the button that opens them.
func (o *Overlay) DrawPanels(c *ui.Canvas, cursor ui.Point, paused bool) {
	o.bounds = c.Bounds()
	clear(o.buttons)
	button := func(b Button, box ui.Rect, key, label string) {
		o.buttons[b] = box
		c.Button(box, key, label, box.Contains(cursor))
	}
	if !o.Open {
		button(toggle, ui.Box(o.bounds.Right()-168, 12, 156, 32), "F1", "See how they think")
		return
	}

	free := o.Free(o.bounds)
	side, bottom := ui.Box(free.Right(), 0, sideWidth, o.bounds.H), ui.Box(0, free.Bottom(), free.W, bottomHeight)
	c.Fill(side, ui.Panel)
	c.Fill(bottom, ui.Panel)
	c.Fill(ui.Box(side.X, 0, 1, side.H), ui.Rule)
	c.Fill(ui.Box(0, bottom.Y, bottom.W, 1), ui.Rule)

	column := side.Inset(padding)
	const gap = 4
	width := (column.W - 4*gap) / 5
	slot := func(i float64) ui.Rect { return ui.Box(column.X+i*(width+gap), 10, width, 24) }
	button(next, slot(0), "Tab", "Guard")
	button(page, slot(1), "F2", map[bool]string{false: "Mind", true: "Tree"}[o.ShowsMind])
	button(Pause, slot(2), "P", map[bool]string{false: "Pause", true: "Play"}[paused])
	button(Step, slot(3), "[.]", "Step")
	button(toggle, slot(4), "F1", "Close")

	g := o.selected
	if g == nil {
		c.Text("This level has no guards.", ui.Pt(column.X, 60), ui.Regular(13), ui.Muted)
		return
	}
	o.drawSide(c, ui.Box(column.X, 42, column.W, column.Bottom()-42), g)
	o.drawInterrupts(c, ui.Box(padding, bottom.Y+4, bottom.W-2*padding, bottom.H-8), g)
}

func (o *Overlay) drawSide(c *ui.Canvas, rest ui.Rect, g *guard.Guard) {
	const machineHeight, resourcesHeight = 78, 134
	section := func(height float64) ui.Rect {
		rest.Y, rest.H = rest.Y+height, rest.H-height
		return ui.Box(rest.X, rest.Y-height, rest.W, height)
	}
	o.drawModes(c, section(104), g)
	switch {
	case o.ShowsMind:
		drawUtility(c, section(104), g)
		drawPlan(c, section(62+23*float64((len(g.Work.Installed.Steps)+3)/5)), g)
		drawIdentities(c, section(92), g)
		o.drawBlackboard(c, rest, g)
		return
	case g.Kind() == guard.Hound:
		drawHound(c, section(rest.H-resourcesHeight), g)
	default:
		drawTree(c, section(rest.H-machineHeight-resourcesHeight), g)
		drawMachine(c, section(machineHeight), g)
	}
	o.drawResources(c, rest, g)
}

var (
	small = ui.Regular(11)
	body  = ui.Regular(12)
	heavy = ui.Bold(12)
)

// drawHeading titles a section, and returns the space below the title.
func drawHeading(c *ui.Canvas, box ui.Rect, title, note string) ui.Rect {
	const height = 22
	y := box.Y + height/2
	left := box.X + c.Text(title, ui.Pt(box.X, y), ui.Bold(10), ui.Muted) + 8
	right := box.Right()
	if note != "" {
		right -= c.RightAligned(c.Fit(note, small, right-left-16), ui.Pt(right, y), small, ui.Faint) + 8
	}
	c.Fill(ui.Box(left, y, right-left, 1), ui.Raised)
	return ui.Box(box.X, box.Y+height, box.W, box.H-height)
}

// drawState draws one state of a machine, lit in a colour if it is active.
func drawState(c *ui.Canvas, box ui.Rect, name string, active bool, ink ui.Color) {
	if !active {
		c.Rounded(box, 5, ui.Raised)
		c.Centred(c.Fit(name, body, box.W-4), box.Centre(), body, ui.Faint)
		return
	}
	c.Rounded(box, 5, ink)
	c.Centred(c.Fit(name, heavy, box.W-4), box.Centre(), heavy, ui.Night)
}
