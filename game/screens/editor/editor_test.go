package editor_test

import (
	"bytes"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/session"
	"offguard/game/screens/editor"
	"offguard/game/screens/input"
	"offguard/game/screens/view"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// window hosts an open editor over a blank level.
type window struct {
	*editor.Editor
	t       *testing.T
	session *session.Session
	view    *view.View
	kit     widgets.Kit
	canvas  ui.Canvas
	files   map[string][]byte
}

func newWindow(t *testing.T) *window {
	w := &window{t: t, files: map[string][]byte{}}
	level, err := levels.Blank("sandbox", 20, 12)
	w.must(err)
	w.session, err = session.New(level, sim.Options{Seed: 1}, false)
	w.must(err)
	w.view = view.New(w.session.Sim)
	w.Editor = editor.New(&w.kit, &w.view.Camera, func(name string, data []byte) error {
		w.files[name] = data
		return nil
	})
	w.canvas.Begin(ebiten.NewImage(1280, 720))
	w.Show(w.session)
	w.Toggle()
	w.draw()
	return w
}

func (w *window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) draw() {
	w.view.Show(w.session.Sim)
	w.view.Update(w.canvas.Screen, w.Free(w.canvas.Bounds()), true)
	w.DrawMarks(&w.canvas)
	w.kit.Begin(&w.canvas)
	w.DrawPanels(&w.canvas)
	w.kit.End()
}

func (w *window) press(ids ...string) {
	w.t.Helper()
	for _, id := range ids {
		if !w.kit.Click("editor." + id) {
			w.t.Fatalf("there is no control %q", id)
		}
		w.draw()
	}
}

func (w *window) click(x, y int) {
	at := w.view.Camera.Point(geom.Centre(x, y))
	for _, in := range []widgets.Input{{Cursor: at}, {Cursor: at, Pressed: true, Down: true}, {Cursor: at}} {
		w.kit.Update(in)
		w.Update(input.Frame{Controls: in})
		w.draw()
	}
}

func TestAnEditedRunPlaysOnAndReplays(t *testing.T) {
	w := newWindow(t)
	w.press("tool.guard", "kind.hound")
	w.click(3, 3)
	w.press("tool.select", "field.kind", "options.1", "invisible", "invulnerable", "restart", "tool.wall")
	w.click(5, 5)
	if w.press("play"); w.Open() || w.session.Paused {
		t.Error("Play leaves the editor open or the game paused")
	}
	run := w.session.Sim
	if kind := run.Guards[0].Kind().Name; kind != "archer" || !run.World.Invisible || !run.World.Invulnerable || !run.World.Level().At(5, 5).Wall {
		t.Errorf("the guard is a %s, or a toggle or the wall is missing", kind)
	}
	replay, err := w.session.Replay()
	w.must(err)
	watched, err := session.Watch("edited", replay)
	w.must(err)
	for watched.Behind() {
		w.must(watched.Step(world.Input{}))
	}
	if verdict, ok := watched.Verdict(); !ok || !bytes.Equal(watched.Level().TMX(), w.session.Level().TMX()) {
		t.Errorf("the replay differs: %s", verdict)
	}
}

func TestTheSavedMapHasTheEditsOfBeforeARestart(t *testing.T) {
	w := newWindow(t)
	w.press("tool.lamp")
	w.click(3, 3)
	w.press("undo", "redo", "restart", "save")
	if level, err := levels.Parse("again", w.files["sandbox.tmx"]); err != nil || len(level.Lamps) != 1 {
		t.Errorf("the saved map lacks the lamp: %v", err)
	}
}

func TestKeysTakeUpAToolAndARightClickPutsItDown(t *testing.T) {
	w := newWindow(t)
	use := func(d input.Devices) {
		w.Update(input.Frame{Devices: d})
		w.draw()
	}
	use(input.Devices{Keys: input.Buttons[ebiten.Key]{Pressed: []ebiten.Key{ebiten.KeyDigit3, ebiten.KeySpace}}})
	if w.click(3, 3); !w.session.Level().At(3, 3).Wall || w.session.Paused {
		t.Error("3 did not take up the wall, or Space did not let time run")
	}
	use(input.Devices{Lifted: []ebiten.MouseButton{ebiten.MouseButtonRight}})
	if w.click(5, 5); w.session.Level().At(5, 5).Wall {
		t.Error("the wall is still in hand after a right click")
	}
}

func TestAnAreaIsNamedByTyping(t *testing.T) {
	w := newWindow(t)
	w.press("tool.words")
	w.click(3, 3)
	w.press("tool.select", "field.name")
	w.kit.Type("Crypt & <cellar>")
	if areas := w.session.Level().Areas; len(areas) != 1 || areas[0].Name != "Crypt & <cellar>" {
		t.Errorf("the areas are %+v", areas)
	}
}
