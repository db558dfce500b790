// Package editor is the sandbox's screen: a toolbar, a panel of tools and forms,
// and marks on the map. Package sandbox decides what gestures do.
package editor

import (
	"offguard/game/keeping/session"
	"offguard/game/screens/editor/sandbox"
	"offguard/game/screens/view"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Editor edits the level of a session while it runs.
type Editor struct {
	// Unsaved is set by the host while the game cannot store the edits.
	Unsaved bool
	// Share offers the map as a link, and EditKind opens the workshop on a guard. The host sets them.
	Share    func()
	EditKind func(object int)

	kit    *widgets.Kit
	camera *view.Camera
	export func(name string, data []byte) error

	run  run
	box  *sandbox.Sandbox
	open bool

	cursor  ui.Point
	onMap   bool    // the pointer is over the map, or began a drag there
	panning bool    // by the left button
	swept   float64 // how far the right button has dragged the map
	pinch   pinch

	page     page
	notice   notice
	cutOff   cutOff
	trial    trial
	pictures pictures
}

// notice is a refusal, which stands in for the line of help for a while.
type notice struct {
	text    string
	updates int // for which it is still shown
}

// New returns a closed editor. It hands maps to export, which tells the player what became of them.
func New(kit *widgets.Kit, camera *view.Camera, export func(name string, data []byte) error) *Editor {
	return &Editor{kit: kit, camera: camera, export: export, pictures: pictures{}}
}

// Show says which session to edit. Call it before anything else, and then on every update.
func (e *Editor) Show(s *session.Session) {
	if s == e.run.Session {
		return
	}
	e.run, e.trial = run{Session: s}, trial{}
	e.box, s.Paused = sandbox.New(&e.run), s.Paused || e.open
	e.kit.CloseMenu()
}

// Open reports whether the editor is showing.
func (e *Editor) Open() bool { return e.open }

// Toggle opens the editor and stops time, or closes it and plays on.
func (e *Editor) Toggle() {
	e.open, e.panning = !e.open, false
	if e.run.Paused = e.open; e.open {
		e.camera.Pan(ui.Point{})
		return
	}
	e.report(e.box.FinishRoute())
	e.box.Use(e.box.Tool())
	e.camera.Follow(world.ThiefBody)
}

// Back drops a gesture, a tool or the selection. It reports false if there was none.
func (e *Editor) Back() bool { return e.open && e.box.Back() }

// exportMap hands the level to the player as a Tiled map.
func (e *Editor) exportMap() {
	e.report(e.box.FinishRoute())
	level, err := e.run.Shared()
	if e.report(err); err == nil {
		_ = e.export(level.Name+".tmx", level.TMX()) // which says what went wrong
	}
}

func (e *Editor) share() {
	e.report(e.box.FinishRoute())
	e.Share()
}

// report shows why something could not be done, if it could not.
func (e *Editor) report(err error) {
	if err != nil {
		e.notice = notice{err.Error(), 4 * world.Second}
	}
}

// do returns a callback that reports an action's refusal.
func (e *Editor) do(action func() error) func() {
	return func() {
		e.notice = notice{}
		e.report(action())
	}
}
