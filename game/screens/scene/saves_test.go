package scene

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/library"
	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/screens/hud"
	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// underWay returns a game in which the thief has walked for a while.
func underWay(t *testing.T) *rig {
	r := newRig(t, levels.First, sim.Options{Seed: 3}, false)
	r.walk()
	return r
}

func (r *rig) walk() Status { return r.hold(world.Second+7, input.Devices{Keys: down(ebiten.KeyD)}) }

// quickSave presses F5, and waits to hear how it went.
func (r *rig) quickSave() Status {
	r.notices = hud.Notices{}
	r.press(ebiten.KeyF5)
	_ = r.library.Flush() // the notice tells
	return r.Status()
}

// exported returns a file that the game has handed over.
func exported(name string) []byte {
	return must(os.ReadFile(filepath.Join(os.Getenv("OFFGUARD_HOME"), "exports", name)))
}

func TestQuickLoadGoesBackToTheQuickSaveAndWaitsAndCanBeUndone(t *testing.T) {
	r := underWay(t)
	if s := r.press(ebiten.KeyF9); !s.says("no quick save") {
		t.Errorf("with nothing saved: %+v", s)
	}
	want := r.hash()
	if s := r.quickSave(); !s.says("Saved at 0:01") {
		t.Errorf("saving said %q", s.Notices)
	}
	r.wait(50)
	later := r.hash()
	r.press(ebiten.KeyF9)
	if s := r.wait(5); r.hash() != want || s.Screen != "intro" {
		t.Errorf("loaded %+v", s)
	}
	if s := r.click("hud.menu", "pause.undo"); r.hash() != later {
		t.Errorf("undoing gave %+v", s)
	}
}

func TestNoPressOfF5OrF9CostsAnotherRunOrItsQuickSave(t *testing.T) {
	r := underWay(t)
	want := r.hash()
	r.quickSave()
	r.walk()
	r.shelf.WatchReplay()
	if r.wait(20); r.quickSave().says("Saved") {
		t.Error("it saved during a replay")
	}
	r.opener.OpenMission(levels.First)
	if s := r.quickSave(); s.says("Saved") || s.Screen != "intro" {
		t.Errorf("on an opening card: %+v", s)
	}
	r.opener.OpenMission("ferry")
	r.walk()
	if s := r.press(ebiten.KeyF9); s.Level != "ferry" || !s.says("no quick save of this level") {
		t.Errorf("in another mission: %+v", s)
	}
	r.quickSave()
	r.opener.OpenMission(levels.First)
	if r.press(ebiten.KeyF9); r.hash() != want {
		t.Errorf("the quick save is now %+v", r.Status())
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
	r = r.reopen(Launch{Resume: "another"})
	if s := r.Status(); s.Screen != "title" || len(r.menu.Saves) != 1 {
		t.Errorf("another level's reload gave %+v, with the saves %v", s, r.menu.Saves)
	}
}

func TestAReloadComesBackToARunThatIsNotYetAutosaved(t *testing.T) {
	paintPaused := func(r *rig) {
		r.opener.OpenSandbox("")
		r.Session().Paused = true
		edit := levels.Edit{Op: levels.PaintFloor, Floor: "grass", Blocks: []levels.Block{{2, 2, 1, 1}}}
		if err := r.Session().Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &edit}); err != nil {
			r.t.Fatal(err)
		}
	}
	step := func(r *rig) { r.act(3, input.Devices{Keys: down(ebiten.KeyD)}) }
	for name, begin := range map[string]func(*rig){
		"the first steps": func(r *rig) { r.opener.OpenMission("ferry"); step(r) },
		"a restart":       func(r *rig) { r.press(ebiten.KeyR); step(r) },
		"a quick load":    func(r *rig) { r.quickSave(); r.walk(); r.press(ebiten.KeyF9) },
		"a paused edit":   paintPaused,
	} {
		t.Run(name, func(t *testing.T) {
			r := underWay(t)
			begin(r)
			left, want := r.Status(), r.hash()
			if !left.Autosaving {
				t.Fatalf("the page is not told to come back to %s at tick %d", left.Place, left.Tick)
			}
			if r = r.reopen(Launch{Resume: left.Place}); r.Session() == nil || r.hash() != want || r.Status().Editing != left.Editing {
				t.Errorf("left at %+v\nreloaded as %+v", left, r.Status())
			}
		})
	}
}

func TestEachMissionKeepsItsOwnRunAndEnterOnItsCardResumesIt(t *testing.T) {
	r := underWay(t)
	want := r.hash()
	r.click("hud.menu", "pause.leave", "title.missions", "missions.ferry")
	r.walk()
	r.opener.OpenCrowd(10)
	r.walk()
	r.opener.OpenSandbox(levels.First)
	r.press(ebiten.KeyF8)
	r.walk()
	r = r.reopen(linkTo("crypt"))
	r.walk()
	r.click("hud.menu", "pause.leave", "title.missions")
	controllers["keyboard"].choose(r, "missions."+levels.First)
	if r.hash() != want || r.menu.Unfinished["ferry"] != "0:01" {
		t.Errorf("its card opened %+v, and the unfinished are %v", r.Status(), r.menu.Unfinished)
	}
}

func TestARestartCanBeUndoneWithItsRecordingHoweverOftenRIsPressed(t *testing.T) {
	r := underWay(t)
	want, events := r.hash(), len(r.Session().Events())
	if s := r.press(ebiten.KeyR, ebiten.KeyR, ebiten.KeyR, ebiten.KeyR, ebiten.KeyR); s.Tick != 1 || !s.says("Ctrl+Z goes back to 0:01") {
		t.Fatalf("restarting gave %+v", s)
	}
	r.hold(1, withControl(ebiten.KeyZ))
	if first, _ := r.Session().Span(); r.hash() != want || first != 0 || len(r.Session().Events()) != events {
		t.Fatalf("undoing gave %+v", r.Status())
	}
	r.press(ebiten.KeyR)
	r = r.reopen(Launch{})
	if r.click("title.saves", "saves."+r.menu.Saves[1].Name, "answer.open"); r.hash() != want {
		t.Errorf("after a reload, the run that was set aside is %+v", r.Status())
	}
}

func TestAReplayIsWholeAcrossReloadsAndLoadsThoughTheAutosaveStaysSmall(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{}, false)
	r.press(ebiten.KeyJ)
	var sizes []int
	for range 6 {
		for range 20 {
			r.act(world.Second, input.Devices{})
			_ = r.library.Flush() // a test outruns the disk
		}
		sizes = append(sizes, len(must(r.store.Get(store.Slot(r.library.LastRun().ID())))))
	}
	r.quickSave()
	r.walk()
	r = r.reopen(Launch{Resume: levels.First})
	for range 2 {
		r.walk()
		watched := must(session.Watch("it", must(r.Session().Replay())))
		first, last := watched.Span()
		err := watched.GoTo(last)
		if verdict, verified := watched.Verdict(); err != nil || !verified || first != 0 || last != r.Status().Tick {
			t.Errorf("the replay is of ticks %d to %d: %s (%v)", first, last, verdict, err)
		}
		r.press(ebiten.KeyF9)
	}
	if sizes[5] > 2*sizes[1] {
		t.Errorf("the autosave grew: %v", sizes)
	}
}

func TestAWinsReplayIsStoredAtOnceAndEndsOnItsTick(t *testing.T) {
	r := underWay(t)
	r.escape()
	won, stopped := r.Session().End(), r.Status().Tick
	if s := r.wait(5 * world.Second); s.Tick != stopped || s.Autosaving {
		t.Errorf("behind the results: %+v", s)
	}
	r.click("results.export")
	r = r.reopen(Launch{Resume: levels.First})
	if _, offered := r.Status().Controls["title.continue"]; offered || r.Session() != nil {
		t.Errorf("a finished run is offered: %+v", r.Status())
	}
	r.click("title.replay", "answer.export")
	for _, name := range []string{".replay", "-2.replay"} {
		if replay := must(save.OpenReplay(exported(levels.First + name))); replay.First() != 0 || replay.Last() != won {
			t.Errorf("it was won on tick %d, and %s is of ticks %d to %d", won, name, replay.First(), replay.Last())
		}
	}
}

func TestAMissionKeepsItsFastestWinUnseenOnesFirst(t *testing.T) {
	r := newTitle(t)
	win := func(ticks int, seen bool) {
		r.opener.OpenMission("ferry")
		r.act(ticks, input.Devices{Keys: down(ebiten.KeyC)})
		if seen {
			r.Session().Sim.World.Thief.Record.Spotted++
		}
		r.reachExit()
		r.act(1, input.Devices{})
		_ = r.library.Flush()
	}
	win(30, false)
	win(20, false)
	win(25, false)
	for range 12 {
		win(5, true)
	}
	r = r.reopen(Launch{})
	if best, kept := r.library.Best("ferry"), r.library.Entries(library.KindReplay); best.Tick != 21 || len(kept) != 11 {
		t.Errorf("of %d replays, the best is %+v", len(kept), best)
	}
}

func TestTheDifficultySettingAppliesToRestartsAndLinks(t *testing.T) {
	r := newTitle(t)
	choose := func(d world.Difficulty) {
		r.library.Settings.Difficulty = d
		r.opener.SettingsChanged()
	}
	want := func(when string, d world.Difficulty) {
		t.Helper()
		if got := r.Session().Sim.World.Difficulty; got != d {
			t.Errorf("%s it is %s", when, got)
		}
	}
	choose(world.Hard)
	r.click("title.missions", "missions.ferry")
	r.walk()
	choose(world.Easy)
	r = r.reopen(Launch{})
	r.click("title.continue")
	want("after Continue", world.Hard)
	r.click("hud.menu", "pause.restart")
	want("after Restart", world.Easy)
	r = r.reopen(linkTo("ferry"))
	want("from a link", world.Easy)
	r = r.reopen(Launch{Session: must(session.New(must(levels.Open("ferry")), sim.Options{Difficulty: world.Hard}, false))})
	r.press(ebiten.KeyJ, ebiten.KeyR)
	want("after restarting the command line's run", world.Hard)
}

func TestTryAgainAfterWatchingALossIsANewAttempt(t *testing.T) {
	r := newRig(t, levels.First, sim.Options{Seed: 1}, false)
	r.press(ebiten.KeyJ)
	for w := r.Session().Sim.World; w.ThiefAbout() && w.Tick < 3*60*world.Second; {
		r.act(4, controllers["gamepad"].act(r, wish{way: towards(w, r.Session().Sim.Guards[0].Body().Pos)}))
		if w.Bodies[world.ThiefBody].Health < world.ThiefHealth {
			r.act(10*world.Second, input.Devices{}) // he stands still for the rest
		}
	}
	r.wait(2 * world.Second)
	r.click("results.watch")
	if s := r.wait(int(must(r.Session().Recording()).Last()) + 2*world.Second); !strings.HasPrefix(s.Verdict, "Verified") {
		t.Fatalf("the replay ended as %+v", s)
	}
	r.click("results.again")
	if s := r.walk(); s.Verdict != "" || s.Screen != "playing" || !s.Autosaving || r.Session().Meddled() {
		t.Errorf("trying again gave %+v", s)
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
	r.drop("sent.replay", exported(levels.First+".replay"))
	if s := r.wait(3 * world.Second); !strings.HasPrefix(s.Verdict, "Verified") || r.hash() != want {
		t.Errorf("the exported replay ended as %+v", s)
	}
}

func TestADamagedSaveIsNamedAndTheLastGoodOneIsOffered(t *testing.T) {
	r := underWay(t)
	want := r.hash()
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	careless := store.Open(nil)
	slot := careless.Slots("run/")[0]
	good := must(careless.Get(slot))
	careless.Put(slot, func() ([]byte, error) { return good[:len(good)/2], nil })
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

func TestASecondCopySaysThatItCannotSaveUntilTheFirstCloses(t *testing.T) {
	var memory store.Memory
	first, second := launchIn(t, &memory, linkTo("crypt")), launchIn(t, &memory, linkTo("ferry"))
	first.escape()
	second.walk()
	if s := second.quickSave(); s.says("Saved at") || !s.says("Not saved") || !s.Unsaved {
		t.Errorf("beside the first: %+v", s)
	}
	memory.Leave(first.store)
	second.walk()
	want := second.hash()
	if s := second.quickSave(); !s.says("Saved at") || s.Unsaved {
		t.Errorf("once the first has closed: %+v", s)
	}
	second.escape()
	memory.Leave(second.store)
	third := launchIn(t, &memory, Launch{})
	if third.press(ebiten.KeyF9); third.hash() != want || len(third.library.Progress.Won) != 2 {
		t.Errorf("it loaded %+v, with the progress %v", third.Status(), third.library.Progress)
	}
}

func TestWithAFullStoreEverySaveSaysSoAndQuittingAsks(t *testing.T) {
	var memory store.Memory
	r := launchIn(t, &memory, linkTo("ferry"))
	memory.SetCapacity(0)
	for range 2 {
		r.walk()
		if s := r.quickSave(); s.says("Saved at") || !s.says("Not saved: the storage is full") {
			t.Errorf("it said %q", s.Notices)
		}
	}
	if r.shelf.Quit(); r.shelf.quitting || !r.wait(1).says("not saved") {
		t.Fatalf("quitting gave %+v", r.Status())
	}
	r.click("answer.cancel")
	memory.SetCapacity(-1)
	if r.shelf.Quit(); !r.shelf.quitting {
		t.Errorf("with room again, quitting gave %+v", r.Status())
	}
}

func TestADroppedSaveResumesAndABadFileLeavesTheRunOpen(t *testing.T) {
	r := underWay(t)
	want, saved := r.hash(), must(r.Session().Save())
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

func TestTheFirstReleasesStoreOpensWithItsRunQuickSaveReplayProgressAndSettings(t *testing.T) {
	released := must(os.ReadFile("../../keeping/store/testdata/released/saves.db"))
	if err := os.WriteFile(filepath.Join(newHome(t), "saves.db"), released, 0o600); err != nil {
		t.Fatal(err)
	}
	r := launch(t, Launch{}).reopen(Launch{})
	if old := r.store.Slots("autosave"); len(old) > 0 || len(r.menu.Saves) != 3 || !r.library.Settings.Calm || r.library.Progress.Won["courtyard"].Ticks == 0 {
		t.Fatalf("it has %v and %v, with %+v", r.menu.Saves, old, r.library.Profile)
	}
	left := r.click("title.missions", "missions.ferry")
	if saved := r.press(ebiten.KeyF9); left.Tick < 60 || saved.Tick < 60 || saved.Tick == left.Tick || saved.Level != "ferry" {
		t.Errorf("the run is %+v\nand the quick save %+v", left, saved)
	}
	r.leaveFor("saves")
	if s := r.click("saves."+r.library.Entries(library.KindReplay)[0].ID(), "answer.open"); !strings.Contains(s.Verdict, "other game rules") {
		t.Errorf("the replay opened as %+v", s)
	}
}

func TestTheFirstReleasesOnlyCopyOfAnEditedMapIsKeptAsAMap(t *testing.T) {
	newHome(t)
	var memory store.Memory
	old := memory.Open(nil)
	old.Put("autosave", func() ([]byte, error) { return os.ReadFile("../../keeping/save/testdata/format1-rules1.save") })
	memory.Leave(old)
	r := launchIn(t, &memory, Launch{})
	if r.click("title.sandbox", "sandbox."+r.menu.Maps[0].Name); len(r.Session().Level().Guards) != len(must(levels.Open("courtyard")).Guards)-1 {
		t.Error("the map has the guard who was deleted")
	}
}
