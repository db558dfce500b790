//go:build e2e

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
)

var keyWorkshop = key{"F10", "F10", "F10"}

// smallWindow is quicker to draw in software, and has the same layout.
var smallWindow = image.Pt(960, 540)

// pick is choose with quick clicks.
func (p player) pick(controls ...string) (s status) {
	p.t.Helper()
	for _, control := range controls {
		p.moveMouse(p.find(control))
		p.setButton(leftButton, true)
		p.setButton(leftButton, false)
		s = p.settle()
	}
	return s
}

// fill types over what a field holds.
func (p player) fill(field, text string) status {
	p.t.Helper()
	p.pick(field)
	p.chord(keyControl, letter('a'))
	p.write(text)
	return p.tap(keyEnter)
}

func (p player) drag(from, to image.Point) status {
	p.moveMouse(from)
	p.setButton(leftButton, true)
	p.settle()
	p.moveMouse(to)
	p.setButton(leftButton, false)
	return p.settle()
}

// makesAGawper follows docs/workshop.md: a guard who shouts at the thief, and does not fight.
func makesAGawper(p player) string {
	p.tap(keyWorkshop)
	p.pick("workshop.copy")
	p.write("gawper")
	if s := p.tap(keyEnter); s.Workshop.Kind != "gawper" {
		p.t.Fatalf("after naming the copy: %+v", s.Workshop)
	}
	p.pick("workshop.costume.lookout")
	p.drag(p.find("workshop.sight.slider"), p.find("workshop.sight.slider").Add(image.Pt(20, 0)))
	p.look("body")

	p.pick("workshop.page.Modes", "workshop.mode.engage")
	end := p.find("workshop.curve2.end1")
	p.drag(end, end.Add(image.Pt(40, 30)))
	p.look("curves")
	p.pick("workshop.Add a mode")
	if s := p.fill("workshop.When", "traking"); !strings.Contains(s.Refusal, `did you mean "tracking"`) {
		p.t.Errorf("a misspelt word: %q", s.Refusal)
	}
	p.look("refused")
	p.tap(keyMenu)
	p.pick("workshop.When.words", "menu.tracking")
	p.fill("workshop.Base", "1")

	p.pick("workshop.Does", "menu.A new machine", "machine.add")
	p.fill("machine.Name", "yell")
	p.pick("machine.Does", "menu.search")
	p.write("shout")
	p.pick("menu.Shout")
	p.drag(p.find("machine.link.Wait"), p.find("machine.state.yell"))
	s := p.pick("machine.When", "menu.done", "machine.Earlier")
	p.look("machine")
	return s.Workshop.Text
}

// meetsTheGawper walks up to him, until he is in the state that was drawn for him.
func meetsTheGawper(p player, picture string) {
	pilot := newPilot(p)
	p.waitFor("the gawper to see the thief", func(s status) bool {
		s.Guards = slices.DeleteFunc(s.Guards, func(g guardStatus) bool { return g.Kind != "gawper" })
		if len(s.Guards) != 1 {
			p.t.Fatalf("there are %d gawpers", len(s.Guards))
		}
		pilot.approachGuard(s)
		return s.Guards[0].Doing == "Look"
	})
	pilot.hold(nil)
	p.look(picture)
}

func TestAKindIsMadePlayedAgainstAndMetAgainThroughItsLink(t *testing.T) {
	var link, kind string
	site := host(t, nil)
	t.Run("maker", func(t *testing.T) {
		b := openTab(t)
		b.resize(smallWindow)
		p := b.player()
		b.visit(site + "?level=courtyard")
		p.waitForScreen("intro")
		kind = makesAGawper(p)
		p.pick("workshop.share")
		p.look("share")
		p.pick("answer.link")
		p.waitFor("the link to be copied", func(s status) bool { return slices.Contains(s.Notices, "Copied the link.") })
		p.pick("workshop.close")
		meetsTheGawper(p, "met")

		// Pasting it opens it, which also shows what is on the clipboard.
		evaluate[bool](b, `addEventListener("paste", (event) => { globalThis.pasted = event.clipboardData.getData("text/plain") }), true`)
		p.chord(keyControl, letter('v'))
		p.waitForScreen("intro")
		link = evaluate[string](b, "pasted")
		p.checkNoErrors()
	})
	if !strings.HasPrefix(link, site+"#map=") {
		t.Fatalf("the link is %.80q", link)
	}
	t.Run("friend", func(t *testing.T) {
		b := openTab(t)
		b.resize(smallWindow)
		p := b.player()
		b.visit(link)
		p.waitForScreen("intro")
		p.look("opened")
		p.press(keySneak)
		meetsTheGawper(p, "met-again")
		if s := p.tap(keyWorkshop); s.Workshop.Text != kind {
			t.Errorf("his kind is\n%s\nand was made as\n%s", s.Workshop.Text, kind)
		}
		tick := p.status().Tick
		evaluate[bool](b, "location.reload(), true")
		p.waitFor("the run to come back after a reload", func(s status) bool { return s.Screen == "intro" && s.Tick >= tick })
		evaluate[string](b, "location.hash = location.hash.slice(0, 99)")
		p.waitFor("a link that is cut short to be refused", func(s status) bool { return strings.Contains(s.Question, "cut short") && s.Tick >= tick })
		p.checkNoErrors()
	})
}
