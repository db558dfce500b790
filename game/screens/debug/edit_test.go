package debug_test

import (
	"image"
	"strings"
	"testing"

	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/overlay/ui/devices"
	"offguard/overlay/ui/widgets"
)

// user works one of the tabs that change the run, which shows the courtyard's first guard.
type user struct{ *rig }

func newUser(t *testing.T, tab string) *user {
	u := &user{newRig(t, must(levels.Open("courtyard")), sim.Options{}, false)}
	u.Pin(1)
	u.ShowTab(tab)
	u.wait()
	return u
}

func (u *user) wait() {
	u.play(20)
	u.draw()
}

func (u *user) click(ids ...string) {
	u.t.Helper()
	for _, id := range ids {
		if !u.kit.Click(id) {
			u.t.Fatalf("%s cannot be clicked", id)
		}
		u.draw()
	}
}

func (u *user) fill(id, text string) {
	u.t.Helper()
	u.click(id)
	u.kit.Type(text)
	u.draw()
}

func (u *user) guard() *guard.Guard { return u.session.Sim.Guards[0] }

func TestATreeIsEditedAppliedExportedAndUndone(t *testing.T) {
	u := newUser(t, "Edit tree")
	original := u.guard().Mind.Tree.Tree().Hash()
	u.fill("edit.search", "sleep")
	if u.click("edit.add"); u.kit.Click("edit.apply") {
		t.Fatal("a Sleep with no time could be applied")
	}
	u.fill("edit.port.msec", "60000")
	u.fill("edit.name", "Nap")
	u.click("edit.apply", "edit.export")
	if u.wait(); u.guard().Activity() != "Nap" || !strings.Contains(string(u.exported), `name="Nap" msec="60000"`) {
		t.Fatalf("he is at %s, and the export is %s", u.guard().Activity(), u.exported)
	}
	u.click("edit.undo", "edit.undo", "edit.undo", "edit.apply")
	if u.wait(); u.guard().Mind.Tree.Tree().Hash() != original {
		t.Error("undoing did not bring the old tree back")
	}
}

func TestAnAppliedEditIsStillThereToApplyAfterARewind(t *testing.T) {
	u := newUser(t, "Edit tree")
	u.fill("edit.name", "Round")
	u.click("edit.apply")
	if err := u.session.GoTo(5); err != nil {
		t.Fatal(err)
	}
	u.draw()
	u.click("edit.apply", "edit.export")
	if u.wait(); u.guard().Mind.Tree.Tree().Nodes()[0].Name != "Round" || !strings.Contains(string(u.exported), `<BehaviorTree ID="Patrol">`) {
		t.Errorf("the edit was lost, or the export renames the tree: %s", u.exported)
	}
}

func TestTuningWaitsForApplyAndCanBeUndone(t *testing.T) {
	u := newUser(t, "Tune")
	if u.click("tune.wind-up", "tune.engage"); u.session.Sim.Tuning() != guard.DefaultTuning {
		t.Fatal("a slider took effect before Apply")
	}
	if u.click("tune.apply"); u.guard().WindUp() <= guard.WindUpTime || u.session.Sim.Tuning().Weights[guard.Engage] == 100 {
		t.Fatalf("the tuning is %v", u.session.Sim.Tuning())
	}
	if u.click("tune.undo"); u.session.Sim.Tuning() != guard.DefaultTuning {
		t.Errorf("after Undo it is %v", u.session.Sim.Tuning())
	}
}

func TestMeddlingReachesTheGuardOnShowOrIsExplained(t *testing.T) {
	u := newUser(t, "Meddle")
	if u.fill("meddle.fact.lead", "nowhere"); !strings.Contains(u.kit.Refusal(), "a tile of the map") || u.session.Sim.Meddled {
		t.Errorf("a bad place gave %q", u.kit.Refusal())
	}
	u.click("field.discard", "meddle.fact.visible", "meddle.force.FreshLead.true", "meddle.restart mind")
	if forced := u.guard().Forced("FreshLead"); forced == nil || !forced.Answer || !u.guard().Facts().Visible.Value || !u.guard().MindIsDown() {
		t.Error("a click had no effect")
	}
	if u.click("meddle.free.visible"); u.guard().Facts().Visible.Pinned {
		t.Error("the fact is still pinned")
	}
}

func TestANodePickedInTheSidePanelIsTheOneThatAChangedDraftDeletes(t *testing.T) {
	u := newUser(t, "Edit tree")
	u.pick("/Wonder")
	u.fill("edit.search", "ForceFailure")
	u.click("edit.wrap") // every node after it now has another number
	u.pick("/Beat/OrSkip")
	u.click("edit.Delete", "edit.export")
	lamp, beat, _ := strings.Cut(string(u.exported), `name="Beat"`)
	if !strings.Contains(lamp, `name="OrSkip"`) || strings.Contains(beat, `name="Walk"`) {
		t.Errorf("the draft is %s", u.exported)
	}

	deleted := string(u.exported)
	u.pick("/Beat/OrSkip") // the guard still runs it
	if u.click("edit.Delete", "edit.export"); string(u.exported) != deleted {
		t.Errorf("another node went in its place: %s", u.exported)
	}
}

// typist types some text once.
type typist struct{ text string }

func (k *typist) Type(line *devices.Line, _ image.Rectangle) (keysUsed, dismissed bool) {
	line.Insert(k.text)
	k.text = ""
	return false, false
}

func (*typist) Expect(bool)   {}
func (*typist) Settle()       {}
func (*typist) Copy(string)   {}
func (*typist) Paste() string { return "" }

func TestApplyWorksOnTheFirstClickAfterTyping(t *testing.T) {
	u := newUser(t, "Edit tree")
	u.fill("edit.name", "x")
	apply := u.kit.Controls()["edit.apply"]
	u.click("edit.undo", "edit.name")
	u.kit.Update(widgets.Input{Devices: devices.State{Text: &typist{"Round"}}})
	u.clickAt(apply.Centre())
	u.kit.Update(widgets.Input{Cursor: apply.Centre()}) // the next frame
	if u.wait(); u.guard().Mind.Tree.Tree().Nodes()[0].Name != "PatrolRound" {
		t.Errorf("his tree is %s", u.guard().Mind.Tree.Tree().Nodes()[0].Name)
	}
}

func TestAScriptIsAddedInTheEditorAndAMistakeInItChangesNothing(t *testing.T) {
	u := newUser(t, "Edit tree")
	u.fill("edit.search", "sleep")
	u.click("edit.add")
	u.fill("edit.port.msec", "60000")
	u.fill("edit.name", "Nap")
	if u.fill("edit.port._failureIf", "helth > 2"); u.kit.Click("edit.apply") {
		t.Fatal("a script with an unknown name could be applied")
	}
	u.click("edit.undo")
	u.fill("edit.port._failureIf", "health > 2 && mode == 'patrol'")
	u.click("edit.apply", "edit.export")
	if u.wait(); u.guard().Activity() == "Nap" || !strings.Contains(string(u.exported), `_failureIf="health &gt; 2 &amp;&amp; mode == 'patrol'"`) {
		t.Fatalf("he is at %s, and the export is %s", u.guard().Activity(), u.exported)
	}
}
