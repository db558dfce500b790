package scene

import (
	"bytes"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/simulation/sim"
	"offguard/levels"
)

// paint edits the level, and returns its map.
func (r *rig) paint(x int) []byte {
	r.t.Helper()
	edit := levels.Edit{Op: levels.PaintWalls, Blocks: []levels.Block{{x, 2, 1, 1}}}
	if err := r.Session().Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &edit}); err != nil {
		r.t.Fatal(err)
	}
	r.wait(1)
	return r.Session().Level().TMX()
}

// wantMaps restarts the game, and opens each of the sandbox's maps, the latest first.
func (r *rig) wantMaps(maps ...[]byte) {
	r.t.Helper()
	r = r.reopen(Launch{})
	if len(r.menu.Maps) != len(maps) {
		r.t.Fatalf("there are %d maps, not %d", len(r.menu.Maps), len(maps))
	}
	for i, want := range maps {
		if s := r.click("title.sandbox", "sandbox."+r.menu.Maps[i].Name); !s.Editing || !bytes.Equal(r.Session().Level().TMX(), want) {
			r.t.Errorf("map %d opened as %+v", i, s)
		}
		r.leaveFor("title")
	}
}

func newSandbox(t *testing.T) *rig {
	r := newTitle(t)
	r.click("title.sandbox", "sandbox.")
	return r
}

func TestEditsAreKeptWhateverTickIsOnShow(t *testing.T) {
	for way, leave := range map[string]func(*rig){
		"quit":    func(r *rig) { r.shelf.Quit() },
		"drop":    func(r *rig) { r.drop("other.tmx", must(levels.Blank("other", 12, 10)).TMX()) },
		"play on": func(r *rig) { r.walk() },
		"restart": func(r *rig) { r.press(ebiten.KeyR) },
	} {
		t.Run(way, func(t *testing.T) {
			r := newSandbox(t)
			r.paint(5)
			want := r.paint(6)
			r.press(ebiten.KeyF8)
			r.walk()
			if err := r.Session().GoTo(0); err != nil {
				t.Fatal(err)
			}
			if leave(r); r.Status().Question != "" || way == "restart" && !bytes.Equal(r.Session().Level().TMX(), want) {
				t.Errorf("it gave %+v", r.Status())
			}
			r.wantMaps(want)
		})
	}
}

func TestEditingAnEarlierMapKeepsTheLaterOneToo(t *testing.T) {
	r := newSandbox(t)
	r.paint(5)
	later := r.paint(6)
	if err := r.Session().GoTo(1); err != nil {
		t.Fatal(err)
	}
	r.wantMaps(r.paint(7), later)
}

func TestAMapThatIsEditedAgainAfterAReloadIsStillOneMap(t *testing.T) {
	r := newSandbox(t)
	r.paint(5)
	if r = r.reopen(Launch{Resume: "sandbox"}); !r.Status().Editing {
		t.Fatalf("the reload gave %+v", r.Status())
	}
	r.wantMaps(r.paint(6))
}

func TestUndoingEveryEditLeavesNoMapAndOneCanBeDeleted(t *testing.T) {
	r := newSandbox(t)
	r.click("editor.tool.wall")
	paint := func() {
		r.cursor = r.screens.free().Centre().Sub(r.screens.free().Centre().Mul(0.3))
		r.hold(1, leftClick)
		r.wait(1)
	}
	paint()
	r.click("editor.undo")
	paint()
	r.leaveFor("title")
	if len(r.menu.Maps) != 1 {
		t.Fatalf("the maps are %v", r.menu.Maps)
	}
	r.click("title.saves", "saves."+r.menu.Maps[0].Name, "answer.delete", "answer.confirm")
	r.wantMaps()
}

func TestASavedMapOpensWhenItIsDroppedAfterAReload(t *testing.T) {
	r := newSandbox(t)
	want := r.paint(5)
	r.click("editor.save")
	r = r.reopen(Launch{Resume: "sandbox"})
	if s := r.drop("sandbox.tmx", exported("sandbox.tmx")); s.Question != "" || s.Tick != 0 || !bytes.Equal(r.Session().Level().TMX(), want) {
		t.Errorf("the drop gave %+v", s)
	}
}
