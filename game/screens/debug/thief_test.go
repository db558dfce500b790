package debug_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/thief/brain"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

func TestTheOverlayShowsHowAThiefThinks(t *testing.T) {
	r := newRig(t, must(levels.Open("courtyard")), sim.Options{Seed: 1}, false)
	if r.Overlay.Pin(brain.Name); r.Overlay.Selected() == brain.Name {
		t.Error("a person's thief can be selected")
	}
	if err := r.session.SetPlayer(thief.Rival); err != nil {
		t.Fatal(err)
	}
	r.play(5 * world.Second)
	r.Overlay.Pin(brain.Name)
	r.click("open", "dock")
	var lines []string
	r.canvas.OnText = func(line string, _ ui.Rect) { lines = append(lines, line) }
	for id := range r.kit.Controls() {
		if tab, is := strings.CutPrefix(id, "debug.tab."); is {
			r.click("tab." + tab)
		}
	}
	for _, text := range []string{"Rival", "Steal", "GetUnstuck", "take the loot", "legs"} {
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, text) }) {
			t.Errorf("no panel says %q", text)
		}
	}
}
