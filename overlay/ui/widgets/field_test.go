package widgets

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/overlay/ui"
	"offguard/overlay/ui/devices"
)

// keyboard stands in for the system's text input.
type keyboard struct {
	typed, composing, clipboard string
	line                        *devices.Line
}

func (k *keyboard) Type(line *devices.Line, _ image.Rectangle) (keysUsed, dismissed bool) {
	if k.typed != "" {
		line.Insert(k.typed)
	}
	k.line, k.typed, line.Composing = line, "", k.composing
	return k.composing != "", false
}

func (k *keyboard) Settle() {
	if k.composing != "" {
		k.line.Insert(k.composing)
		k.line.Composing, k.composing = "", ""
	}
}

func (k *keyboard) Copy(text string) { k.clipboard = text }
func (k *keyboard) Paste() string    { return k.clipboard }
func (*keyboard) Expect(bool)        {}

// chord presses the last key while the others are held.
func (k *keyboard) chord(keys ...ebiten.Key) Input {
	return Input{Devices: devices.State{Text: k, Keys: devices.Buttons[ebiten.Key]{Held: keys, Pressed: keys[max(0, len(keys)-1):]}}}
}

// typing returns a form whose field, which held "naïve", has had text typed at its end.
func typing(text string) (*form, *keyboard) {
	f, k := newForm(), &keyboard{typed: text}
	f.Click("name")
	f.do(k.chord())
	return f, k
}

func click(p ui.Point) Input { return Input{Cursor: p, Pressed: true} }

func TestKeysEditAFieldAsTheyDoEverywhere(t *testing.T) {
	const ctrl, cmd, alt, shift = ebiten.KeyControl, ebiten.KeyMeta, ebiten.KeyAlt, ebiten.KeyShift
	const left, backspace = ebiten.KeyArrowLeft, ebiten.KeyBackspace
	type chords = [][]ebiten.Key
	for want, keys := range map[string]chords{
		"naïve caf{":            {{backspace}},
		"{aïve café":            {{ebiten.KeyHome}, {ebiten.KeyDelete}},
		"naïve {":               {{ctrl, backspace}},
		"naïve ca{":             {{shift, left}, {shift, left}},
		"naïve {café":           {{ctrl, shift, left}, {left}},
		"{":                     {{cmd, ebiten.KeyA}},
		"naïve café{":           {{ctrl, alt, ebiten.KeyA}}, // AltGr
		"cafénaïve {":           {{alt, shift, left}, {ctrl, ebiten.KeyX}, {cmd, left}, {ctrl, ebiten.KeyV}, {ebiten.KeyEnd}},
		"naïve cafénaïve café{": {{ctrl, ebiten.KeyA}, {ctrl, ebiten.KeyC}, {ebiten.KeyArrowRight}, {ctrl, ebiten.KeyV}},
	} {
		f, k := typing(" café")
		for _, chord := range keys {
			f.do(k.chord(chord...))
		}
		k.typed = "{"
		enter := k.chord()
		enter.Accept = true // in the same update as the last character
		if f.do(enter); f.name != want || f.Typing() {
			t.Errorf("%v gave %q, not %q", keys, f.name, want)
		}
	}
}

func TestThePointerSelectsAndPastedLinesBecomeOne(t *testing.T) {
	f, k := typing("")
	start, end := ui.Pt(101, 315), ui.Pt(290, 315)
	f.do(Input{Cursor: start, Pressed: true, Down: true}, Input{Cursor: ui.Pt(900, 900), Down: true}, Input{Cursor: end})
	k.clipboard = "one\r\ntwo\n"
	f.do(k.chord(ebiten.KeyControl, ebiten.KeyV), click(end), click(end), k.chord(ebiten.KeyControl, ebiten.KeyC))
	if k.clipboard != "one two" {
		t.Errorf("a drag, a paste, a double click and a copy gave %q", k.clipboard)
	}
}

func TestARefusedValueStaysWithItsReasonAndStopsAClick(t *testing.T) {
	f, k := typing("!")
	f.do(accept, click(ui.Pt(150, 110)), Input{})
	if typed, _ := f.Typed("name"); f.Commit() || typed != "naïve!" || f.Refusal() != "A name cannot shout." || f.name != "naïve" || f.log != nil {
		t.Fatalf("the field holds %q, refused with %q; the name is %q, and the clicks were %v", typed, f.Refusal(), f.name, f.log)
	}
	k.typed = "?"
	if f.do(k.chord(ebiten.KeyArrowLeft), k.chord(ebiten.KeyBackspace)); !f.Commit() || f.name != "naïve?" || f.Typing() {
		t.Errorf("once mended, the name is %q", f.name)
	}
}

func TestEscapeOrAButtonGivesUpATextThatIsTooLong(t *testing.T) {
	for _, giveUp := range []func(*form){func(f *form) { f.do(Input{Back: true}) }, func(f *form) { f.Click(discardID) }} {
		f, _ := typing(strings.Repeat("e", longestText))
		if f.do(accept); !strings.Contains(f.Refusal(), "205 characters") {
			t.Fatalf("the refusal is %q", f.Refusal())
		}
		if giveUp(f); f.Typing() || f.name != "naïve" {
			t.Errorf("the name is %q", f.name)
		}
	}
}

func TestTheFirstClickAfterTypingCommitsAndThenWorks(t *testing.T) {
	apply := ui.Pt(450, 110) // which is disabled until the name changes
	for _, inputs := range [][]Input{{{Cursor: apply, Pressed: true, Down: true}, {Cursor: apply}}, {click(apply), {}}} {
		f, _ := typing("ly")
		if f.do(inputs...); !slices.Equal(f.log, []string{"apply naïvely"}) {
			t.Errorf("the clicks were %v", f.log)
		}
	}
}

func TestAnUnfinishedCompositionIsCommittedWhenItsFieldGoes(t *testing.T) {
	f, k := typing("")
	k.composing = "ty"
	enter := k.chord()
	enter.Accept = true
	if f.do(enter); !f.Typing() {
		t.Fatal("the input method's Enter committed the field")
	}
	f.asking = true
	if f.do(k.chord(), k.chord()); f.name != "naïvety" || f.Typing() {
		t.Errorf("the name is %q", f.name)
	}
}
