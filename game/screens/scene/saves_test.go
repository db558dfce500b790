package scene

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/store"
	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// underWay returns a game in which the thief has walked for a while.
func underWay(t *testing.T) *rig {
	r := newRig(t, levels.First, sim.Options{Seed: 3}, false)
	r.hold(world.Second+7, input.Devices{Keys: down(ebiten.KeyD)})
	return r
}

func TestQuickLoadGoesBackToTheQuickSaveAndWaits(t *testing.T) {
	r := underWay(t)
	if s := r.press(ebiten.KeyF9); !s.says("no quick save") {
		t.Errorf("with nothing saved: %+v", s)
	}
	want := r.hash()
	r.press(ebiten.KeyF5)
	r.wait(50)
	r.press(ebiten.KeyF9)
	if s := r.wait(5); r.hash() != want || s.Screen != "intro" {
		t.Errorf("loaded %+v", s)
	}
}

func TestContinueAndAReloadComeBackToTheSameTick(t *testing.T) {
	r := underWay(t)
	want := r.hash()
	r = r.reopen(Launch{})
	if r.click("title.continue"); r.hash() != want {
		t.Errorf("continued as %+v", r.Status())
	}
	if r = r.reopen(Launch{Resume: levels.First}); r.hash() != want {
		t.Errorf("reloaded as %+v", r.Status())
	}
	if s := r.reopen(Launch{Resume: "another"}).Status(); s.Screen != "title" {
		t.Errorf("another level's reload gave %+v", s)
	}
}

func TestWatchingTheLastRunVerifiesItAndLeavesTheAutosaveAlone(t *testing.T) {
	r := underWay(t)
	want := r.hash()
	r.click("hud.menu", "pause.leave", "title.replay", "answer.watch")
	r.wait(40)
	r.click("hud.menu", "pause.leave", "title.continue")
	if r.hash() != want {
		t.Fatalf("continued as %+v", r.Status())
	}
	r.click("hud.menu", "pause.leave", "title.replay", "answer.export")
	r.drop("sent.replay", must(os.ReadFile(filepath.Join(os.Getenv("OFFGUARD_HOME"), "exports", levels.First+".replay"))))
	if s := r.wait(3 * world.Second); !strings.HasPrefix(s.Verdict, "Verified") || r.hash() != want {
		t.Errorf("the exported replay ended as %+v", s)
	}
}

func TestADamagedSaveIsNamedAndTheLastGoodOneIsOffered(t *testing.T) {
	r := underWay(t)
	want, good := r.hash(), must(r.session.Save())
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	careless := store.Open(nil)
	careless.Put(store.Autosave, func() ([]byte, error) { return good[:len(good)/2], nil })
	if err := careless.Close(); err != nil {
		t.Fatal(err)
	}
	r = launch(t, Launch{})
	if s := r.click("title.continue"); !s.says("truncated") {
		t.Fatalf("Continue gave %+v", s)
	}
	if r.click("answer.previous"); r.hash() != want {
		t.Errorf("the last good save is %+v", r.Status())
	}
}

func TestASecondCopySaysSoAndPlaysOn(t *testing.T) {
	newTitle(t)
	second := launch(t, Launch{})
	second.click("title.missions", "missions.ferry")
	if s := second.press(ebiten.KeyJ, ebiten.KeyF5, ebiten.KeyJ, ebiten.KeyF9); s.Tick != 1 || !s.says("copy") {
		t.Errorf("the second copy: %+v", s)
	}
}

func TestADroppedSaveResumesAndABadFileLeavesTheRunOpen(t *testing.T) {
	r := underWay(t)
	want, saved := r.hash(), must(r.session.Save())
	for name, file := range map[string]struct {
		data []byte
		says string
	}{
		"cut.save": {saved[:len(saved)/2], "truncated"}, "cat.png": {[]byte("\x89PNG"), "not a replay"}, "map.tmx": {[]byte("<map"), "map.tmx"},
	} {
		if s := r.drop(name, file.data); !s.says(file.says) {
			t.Errorf("%s gave %+v", name, s)
		}
		if s := r.click("answer.ok"); s.Screen != "playing" || r.hash() != want {
			t.Errorf("after %s: %+v", name, s)
		}
	}
	r.wait(30)
	if r.drop("mine", saved); r.hash() != want {
		t.Errorf("the dropped save gave %+v", r.Status())
	}
}
