package scene

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/inspect/why"
	"offguard/game/keeping/library"
	"offguard/game/keeping/session"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// reach uses controls in turn, and scrolls to any that is out of view.
func (r *rig) reach(controls ...string) Status {
	r.t.Helper()
	for _, control := range controls {
		r.wait(1)
		for turn := 0; r.kit.Targets()[control].W == 0 && turn < 120; turn++ {
			wheel := -1.0
			if turn >= 60 {
				wheel = 1
			}
			for id, box := range r.kit.Controls() {
				if strings.Contains(id, ".form.") && !strings.HasSuffix(id, ".bar") || id == "machine.diagram" || strings.HasPrefix(id, "menu.list") {
					r.kit.Update(widgets.Input{Cursor: box.Centre(), Wheel: wheel / 2})
				}
			}
			r.draw()
		}
		if !r.kit.Click(control) {
			r.t.Fatalf("there is no %s", control)
		}
	}
	r.wait(1)
	return r.wait(1)
}

// choose uses a button or, on a compact screen, the item of a menu that stands in for it.
func (r *rig) choose(menu, button, item string) {
	if r.wait(1); r.screen.Compact() {
		r.reach(menu, "menu."+item)
	} else {
		r.reach(button)
	}
}

func (r *rig) turnTo(page string) { r.choose("workshop.page", "workshop.page."+page, page) }

func (r *rig) fill(field, text string) Status {
	r.t.Helper()
	r.reach(field)
	r.kit.Type(text)
	return r.wait(2)
}

func (r *rig) dragControl(control string, to ui.Point) Status {
	r.t.Helper()
	from := r.middleOf(control)
	for _, in := range []widgets.Input{{Cursor: from, Pressed: true, Down: true}, {Cursor: to, Down: true}, {Cursor: to}} {
		r.kit.Update(in)
		r.draw()
	}
	return r.wait(1)
}

func (r *rig) text(file string) string { return r.Session().Sim.Trees().Texts()[file] }

func (r *rig) kinds() (names []string) {
	for _, g := range r.Status().Guards {
		names = append(names, g.Kind)
	}
	slices.Sort(names)
	return names
}

func (r *rig) shown() *guard.Guard { return r.Overlay().Selected() }

// withBrute opens the workshop in a mission, and copies the kind of a swordsman.
func withBrute(t *testing.T) *rig {
	r := newRig(t, "courtyard", sim.Options{Seed: 1}, false)
	r.press(ebiten.KeyF10)
	r.reach("workshop.copy")
	r.kit.Type("Brute")
	if s := r.reach("workshop.make"); s.Workshop.Kind != "brute" || strings.TrimSpace(s.Workshop.Text) != `like = "swordsman"` {
		t.Fatalf("the copy is %+v", s.Workshop)
	}
	return r
}

func TestACopyChangesOneGuardAndUndoTakesAllOfItBack(t *testing.T) {
	r := withBrute(t)
	r.fill("workshop.sight", "3")
	r.reach("workshop.costume.coward")
	r.dragControl("workshop.health.slider", ui.Pt(1e4, 0))
	k, usual := r.shown().Kind(), must(r.Session().Sim.Trees().Kind("swordsman"))
	if k.Whole.Number("sight") != 3 || k.Costume != "coward" || k.Health != 50 || usual.Health != 5 || !slices.Contains(r.kinds(), "swordsman") {
		t.Fatalf("the kinds are %v, and his is\n%s", r.kinds(), r.text("brute.toml"))
	}
	for range 4 {
		r.hold(1, withControl(ebiten.KeyZ))
	}
	if slices.Contains(r.Session().Sim.Trees().KindNames(), "brute") || slices.Contains(r.kinds(), "brute") {
		t.Errorf("after undoing it all, the guards are %v", r.kinds())
	}
	if saved := must(r.Session().Sim.Snapshot()); must(must(sim.Load(must(levels.Open("courtyard")), sim.Options{Seed: 1, Trees: must(guard.OpenTrees(""))}, saved)).Hash()) != r.hash() {
		t.Error("without the kind, the run cannot be restored")
	}
	for range 4 {
		r.hold(1, withControl(ebiten.KeyY))
	}
	if k := r.shown().Kind(); k.Name != "brute" || k.Health != 50 {
		t.Errorf("redone, he is a %s with %d health", k.Name, k.Health)
	}
}

func TestAMistakeIsExplainedInItsFieldAndChangesNothing(t *testing.T) {
	r := withBrute(t)
	for _, c := range []struct{ before, field, text, want string }{
		{"", "workshop.cone", "900", "from 10 to 180"},
		{"workshop.page.Modes workshop.mode.engage", "workshop.When", "traking", `did you mean "tracking"`},
		{"", "workshop.curve2.over", "3 to 3", ""},
		{"workshop.page.Work workshop.file menu.attack.scxml machine.state.Idle", "machine.Name", "Lost", "already a state"},
		{"machine.line.Idle.1", "machine.If", "health = 1", ""},
		{"", "machine.action.1", "<Menace/>", "not an instant leaf"},
	} {
		r.reach(strings.Fields(c.before)...)
		hash := r.hash()
		if s := r.fill(c.field, c.text); s.Refusal == "" || !strings.Contains(s.Refusal, c.want) || strings.Contains(s.Refusal, ".toml") || r.hash() != hash {
			t.Errorf("%s = %s: the refusal is %q", c.field, c.text, s.Refusal)
		}
		r.press(ebiten.KeyEscape)
	}
}

func TestDraggingACurveChangesHisScoreWhenItIsLetGo(t *testing.T) {
	r := withBrute(t)
	r.reach("workshop.page.Modes", "workshop.mode.patrol", "workshop.consider", "menu.suspicion")
	if got := r.shown().Options()[0].Score(r.shown()); got != 0 {
		t.Fatalf("with no suspicion, patrol scores %v", got)
	}
	tick := r.Status().Tick
	s := r.dragControl("workshop.curve1.end1", r.middleOf("workshop.curve1.end1").Sub(ui.Pt(0, 500)))
	if got := r.shown().Options()[0].Score(r.shown()); got == 0 || s.Tick != tick+1 || !strings.Contains(s.Workshop.Text, "gives = [1, 1]") {
		t.Errorf("after %d ticks patrol scores %v, by\n%s", s.Tick-tick, got, s.Workshop.Text)
	}
}

// giveMachine adds a mode that always wins, whose machine looks, waits, and then shouts.
func giveMachine(r *rig) {
	r.t.Helper()
	r.reach("workshop.page.Modes", "workshop.Add a mode")
	r.fill("workshop.Name", "heckle")
	r.fill("workshop.When", "!tracking")
	r.reach("workshop.Does", "menu.A new machine", "machine.add")
	r.fill("machine.Name", "Yell")
	r.reach("machine.Does", "menu.Shout", "machine.line.Wait.1", "machine.Delete")
	r.dragControl("machine.link.Wait", r.middleOf("machine.state.Yell"))
}

// yells runs time, and reports whether any brute comes to that state.
func yells(r *rig) bool {
	r.Session().Paused, r.Session().Started, r.Session().Sim.World.Invisible = false, true, true
	for range 6 * world.Second {
		r.act(1, input.Devices{})
		if slices.ContainsFunc(r.Session().Sim.Guards, func(g *guard.Guard) bool { return g.Kind().Name == "brute" && g.Activity() == "Yell" }) {
			return true
		}
	}
	return false
}

func TestANewModeRunsTheMachineThatIsDrawnForIt(t *testing.T) {
	r := withBrute(t)
	if giveMachine(r); !yells(r) {
		t.Errorf("he is in %s, with\n%s", r.shown().Activity(), r.text("brute-heckle.scxml"))
	}
}

func TestAMachineThatNeverSettlesStopsHimUntilItIsMended(t *testing.T) {
	r := withBrute(t)
	giveMachine(r)
	r.reach("machine.line.Wait.1", "machine.When", "menu.at any time")
	r.fill("machine.If", "health > 0")
	r.dragControl("machine.link.Yell", r.middleOf("machine.state.Wait"))
	r.reach("machine.When", "menu.at any time")
	r.fill("machine.If", "health > 0")
	if yells(r) || !strings.Contains(r.shown().Fault, "never settle") {
		t.Fatalf("his fault is %q", r.shown().Fault)
	}
	if r.fill("machine.If", "health > 99"); !yells(r) {
		t.Fatalf("mended, his fault is %q", r.shown().Fault)
	}
	a := r.Overlay().Inspect(r.shown())
	if got := why.NotState(a, a.Machine, slices.Index(a.Machine.Chart.States, "Wait")); !strings.Contains(got, "“health > 99” is false (health = 5)") {
		t.Errorf("why not? Because %s", got)
	}
}

func TestHisOwnCopyOfAMachineLeavesTheOthersAlone(t *testing.T) {
	r := withBrute(t)
	r.reach("workshop.page.Work", "workshop.file", "menu.attack.scxml", "workshop.own", "machine.state.Cooldown", "machine.Delete")
	if r.text("attack.scxml") != guard.ShippedTrees()["attack.scxml"] || strings.Contains(r.text("brute-attack.scxml"), "Cooldown") ||
		!strings.Contains(r.text("brute-engage.xml"), "<brute-attack") || !strings.Contains(r.text("brute.toml"), "brute-engage.xml") {
		t.Errorf("his file is\n%s", r.text("brute.toml"))
	}
}

func TestThePalettePostsANewKind(t *testing.T) {
	r := withBrute(t)
	r.press(ebiten.KeyF8)
	r.reach("editor.tool.guard", "editor.kind.brute")
	r.cursor = r.Camera().Point(r.shown().Body().Pos)
	for step := 0; step < 8 && len(slices.DeleteFunc(r.kinds(), func(k string) bool { return k != "brute" })) < 2; step++ {
		r.cursor = r.Camera().Point(r.shown().Body().Pos).Add(ui.Polar(float64(step), 2*r.Camera().TileSize()))
		r.hold(1, leftClick)
		r.wait(1)
	}
	if kinds := r.kinds(); kinds[1] != "brute" {
		t.Errorf("the guards are %v", kinds)
	}
}

func TestAKindOutlastsARewindARestartAndClosingTheGame(t *testing.T) {
	r := withBrute(t)
	giveMachine(r)
	r.reach("workshop.file", "menu.attack.scxml", "machine.state.Cooldown", "machine.Delete", "workshop.restart")
	attack := r.text("attack.scxml")
	if !yells(r) {
		t.Error("a restart has lost him")
	}
	if r = r.reopen(Launch{}); r.click("title.continue").Level == "" || !yells(r) {
		t.Error("Continue has lost him")
	}
	r.opener.OpenMission("lodge")
	r.leaveFor(menu.Sandbox)
	maps := r.library.Entries(library.KindMap)
	if len(maps) != 1 {
		t.Fatalf("%d maps are kept", len(maps))
	}
	r.opener.OpenSandbox(maps[0].ID())
	if !yells(r) || r.text("attack.scxml") != attack {
		t.Error("the map that is kept has lost him, or the edit to the game's own machine")
	}
	r.press(ebiten.KeyF10)
	r.fill("workshop.sight", "3")
	if err := r.Session().GoTo(0); err != nil {
		t.Fatal(err)
	}
	r.act(2, input.Devices{Keys: down(ebiten.KeyP)})
	if maps = r.library.Entries(library.KindMap); len(maps) != 1 || !strings.Contains(string(must(r.library.File(maps[0]))), "sight = 3") {
		t.Errorf("after a rewind, %d maps are kept, without the last change", len(maps))
	}
}

// copyLink shares the map, with a clipboard that gives some result.
func (r *rig) copyLink(result error) (link string) {
	r.screens.sharing.copy = func(text string) <-chan error {
		done := make(chan error, 1)
		link = text
		done <- result
		return done
	}
	r.screens.Share()
	r.reach("answer.link")
	return link
}

func TestALinkBringsTheSameGuardAndCostsNothing(t *testing.T) {
	maker := withBrute(t)
	giveMachine(maker)
	maker.reach("workshop.file", "menu.attack.scxml", "machine.state.Cooldown", "machine.Delete")
	link, attack := maker.copyLink(nil), maker.text("attack.scxml")

	r := newRig(t, "courtyard", sim.Options{Seed: 1}, false)
	r.press(ebiten.KeyJ)
	r.wait(2 * world.Second)
	before := r.hash()
	if r.OpenLink(link[:len(link)-9]); !r.wait(1).says("damaged or cut short") || r.hash() != before {
		t.Errorf("a link that is cut short: %+v", r.Status().Question)
	}
	if r.OpenLink("Try this (" + link + ")."); !yells(r) || r.text("attack.scxml") != attack || !r.Session().Meddled() {
		t.Errorf("the link's guards are %v", r.kinds())
	}
	if r.opener.OpenMission("courtyard"); r.hash() != before {
		t.Error("the mission does not carry on where it was left")
	}

	newHome(t)
	r = launch(t, Launch{Session: must(session.New(must(levels.Open(link)), sim.Options{Seed: 1}, false))})
	if r.opener.OpenMission("lodge"); r.Session().Custom() {
		t.Error("a link's files have gone on to a mission")
	}
}

func TestWithoutAClipboardTheLinkIsAFileThatCanBeDropped(t *testing.T) {
	r := withBrute(t)
	r.copyLink(errors.ErrUnsupported)
	_, where, _ := strings.Cut(strings.Join(r.Status().Notices, "\n"), "Saved ")
	where, _, _ = strings.Cut(where, "\n")
	r.leaveFor(menu.Title)
	if r.drop(filepath.Base(where), must(os.ReadFile(where))); !slices.Contains(r.kinds(), "brute") {
		t.Errorf("the file %s gave %+v", where, r.Status())
	}
}
