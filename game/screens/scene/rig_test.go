package scene

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/session"
	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/overlay/ui"
)

// rig is a game without a window. Drawing only queues commands, so it needs no display.
type rig struct {
	*Game
	t      *testing.T
	target *ebiten.Image
	cursor ui.Point
}

// newHome gives the games that follow an empty folder of their own.
func newHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("OFFGUARD_HOME", home)
	return home
}

// launch opens a game in the current home.
func launch(t *testing.T, how Launch) *rig {
	t.Helper()
	g, err := NewGame(how)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = g.store.Close() }) // the test may have closed it already
	r := &rig{Game: g, t: t, target: ebiten.NewImage(1280, 720)}
	r.Draw(r.target)
	return r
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
	d.Cursor, d.Pixel = r.cursor, image.Pt(int(r.cursor.X), int(r.cursor.Y))
	for range updates {
		if err := r.Play(d); err != nil {
			r.t.Fatal(err)
		}
	}
	r.Draw(r.target)
	return r.Status()
}

func (r *rig) wait(updates int) Status { return r.hold(updates, input.Devices{}) }

func down[T comparable](buttons ...T) input.Buttons[T] {
	return input.Buttons[T]{Held: buttons, Pressed: buttons}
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

func (r *rig) click(controls ...string) (s Status) {
	r.t.Helper()
	for _, control := range controls {
		r.cursor = r.middleOf(control)
		s = r.hold(1, input.Devices{Mouse: input.Buttons[ebiten.MouseButton]{Pressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}}})
	}
	return s
}

func (r *rig) drop(name string, data []byte) Status {
	r.Drop(fstest.MapFS{name: {Data: data}})
	r.Draw(r.target)
	return r.Status()
}

func (r *rig) hash() string { return must(r.session.Sim.Hash()) }

func (s Status) says(words string) bool {
	return strings.Contains(s.Question+strings.Join(s.Notices, " "), words)
}
