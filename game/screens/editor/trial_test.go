package editor_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/game/screens/input"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// await runs frames until one has some text.
func (w *window) await(text string) {
	w.t.Helper()
	var lines []string
	w.canvas.OnText = func(line string, _ ui.Rect) { lines = append(lines, line) }
	for range 2000 {
		lines = nil
		w.Update(input.Frame{})
		if w.draw(); slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, text) }) {
			return
		}
	}
	w.t.Fatalf("it never said %q, but %q", text, lines)
}

func TestCanItBeWonFollowsTheEditsAndPlaysItsWin(t *testing.T) {
	w := newWindow(t)
	w.press("tool.guard")
	w.click(10, 2)
	w.press("invisible", "trial")
	w.await("Yes, it can be won")

	w.press("tool.wall")
	w.drag(7, 1, 7, 10)
	w.await("No unseen win was found")
	w.press("trial.place", "undo")
	w.await("Yes, it can be won")

	w.press("trial.watch")
	for range 60 * world.Second {
		if w.must(w.session.Step(world.Input{})); w.session.Finished() {
			break
		}
	}
	if run := w.session.Sim.World; run.Thief.Outcome != world.Won || !run.Rating().Unseen || run.Invisible || !w.Open() {
		t.Errorf("he is %s, with %+v", run.Thief.Outcome, run.Rating())
	}
}
