// Package workshop is the screen on which a kind of guard is made: his numbers, his modes and their
// curves, and his trees and machines. Each change is a new text for one of his files, given to the run as an input.
package workshop

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/assets/art"
	"offguard/game/keeping/session"
	"offguard/game/screens/debug"
	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/overlay/edit"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui/widgets"
)

// Host is what the workshop shares with the rest of the game.
type Host struct {
	Kit      *widgets.Kit
	Camera   *view.Camera
	Debugger *debug.Debugger // whose guard is the one on show
	Export   func(name string, data []byte)
	Notify   func(string)

	Close, Share, Restart func()
}

// Workshop edits the kind of one guard of a session, while it runs.
type Workshop struct {
	Host
	bench
	machines edit.Machines[*guard.Guard]
	words    []edit.Word

	page      page
	naming    *string // the name of the copy that is about to be made
	typing    bool    // in that name, before this update
	body      bodyPage
	modes     modesPage
	file      string // on the Work page; "" for that of the chosen mode
	showsTree bool
	columns   look.Columns // of the Modes page

	filmed    world.BodyID
	portraits map[art.Figure]*ebiten.Image
}

type page int

const (
	bodyTab page = iota
	modesTab
	workTab
	fileTab
)

var pageNames = []string{"Body", "Modes", "Work", "File"}

// New returns a workshop with nothing on show.
func New(host Host) *Workshop {
	w := &Workshop{Host: host, portraits: map[art.Figure]*ebiten.Image{}}
	for _, word := range guard.Words() {
		w.words = append(w.words, edit.Word{Name: word.Name, Help: word.Help})
	}
	w.files = host.Debugger.Files()
	w.machines = edit.Machines[*guard.Guard]{Files: w.files, History: &w.history, Words: w.words}
	return w
}

// Open stops time, and turns to the debugger's guard. Undo goes back as far as the opening of the session.
func (w *Workshop) Open(s *session.Session) {
	if s != w.session {
		w.session, w.history = s, edit.History{}
	}
	s.Paused, w.naming, w.filmed, w.object = true, nil, world.ThiefBody, 0
	if g := w.Debugger.Selected(); g != nil {
		w.turnTo(g)
	}
}

func (w *Workshop) turnTo(g *guard.Guard) {
	if object := w.objectOf(g); object != w.object {
		w.object, w.file, w.modes.chosen = object, "", g.ModeName()
	}
	w.Debugger.Pin(g.BodyID)
}

// guard returns the one on show, or nil. One who is posted anew, by an edit or a restart, is found again.
func (w *Workshop) guard() *guard.Guard {
	g := w.Debugger.Selected()
	if g != nil && w.objectOf(g) == w.object {
		return g
	}
	for _, other := range w.session.Sim.Guards {
		if !other.Body().Gone && (g == nil || w.objectOf(other) == w.object) {
			g = other
		}
	}
	if g != nil {
		w.turnTo(g)
	}
	return g
}

// Update acts on the workshop's keys, after the kit has been given the same input.
func (w *Workshop) Update(f input.Frame) {
	if w.typing && f.Controls.Accept && !w.Kit.Typing() {
		w.copyKind()
	}
	w.typing = w.Kit.TypingIn() == nameField
	switch d := f.Devices; {
	case w.Kit.Typing():
	case w.showsTree && d.Commanding(): // a tree's draft has its own Undo
	case d.Shortcut('y') || d.Shortcut('z') && d.Keys.IsHeld(ebiten.KeyShift):
		w.history.Redo()
	case d.Shortcut('z'):
		w.history.Undo()
	case d.Keys.WasPressed(ebiten.KeyP):
		w.toggleTime()
	}
	if w.showsTree && !w.Kit.InMenu() {
		w.Debugger.TreeEditor().Point(treeview.ReadInput(f.Devices, false))
	}
	w.film(f.Thief)
}

func (w *Workshop) toggleTime() { w.session.Paused = !w.session.Paused }

// film keeps the camera on the guard, but from when the player moves the thief until time next stops.
func (w *Workshop) film(thief world.Input) {
	subject := world.ThiefBody
	if g := w.guard(); g != nil && (w.session.Paused || w.filmed != world.ThiefBody && thief.Move.IsZero()) {
		subject, w.session.Focus = g.BodyID, g.BodyID
	}
	if subject != w.filmed {
		w.filmed = subject
		w.Camera.Follow(subject)
	}
}

// Back gives up the naming of a copy. It reports false if there was none.
func (w *Workshop) Back() bool {
	naming := w.naming != nil
	w.naming = nil
	return naming
}

// Status says what is on show, for scripts and tests.
type Status struct {
	Page string `json:"page"`
	Kind string `json:"kind"`
	Mode string `json:"mode"`
	Text string `json:"text"` // of the kind's file
}

// Status describes the workshop as it now is.
func (w *Workshop) Status() *Status {
	status := &Status{Page: pageNames[w.page], Mode: w.modes.chosen}
	if g := w.guard(); g != nil {
		status.Kind, status.Text = g.Kind().Name, w.text(g.Kind().File)
	}
	return status
}
