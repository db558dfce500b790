package hud

import (
	"strings"

	"offguard/game/screens/input"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

// While a hint is laid out, a control's label stands between capMarks, with capSpace for its spaces.
const capMark, capSpace = "\x00", "\x01"

// Advice is the level's hint that is on show. One stays after the thief has left its
// place until there has been time to read it, unless he comes to another.
type Advice struct {
	hint  levels.Hint
	since int64 // the tick on which it appeared
}

// Follow keeps up with the thief.
func (a *Advice) Follow(w *world.World) {
	const lettersASecond = 18
	hint, found := w.Level().HintAt(w.ThiefPos())
	switch shownFor := w.Tick - a.since; {
	case !w.ThiefAbout():
		*a = Advice{}
	case found && hint.Text == a.hint.Text:
	case found || shownFor < 0 || shownFor*lettersASecond > int64(len(a.hint.Text))*world.Second:
		*a = Advice{hint, w.Tick}
	}
}

// Text returns the advice, with each control's label passed through dress.
func (a *Advice) Text(prompts input.Prompts, dress func(label string) string) string {
	return a.hint.Spell(func(control string) string { return dress(prompts.Named(control)) })
}

// DrawHint shows the level's advice, with its controls drawn as keys, clear of the thief.
func (h HUD) DrawHint(advice *Advice) {
	const lineHeight, padding, space = 24, 14, 4.5
	text := advice.Text(h.Prompts, func(label string) string {
		return capMark + strings.ReplaceAll(label, " ", capSpace) + capMark
	})
	room := min(620, h.Free.W-80)
	if h.Prompts.Device() == input.Touch {
		room = min(room, h.Free.W-510) // between the stick and the buttons
	}
	type placed struct {
		word string
		at   ui.Point
	}
	var words []placed
	var pen, size ui.Point
	for word := range strings.FieldsSeq(text) {
		width := h.word(word, nil)
		if pen.X > 0 && pen.X+width > room {
			pen = ui.Pt(0, pen.Y+lineHeight)
		}
		words = append(words, placed{word, pen})
		size = ui.Pt(max(size.X, min(room, pen.X+width)), pen.Y+lineHeight)
		pen.X += width + space
	}
	if len(words) == 0 {
		return
	}
	box := ui.Box(h.Free.Centre().X-size.X/2-padding, h.Free.Bottom()-BottomBar-size.Y-24, size.X+2*padding, size.Y+16)
	if box.Inset(-50).Contains(h.View.Camera.Point(h.Sim.World.ThiefPos())) {
		box.Y = h.Free.Y + TopBar + 6
	}
	h.Framed(box, 8, ui.Panel, ui.Gold)
	h.Clipped(box, func() {
		for _, w := range words {
			at := w.at.Add(ui.Pt(box.X+padding, box.Y+8+lineHeight/2))
			h.word(w.word, &at)
		}
	})
}

// word returns the width of a word that may hold keys, and draws it if at is not nil.
func (h HUD) word(word string, at *ui.Point) (width float64) {
	font := ui.Regular(15)
	for i, part := range strings.Split(strings.ReplaceAll(word, capSpace, " "), capMark) {
		switch isKey := i%2 == 1; {
		case at == nil && isKey:
			width += h.KeyWidth(part)
		case at == nil:
			width += h.Measure(part, font)
		case isKey:
			width += h.Key(at.Add(ui.Pt(width, 0)), part)
		default:
			width += h.Text(part, at.Add(ui.Pt(width, 0)), font, ui.Bright)
		}
	}
	return width
}
