package bench_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/bt"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/bench"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

type panel interface {
	Draw(*ui.Canvas, ui.Rect, world.BodyID, bt.NodeID)
}

// user works one panel, which shows the courtyard's first guard.
type user struct {
	*testing.T
	*bench.Bench
	panel    panel
	canvas   ui.Canvas
	target   *ebiten.Image
	told     string
	exported string
}

func newUser(t *testing.T, open func(*bench.Bench) panel) *user {
	u := &user{T: t, target: ebiten.NewImage(1280, 720)}
	level, err := levels.Open("courtyard")
	if err != nil {
		t.Fatal(err)
	}
	s, err := session.New(level, sim.Options{}, false)
	if err != nil {
		t.Fatal(err)
	}
	u.Bench = &bench.Bench{Session: s, Kit: &widgets.Kit{}, Notify: func(text string) { u.told = text }, Export: func(_ string, data []byte) { u.exported = string(data) }}
	u.panel = open(u.Bench)
	u.wait()
	return u
}

func (u *user) draw() {
	u.canvas.Begin(u.target)
	u.Kit.Begin(&u.canvas)
	u.panel.Draw(&u.canvas, ui.Box(10, 10, 870, 700), 1, bt.NoNode)
	u.Kit.End()
}

func (u *user) wait() {
	for range 20 {
		if err := u.Session.Step(world.Input{}); err != nil {
			u.Fatal(err)
		}
	}
	u.draw()
}

func (u *user) click(ids ...string) {
	u.Helper()
	for _, id := range ids {
		if !u.Kit.Click(id) {
			u.Fatalf("%s cannot be clicked", id)
		}
		u.draw()
	}
}

func (u *user) fill(id, text string) {
	u.Helper()
	u.click(id)
	u.Kit.Type(text)
	u.draw()
}

func (u *user) guard() *guard.Guard { return u.Session.Sim.Guards[0] }

func TestATreeIsEditedAppliedExportedAndUndone(t *testing.T) {
	u := newUser(t, func(b *bench.Bench) panel { return &bench.Editing{Bench: b} })
	original := u.guard().Mind.Tree.Tree().Hash()
	u.fill("edit.search", "sleep")
	if u.click("edit.add"); u.Kit.Click("edit.apply") {
		t.Fatal("a Sleep with no time could be applied")
	}
	u.fill("edit.port.msec", "60000")
	u.fill("edit.name", "Nap")
	u.click("edit.apply", "edit.export")
	if u.wait(); u.guard().Activity() != "Nap" || !strings.Contains(u.exported, `name="Nap" msec="60000"`) {
		t.Fatalf("he is at %s, and the export is %s", u.guard().Activity(), u.exported)
	}
	u.click("edit.undo", "edit.undo", "edit.undo", "edit.apply")
	if u.wait(); u.guard().Mind.Tree.Tree().Hash() != original {
		t.Error("undoing did not bring the old tree back")
	}
}

func TestAnAppliedEditIsStillThereToApplyAfterARewind(t *testing.T) {
	u := newUser(t, func(b *bench.Bench) panel { return &bench.Editing{Bench: b} })
	u.fill("edit.name", "Round")
	u.click("edit.apply")
	if err := u.Session.GoTo(5); err != nil {
		t.Fatal(err)
	}
	u.draw()
	u.click("edit.apply", "edit.export")
	if u.wait(); u.guard().Mind.Tree.Tree().Nodes()[0].Name != "Round" || !strings.Contains(u.exported, `<BehaviorTree ID="Patrol">`) {
		t.Errorf("the edit was lost, or the export renames the tree: %s", u.exported)
	}
}

func TestTuningWaitsForApplyAndCanBeUndone(t *testing.T) {
	u := newUser(t, func(b *bench.Bench) panel { return &bench.Tuning{Bench: b} })
	if u.click("tune.wind-up", "tune.engage"); u.Session.Sim.Tuning() != guard.DefaultTuning {
		t.Fatal("a slider took effect before Apply")
	}
	if u.click("tune.apply"); u.guard().WindUp() <= guard.WindUpTime || u.Session.Sim.Tuning().Weights[guard.Engage] == 100 {
		t.Fatalf("the tuning is %v", u.Session.Sim.Tuning())
	}
	if u.click("tune.undo"); u.Session.Sim.Tuning() != guard.DefaultTuning {
		t.Errorf("after Undo it is %v", u.Session.Sim.Tuning())
	}
}

func TestMeddlingReachesTheGuardOnShowOrIsExplained(t *testing.T) {
	u := newUser(t, func(b *bench.Bench) panel { return bench.Meddling{Bench: b} })
	if u.fill("meddle.fact.lead", "nowhere"); !strings.Contains(u.Kit.Refusal(), "a tile of the map") || u.Session.Sim.Meddled {
		t.Errorf("a bad place gave %q", u.Kit.Refusal())
	}
	u.click("field.discard", "meddle.fact.wounded", "meddle.force.Suspicious.true", "meddle.restart mind")
	if answer, _ := u.guard().Forced("Suspicious"); !answer || !u.guard().Facts().Wounded.Value || !u.guard().MindIsDown() {
		t.Error("a click had no effect")
	}
	if u.click("meddle.free.wounded"); u.guard().Facts().Wounded.Value {
		t.Error("the fact is still pinned")
	}
}
