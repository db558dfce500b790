package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/ai/agent"
	"offguard/ai/agenttest"
	"offguard/ai/inspect"
	"offguard/overlay"
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

// player works the village through its window's own Play and Draw.
type player struct {
	*testing.T
	*game
	screen *ebiten.Image
}

func newPlayer(t *testing.T) *player {
	g, err := newGame()
	if err != nil {
		t.Fatal(err)
	}
	p := &player{t, g, ebiten.NewImage(1280, 720)}
	p.play(devices.State{})
	return p
}

func (p *player) play(d devices.State) {
	p.Helper()
	if err := p.debugger.Play(d); err != nil {
		p.Fatal(err)
	}
	p.debugger.Draw(p.screen)
}

func (p *player) until(what string, done func() bool) {
	p.Helper()
	for updates := 0; !done(); updates++ {
		if err := p.debugger.Play(devices.State{}); err != nil || updates > 90*second {
			p.Fatalf("waiting for %s: %v, %+v", what, err, p.debugger.Status())
		}
	}
	p.debugger.Draw(p.screen)
}

func (p *player) wait(ticks int64) {
	end := p.agents.Now() + ticks
	p.until("time to pass", func() bool { return p.agents.Now() >= end })
}

func (p *player) press(at ui.Point) {
	left := []ebiten.MouseButton{ebiten.MouseButtonLeft}
	p.play(devices.State{Cursor: at, Mouse: devices.Buttons[ebiten.MouseButton]{Held: left, Pressed: left}})
	p.play(devices.State{Cursor: at})
}

func (p *player) click(ids ...string) {
	p.Helper()
	for _, id := range ids {
		box, there := p.debugger.Controls()[id]
		if !there {
			p.Fatalf("there is no %s to click", id)
		}
		p.press(box.Centre())
	}
}

func (p *player) state() string {
	saved, err := p.agents.Save()
	if err != nil {
		p.Fatal(err)
	}
	return string(saved)
}

func TestVillagersHaulQueueAtTheWellAndFlee(t *testing.T) {
	p, seen := newPlayer(t), map[string]bool{}
	p.until("all of village life", func() bool {
		for _, v := range p.agents.Members() {
			view := inspect.Of(&v.Agent)
			well := view.Resources[2]
			if well.InUse > 2 {
				t.Fatalf("%d are at the well", well.InUse)
			}
			seen[view.Activity], seen["queued"] = true, seen["queued"] || well.Place > 0 && well.InUse == 2
		}
		return seen["queued"] && seen["Cower"] && p.Logs > 10
	})
}

func TestABreakpointStopsAtAWolfWhichWhyNamesAndARewindUndoes(t *testing.T) {
	p := newPlayer(t)
	p.click("debug.open", "debug.dock", "debug.tab.Breakpoints", "debug.break.abort", "debug.break.anyone", "debug.break.on.ToWoods")
	early, before := p.agents.Now(), p.state()
	p.press(ui.Pt(220, 170)) // on the meadow, by the woods
	p.until("the breakpoint", func() bool { return p.debugger.Status().Hit != "" })
	stopped := p.agents.Now()
	p.click("debug.tab.Breakpoints", "debug.points.0", "debug.play")
	p.wait(second)
	story := regexp.MustCompile(`^a wolf came near on tick \d+ → wolf became true \(eyes\) → .*flee 1.00 beat work 0.40 → aborted ToWoods → cancel of \w+#\d+ took 4 ticks → legs to \w+#\d+$`)
	if status := p.debugger.Status(); status.Hit != "anyone: ToWoods is aborted" || !story.MatchString(status.Why) || !strings.Contains(status.Owners["legs"], "#") {
		t.Errorf("after the breakpoint: %+v", status)
	}

	p.click("debug.points.0", "debug.tab.Timeline", "debug.timeline.mark.0")
	for p.agents.Now() > early {
		p.debugger.Do(overlay.TickBack)
	}
	if p.state() != before {
		t.Error("the village is not as it was")
	}
	p.debugger.Do(overlay.Pause)
	p.until("the same hit", func() bool { return p.debugger.Status().Event != "" })
	if p.agents.Now() != stopped {
		t.Errorf("the recording stopped on tick %d, and the run on %d", p.agents.Now(), stopped)
	}
}

func TestAnEditedTreeChangesEveryVillagerAndIsExported(t *testing.T) {
	t.Chdir(t.TempDir())
	p := newPlayer(t)
	p.click("debug.open", "debug.dock", "debug.tab.Edit tree")
	p.press(p.debugger.Status().Nodes["Haul/Stack"].Centre())
	p.click("edit.Delete", "edit.apply", "edit.export")
	if p.wait(30 * second); p.Logs != 0 {
		t.Errorf("with no Stack, %d logs were stacked", p.Logs)
	}
	files, _ := filepath.Glob("work-*.xml")
	if text, err := os.ReadFile(strings.Join(files, "")); err != nil || !strings.Contains(string(text), `name="ToPile"`) || strings.Contains(string(text), "<Stack") {
		t.Errorf("the export is %s: %v", text, err)
	}
	p.click("edit.undo", "edit.apply")
	p.until("a log", func() bool { return p.Logs > 0 })
}

func TestWhyOnAJammedCancelNamesTheJam(t *testing.T) {
	p := newPlayer(t)
	p.click("debug.open", "debug.dock", "debug.tab.Meddle", "meddle.jam cancel", "meddle.fact.wolf")
	p.wait(2 * second)
	jam := `injected into \w+#\d+: a jammed cancel \(meddling: jam cancel, on tick \d+\) → \w+#\d+ is stuck: the cancel timed out`
	for _, clicks := range [][]string{{"debug.owner.legs"}, {"debug.tab.Interrupts", "debug.interrupt.0"}} {
		if p.click(clicks...); !regexp.MustCompile(jam).MatchString(p.debugger.Status().Why) {
			t.Errorf("%s gives %q", clicks, p.debugger.Status().Why)
		}
	}
}

func TestAnErrorInATreePausesOnItsNode(t *testing.T) {
	p := newPlayer(t)
	tree := `<root BTCPP_format="4"><BehaviorTree ID="Work"><GoTo place="moon"/></BehaviorTree></root>`
	if err := p.debugger.Send(agent.Input{Kind: agent.ReplaceTree, Name: "work.xml", Value: tree}); err != nil {
		t.Fatal(err)
	}
	p.until("the error", func() bool { return p.debugger.Open })
	if status := p.debugger.Status(); !strings.Contains(status.Event, `no place called "moon"`) || status.Node != "GoTo" {
		t.Errorf("it shows %+v", status)
	}
}

func TestTheVillageKeepsTheRulesUnderChaosAndThroughSaves(t *testing.T) {
	start := func() *agent.Runtime[*villager, order] {
		agents := newPlayer(t).agents
		agents.Config().Chaos = agenttest.Chaos[*villager, order]{}
		return agents
	}
	if err := agenttest.Soak(start, 40*second, nil); err != nil {
		t.Error(err)
	}
}

func TestTheManualQuotesThisGame(t *testing.T) {
	var source []byte
	for _, name := range []string{"../../docs/ai.md", "main.go", "village.go", "villager.go"} {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		source = append(append(source, text...), 0)
	}
	manual, code, _ := strings.Cut(string(source), "\x00")
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(manual, -1)
	for _, block := range blocks[1:] { // the first is the cat
		if !strings.Contains(strings.ReplaceAll(code, "\t", ""), strings.ReplaceAll(block[1], "\t", "")) {
			t.Errorf("this is not in the game:\n%s", block[1])
		}
	}
}
