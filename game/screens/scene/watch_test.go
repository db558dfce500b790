package scene

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/store"
	"offguard/game/screens/input"
	"offguard/game/screens/menu"
	"offguard/game/simulation/world"
	"offguard/game/watch"
	"offguard/levels/geom"
)

// untilWatch plays until something is so of the puzzle.
func (r *rig) untilWatch(what string, isSo func(Status) bool) Status {
	r.t.Helper()
	for seconds := 0; !isSo(r.wait(1)); seconds++ {
		if r.act(world.Second, input.Devices{}); seconds > 60 {
			r.t.Fatalf("waiting for %s: %+v", what, r.Status().Watch)
		}
	}
	return r.Status()
}

func (r *rig) clickNode(path string) {
	r.t.Helper()
	box, there := r.Status().Debugger.Nodes[path]
	if !there {
		r.t.Fatalf("there is no node %s in %v", path, r.Status().Debugger.Nodes)
	}
	r.cursor = box.Centre()
	r.hold(1, input.Devices{Mouse: down(ebiten.MouseButtonLeft)})
	r.wait(1)
}

func TestTheFirstWatchIsLostAskedAboutMendedAndKept(t *testing.T) {
	r := newTitle(t)
	r.click("title.watch", "watches.eyes-front", "answer.watch")
	r.untilWatch("his escape", func(s Status) bool { return strings.Contains(s.Watch.Message, "He got away") && s.Watch.Lost == 8 })
	if s := r.click("watch.why"); s.Tick != 4*world.Second || !s.Overlay || !r.Session().Sim.Guards[0].Facts().Tracking.Value {
		t.Fatalf("Why? shows tick %d", s.Tick)
	}
	r.hold(5, input.Devices{Keys: down(ebiten.KeyW)})
	if s := r.click("watch.hint", "answer.another", "answer.ok", "watch.mend"); !r.Session().Watching() || !strings.Contains(s.Watch.Message, "Hint: Choose Mend") {
		t.Fatalf("after two hints: %+v", s.Watch)
	}
	r.clickNode("Watch/IfHeSpotsAThief")
	r.click("edit.port.abort", "edit.apply")

	r = r.reopen(Launch{InPage: true, Resume: r.Status().Place}) // as a reload does
	r.click("answer.watch")
	r.untilWatch("the win", func(s Status) bool { return s.says("Caught on all 8 nights") })
	if s := r.click("answer.next"); s.Watch.Puzzle != "two-minds" || len(r.menu.Saves) != 0 {
		t.Errorf("next is %+v, and the saves are %v", s.Watch, r.menu.Saves)
	}

	r.opener.OpenWatch("eyes-front")
	r.wait(1)
	r.click("answer.watch")
	r.press(ebiten.KeyEscape)
	r.click("answer.reset", "answer.confirm", "answer.watch")
	r.untilWatch("the old fault", func(s Status) bool { return s.Watch.Lost == 8 })
	r = r.reopen(Launch{})
	if r.click("title.watch"); !r.menu.Watches[0].Solved || r.menu.Watches[1].Begun || r.menu.Saved != "" {
		t.Errorf("the list is %+v", r.menu.Watches)
	}
}

func TestWhyStopsWhereTheGuardDoesWhatTheBarSays(t *testing.T) {
	doing := map[string]string{
		"eyes-front": "Walk", "two-minds": "GoToPost", "wild-goose": "LookAround", "half-a-swing": "Glare", "one-doorway": "Watch", "old-news": "LookAround",
	}
	for _, p := range watch.Puzzles() {
		r := launchIn(t, new(store.Memory), Launch{Resume: watchPlace + p.Name})
		r.menu.Show()
		r.screens.onWatch().askWhy()
		if s := r.Status(); s.Watch.Message != p.Look || s.Guards[0].Doing != doing[p.Name] {
			t.Errorf("%s: he is at %s, and the bar says %q", p.Name, s.Guards[0].Doing, s.Watch.Message)
		}
	}
}

func TestAPhoneShowsTheTreeAndTheNightWithTheDockClosed(t *testing.T) {
	newHome(t)
	r := launch(t, Launch{Resume: watchPlace + "eyes-front"})
	r.target = ebiten.NewImage(390, 700)
	r.draw()
	if r.click("answer.watch", "watch.why"); !r.screens.play().overlay.Open || r.screens.play().overlay.Docked() {
		t.Error("Why? does not show the tree")
	}
	r.wait(world.Second)
	if lines, _ := r.linesOverWorld(); !slices.ContainsFunc(lines, func(l line) bool { return l.text == "saw him in the light" }) {
		t.Errorf("the captain is told %v", lines)
	}
	if r.click("watch.mend", "edit.page.Change", "edit.port.abort", "edit.apply"); r.screens.play().overlay.Docked() {
		t.Error("the dock hides the night")
	}
}

func TestCoinsAreSpentInTheEditorAndUndoGivesThemBack(t *testing.T) {
	r := newTitle(t)
	r.click("title.watch", "watches.old-news", "answer.watch", "watch.spend", "editor.tool.lamp")
	r.wait(world.Second)
	for _, x := range []int{10, 12, 14} {
		r.cursor = r.Camera().Point(geom.Centre(x, 3))
		r.hold(1, input.Devices{Mouse: down(ebiten.MouseButtonLeft)})
		r.wait(1)
	}
	if lamps := len(r.Session().Level().Lamps); lamps != 2 || !r.Status().says("0 of 2 coins left") {
		t.Fatalf("there are %d lamps, and it says %v", lamps, r.Status().Notices)
	}
	if _, offered := r.kit.Controls()["editor.trial"]; offered {
		t.Error("the captain is offered a way in")
	}
	r.click("editor.undo", "editor.restart", "editor.play")
	if s := r.wait(world.Second); s.Watch.Spent != 1 || s.Tick < 30 || !strings.Contains(s.Watch.Message, "our orders") || !r.Session().Watching() {
		t.Fatalf("after an undo, on tick %d: %+v", s.Tick, s.Watch)
	}
	r.leaveFor(menu.Watch)
	if s := r.click("watches.old-news"); s.Watch.Spent != 1 || len(r.menu.Maps) != 0 {
		t.Errorf("it came back as %+v, beside the maps %v", s.Watch, r.menu.Maps)
	}
}
