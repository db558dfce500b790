// Package scene is the game's window: a stack of screens under the menus, on one stage.
// It joins the devices, the session, the view and the sound. What is kept is for package library to decide.
//
// To follow one key press to the screen, read window.go, game.go, stack.go and play.go.
package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/lessons"
	"offguard/game/screens/debug"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/screens/sound"
	"offguard/game/screens/view"
	"offguard/levels"
	"offguard/overlay/ui/devices"
)

// Game is all that the window shows. It needs no window itself.
type Game struct {
	*stage
	screens *stack
	opener  *opener
	shelf   *shelf

	updates        int64
	drawn, touched bool
}

// NewGame opens the player's store, and what launch asks for, at the size of a new window.
func NewGame(launch Launch) (*Game, error) {
	if launch.Lesson != "" {
		if _, err := lessons.Find(launch.Lesson); err != nil {
			return nil, err
		}
	}
	st := &stage{sound: sound.New(), density: 1}
	screens := newStack(st)
	g := &Game{stage: st, screens: screens, opener: newOpener(screens)}
	g.shelf = &shelf{stage: st, screens: screens, opener: g.opener}
	if launch.Store == nil {
		launch.Store = store.Open
	}
	if screens.sharing.page, screens.sharing.copy = launch.Page, launch.Copy; launch.Copy == nil {
		screens.sharing.copy = devices.Copy
	}
	g.library = library.Open(launch.Store, g.notices.Add, g.saveNow)
	g.reader = input.NewReader(input.ParseBindings(g.library.Settings.Keys))
	g.menu = menu.New(menuHost{g.opener, g.shelf}, &g.kit, g.reader, menu.Content{
		Missions: missionEntries, Lessons: lessonEntries(), Settings: &g.library.Settings, Progress: &g.library.Progress, CanQuit: !launch.InPage,
	})
	g.screens.showTitle(menu.Title)
	if launch.Resume == "" || !g.shelf.resumeLevel(launch.Resume) {
		if err := g.opener.launch(launch); err != nil {
			_ = g.library.Close() // nothing was played
			return nil, err
		}
		if launch.Link != "" {
			g.OpenLink(launch.Link)
		}
	}
	g.resize(1280, 720)
	g.settle()
	return g, nil
}

// menuHost is the [menu.Host].
type menuHost struct {
	*opener
	*shelf
}

// Play acts on one update of the devices, and runs one tick if the game is going.
func (g *Game) Play(devices input.Devices) error {
	defer g.survive()
	g.updates++
	g.meter.start()
	defer g.meter.charge(presenting)
	before, inMenu, scene := g.screens.play(), g.inMenu(), g.screens.scene()
	f := g.reader.Read(devices, scene)
	g.frame, g.touched = f, g.touched || f.Any
	if before != nil && before.results.areFresh() && !inMenu { // a player who is still striking must not dismiss them unread
		f.Controls.Pressed, f.Controls.Accept = false, f.Devices.Keys.WasPressed(ebiten.KeyEnter)
	}
	if !g.menu.TakeKey(f) {
		g.useControls(f)
		if !scene.Typing || (f.QuickSave || f.QuickLoad || f.Edit || f.Workshop || f.Save || f.Fullscreen) && g.kit.Commit() {
			g.command(f, inMenu, scene.Typing)
		}
	}
	g.screens.dropClosed()
	// A press that worked a menu or opened a run has been used up.
	if now := g.screens.play(); now == nil && g.screens.atTitle() || !inMenu && !g.inMenu() && now == before {
		if err := g.screens.top().update(f); err != nil {
			return err
		}
	}
	g.screens.followCopy()
	g.notices.Age()
	g.settle()
	return nil
}

// command acts on the keys that belong to the window.
func (g *Game) command(f input.Frame, inMenu, wasTyping bool) {
	play := g.screens.play()
	switch {
	case f.Fullscreen:
		g.library.Settings.Fullscreen = !g.library.Settings.Fullscreen
		g.library.SaveSettings()
	case !wasTyping && (f.Menu || f.Controls.Back) && g.kit.CloseMenu():
	case inMenu && (f.Menu || f.Controls.Back):
		if g.menu.Back() {
			g.sound.MenuBack()
		}
	case g.menu.Showing() == menu.Question:
	case f.QuickLoad:
		g.shelf.QuickLoad()
	case !wasTyping && (f.Menu || f.Controls.Back && play == nil):
		g.screens.top().back()
	case f.Devices.Shortcut('v') && f.Devices.Text != nil && !wasTyping:
		if text := f.Devices.Text.Paste(); levels.IsLink(text) {
			g.OpenLink(text)
		}
	case play == nil:
	case f.QuickSave:
		g.shelf.QuickSave()
	case inMenu && g.menu.Showing() != menu.Pause:
	case f.Workshop && g.screens.inWorkshop() && !inMenu:
		g.screens.closeWorkshop()
	case f.Workshop:
		g.screens.openWorkshop()
	case f.Edit && (inMenu || !g.screens.editing()):
		g.opener.Edit()
	case f.Edit:
		g.screens.editor.Toggle()
	case (g.screens.editing() || g.screens.inWorkshop()) && !inMenu: // the letters are theirs
	case f.Restart && (play.Started || play.Sim.World.Tick > 0):
		g.opener.restartByKey()
	case f.Devices.Shortcut('z'):
		g.opener.Undo()
	case f.Next && (inMenu || !play.Started || play.Paused || play.results.showing()):
		g.opener.openNext()
	}
}

// settle brings all that follows the screens up to date with them.
func (g *Game) settle() {
	play, chosen := g.screens.play(), &g.library.Settings
	if play != nil && g.updates%saveStillEvery == 0 && (play.Paused || g.inMenu()) {
		play.run.Save()
	}
	if g.library.Update() {
		g.reader.Bindings = input.ParseBindings(chosen.Keys)
	}
	g.shelf.describe()
	g.resize(g.screen.Width, g.screen.Height)
	g.view.Calm, g.view.Onlooker = chosen.Calm, g.screens.onWatch() != nil
	g.sound.SetVolumes(float64(chosen.Effects)/100, float64(chosen.Music)/100)
	if play == nil {
		g.screens.title.film()
		g.sound.Follow(nil)
	} else {
		g.view.Show(play.Sim)
		g.sound.Follow(play.Sim)
	}
	g.view.Update(g.screen, g.screens.inView(), play != nil && (play.Paused || g.inMenu()))
}

// saveStillEvery is the updates between two saves of a run that is stopped, and so makes no checkpoints of its own.
const saveStillEvery = 30

// resize keeps the interface to its usual scale at most while panels are open, because they need the room.
func (g *Game) resize(width, height int) {
	g.stage.resize(width, height, g.screens.top().hasPanels() && !g.inMenu())
}

// Draw paints one frame, and declares its controls.
func (g *Game) Draw(target *ebiten.Image) {
	defer g.survive()
	g.meter.start()
	defer g.meter.drew()
	c := &g.canvas
	g.resize(target.Bounds().Dx(), target.Bounds().Dy())
	c.Screen = g.screen
	c.Begin(target)
	if g.drawn = true; g.view.Camera.Screen() != c.Screen {
		g.view.Update(g.screen, g.screens.inView(), true)
	}
	g.kit.Begin(c)
	g.taken = nil
	if g.inMenu() && g.screens.play() != nil {
		g.drawWorld(c)
	} else {
		g.screens.top().draw(c)
	}
	g.menu.Draw(c)
	g.drawNotices(c)
	g.kit.End()
}

// LoseFocus stops a game that a person is playing. With panels open it leaves them in view.
func (g *Game) LoseFocus() {
	switch p := g.screens.play(); {
	case p == nil || !p.Started || p.Paused || p.ByBot() || p.Watching() || g.inMenu() || p.results.showing():
	case g.screens.top().hasPanels():
		p.Paused = true
	default:
		p.pause()
	}
}

// saveNow saves the run with whatever is being typed, for a game that may be about to go.
func (g *Game) saveNow() {
	if play := g.screens.play(); play != nil {
		g.kit.Commit()
		play.run.Save()
	}
}

// Close saves the run and lets go of the store.
func (g *Game) Close() error {
	g.screens.clear()
	return g.library.Close()
}

// Edit opens the editor on the run.
func (g *Game) Edit() { g.opener.Edit() }

// Overlay returns the game's overlay, which is nil until a level has been opened.
func (g *Game) Overlay() *debug.Debugger { return g.screens.overlay }

// Camera returns the camera on the world.
func (g *Game) Camera() *view.Camera { return &g.view.Camera }

// Session returns the run on show, if there is one.
func (g *Game) Session() *session.Session {
	if play := g.screens.play(); play != nil {
		return play.Session
	}
	return nil
}
