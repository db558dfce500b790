package widgets

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
)

// form is a screen with one of each control.
type form struct {
	Kit
	canvas      ui.Canvas
	target      *ebiten.Image
	log         []string
	on, asking  bool
	volume      float64
	choice, row int
	name        string
}

func newForm() *form {
	f := &form{target: ebiten.NewImage(1920, 1080), name: "naïve"}
	f.draw()
	return f
}

func (f *form) draw() {
	note := func(word string) func() { return func() { f.log = append(f.log, word) } }
	line := func(i float64) ui.Rect { return ui.Box(100, 100+40*i, 200, 30) }
	f.canvas.Begin(f.target)
	f.Begin(&f.canvas)
	f.Button("go", line(0), "Go", note("go"))
	f.Button("off", line(1), "Off", note("off"), Disabled(true))
	f.Toggle("on", line(2), "On", f.on, func(on bool) { f.on = on })
	f.Slider("volume", line(3), f.volume, Range{0, 10, 1}, func(v float64) { f.volume = v })
	f.Choice("choice", line(4), []string{"a", "b", "c"}, f.choice, func(i int) { f.choice = i })
	f.Field("name", line(5), f.name, func(name string) error {
		if strings.Contains(name, "!") {
			return errors.New("a name cannot shout")
		}
		f.name = name
		return nil
	})
	f.Button("apply", ui.Box(400, 100, 100, 30), "Apply", note("apply "+f.name), Disabled(f.name == "naïve"))
	f.List("rows", ui.Box(100, 340, 200, 100), make([]string, 30), f.row, func(i int) { f.row = i })
	if f.asking {
		f.Modal("ask")
		f.Button("no", line(8), "No", note("no"))
		f.Button("yes", line(9), "Yes", note("yes"), Primary(true))
	}
	f.End()
}

func (f *form) do(inputs ...Input) {
	for _, in := range inputs {
		f.Update(in)
		f.draw()
	}
}

var down, right, accept = Input{Move: image.Pt(0, 1)}, Input{Move: image.Pt(1, 0)}, Input{Accept: true}

func TestAClickNeedsBothItsEndsOnAButtonThatWorks(t *testing.T) {
	f := newForm()
	on, off, away := ui.Pt(150, 110), ui.Pt(150, 150), ui.Pt(600, 600)
	for _, ends := range [][2]ui.Point{{on, away}, {away, on}, {off, off}, {on, on}} {
		f.do(Input{Cursor: ends[0], Pressed: true, Down: true}, Input{Cursor: ends[1], Down: true}, Input{Cursor: ends[1]})
	}
	f.do(Input{Cursor: on, Pressed: true}) // down and up between two updates
	if !slices.Equal(f.log, []string{"go", "go"}) || !f.Claims(off) || f.Claims(away) {
		t.Errorf("the clicks were %v", f.log)
	}
}

func TestTheFocusAloneWorksEveryControlAndScrollsAList(t *testing.T) {
	f := newForm()
	f.do(down, accept, down, accept, down, right, right, down, right, down, down)
	f.do(slices.Repeat([]Input{down}, 20)...)
	f.do(accept)
	if _, shown := f.Controls()["rows.20"]; len(f.log) != 1 || !f.on || f.volume != 2 || f.choice != 1 || f.row != 20 || !shown {
		t.Errorf("got %v, %t, volume %v, choice %d, row %d, shown: %t", f.log, f.on, f.volume, f.choice, f.row, shown)
	}
}

func TestASwipeScrollsWithoutPickingAndASliderFollowsPastItsEnd(t *testing.T) {
	f := newForm()
	f.do(Input{Cursor: ui.Pt(150, 430), Pressed: true, Down: true}, Input{Cursor: ui.Pt(150, 350), Down: true}, Input{Cursor: ui.Pt(150, 350)})
	f.do(Input{Cursor: ui.Pt(150, 235), Pressed: true, Down: true}, Input{Cursor: ui.Pt(900, 0), Down: true}, Input{Cursor: ui.Pt(900, 0)})
	if _, shown := f.Controls()["rows.0"]; shown || f.row != 0 || f.volume != 10 {
		t.Errorf("the first row is shown: %t; row %d, volume %v", shown, f.row, f.volume)
	}
}

func TestAModalHidesWhatIsUnderItAndStartsOnItsPrimaryButton(t *testing.T) {
	f := newForm()
	f.asking = true
	f.draw()
	f.do(accept)
	if f.Click("go") || !slices.Equal(f.log, []string{"yes"}) {
		t.Errorf("the clicks were %v", f.log)
	}
}

func TestATipShowsWhereThePointerHasMovedAndNotAgainAfterAClick(t *testing.T) {
	var k Kit
	var c ui.Canvas
	target := ebiten.NewImage(1280, 720)
	showsAfter := func(inputs ...Input) (shown bool) {
		for i := range 40 {
			k.Update(inputs[min(i, len(inputs)-1)])
			c.Begin(target)
			c.OnText = func(text string, _ ui.Rect) { shown = shown || text == "A tip" }
			k.Begin(&c)
			k.Button("go", ui.Box(100, 100, 200, 30), "Go", func() {}, Tip("A tip"))
			k.End()
		}
		return shown
	}
	on := ui.Pt(150, 110)
	got := []bool{
		showsAfter(Input{}, Input{Cursor: on}),
		showsAfter(Input{Cursor: on, Pressed: true, Down: true}, Input{Cursor: on}),
		showsAfter(Input{Cursor: on.Add(ui.Pt(3, 0))}),
	}
	if !slices.Equal(got, []bool{true, false, true}) {
		t.Errorf("after a move, a click and a move it showed %v", got)
	}
}
