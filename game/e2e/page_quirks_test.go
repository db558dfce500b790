//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestThePageMakesUpForWhatBrowsersDoDifferently(t *testing.T) {
	b := openTab(t)
	p := b.player()
	b.runFirst(`for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
		for (const name of ["fullscreenEnabled", "webkitFullscreenEnabled"]) delete Document.prototype[name];`)
	b.visit(host(t, nil) + "?level=courtyard")
	p.waitForScreen("intro")
	p.press(keySneak)

	// A Mac sends no keyup for a key that was pressed under Cmd.
	command := key{code: "MetaLeft", value: "Meta"}
	b.setKey(command, true)
	b.setKey(keyRight, true)
	p.settle()
	b.setKey(command, false)
	if from := p.waitForTick(p.settle().Tick + 20); p.waitForTick(from.Tick+20).Player.place != from.Player.place {
		t.Error("after Cmd+D the thief walks on")
	}

	const reloadIsLeftAlone = `document.activeElement.dispatchEvent(
		new KeyboardEvent("keydown", {key: %q, code: %q, ctrlKey: true, bubbles: true, cancelable: true}))`
	for layout, r := range map[string]key{"US": keyRestart, "Russian": {code: "KeyR", value: "к"}, "Dvorak": {code: "KeyO", value: "r"}} {
		if before := p.status().Tick; !evaluate[bool](b, fmt.Sprintf(reloadIsLeftAlone, r.value, r.code)) || p.settle().Tick < before {
			t.Errorf("on a %s keyboard, Ctrl+R reached the game", layout)
		}
	}

	p.press(keyMenu)
	if s := p.choose("pause.settings"); s.Controls["settings.fullscreen"] != [4]int{} {
		t.Error("fullscreen is offered where there is none")
	}
	p.choose("back", "pause.resume")

	yard, err := os.ReadFile("../../levels/ferry.tmx")
	if err != nil {
		t.Fatal(err)
	}
	evaluate[bool](b, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], "mailed.tmx"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, yard))
	p.waitFor("a map with no entry on the disk to open", func(s status) bool { return strings.HasPrefix(s.Level, "mailed") })
	p.checkNoErrors()
}
