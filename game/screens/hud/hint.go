package hud

import (
	"slices"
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
	since int64   // the tick on which it appeared
	box   ui.Rect // where it was last drawn
}

// Follow keeps up with the thief.
func (a *Advice) Follow(w *world.World) {
	const lettersASecond = 18
	hint, found := w.Level().HintAt(w.ThiefPos())
	found = found && !isByALockThatHeCanOpen(w, hint)
	switch shownFor := w.Tick - a.since; {
	case !w.ThiefAbout():
		*a = Advice{}
	case found && hint.Text == a.hint.Text:
	case found || shownFor < 0 || shownFor*lettersASecond > int64(len(a.hint.Text))*world.Second:
		*a = Advice{hint: hint, since: w.Tick}
	}
}

// isByALockThatHeCanOpen is true of a hint that would send the thief for a key that he has.
func isByALockThatHeCanOpen(w *world.World, hint levels.Hint) bool {
	return slices.ContainsFunc(w.Level().Doors, func(door levels.Door) bool {
		return door.Lock != levels.NoKey && w.Thief.Keys.Has(door.Lock) && door.Tiles.Inset(-1).Overlaps(hint.Tiles)
	})
}

// Text returns the advice, with each control's label passed through dress.
func (a *Advice) Text(prompts input.Prompts, dress func(label string) string) string {
	return a.hint.Spell(func(control string) string { return dress(prompts.Named(control)) })
}

// DrawHint shows the level's advice, with its controls drawn as keys, clear of the thief and of all that is taken.
func (h *HUD) DrawHint(advice *Advice, taken []ui.Rect) {
	const space = 4.5
	font, lineHeight, padding := ui.Regular(15), 24.0, ui.Pt(14, 8)
	if h.Compact() {
		font, lineHeight, padding = ui.Regular(13), 19, ui.Pt(9, 5)
	}
	text := strings.Fields(advice.Text(h.Prompts, func(label string) string {
		if h.Touch { // these are phrases, which may be broken
			return capMark + strings.ReplaceAll(label, " ", capMark+" "+capMark) + capMark
		}
		return capMark + strings.ReplaceAll(label, " ", capSpace) + capMark
	}))
	if len(text) == 0 {
		return
	}
	places := make([]ui.Point, len(text))
	advice.box = float(advice.box, h.hint, taken, 648, func(width float64) ui.Rect {
		var pen, size ui.Point
		room := width - 2*padding.X
		for i, word := range text {
			wide := h.word(word, font, nil)
			if pen.X > 0 && pen.X+wide > room {
				pen = ui.Pt(0, pen.Y+lineHeight)
			}
			places[i], size = pen, ui.Pt(max(size.X, min(room, pen.X+wide)), pen.Y+lineHeight)
			pen.X += wide + space
		}
		size = size.Add(padding.Mul(2))
		return ui.Box(h.Free.Centre().X-size.X/2, h.Signs.Bottom()-size.Y-8, size.X, size.Y)
	})
	if box := advice.box; box.W > 0 {
		h.Taken = append(h.Taken, box)
		h.Framed(box, 8, ui.Panel, ui.Gold)
		h.Clipped(box, func() {
			for i, word := range text {
				h.word(word, font, new(places[i].Add(padding).Add(ui.Pt(box.X, box.Y+lineHeight/2))))
			}
		})
	}
}

// word returns the width of a word that may hold controls, and draws it if at is not nil.
func (h *HUD) word(word string, font ui.Font, at *ui.Point) (width float64) {
	for i, part := range strings.Split(strings.ReplaceAll(word, capSpace, " "), capMark) {
		switch isKey, ink := i%2 == 1 && !h.Touch, [...]ui.Color{ui.Bright, ui.Teal}[i%2]; {
		case at == nil && isKey:
			width += h.KeyWidth(part)
		case at == nil:
			width += h.Measure(part, font)
		case isKey:
			width += h.Key(at.Add(ui.Pt(width, 0)), part)
		default:
			width += h.Text(part, at.Add(ui.Pt(width, 0)), font, ink)
		}
	}
	return width
}
