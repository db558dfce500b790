// Package scene is the game's window. It joins the devices, the session, the
// view and the sound, and hosts the menus, the overlay, the editor and the classroom.
package scene

import (
	"offguard/game/classroom"
	"offguard/game/editor"
	"offguard/game/input"
	"offguard/game/lessons"
	"offguard/game/menu"
	"offguard/game/session"
	"offguard/game/settings"
	"offguard/game/sim"
	"offguard/game/sound"
	"offguard/game/store"
	"offguard/game/ui"
	"offguard/game/ui/hud"
	"offguard/game/ui/widgets"
	"offguard/game/view"
	"offguard/overlay"
)

// Game is all that the window shows. It needs no window itself.
type Game struct {
	session *session.Session // nil on the title and in a lesson
	run     run
	options sim.Options      // for the levels that the menus open
	first   *session.Session // the one that the window opened on, whose trace file and folder of trees later runs share

	backdrop  backdrop
	view      *view.View
	overlay   *overlay.Overlay // nil until there is a session
	editor    *editor.Editor
	classroom *classroom.Room // nil outside a lesson
	menu      *menu.Menu
	kit       widgets.Kit
	notices   hud.Notices
	sound     *sound.Director
	reader    *input.Reader

	store    *store.Store
	settings settings.Settings
	progress settings.Progress

	canvas  ui.Canvas
	screen  ui.Screen
	density float64 // pixels to one of the system's
	frame   input.Frame
	updates int64
	meter   meter

	drawn, touched, quitting bool
	late                     bool // this update is one of several that are trying to catch up, and failing
}

// NewGame opens the player's store, and what launch asks for, at the size of a new window.
func NewGame(launch Launch) (*Game, error) {
	g := &Game{options: sim.Options{Seed: 1}, sound: sound.New(), density: 1}
	if launch.Lesson != "" {
		if _, err := lessons.Find(launch.Lesson); err != nil {
			return nil, err
		}
	}
	if err := g.backdrop.show(backdropLevel); err != nil {
		return nil, err
	}
	g.view = view.New(g.backdrop.sim)
	g.editor = editor.New(&g.kit, &g.view.Camera, g.export)
	g.openStore()
	g.reader = input.NewReader(input.ParseBindings(g.settings.Keys))
	g.menu = menu.New(g, &g.kit, g.reader, menu.Content{
		Missions: missionEntries(), Lessons: lessonEntries(), Settings: &g.settings, Progress: &g.progress, CanQuit: !launch.InPage,
	})
	g.start(launch)
	g.resize(1280, 720)
	g.aimCamera()
	return g, nil
}

func (g *Game) start(launch Launch) {
	s := launch.Session
	if s != nil && !s.Watching() {
		g.options, g.first = s.Options(), s
	}
	if launch.Resume == "" || !g.resumeAfterReload(launch.Resume) {
		g.recoverMap()
		g.leaving(func() { g.showLaunch(launch) })
	}
}

func (g *Game) showLaunch(launch Launch) {
	switch s := launch.Session; {
	case launch.Lesson != "":
		g.showTitle(menu.Lessons) // to lie under any message
		g.OpenLesson(launch.Lesson)
	case s != nil:
		g.show(s)
	default:
		g.showTitle(menu.Title)
	}
}

// Close saves the run and lets go of the store.
func (g *Game) Close() error {
	g.putRunAway()
	return g.store.Close()
}

// Overlay returns the game's overlay, which is nil until a level has been opened.
func (g *Game) Overlay() *overlay.Overlay { return g.overlay }

// Camera returns the camera on the world.
func (g *Game) Camera() *view.Camera { return &g.view.Camera }

// Session returns the run on show, if there is one.
func (g *Game) Session() *session.Session { return g.session }

// resize keeps the interface to its usual scale at most while panels are open, because they need the room.
func (g *Game) resize(width, height int) {
	g.screen = ui.Screen{Width: width, Height: height}
	scale := g.settings.Interface(g.screen.Scale() / g.density)
	if g.panelsOpen() && g.menu.Showing() == menu.None {
		scale = min(scale, 1)
	}
	g.screen.Interface = scale
}

func (g *Game) panelsOpen() bool { return g.classroom != nil || g.editing() || g.debugging() }
func (g *Game) editing() bool    { return g.session != nil && g.editor.Open() }
func (g *Game) debugging() bool  { return g.session != nil && !g.editing() && g.overlay.Open }

// free is the part of the window that panels leave.
func (g *Game) free() ui.Rect {
	window := g.screen.Bounds()
	switch {
	case g.session == nil && g.menu.Showing() != menu.Settings:
		return besideMenu(window)
	case g.menu.Showing() != menu.None:
		return window
	case g.editing():
		return g.editor.Free(window)
	}
	return g.overlay.Free(window)
}

// inView is where the camera keeps its subject: clear of panels, and of the player's thumbs.
func (g *Game) inView() ui.Rect {
	const thumb = 220
	free := g.free()
	if g.session != nil && !g.editing() && g.byTouch() {
		free.X, free.W = free.X+thumb, free.W-2*thumb
	}
	return free
}

func (g *Game) byTouch() bool { return g.reader.Prompts().Device() == input.Touch }

// shown is the simulation that the view draws.
func (g *Game) shown() *sim.Sim {
	if g.session == nil {
		return g.backdrop.sim
	}
	return g.session.Sim
}
