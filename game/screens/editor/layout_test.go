package editor_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/editor/sandbox"
	"offguard/game/screens/input"
	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
	"offguard/overlay/ui/widgets"
)

func newPhone(t *testing.T, width, height int) *window {
	w := newWindow(t)
	w.canvas.Touch = true
	w.canvas.Begin(ebiten.NewImage(width, height))
	w.draw()
	return w
}

// checkControls wants every control clear of the map and of the others, and wide enough for a finger.
func (w *window) checkControls(when string) {
	w.t.Helper()
	controls, free := w.kit.Controls(), w.Free(w.canvas.Screen)
	holds := func(outer, inner ui.Rect) bool { return inner.Inset(0.01).Inside(outer) == inner.Inset(0.01) }
	for id, box := range controls {
		if box.Inset(0.01).Overlaps(free) || !holds(w.canvas.Bounds(), box) || box.W < ui.SmallestTarget {
			w.t.Errorf("%s in %v, %s is at %v", when, w.canvas.Bounds(), id, box)
		}
		for other, its := range controls {
			if id != other && box.Inset(0.01).Overlaps(its) && !holds(box, its) && !holds(its, box) { // a scrolling area holds its controls
				w.t.Errorf("%s in %v, %s overlaps %s", when, w.canvas.Bounds(), id, other)
			}
		}
	}
}

func TestEveryPageFitsAPhoneOrATablet(t *testing.T) {
	for _, size := range [][2]int{{390, 844}, {667, 325}, {320, 568}, {568, 320}, {1280, 720}} {
		w := newPhone(t, size[0], size[1])
		turn := func(page string) {
			if w.canvas.Compact() {
				w.press("page." + page)
			}
			w.checkControls("on " + page)
		}
		for _, tool := range sandbox.Tools[:8] {
			turn("Tools")
			w.press("tool." + strings.ToLower(tool.Name))
			turn("Details")
		}
		turn("Tools")
		w.press("tool.select")
		w.click(10, 6)
		w.press("field.pebbles", "1")
		w.checkControls("with a selection")
		w.press("map")
		w.checkControls("on Map")
		turn("Test")
		if w.press("invisible"); !w.session.Sim.World.Invisible || w.session.Level().StartingStock().Pebbles != 1 {
			t.Errorf("in %v, a control did nothing", size)
		}
	}
}

func TestASecondFingerPullsTheMapAndPaintsNothing(t *testing.T) {
	w := newPhone(t, 390, 844)
	w.press("tool.wall")
	before, at := w.session.Level(), w.Free(w.canvas.Screen).Centre().Add(ui.Pt(-40, -40))
	under := w.view.Camera.World(at)
	for i, count := range []int{1, 2, 2, 1, 0} {
		if i == 2 {
			at.X += 32
		}
		in := widgets.Input{Cursor: at, Touch: true, Pressed: i == 0, Down: count > 0}
		w.kit.Update(in)
		w.Update(input.Frame{Controls: in, Devices: devices.State{Fingers: []devices.Finger{{At: at}, {ID: 1, At: at.Add(ui.Pt(60, 0))}}[:count]}})
		w.draw()
	}
	if now := w.view.Camera.World(at); w.session.Level() != before || now.Dist(under) > 2 {
		t.Errorf("a wall was built, or the finger went from %v to %v", under, now)
	}
}
