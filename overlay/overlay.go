// Package overlay is a debugger for the agents of any Ebitengine game: it shows
// how they think, and why they did what they did.
//
// It reads an [inspect.Target], and changes the run only through the extras that
// a [Game] supplies. [Attach] wraps a whole game in it; [New] is for a game that
// has a [widgets.Kit] of its own, and wants to say when it is drawn.
package overlay

import (
	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/ai/trace"
	"offguard/overlay/edit"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Game is what the overlay is shown. Only Target is required.
type Game struct {
	Target inspect.Target
	Words  inspect.Words

	Clock    inspect.Clock    // for pausing, stepping and breakpoints
	Rewinder inspect.Rewinder // for the scrubber, and for going to an event
	Meddler  inspect.Meddler  // for the Meddle tab
	Tuner    inspect.Tuner    // for the Tune tab
	Editor   edit.Editor      // for the Edit tree tab; see [edit.NewEditor]

	// Foremost returns the agent to show while none is pinned, given the one on show, who may be "".
	// Without it the overlay stays with one agent.
	Foremost func(shown string) string
	// ModeColor gives the colour of a mode, by its name without its group.
	ModeColor func(mode string) ui.Color
	// Quote returns a line of a tree file.
	Quote func(bt.Source) string
	// Scenario writes the last few seconds of an agent as a test, for a button in the Trace tab.
	Scenario func(agent string) (name string, text []byte, err error)
	// HasCamera offers Follow; see [Overlay.Following].
	HasCamera bool
}

// Window is what the overlay shares with the rest of the screen.
type Window struct {
	Kit    *widgets.Kit
	Export func(name string, data []byte) // hands the user a file
	Notify func(message string)
}

// Overlay is the debugger. Its parts each own their state: see model.
type Overlay struct {
	Panes
	model    model
	dock     dock
	sheet    sheet
	keyboard keyboard
	parted   bool     // it is drawn by DrawPart
	lit      trace.ID // see LightFrom
}

// model is what all the panels share.
type model struct {
	Game
	Window
	panes  *Panes
	record recording
	chosen selection
	head   playhead
	tree   treePane
}

// New returns a closed overlay.
func New(game Game, window Window) *Overlay {
	o := &Overlay{}
	o.dock = newDock(game)
	if game.Clock == nil {
		game.Clock = unstoppable{}
	}
	if game.Rewinder == nil {
		game.Rewinder = unrecorded{game.Target}
	}
	m := &o.model
	o.Panes = Panes{tabs: o.dock.titles()}
	m.Game, m.Window, m.panes = game, window, &o.Panes
	m.head = playhead{record: &m.record, chosen: &m.chosen, panes: m.panes, clock: game.Clock, notify: window.Notify}
	m.tree.head = &m.head
	o.Reset()
	return o
}

// Reset tells the overlay that the target has begun another run. Breakpoints, drafts and the open panels stay.
func (o *Overlay) Reset() {
	m := &o.model
	m.record = recording{Target: m.Target, Rewinder: m.Rewinder, branch: m.Rewinder.Branch(), epoch: m.record.epoch + 1}
	m.chosen = selection{target: m.Target, foremost: m.Foremost}
	m.head.place = place{observed: m.Target.Now()}
	m.chosen.review()
}

// Observe takes in the ticks that have run, and stops at a breakpoint or a tree's error. Call it after every tick, open or not.
func (o *Overlay) Observe() {
	m := &o.model
	if m.head.observe() && o.Open {
		if a := m.agent(); a != nil {
			m.tree.show(a) // so that it sees the aborts between two frames
		}
	}
}

// Due reports whether the game should run a tick in this update: not while it is
// paused or has more breakpoints to stop at, and only now and then in slow motion.
func (o *Overlay) Due() bool { return o.model.head.due() }

// Selected names the agent whom the panels show, or is "" if there is none.
func (o *Overlay) Selected() string { return o.model.chosen.shown() }

// Pinned reports whether the user chose that agent.
func (o *Overlay) Pinned() bool { return o.model.chosen.isPinned() }

// Pin keeps the panels on one agent.
func (o *Overlay) Pin(agent string) { o.model.chosen.pin(agent) }

// Follow pins an agent, and asks for the camera to stay with it.
func (o *Overlay) Follow(agent string) { o.model.chosen.follow(agent, true) }

// Following reports whether the user has asked for the camera to stay with the selected agent.
func (o *Overlay) Following() bool { return o.Open && o.model.chosen.isFollowed() }

// DrawPanels paints the panels, or only the button that opens them.
func (o *Overlay) DrawPanels(c *ui.Canvas) {
	f := &frame{model: &o.model, c: c, do: o.Do}
	if f.tree.live = false; !o.Open {
		drawOpener(f)
		return
	}
	f.a = f.agent()
	side, bottom := o.boxes(c.Screen)
	for _, panel := range [...]ui.Rect{side, bottom} {
		if panel.W > 0 && panel.H > 0 {
			c.Fill(panel, ui.Panel)
			f.Kit.Cover(panel)
		}
	}
	c.Fill(ui.Box(side.X, 0, 1, side.H), ui.Rule)
	c.Fill(ui.Box(0, bottom.Y, bottom.W, 1), ui.Rule)

	if c.Compact() {
		if side.W == 0 {
			side = bottom
		}
		if o.docked {
			o.keyboard.drew(f.Kit, o.dock.draw(f, side.Inset(8)))
		} else {
			o.sheet.draw(f, side.Inset(8))
		}
		return
	}
	drawSide(f, side.Inset(padding))
	if bottom = ui.Box(padding, bottom.Y+7, bottom.W-2*padding, bottom.H-13); o.docked {
		o.keyboard.drew(f.Kit, o.dock.draw(f, bottom))
	} else if f.a != nil {
		drawInterrupts(f, bottom)
		f.button("dock", ui.Box(bottom.Right()-64, bottom.Y-2, 70, 22), "More", Dock, widgets.Key("F3"),
			widgets.Tip("Timeline, causes, breakpoints, rewind and editing"))
	}
}

// agent returns a view of the one on show, or nil.
func (m *model) agent() *inspect.Agent {
	a := m.Target.Inspect(m.chosen.shown())
	m.record.learn(a)
	return a
}
