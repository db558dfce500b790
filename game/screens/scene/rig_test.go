package scene

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

// rig is a game without a window. Drawing only queues commands, so it needs no display.
type rig struct {
	*Game
	t      *testing.T
	target *ebiten.Image
	cursor ui.Point
	store  *store.Store
	// menusOnly leaves the level undrawn, since painting its ground takes most of a short test.
	menusOnly bool
}

// newHome gives the games that follow an empty folder of their own.
func newHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("OFFGUARD_HOME", home)
	return home
}

// launch opens a game in the current home.
func launch(t *testing.T, how Launch) *rig { return launchWith(t, store.Open, how, false) }

// launchIn opens a game whose store is in memory, and which draws only its menus.
func launchIn(t *testing.T, memory *store.Memory, how Launch) *rig {
	return launchWith(t, memory.Open, how, true)
}

// nowhere is drawn to by every game.
var nowhere = ebiten.NewImage(1280, 720)

func launchWith(t *testing.T, open library.Opener, how Launch, menusOnly bool) *rig {
	t.Helper()
	r := &rig{t: t, target: nowhere, menusOnly: menusOnly}
	how.Store = func(judge func(store.Slot, []byte) error) *store.Store {
		r.store = open(judge)
		return r.store
	}
	r.Game = must(NewGame(how))
	opened := weak.Make(r.store)
	t.Cleanup(func() {
		if s := opened.Value(); s != nil {
			_ = s.Close() // the test may have closed it already
		}
	})
	r.draw()
	return r
}

func (r *rig) draw() {
	if !r.menusOnly {
		r.Draw(r.target)
		return
	}
	r.canvas.Screen = r.screen
	r.canvas.Begin(r.target)
	r.kit.Begin(&r.canvas)
	r.menu.Draw(&r.canvas)
	r.kit.End()
}

// linkTo is what a page's ?level= asks for.
func linkTo(level string) Launch {
	return Launch{InPage: true, Open: func(d world.Difficulty) (*session.Session, error) {
		return session.New(must(levels.Open(level)), sim.Options{Seed: 1, Difficulty: d}, false)
	}}
}

func newTitle(t *testing.T) *rig {
	newHome(t)
	return launch(t, Launch{})
}

func newRig(t *testing.T, name string, options sim.Options, byBot bool) *rig {
	t.Helper()
	newHome(t)
	return launch(t, Launch{Session: must(session.New(must(levels.Open(name)), options, byBot))})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// reopen closes the game, and starts it again.
func (r *rig) reopen(how Launch) *rig {
	r.t.Helper()
	if err := r.Close(); err != nil {
		r.t.Fatal(err)
	}
	return launch(r.t, how)
}

// hold plays some updates with the devices as they are, and then draws.
func (r *rig) hold(updates int, d input.Devices) Status {
	r.t.Helper()
	r.act(updates, d)
	r.draw()
	return r.Status()
}

// act is hold without the drawing.
func (r *rig) act(updates int, d input.Devices) {
	r.t.Helper()
	d.Cursor, d.Pixel = r.cursor, image.Pt(int(r.cursor.X), int(r.cursor.Y))
	for range updates {
		if err := r.Play(d); err != nil {
			r.t.Fatal(err)
		}
	}
}

func (r *rig) wait(updates int) Status { return r.hold(updates, input.Devices{}) }

func down[T comparable](buttons ...T) input.Buttons[T] {
	return input.Buttons[T]{Held: buttons, Pressed: buttons}
}

func withControl(key ebiten.Key) input.Devices {
	return input.Devices{Keys: down(ebiten.KeyControl, key)}
}

func (r *rig) press(keys ...ebiten.Key) (s Status) {
	for _, key := range keys {
		s = r.hold(1, input.Devices{Keys: down(key)})
	}
	return s
}

func (r *rig) middleOf(control string) ui.Point {
	r.t.Helper()
	box, ok := r.kit.Controls()[control]
	if !ok {
		r.t.Fatalf("there is no %s in %+v", control, r.Status())
	}
	return box.Centre()
}

var leftClick = input.Devices{Mouse: input.Buttons[ebiten.MouseButton]{Pressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}}}

// leaveFor goes to the title, or to one of its lists.
func (r *rig) leaveFor(list menu.Screen) Status {
	r.opener.Leave(list)
	return r.wait(1)
}

func (r *rig) click(controls ...string) (s Status) {
	r.t.Helper()
	for _, control := range controls {
		r.cursor = r.middleOf(control)
		s = r.hold(1, leftClick)
	}
	return s
}

func (r *rig) drop(name string, data []byte) Status {
	r.Drop(fstest.MapFS{name: {Data: data}})
	r.draw()
	return r.Status()
}

func (r *rig) hash() string { return must(r.Session().Sim.Hash()) }

func (s Status) says(words string) bool {
	return strings.Contains(s.Question+strings.Join(s.Notices, " "), words)
}
