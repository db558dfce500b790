// Package scene is the game's window. It joins the devices, the session, the
// view and the sound, and hosts the menus, the overlay, the editor and the classroom.
//
// To follow one key press to the screen, read window.go, play.go, commands.go and draw.go.
package scene

import (
	"offguard/game/keeping/session"
	"offguard/game/keeping/settings"
	"offguard/game/keeping/store"
	"offguard/game/lessons"
	"offguard/game/screens/classroom"
	"offguard/game/screens/debug"
	"offguard/game/screens/editor"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/screens/sound"
	"offguard/game/screens/view"
	"offguard/game/simulation/sim"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Game is all that the window shows. It needs no window itself.
type Game struct {
	session *session.Session // nil on the title and in a lesson
	run     run
	options sim.Options      // for the levels that the menus open
	first   *session.Session // the one that the window opened on, whose trace file and folder of trees later runs share

	backdrop  backdrop
	view      *view.View
	overlay   *debug.Debugger // nil until there is a session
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
func (g *Game) Overlay() *debug.Debugger { return g.overlay }

// Camera returns the camera on the world.
func (g *Game) Camera() *view.Camera { return &g.view.Camera }

// Session returns the run on show, if there is one.
func (g *Game) Session() *session.Session { return g.session }

// shown is the simulation that the view draws.
func (g *Game) shown() *sim.Sim {
	if g.session == nil {
		return g.backdrop.sim
	}
	return g.session.Sim
}
