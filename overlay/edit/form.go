package edit

import (
	"slices"
	"strings"

	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Form is a column of labelled controls that scrolls. Its zero value is ready.
type Form struct{ height float64 }

// Rows lays out one drawing of a [Form]. Its controls are named after the form and their labels.
type Rows struct {
	Context
	Rest       ui.Rect // what lies below the last row
	LabelWidth float64
	id         string
}

// Draw gives fill the rows. With another view, it scrolls back to the top.
func (f *Form) Draw(c Context, id, view string, box ui.Rect, fill func(*Rows)) {
	c.Kit.Scroll(id+".form."+view, box, f.height, func(content ui.Rect) {
		r := &Rows{Context: c, Rest: content, LabelWidth: min(76, content.W/3), id: id}
		fill(r)
		f.height = r.Rest.Y - content.Y
	})
}

// ID names a control.
func (r *Rows) ID(name string) string { return r.id + "." + name }

// Row takes the room for one control, after its label if it has one.
func (r *Rows) Row(label string) ui.Rect {
	row := r.Rest.Cut(r.Target(rowHeight))
	if r.Rest.Cut(gap); label != "" {
		r.Label(label, row.CutLeft(r.LabelWidth, gap), look.Body, ui.Muted)
	}
	return row
}

// Heading starts a section.
func (r *Rows) Heading(title, note string) {
	look.Heading(r.Canvas, r.Rest.Cut(look.HeadingHeight+gap), strings.ToUpper(title), note)
}

// Note is a few lines of text.
func (r *Rows) Note(text string, ink ui.Color) {
	if text != "" {
		r.Rest.Cut(r.Paragraph(r.Wrap(text, look.Body, r.Rest.W), r.Rest, look.Body, ink, false) + gap)
	}
}

// Field is a line of text, which set is given without the spaces round it.
func (r *Rows) Field(label, value string, set func(string) error, options ...widgets.Option) {
	r.Kit.Field(r.ID(label), r.Row(label), value, func(text string) error { return set(strings.TrimSpace(text)) }, options...)
}

// Menu is a value that is chosen from a list.
func (r *Rows) Menu(label, value string, items func() []widgets.Item, options ...widgets.Option) {
	r.Kit.Menu(r.ID(label), r.Row(label), value, items, options...)
}

// Choose is a [Rows.Menu] of plain words.
func (r *Rows) Choose(label, value string, values []string, set func(string), options ...widgets.Option) {
	r.Menu(label, value, func() (items []widgets.Item) {
		for _, value := range values {
			items = append(items, widgets.Item{Label: value, Pick: func() { set(value) }})
		}
		return items
	}, options...)
}

// Word is a name that expressions can use.
type Word struct{ Name, Help string }

// Expression is a field for a script, with a menu that adds one of the game's words to it after join.
func (r *Rows) Expression(label, value, join string, words []Word, set func(string) error, report func(error), options ...widgets.Option) {
	row := r.Row(label)
	if len(words) > 0 {
		r.Kit.Menu(r.ID(label+".words"), row.CutRight(r.Target(22), 2), "", func() (items []widgets.Item) {
			for _, word := range words {
				text := value + join + word.Name
				if value == "" || value == "false" { // which only held something new back
					text = word.Name
				}
				add := func() { report(set(text)) }
				items = append(items, widgets.Item{Label: word.Name, Note: word.Help, Pick: add})
			}
			return items
		}, widgets.Tip("The words that it can use"))
	}
	r.Kit.Field(r.ID(label), row, value, func(text string) error { return set(strings.TrimSpace(text)) }, options...)
	if r.Measure(value, ui.Regular(13)) > row.W-14 { // so that all of it can be read
		r.Note(value, ui.Muted)
	}
}

// Button is one of a row.
type Button struct {
	Label, Tip string
	Click      func()
	Disabled   bool
}

// Buttons share a row equally.
func (r *Rows) Buttons(buttons ...Button) {
	for i, cell := range look.Divide(r.Row(""), gap, slices.Repeat([]float64{1}, len(buttons))...) {
		b := buttons[i]
		r.Kit.Button(r.ID(b.Label), cell, b.Label, b.Click, widgets.Tip(b.Tip), widgets.Disabled(b.Disabled))
	}
}
