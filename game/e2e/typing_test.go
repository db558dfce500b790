//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
)

const traceFilter = "debug.trace.filter"

func openTheTrace(p player) {
	p.waitForScreen("intro")
	p.press(keyOverlay)
	p.press(keyPause)
	p.press(key{"F3", "F3", "F3"})
	p.choose("debug.tab.Trace")
}

// editsAField types, selects, cuts and pastes. brace is the keys that type "{".
func editsAField(p player, brace ...key) {
	openTheTrace(p)
	p.choose(traceFilter)
	p.write("old")
	p.chord(keyControl, letter('a'))
	if s := p.write("watchh"); s.Typed != "watchh" {
		p.t.Fatalf("typing over a word gave %q", s.Typed)
	}
	p.tap(keyBackspace)
	p.tap(keyBackspace)
	for range 3 {
		p.chord(keyShift, keyArrowLeft)
	}
	p.look("selected")
	if s := p.chord(keyControl, letter('x')); s.Typed != "w" {
		p.t.Fatalf("cutting left %q", s.Typed)
	}
	p.chord(keyControl, letter('v'))
	p.chord(keyControl, letter('v'))
	if s := p.chord(brace...); s.Typed != "watcatc{" {
		p.t.Errorf("pasting twice and typing a brace gave %q", s.Typed)
	}
	if s := p.tap(keyEnter); s.Typed != "" || s.Refusal != "" {
		p.t.Errorf("after Enter: %+v", s)
	}
	if s := p.press(keyPause); s.Screen != "playing" {
		p.t.Error("the keys did not come back to the game")
	}
	p.checkNoErrors()
}

func TestTheWindowEditsAField(t *testing.T) {
	editsAField(player{openWindow(t, t.TempDir(), "play", "courtyard"), t}, key{keysym: "braceleft"})
}

func TestThePageEditsAFieldOnAGermanKeyboard(t *testing.T) {
	b := openTab(t)
	b.visit(host(t, nil) + "?level=courtyard")
	// Windows reports AltGr as two keys.
	editsAField(b.player(), key{code: "ControlLeft", value: "AltGraph"}, key{code: "AltRight", value: "AltGraph"}, key{code: "Digit7", value: "{"})
}

func TestASoftKeyboardKeepsTheFocusAndComposes(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.becomeTouchScreen()
	b.visit(host(t, nil) + "?level=courtyard")
	openTheTrace(p)
	focused := func() string { return evaluate[string](b, "document.activeElement.tagName") }
	if b.tapOn(traceFilter); focused() != "TEXTAREA" {
		t.Fatalf("after one tap, the focus is on the %s", focused())
	}
	send(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "wach", SelectionStart: 4, SelectionEnd: 4})
	if s := p.settle(); s.Typed != "wach" {
		t.Errorf("half a word shows as %q", s.Typed)
	}
	send(b, input.InsertText, input.InsertTextParams{Text: "Wächterin"})
	p.settle()
	p.tap(keyBackspace)
	p.tap(keyBackspace)
	if s := p.write("s"); s.Typed != "Wächters" {
		t.Errorf("a suggestion, two deletions and a letter gave %q", s.Typed)
	}
	if p.tap(keyEnter); focused() != "CANVAS" || b.tapOn(traceFilter).Typed != "Wächters" {
		t.Errorf("after Enter: %+v", p.status())
	}
	p.checkNoErrors()
}
