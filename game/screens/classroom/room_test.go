package classroom

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/lessons"
	"offguard/game/screens/input"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// rig is a room in a window that is never shown.
type rig struct {
	*Room
	t      *testing.T
	canvas ui.Canvas
	target *ebiten.Image
	left   bool
}

func newRig(t *testing.T, lesson string) *rig {
	r := &rig{t: t, target: ebiten.NewImage(1280, 720)}
	var err error
	if r.Room, err = New(&widgets.Kit{}, func() { r.left = true }); err != nil {
		t.Fatal(err)
	}
	if err := r.Open(lesson); err != nil {
		t.Fatal(err)
	}
	r.draw()
	return r
}

func (r *rig) draw() {
	r.canvas.Begin(r.target)
	r.kit.Begin(&r.canvas)
	r.Draw(&r.canvas)
	r.kit.End()
}

func (r *rig) settle() {
	for r.Update(input.Devices{}); r.player.At < r.player.goal; {
		r.Update(input.Devices{})
	}
}

func (r *rig) click(ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		if !r.kit.Click(id) {
			r.t.Fatalf("there is no %s to click", id)
		}
		r.settle()
	}
}

func (r *rig) expect(step int, tick int64) {
	r.t.Helper()
	if got := r.Status(); got.Step != step || got.Tick != tick {
		r.t.Errorf("it shows %+v, not step %d on tick %d", got, step, tick)
	}
}

func TestStepAndBackGoFromCaptionToCaptionEvenWithinATick(t *testing.T) {
	r := newRig(t, "late-success")
	r.click("lesson.back", "lesson.step")
	r.expect(2, 42)
	r.click("lesson.step", "lesson.step")
	r.expect(4, 43)
	if lit := lessons.Words.Describe(&r.player.Trace[r.player.seen]); !strings.HasPrefix(lit, "ignored Approach#17") {
		t.Errorf("the lit lines start at %q", lit)
	}
	r.click("lesson.back")
	r.expect(3, 43)
	r.click("lesson.restart")
	r.expect(1, 39)
}

func TestSingleTicksReachThoseWithoutACaption(t *testing.T) {
	r := newRig(t, "fallback")
	r.click("lesson.tick-back", "lesson.tick", "lesson.tick")
	if r.expect(3, 2); r.player.onStep() {
		t.Error("tick 1's caption is shown as tick 2's")
	}
	r.click("lesson.back")
	r.expect(3, 1)
	track := r.kit.Controls()["lesson.ticks"]
	r.kit.Update(widgets.Input{Cursor: track.Centre(), Pressed: true, Down: true})
	r.kit.Update(widgets.Input{Cursor: ui.Pt(5000, 0), Down: true})
	r.expect(6, 7)
}

func TestPlayRunsToTheEndAndStops(t *testing.T) {
	r := newRig(t, "three-results")
	r.click("lesson.play")
	for i := 0; r.Status().Playing && i < 10000; i++ {
		r.Update(input.Devices{})
	}
	if r.expect(7, 7); r.Status().Playing || !r.finished[0] {
		t.Errorf("it ended as %+v", r.Status())
	}
}

func TestAGamepadsOneButtonGoesThroughEveryLessonAndOut(t *testing.T) {
	r, presses, steps := newRig(t, "three-results"), 0, 0
	for _, recording := range r.recordings {
		steps += len(recording.Steps)
	}
	for ; !r.left && presses < 2*steps; presses++ {
		r.kit.Update(widgets.Input{Accept: true})
		if r.settle(); r.player.ended() {
			r.draw()
		}
	}
	if presses != steps {
		t.Errorf("%d steps took %d presses", steps, presses)
	}
}

func TestTheFocusReachesTheListAndAnUnknownLessonChangesNothing(t *testing.T) {
	r := newRig(t, "cleanup")
	for _, move := range []image.Point{{X: -1}, {X: -1}, {Y: -1}, {Y: -1}} {
		r.kit.Update(widgets.Input{Move: move})
	}
	if r.kit.Update(widgets.Input{Accept: true}); r.Open("nonsense") == nil || r.Status().Lesson != "ferry-hold" {
		t.Errorf("the focus is on %s, and the room shows %+v", r.kit.Focused(), r.Status())
	}
	if r.click("lesson.next", "lesson.leave"); !r.left || r.Status().Lesson != "three-results" {
		t.Errorf("after the last lesson comes %+v", r.Status())
	}
}

func TestEnterStepsAfterALessonIsChosenFromTheList(t *testing.T) {
	r := newRig(t, "cleanup")
	for _, name := range []string{"fallback", "admission", "target-lost"} {
		r.click("lessons." + name)
		r.draw()
		r.kit.Update(widgets.Input{Accept: true})
		r.settle()
		r.expect(2, 1)
	}
}

func TestEveryStepFitsEveryScreenWithNoWordCut(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, {390, 844}, {667, 325}} {
		r := newRig(t, "cleanup")
		r.target, r.canvas.Screen = ebiten.NewImage(size.X, size.Y), ui.Screen{Width: size.X, Height: size.Y}
		for i, recording := range r.recordings {
			for n, step := range recording.Steps {
				r.open(i)
				r.player.jump(step.Moment, 0)
				r.canvas.OnText = func(text string, _ ui.Rect) {
					if strings.HasSuffix(text, "…") {
						t.Errorf("%v, %s step %d: %q is cut short", size, r.lessons[i].Name, n+1, text)
					}
				}
				r.settle()
				r.draw()
				if lines, font := fitCaption(&r.canvas, step.Caption, r.words); float64(len(lines))*font.LineHeight() > r.words.H {
					t.Errorf("%v: no room for %q", size, step.Caption)
				}
			}
		}
	}
}
