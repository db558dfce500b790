package scene

import (
	"offguard/game/screens/classroom"
	"offguard/game/screens/input"
	"offguard/overlay/ui"
)

// lessonScreen is the classroom.
type lessonScreen struct {
	room  *classroom.Room
	leave func()
}

func (l lessonScreen) update(f input.Frame) error {
	l.room.Update(f.Devices)
	return nil
}

func (l lessonScreen) draw(c *ui.Canvas)           { l.room.Draw(c) }
func (l lessonScreen) back()                       { l.leave() }
func (lessonScreen) close()                        {}
func (lessonScreen) free(window ui.Screen) ui.Rect { return window.Bounds() }
func (lessonScreen) hasPanels() bool               { return true }
func (lessonScreen) claim(scene *input.Scene)      { scene.Menu = true }

func (l lessonScreen) describe(status *Status) {
	status.Screen, status.Lesson = "lesson", new(l.room.Status())
}
