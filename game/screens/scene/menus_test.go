package scene

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// openYard opens an empty level under the name of the first mission.
func (r *rig) openYard() {
	r.drop(r.menu.Missions[0].Name+".tmx", must(levels.Blank("yard", 12, 10)).TMX())
}

// crossYard walks straight to the loot and then to the exit, and waits for the results.
func (r *rig) crossYard() {
	r.press(ebiten.KeyJ)
	for w := r.Session().Sim.World; w.ThiefAbout() && w.Tick < 30*world.Second; {
		r.hold(8, controllers["gamepad"].act(r, wish{way: towards(w, w.Thief.Goal())}))
	}
	r.wait(2 * world.Second)
}

// escape puts the thief at the exit with the loot, and waits for the results.
func (r *rig) escape() Status {
	r.press(ebiten.KeyJ)
	r.reachExit()
	return r.wait(2 * world.Second)
}

func (r *rig) reachExit() {
	w := r.Session().Sim.World
	w.Thief.HasLoot, w.Bodies[world.ThiefBody].Pos = true, w.Level().Exit
}

func TestOnlyThePlayersOwnWinOfARealMissionIsProgress(t *testing.T) {
	r := newRig(t, "ferry", sim.Options{Seed: 1}, false)
	if err := r.Session().Meddle(sim.Meddle{Kind: sim.Invisible, Value: "true"}); err != nil {
		t.Fatal(err)
	}
	r.escape()
	r.openYard()
	r.crossYard()
	r.click("results.watch")
	if s := r.wait(20 * world.Second); !s.Player.Loot || len(r.library.Progress.Won) > 0 {
		t.Fatalf("after a meddled win, a false mission and a replay, the progress is %+v in %+v", r.library.Progress, s)
	}
	r.click("results.missions", "missions.ferry")
	r.escape()
	if won := r.reopen(Launch{}).library.Progress.Won; len(won) != 1 || !won["ferry"].Harmless || won["ferry"].Ticks == 0 {
		t.Errorf("the progress is %+v", won)
	}
}

func TestStrikingOnDoesNotDismissTheResultsUnread(t *testing.T) {
	r := newRig(t, "ferry", sim.Options{}, false)
	r.press(ebiten.KeyJ)
	r.Session().Sim.World.Bodies[world.ThiefBody].Health = 0
	r.Session().Sim.World.Bodies[world.ThiefBody].LastHit.By = r.Session().Sim.Guards[0].BodyID
	r.wait(world.Second)
	if s := r.press(ebiten.KeySpace); s.Screen != "lost" || s.Focus != "results.again" {
		t.Fatalf("at once, Space gave %+v", s)
	}
	if r.wait(world.Second); r.press(ebiten.KeySpace).Screen != "playing" {
		t.Errorf("later, Space gave %+v", r.Status())
	}
}

func TestSettingsAndKeysAreRememberedAndUsed(t *testing.T) {
	r := newTitle(t)
	r.click("title.settings", "settings.music", "settings.difficulty", "settings.tab.Keyboard", "keys.strike")
	r.press(ebiten.KeyF5, ebiten.KeyJ)
	r = r.reopen(Launch{})
	r.click("title.missions", "missions.ferry")
	if s := r.press(ebiten.KeySpace, ebiten.KeySpace); s.Player.Struck >= 0 {
		t.Error("Space still strikes")
	}
	if s := r.press(ebiten.KeyJ); s.Player.Struck < 0 || r.library.Settings.Music != 50 || r.Session().Sim.World.Difficulty != world.Hard {
		t.Errorf("with %+v, J gave %+v", r.library.Settings, s)
	}
}

func TestAnIdleMouseDoesNotTakeTheFocusWhenTheGameOpens(t *testing.T) {
	r := newTitle(t)
	r.cursor = r.middleOf("title.quit")
	if s := r.wait(3); s.Focus != "title.missions" {
		t.Errorf("the focus is on %s", s.Focus)
	}
}

func TestAnIdleMouseDoesNotTakeTheFocusWhenTheScaleChanges(t *testing.T) {
	r := newTitle(t)
	r.click("title.settings")
	controllers["keyboard"].choose(r, "settings.scale")
	d := input.Devices{Pixel: image.Pt(int(r.cursor.X), int(r.cursor.Y)), Cursor: r.middleOf("settings.music")}
	if err := r.Play(d); err != nil || r.Status().Focus != "settings.scale" || r.screen.Scale() != 0.8 {
		t.Errorf("the focus is on %s, at a scale of %v (%v)", r.Status().Focus, r.screen.Scale(), err)
	}
}

func TestALessonOpensFromTheMenuOrTheLaunchAndGoesBackToItsList(t *testing.T) {
	r := newTitle(t)
	lesson := r.menu.Lessons[1].Name
	if s := r.click("title.lessons", "lessons."+lesson); s.Screen != "lesson" || s.Lesson.Lesson != lesson {
		t.Errorf("the menu opened %+v", s)
	}
	r = r.reopen(Launch{Lesson: lesson})
	if s := r.press(ebiten.KeyEnter); s.Screen != "lesson" || s.Lesson.Step == 0 {
		t.Errorf("the launch opened %+v", s)
	}
	if s := r.press(ebiten.KeyEscape); s.Menu != menu.Lessons {
		t.Errorf("Escape led to %+v", s)
	}
	if _, err := NewGame(Launch{Lesson: "juggling"}); err == nil {
		t.Error("an unknown lesson opened")
	}
}

func TestTheTitlesSceneIsLoadedOnlyOnceItsMenuHasBeenShown(t *testing.T) {
	r := newRig(t, "ferry", sim.Options{}, true)
	if r.wait(3); r.screens.title.sim != nil {
		t.Error("it was loaded behind a level")
	}
	if s := r.click("hud.menu", "pause.leave"); s.Screen != "title" {
		t.Fatalf("it left for %q", s.Screen)
	}
	if r.wait(3); r.screens.title.sim == nil || r.screens.title.sim.World.Tick == 0 {
		t.Error("no guards walk behind the title")
	}
}
