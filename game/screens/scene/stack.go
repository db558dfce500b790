package scene

import (
	"slices"

	"offguard/game/keeping/library"
	"offguard/game/screens/debug"
	"offguard/game/screens/editor"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/screens/view"
	"offguard/game/screens/workshop"
	"offguard/overlay/ui"
)

// screen is one layer of the game. Only the one on top is updated and drawn.
type screen interface {
	update(input.Frame) error
	draw(*ui.Canvas)
	// back is what Escape does.
	back()
	// close is called when the screen is taken off the stack, by whatever way out.
	close()
	// free is the part of a window that its panels leave, if it hasPanels.
	free(window ui.Screen) ui.Rect
	hasPanels() bool
	// claim says what a press means on it.
	claim(*input.Scene)
	describe(*Status)
}

// stack is the screens: the title, and over it a lesson, or a run and perhaps the editor and the workshop.
type stack struct {
	*stage
	layers []screen
	title  *titleScreen

	// These outlast their screens, so that breakpoints and open panels stay from run to run.
	overlay  *debug.Debugger // nil until there is a run
	editor   *editor.Editor
	workshop *workshop.Workshop // nil until it is opened

	sharing sharing
}

func newStack(st *stage) *stack {
	s := &stack{stage: st, title: &titleScreen{stage: st}}
	s.reset()
	return s
}

// reset drops all but the title, without closing them, and whatever has looked at a run.
func (s *stack) reset() {
	s.layers, s.overlay, s.view = []screen{s.title}, nil, view.New()
	s.editor = editor.New(&s.kit, &s.view.Camera, s.export)
	s.editor.Share, s.editor.EditKind, s.workshop = s.Share, s.editKind, nil
}

func (s *stack) top() screen   { return s.layers[len(s.layers)-1] }
func (s *stack) atTitle() bool { return len(s.layers) == 1 }

// play returns the run's screen, or nil.
func (s *stack) play() *playScreen {
	if s.atTitle() {
		return nil
	}
	play, _ := s.layers[1].(*playScreen)
	return play
}

func (s *stack) editing() bool {
	_, editing := s.top().(editScreen)
	return editing
}

func (s *stack) pop() {
	s.top().close()
	s.layers = s.layers[:len(s.layers)-1]
}

// clear closes all but the title. Every way out of a run comes through here.
func (s *stack) clear() {
	if !s.kit.Commit() {
		s.kit.Discard()
	}
	for !s.atTitle() {
		s.pop()
	}
}

// open puts a screen over the title, in place of any others.
func (s *stack) open(over screen) {
	s.clear()
	s.layers = append(s.layers, over)
	s.menu.Show()
}

// showTitle leaves everything for the title, or one of its lists.
func (s *stack) showTitle(list menu.Screen) {
	s.clear()
	s.view.Camera.ResetZoom()
	s.menu.Show(slices.Compact([]menu.Screen{menu.Title, list})...)
}

// showRun opens a run, in the editor if that is where it was left.
func (s *stack) showRun(run *library.Run) {
	s.clear()
	if s.overlay == nil {
		s.overlay = debug.New(run.Session, &s.kit, &s.view.Camera, s.exportQuietly, s.notices.Add)
	}
	s.open(newPlayScreen(s.stage, run, s.overlay, s.openWorkshop))
	if run.Editing {
		s.edit()
	}
}

// edit opens the editor over the run, unless it is open.
func (s *stack) edit() {
	if play := s.play(); play != nil && !s.editing() {
		s.layers = append(s.layers, newEditScreen(play, s.editor))
	}
}

// dropClosed takes the editor off once it has closed itself.
func (s *stack) dropClosed() {
	if s.editing() && !s.editor.Open() {
		s.pop()
		s.play().run.Editing = false
	}
}

// scene says what a press means now.
func (s *stack) scene() input.Scene {
	scene := input.Scene{Typing: s.kit.Typing(), Free: s.free(), Claims: s.kit.Claims}
	if s.top().claim(&scene); s.inMenu() {
		scene.Playing, scene.Menu = false, true
	}
	return scene
}

// free is the part of the window that panels leave.
func (s *stack) free() ui.Rect {
	if s.inMenu() && s.play() != nil {
		return s.screen.Bounds()
	}
	return s.top().free(s.screen)
}

// inView is where the camera keeps its subject: clear of panels, and of the player's thumbs.
func (s *stack) inView() ui.Rect {
	if play := s.play(); play != nil && s.top() == screen(play) {
		return hud.Lay(s.screen, s.free(), !play.overlay.Open).Stage
	}
	return s.free()
}
