//go:build e2e

package e2e

import (
	"cmp"
	"flag"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var keyWorkshop = key{"F10", "F10", "F10"}

// smallWindow is quicker to draw in software, and has the same layout.
var smallWindow = image.Pt(960, 540)

// glance is settle for what the next step does not depend on, or waits for by itself.
func (p player) glance() status {
	last := p.status().Frame
	return p.waitFor("another frame", func(s status) bool { return s.Frame > last })
}

// pick is choose with quick clicks. Such a click is down for one update and ends on the next,
// so the mouse stays for two reports: the first may come between them.
func (p player) pick(controls ...string) {
	p.t.Helper()
	for _, control := range controls {
		p.moveMouse(p.find(control))
		p.setButton(leftButton, true)
		p.setButton(leftButton, false)
		p.glance()
		p.glance()
	}
}

// fill types over what a field holds, and presses Enter.
func (p player) fill(field, old, text string) {
	p.t.Helper()
	p.pick(field)
	p.waitFor("the keyboard", func(s status) bool { return s.Typed == old })
	p.setKey(keyControl, true)
	p.tap(letter('a'))
	p.setKey(keyControl, false)
	p.enter(text)
}

func (p player) enter(text string) {
	p.t.Helper()
	for _, r := range text {
		p.setKey(letter(r), true)
		p.setKey(letter(r), false)
	}
	p.waitFor(text+" to be typed", func(s status) bool { return s.Typed == text })
	p.setKey(keyEnter, true)
	p.setKey(keyEnter, false)
}

func (p player) drag(from, to image.Point) {
	p.moveMouse(from)
	p.setButton(leftButton, true)
	p.glance()
	p.moveMouse(to)
	p.setButton(leftButton, false)
	p.glance()
}

func (p player) waitForKind(has string) status {
	p.t.Helper()
	return p.waitFor("the kind's file to have "+has, func(s status) bool { return strings.Contains(s.Workshop.Text, has) })
}

// makesAGawper makes a guard who stares at the thief, and does not fight.
func makesAGawper(p player) {
	p.tap(keyWorkshop)
	p.pick("workshop.copy")
	p.waitFor("a name to be offered", func(s status) bool { return s.Typed == "swordsman2" })
	p.enter("gawper")
	p.pick("workshop.costume.lookout")
	p.waitForKind(`costume = "lookout"`)
	p.drag(p.find("workshop.sight.slider"), p.find("workshop.sight.slider").Add(image.Pt(20, 0)))
	p.waitForKind("sight = ")

	p.pick("workshop.page.Modes", "workshop.mode.engage")
	end := p.find("workshop.curve2.end1")
	p.drag(end, end.Add(image.Pt(40, 30)))
	p.waitForKind("thief_distance")
	p.pick("workshop.Add a mode")
	p.waitForKind("modes.new")
	p.pick("workshop.When.words", "menu.tracking")
	p.fill("workshop.Base", "0.5", "1")
	p.waitForKind("score = 1")

	p.pick("workshop.Does", "menu.A new machine", "machine.add")
	p.drag(p.find("machine.link.Wait2"), p.find("machine.state.Look"))
	p.find("machine.line.Wait2.1")
	p.look("machine")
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

// watchClipboard notes what the page copies.
const watchClipboard = `{
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = (text) => write(globalThis.copied = text);
  true
}`

// shared stands in for the maker's link, so that the second half can be run by itself.
var shared = flag.String("gawper", "", "a `file` in which the workshop's test leaves its link, or finds it if only the friend is run")

func TestAKindIsMadePlayedAgainstAndMetAgainThroughItsLink(t *testing.T) {
	site, file := host(t, nil), cmp.Or(*shared, filepath.Join(t.TempDir(), "link"))
	t.Run("maker", func(t *testing.T) {
		b := openTab(t)
		b.resize(smallWindow)
		p := b.player()
		b.visit(site + "?level=courtyard")
		p.waitForScreen("intro")
		makesAGawper(p)
		evaluate[bool](b, watchClipboard)
		p.pick("workshop.share", "answer.link")
		p.waitFor("the link to be copied", func(s status) bool { return slices.Contains(s.Notices, "Copied the link.") })
		p.pick("workshop.invulnerable", "workshop.close") // the other guards do fight
		meetsTheGawper(p, "met")

		fragment, onSite := strings.CutPrefix(evaluate[string](b, "copied"), site)
		if err := os.WriteFile(file, []byte(fragment), 0o600); err != nil || !onSite {
			t.Fatalf("the link is %.80q: %v", fragment, err)
		}
		p.checkNoErrors()
	})
	t.Run("friend", func(t *testing.T) {
		fragment, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		b := openTab(t)
		b.resize(smallWindow)
		p := b.player()
		b.visit(site + string(fragment))
		p.waitForScreen("intro")
		p.look("opened")
		p.tap(keyWorkshop)
		p.waitForKind(`costume = "lookout"`)
		p.pick("workshop.page.Modes", "workshop.mode.new", "workshop.Edit its work")
		p.find("machine.line.Wait2.1")
		p.look("his-machine")
		p.pick("workshop.invulnerable", "workshop.close")
		meetsTheGawper(p, "met-again")
		tick := p.status().Tick
		b.reload()
		p.waitFor("the run to come back after a reload", func(s status) bool { return s.Screen == "intro" && s.Tick >= tick })
		evaluate[string](b, "location.hash = location.hash.slice(0, 99)")
		p.waitFor("a link that is cut short to be refused", func(s status) bool { return strings.Contains(s.Question, "cut short") && s.Tick >= tick })
		p.checkNoErrors()
	})
}

func TestALinkThatIsPastedIntoThePageOpens(t *testing.T) {
	b := openTab(t)
	b.resize(smallWindow)
	p := b.player()
	b.visit(host(t, nil) + "?level=courtyard")
	p.waitForScreen("intro")
	evaluate[bool](b, `addEventListener("paste", (event) => { globalThis.pasted = event.clipboardData.getData("text/plain").length }, true), true`)
	p.tap(keyWorkshop)
	p.pick("workshop.copy") // typing moves the page's focus
	p.waitFor("a name to be offered", func(s status) bool { return s.Typed == "swordsman2" })
	p.enter("gawper")
	p.waitForKind("like")
	p.pick("workshop.share", "answer.link")
	p.waitFor("the link to be copied", func(s status) bool { return slices.Contains(s.Notices, "Copied the link.") })
	p.pick("workshop.close")
	p.waitForTick(10)
	p.setKey(keyControl, true)
	p.settle()
	before := p.tap(letter('v'))
	if s := p.settle(); s.Screen != "intro" || s.Tick != 0 {
		t.Errorf("the screen is %s, on tick %d, after %d; %s characters were pasted", s.Screen, s.Tick, before.Tick, evaluate[string](b, "String(globalThis.pasted)"))
	}
	p.checkNoErrors()
}
