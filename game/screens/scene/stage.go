package scene

import (
	"offguard/game/keeping/library"
	"offguard/game/keeping/store"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/screens/sound"
	"offguard/game/screens/view"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// stage is what every screen shares.
type stage struct {
	library *library.Library
	view    *view.View
	menu    *menu.Menu
	kit     widgets.Kit
	notices hud.Notices
	sound   *sound.Director
	reader  *input.Reader

	canvas  ui.Canvas
	screen  ui.Screen
	density float64   // pixels to one of the system's
	taken   []ui.Rect // what notices must not cover on this frame, besides the kit's own
	frame   input.Frame
	meter   meter
	late    bool // this update is one of several that are trying to catch up, and failing
}

func (s *stage) inMenu() bool  { return s.menu.Showing() != menu.None }
func (s *stage) byTouch() bool { return s.reader.Prompts().Device() == input.Touch }

func (s *stage) resize(width, height int, panels bool) {
	s.screen = ui.Screen{Width: width, Height: height, Density: s.density, Touch: s.byTouch()}
	scale := s.library.Settings.Interface(s.screen.Scale() / s.density)
	if panels {
		scale = min(scale, 1)
	}
	s.screen.Interface = scale
}

// useControls works the buttons and fields, with their sounds.
func (s *stage) useControls(f input.Frame) {
	focus, clicks, volume := s.kit.Focused(), s.kit.Clicks, s.library.Settings.Effects
	s.kit.Update(f.Controls)
	if s.kit.Clicks != clicks {
		s.sound.MenuConfirm()
	} else if s.library.Settings.Effects != volume || s.kit.Focused() != focus && s.inMenu() {
		s.sound.MenuMove()
	}
}

// drawWorld paints the level with nothing over it.
func (s *stage) drawWorld(c *ui.Canvas) {
	s.view.DrawFloor(c)
	s.view.DrawAbove(c, view.Aim{})
}

// export hands a file to the player, and tells them where it went or why it could not.
func (s *stage) export(name string, data []byte) error {
	where, err := store.Export(name, data)
	if err != nil {
		s.notices.Add("Cannot save " + name + ": " + err.Error() + ".")
	} else {
		s.notices.Add("Saved " + where)
	}
	return err
}

// exportQuietly is export for those who need not know how it went.
func (s *stage) exportQuietly(name string, data []byte) { _ = s.export(name, data) }

// drawNotices keeps them clear of every panel and control, and of whatever else the screen has taken.
func (s *stage) drawNotices(c *ui.Canvas) {
	bounds, taken := c.Bounds().Inset(4), append(s.kit.Taken(), s.taken...)
	corner := ui.Pt(bounds.Right()-8, bounds.Y+76)
	if s.inMenu() {
		corner.Y = bounds.Y + 4
	}
	s.notices.Draw(c, corner, bounds, taken)
}
