package scene

import (
	"offguard/game/screens/editor"
	"offguard/game/screens/input"
	"offguard/overlay/ui"
)

// editScreen is the editor, over the run that it edits.
type editScreen struct {
	play   *playScreen
	editor *editor.Editor
}

func newEditScreen(play *playScreen, e *editor.Editor) editScreen {
	play.Started, play.run.Editing = true, true
	e.Show(play.Session)
	e.Toggle()
	return editScreen{play, e}
}

func (e editScreen) update(f input.Frame) error {
	f = e.play.follow(f)
	e.editor.Unsaved = e.play.library.Unsaved() != nil
	due := !e.play.Paused
	e.editor.Update(f)
	return e.play.step(f.Thief, due)
}

func (e editScreen) draw(c *ui.Canvas) {
	e.play.drawWorld(c)
	e.editor.DrawMarks(c)
	e.editor.DrawPanels(c)
}

func (e editScreen) back() {
	if !e.editor.Back() {
		e.play.pause()
	}
}

func (e editScreen) close() {
	if e.editor.Open() {
		e.editor.Toggle() // which keeps a route that was being drawn
	}
}

func (e editScreen) free(window ui.Screen) ui.Rect { return e.editor.Free(window) }
func (editScreen) hasPanels() bool                 { return true }
func (editScreen) claim(scene *input.Scene)        { scene.Panels = true }

func (e editScreen) describe(status *Status) {
	e.play.describe(status)
	status.Editing = true
}
