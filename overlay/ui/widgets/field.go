package widgets

import (
	"image"
	"unicode/utf8"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"offguard/overlay/ui"
)

// longestText is the most characters that can be typed into a field.
const longestText = 200

// editor is the one field that is being typed in. It is painted apart and
// copied in, because ebitenui clips text with buffers as large as its target.
type editor struct {
	id      string
	input   *widget.TextInput
	picture *ebiten.Image
	origin  image.Point // of the picture, in the window's pixels
	commit  func(string)
	initial string
}

// Typing reports whether a field has the keyboard.
func (k *Kit) Typing() bool { return k.editor != nil }

// Typed returns what a field holds while it is being typed in.
func (k *Kit) Typed(id string) (typed string, typing bool) {
	if k.editor == nil || k.editor.id != id {
		return "", false
	}
	return k.editor.input.GetText(), true
}

// Field edits a line of text. Enter commits it, as does a click elsewhere if it has changed; Escape leaves it as it was.
func (k *Kit) Field(id string, r ui.Rect, value string, commit func(string), options ...Option) {
	f, state := k.declare(id, r, options)
	c, font, inner := k.canvas, font(r), ui.Box(r.X+7, r.Y+2, r.W-14, r.H-4)
	if e := k.editor; e != nil && e.id == id {
		k.frame(r, ui.Night, State{Hot: true})
		e.commit, f.click = commit, func() {} // so that it keeps the focus
		e.draw(c, inner, font)
		return
	}
	f.click = func() { k.editor = newEditor(id, value, c.Face(font), commit) }
	k.frame(r, ui.Night, state)
	shown, ink := value, f.ink()
	if value == "" {
		shown, ink = f.placeholder, ui.Faint
	}
	c.Text(c.Fit(shown, font, inner.W), ui.Pt(inner.X, r.Centre().Y), font, ink)
}

func newEditor(id, value string, face text.Face, commit func(string)) *editor {
	input := widget.NewTextInput(
		widget.TextInputOpts.Face(&face),
		widget.TextInputOpts.Color(&widget.TextInputColor{Idle: ui.Bright, Caret: ui.Teal}),
		widget.TextInputOpts.Validation(func(typed string) (bool, *string) {
			return utf8.RuneCountInString(typed) <= max(longestText, utf8.RuneCountInString(value)), nil
		}),
	)
	input.Validate()
	input.SetText(value)
	input.Focus(true)
	return &editor{id: id, input: input, commit: commit, initial: value}
}

func (e *editor) draw(c *ui.Canvas, r ui.Rect, font ui.Font) {
	metrics := c.Face(font).Metrics()
	size := image.Pt(max(1, int(r.W*c.Scale())), int(metrics.HAscent+metrics.HDescent)+1)
	if e.picture == nil || e.picture.Bounds().Size() != size {
		e.picture = ebiten.NewImage(size.X, size.Y)
	}
	e.origin = image.Pt(int(r.X*c.Scale()), int(r.Centre().Y*c.Scale())-size.Y/2)
	e.picture.Clear()
	e.input.SetLocation(e.picture.Bounds())
	e.input.Render(e.picture)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(e.origin.X), float64(e.origin.Y))
	c.Image.DrawImage(e.picture, &options)
}

// edit gives an update to the field that is being typed in, and reports whether that used it up.
func (k *Kit) edit(in Input, under *control) bool {
	e := k.editor
	if in.Pressed && (under == nil || under.id != e.id) {
		k.finishTyping()
		return false
	}
	// ebitenui counts a selection in bytes and the caret in characters, so it
	// is shown only whole clicks inside the text, which select nothing.
	var click pointer
	if in.Pressed && e.picture != nil {
		x := int(in.Cursor.X*k.canvas.Scale()) - e.origin.X
		click = pointer{at: image.Pt(max(0, min(x, e.picture.Bounds().Dx()-1)), 0), pressed: true, released: true}
	}
	feed(e.input, &click)
	if k.held = nil; in.Back || in.Accept {
		k.editor = nil
	}
	if in.Accept {
		e.commit(e.input.GetText())
	}
	return true
}

// finishTyping leaves the field, and commits it if it has changed.
func (k *Kit) finishTyping() {
	if e := k.editor; e != nil {
		if k.editor = nil; e.input.GetText() != e.initial {
			e.commit(e.input.GetText())
		}
	}
}

// Type replaces what the field with the keyboard holds, and commits it.
func (k *Kit) Type(typed string) {
	if k.editor != nil {
		k.editor.input.SetText(typed)
		k.Update(Input{Cursor: k.input.Cursor, Accept: true})
	}
}
