package editor_test

import (
	"bytes"
	"strings"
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
	w.view = view.New()
	w.view.Show(w.session.Sim)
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
	w.view.Update(w.canvas.Screen, w.Free(w.canvas.Screen), true)
	w.DrawMarks(&w.canvas)
	w.kit.Begin(&w.canvas)
	w.DrawPanels(&w.canvas)
	w.kit.End()
}

func (w *window) press(ids ...string) {
	w.t.Helper()
	for _, id := range ids {
		if !w.kit.Click("editor."+id) && !w.kit.Click("menu."+id) {
			w.t.Fatalf("there is no control %q", id)
		}
		w.draw()
	}
}

func (w *window) click(x, y int) { w.drag(x, y, x, y) }

func (w *window) drag(x, y, toX, toY int) {
	from, to := w.view.Camera.Point(geom.Centre(x, y)), w.view.Camera.Point(geom.Centre(toX, toY))
	for _, in := range []widgets.Input{{Cursor: from}, {Cursor: from, Pressed: true, Down: true}, {Cursor: to, Down: true}, {Cursor: to}} {
		w.kit.Update(in)
		w.Update(input.Frame{Controls: in})
		w.draw()
	}
}

func TestAnEditedRunPlaysOnAndReplays(t *testing.T) {
	w := newWindow(t)
	w.press("tool.guard", "kind.hound")
	w.click(3, 3)
	w.press("tool.select", "field.kind", "archer", "invisible", "invulnerable", "restart", "tool.wall")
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

func TestARiverIsLaidBeforeItsRaftAndWarnedOfMeanwhile(t *testing.T) {
	w := newWindow(t)
	w.press("tool.floor", "kind.water", "brush.Fill")
	w.drag(12, 1, 14, 10)
	w.press("map", "warning.0")
	if _, selected := w.kit.Controls()["editor.field.treasure"]; !selected || w.session.Level().Winnable() {
		t.Error("the warning did not lead to the loot")
	}
	w.press("tool.raft")
	w.click(13, 6)
	if w.press("map"); w.kit.Click("editor.warning.0") || !w.session.Level().Winnable() {
		t.Errorf("with a raft the warnings are %v", w.session.Sim.Warnings())
	}
}

func TestARefusedSizeStaysAndAGoodOneKeepsTheThiefOnHisGround(t *testing.T) {
	w := newWindow(t)
	w.press("map", "field.map.across", "the west edge", "field.map.width")
	w.kit.Type("8")
	if typed, _ := w.kit.Typed("editor.field.map.width"); typed != "8" || !strings.Contains(w.kit.Refusal(), "outside the map") {
		t.Errorf("the field holds %q, refused with %q", typed, w.kit.Refusal())
	}
	w.Update(input.Frame{Save: true})
	w.kit.Type("30")
	w.draw()
	if at := w.session.Sim.World.ThiefPos(); at != geom.Centre(20, 6) || len(w.files) > 0 {
		t.Errorf("the thief is at %v, and %d files were saved", at, len(w.files))
	}
	if w.press("undo"); w.session.Sim.World.ThiefPos() != geom.Centre(10, 6) || w.session.Level().Width != 20 {
		t.Errorf("after an undo the thief is at %v", w.session.Sim.World.ThiefPos())
	}
}
