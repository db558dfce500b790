package widgets

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"offguard/overlay/ui"
)

// longestText is the most characters that a field takes, unless it came with more.
const longestText = 200

// discardID names the button that gives up a refused value, for a player with no Escape key.
const discardID = "field.discard"

// Field edits a line of text. Enter commits it, as does a press elsewhere if it has changed; Escape leaves
// it as it was. If commit returns an error, the text stays, under that reason, until it is mended or given up.
func (k *Kit) Field(id string, r ui.Rect, value string, commit func(string) error, options ...Option) {
	f, state := k.declare(id, r, options)
	f.field = true
	c, font, inner := k.canvas, font(r), ui.Box(r.X+7, r.Y+2, r.W-14, r.H-4)
	if e := k.entry; e != nil && e.id == id {
		if k.frame(r, ui.Night, State{Hot: true}); e.refusal != "" {
			c.Outline(r, 2, ui.Red)
		}
		e.commit, e.box, e.font = commit, inner, font
		f.click, f.drag = func() {}, func(p ui.Point) { e.point(p, k.input) } // with a click it keeps the focus
		e.draw()
		return
	}
	f.click = func() {
		if !k.Commit() {
			return
		}
		e := &entry{id: id, canvas: c, box: inner, font: font, commit: commit, initial: value}
		k.entry = e
		if e.line.Set(value, ""); k.showFocus || k.input.Touch || k.asked == id {
			e.line.SelectAll()
		} else {
			e.line.MoveTo(e.placeAt(k.input.Cursor), false)
		}
		k.asked = ""
		e.listen(k.input.Devices.Text)
	}
	k.frame(r, ui.Night, state)
	shown, ink := value, f.ink()
	if value == "" {
		shown, ink = f.placeholder, ui.Faint
	}
	c.Label(shown, inner, font, ink)
}

// Ask gives the keyboard to a field that the next frame will declare, with all its text selected.
func (k *Kit) Ask(id string) { k.asked, k.waiting, k.stale = id, id, true }

// Typing reports whether a field has the keyboard.
func (k *Kit) Typing() bool { return k.entry != nil }

// Typed returns what a field holds while it is being typed in.
func (k *Kit) Typed(id string) (typed string, typing bool) {
	if k.entry == nil || k.entry.id != id {
		return "", false
	}
	return k.entry.line.String(), true
}

// TypingIn names the field that has the keyboard, or returns "".
func (k *Kit) TypingIn() string {
	if k.entry == nil {
		return ""
	}
	return k.entry.id
}

// Refusal returns why the field that has the keyboard could not be committed, or "".
func (k *Kit) Refusal() string {
	if k.entry == nil {
		return ""
	}
	return k.entry.refusal
}

// Commit ends any typing, and commits the text if it has changed. It reports false if
// the text was refused; the field then keeps it, and the keyboard, and shows why.
func (k *Kit) Commit() bool {
	if e := k.entry; e != nil && e.line.String() == e.initial {
		k.Discard()
	}
	return k.entry == nil || k.submit()
}

// Discard ends any typing, and leaves the field as it was.
func (k *Kit) Discard() {
	if k.entry != nil {
		k.entry.settle()
		k.entry = nil
	}
}

// Type replaces what the field with the keyboard holds, and presses Enter.
func (k *Kit) Type(typed string) {
	if e := k.entry; e != nil {
		e.settle()
		e.line.Set(typed, "")
		k.submit()
	}
}

// submit gives the text to its field's callback, and reports whether that took it.
func (k *Kit) submit() bool {
	e := k.entry
	k.Discard() // the callback sees no typing, so that it may call Commit
	var err error
	if most := max(longestText, utf8.RuneCountInString(e.initial)); e.line.Len() > most {
		err = fmt.Errorf("this has %d characters, and there is room for %d", e.line.Len(), most)
	} else {
		err = e.commit(e.line.String())
	}
	if err != nil {
		k.entry, e.refusal = e, sentence(err.Error())
		if c := k.find(e.id); c != nil {
			c.scroller.reveal(c.box)
		}
		return false
	}
	k.stale = true
	return true
}

func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	if !strings.HasSuffix(message, "?") {
		message = strings.TrimSuffix(message, ".") + "."
	}
	return string(unicode.ToUpper(first)) + message[min(size, len(message)):]
}

// edit gives an update to the field that has the keyboard.
func (k *Kit) edit(in Input) {
	e := k.entry
	e.sinceClick++
	keysUsed, dismissed := e.listen(in.Devices.Text)
	switch onItself := k.held != nil && (k.held.id == e.id || k.held.id == discardID); {
	case k.find(e.id) == nil: // it has gone from the screen, and so could show no refusal
		k.Commit()
		k.Discard()
	case in.Pressed && !onItself:
		if !k.Commit() {
			k.held = nil
		}
	case dismissed:
		k.Commit()
	case keysUsed:
	case in.Back:
		k.Discard()
	case in.Accept:
		k.submit()
	default:
		e.press(in.Devices)
	}
}

func (k *Kit) drawRefusal() {
	if k.Refusal() == "" {
		return
	}
	if field := k.find(k.entry.id); field != nil {
		const gap = 4
		foot := k.drawBubble(field.box, k.entry.refusal, ui.Red, k.canvas.Target(24)+gap)
		foot.Cut(gap)
		k.Button(discardID, foot, "Put it back", k.Discard, Key("Esc"))
	}
}
