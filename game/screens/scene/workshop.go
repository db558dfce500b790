package scene

import (
	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/screens/workshop"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// workshopScreen is the workshop, over the run or over the editor.
type workshopScreen struct {
	play      *playScreen
	shop      *workshop.Workshop
	wasPaused bool
	overMap   bool // it was opened from the editor
}

// openWorkshop opens it on the overlay's guard, unless it is open or the run is a puzzle's.
func (s *stack) openWorkshop() {
	play := s.play()
	if s.menu.Show(); play == nil || play.Presented() || s.inWorkshop() {
		return
	}
	if s.workshop == nil {
		s.workshop = workshop.New(workshop.Host{
			Kit: &s.kit, Camera: &s.view.Camera, Debugger: s.overlay, Export: s.exportQuietly, Notify: s.notices.Add,
			Close: s.closeWorkshop, Share: s.Share, Restart: s.restartInWorkshop,
		})
	}
	s.layers = append(s.layers, workshopScreen{play, s.workshop, play.Paused, s.editing()})
	play.Started = true
	s.workshop.Open(play.Session)
}

// editKind opens the workshop on the guard who stands for an object of the level.
func (s *stack) editKind(object int) {
	play := s.play()
	for _, g := range play.Sim.Guards {
		if !g.Body().Gone && play.Level().Guards[g.Post].Object == object {
			play.overlay.Pin(g.BodyID)
		}
	}
	s.openWorkshop()
}

func (s *stack) inWorkshop() bool {
	_, in := s.top().(workshopScreen)
	return in
}

func (s *stack) closeWorkshop() {
	if s.inWorkshop() {
		s.pop()
	}
}

// restartInWorkshop begins the level again, with time as it was.
func (s *stack) restartInWorkshop() {
	play := s.play()
	paused := play.Paused
	if err := play.Restart(); err != nil {
		s.notices.Add("Cannot restart: " + err.Error() + ".")
		return
	}
	play.begin()
	play.Paused = paused
	if err := play.Step(world.Input{}); err != nil { // the toggles come back with the first tick
		s.notices.Add("Cannot restart: " + err.Error() + ".")
	}
}

func (w workshopScreen) update(f input.Frame) error {
	f = w.play.follow(f)
	w.shop.Update(f)
	return w.play.step(f.Thief, !w.play.Paused)
}

func (w workshopScreen) draw(c *ui.Canvas) {
	free, p := w.free(c.Screen), w.play
	c.Clipped(free, func() {
		p.view.DrawFloor(c)
		p.view.DrawAbove(c, view.Aim{})
		notes := ui.Notes{Bounds: free.Inset(4), Arena: p.view.Arena(), Clear: p.view.Marks()}
		p.view.NoteSigns(c, &notes)
		notes.Draw()
	})
	w.shop.Draw(c)
}

func (w workshopScreen) back() {
	if !w.shop.Back() {
		w.shop.Close()
	}
}

func (w workshopScreen) close() {
	w.play.Paused = w.wasPaused || w.play.Fault != nil
	if camera := &w.play.view.Camera; w.overMap {
		camera.Pan(ui.Point{})
	} else {
		camera.Follow(world.ThiefBody)
	}
}

func (w workshopScreen) free(window ui.Screen) ui.Rect { return w.shop.Free(window) }
func (workshopScreen) hasPanels() bool                 { return true }

func (w workshopScreen) claim(scene *input.Scene) {
	scene.Playing = !w.play.Paused && w.play.controlling() && !w.play.byTouch()
	scene.Panels = !scene.Playing
}

func (w workshopScreen) describe(status *Status) {
	w.play.describe(status)
	status.Workshop = w.shop.Status()
}
