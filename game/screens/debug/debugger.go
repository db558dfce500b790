// Package debug shows this game's guards in the overlay. It is the only place
// that reads them for it, and has all that is particular to the game: its words,
// the marks on the ground, the camera, and meddling as the session's inputs.
package debug

import (
	"cmp"

	"offguard/ai/inspect"
	"offguard/game/keeping/session"
	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/overlay"
	"offguard/overlay/edit"
	"offguard/overlay/ui/widgets"
)

// Debugger is the overlay on a session.
type Debugger struct {
	*overlay.Overlay
	run    *run
	camera *view.Camera
	editor edit.Editor
	filmed world.BodyID // whom the camera was last told to follow
	missed world.Input  // the presses made since the last tick
}

// New returns a closed overlay on a session. export hands the player a file, and notify a message.
func New(s *session.Session, kit *widgets.Kit, camera *view.Camera, export func(name string, data []byte), notify func(string)) *Debugger {
	r := &run{session: s}
	d := &Debugger{run: r, camera: camera}
	game := overlay.Game{
		Target: cast{r, func() string { return d.Overlay.Selected() }}, Words: words.Trace, Clock: timeControl{r}, Rewinder: timeControl{r},
		Meddler: meddler{r}, Tuner: meddler{r}, Editor: edit.NewEditor(meddler{r}),
		Foremost: r.foremost, ModeColor: ModeColor, Quote: r.quote, Scenario: r.saveScenario, HasCamera: true,
	}
	if s.Presented() { // only its files can be changed
		game.Meddler, game.Tuner = nil, nil
	}
	d.Overlay, d.editor = overlay.New(game, overlay.Window{Kit: kit, Export: export, Notify: notify}), game.Editor
	return d
}

// Show switches to another run. Breakpoints and the open panels stay.
func (d *Debugger) Show(s *session.Session) {
	d.run.session, d.missed = s, world.Input{}
	d.Reset()
}

// Selected returns the guard whom the panels show, or nil if the level has none.
func (d *Debugger) Selected() *guard.Guard { return d.run.guard(d.Overlay.Selected()) }

// Inspect returns a view of a guard.
func (d *Debugger) Inspect(g *guard.Guard) *inspect.Agent { return d.run.Inspect(g.Name()) }

// Files returns the run's trees and machines, which can be replaced, as its kinds can.
func (d *Debugger) Files() inspect.Editable[*guard.Guard] { return meddler{d.run} }

// Confine lets the tree editor offer only some files.
func (d *Debugger) Confine(files []string) { d.run.editable = files }

// TreeEditor returns the one that has the overlay's drafts.
func (d *Debugger) TreeEditor() edit.Editor { return d.editor }

// Pin keeps the panels on one guard.
func (d *Debugger) Pin(id world.BodyID) { d.Overlay.Pin(id.String()) }

// Follow pins a guard, and keeps the camera on him while the overlay is open.
func (d *Debugger) Follow(id world.BodyID) { d.Overlay.Follow(id.String()) }

// Update reads the overlay's keys and the mouse. It may pause the session, step it or seek in it.
func (d *Debugger) Update(f input.Frame) {
	d.run.thief = f.Thief
	d.Overlay.Update(f.Devices)
	d.run.session.Observed = d.Open
	d.film()
}

// Due reports whether the game should run a tick in this update. If so, the input has every press made since the last one.
func (d *Debugger) Due() (thief world.Input, due bool) {
	thief, missed := d.run.thief, &d.missed
	if due = d.Overlay.Due(); d.run.session.Paused {
		return thief, false
	}
	missed.Use, missed.Strike, missed.Throw = missed.Use || thief.Use, missed.Strike || thief.Strike, cmp.Or(thief.Throw, missed.Throw)
	if due {
		thief.Use, thief.Strike, thief.Throw = missed.Use, missed.Strike, missed.Throw
		*missed = world.Input{}
	}
	return thief, due
}

// film turns the camera to the pinned guard while he is followed or studied in the dock, and back when the player needs it.
func (d *Debugger) film() {
	subject, s := world.ThiefBody, d.run.session
	if g := d.Selected(); g != nil {
		if s.Focus = g.BodyID; d.Following() || d.Pinned() && d.Docked() && (s.Paused || s.ByBot() || s.Watching()) {
			subject = g.BodyID
		}
	}
	if subject != d.filmed {
		d.filmed = subject
		d.camera.Follow(subject)
	}
}
