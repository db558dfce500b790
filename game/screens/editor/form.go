package editor

import (
	"strconv"
	"strings"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const labelWidth = 94

// form is a column of fields, buttons and warnings, under a heading.
type form struct {
	id       string
	heading  string
	icon     *look
	fields   []sandbox.Field
	set      func(key, value string) error
	buttons  []button
	warnings []levels.Warning
}

type button struct {
	id, key, label string
	click          func()
}

func (e *Editor) drawForm(c *ui.Canvas, r ui.Rect, f form) {
	const headingHeight, sign, scrollBar = 40, 22, 10
	font, pitch := ui.Regular(12), c.Target(24)+4
	height := headingHeight + float64(len(f.fields)+len(f.buttons))*pitch
	notes, noteHeights := make([][]string, len(f.warnings)), make([]float64, len(f.warnings))
	for i, w := range f.warnings {
		notes[i] = c.Wrap(e.sentence(w), font, r.W-sign-scrollBar)
		noteHeights[i] = max(c.Target(24), float64(len(notes[i]))*font.LineHeight()+8)
		height += noteHeights[i]
	}
	e.kit.Scroll(f.id, r, height, func(rest ui.Rect) {
		top := rest.Cut(headingHeight)
		if top.H -= 4; f.icon != nil {
			e.pictures.drawIcon(c, *f.icon, top.CutLeft(34, gap))
		}
		c.Label(f.heading, top, ui.Bold(15), ui.Bright)
		row := func() ui.Rect {
			box := rest.Cut(pitch)
			box.H -= 4
			return box
		}
		for _, field := range f.fields {
			box := row()
			c.Label(field.Label, box.CutLeft(labelWidth, 0), font, ui.Muted)
			e.drawField(box, field, f.set)
		}
		for _, b := range f.buttons {
			e.kit.Button("editor."+b.id, row(), b.label, b.click, widgets.Key(b.key))
		}
		for i, w := range f.warnings {
			box := rest.Cut(noteHeights[i])
			if w.Object != 0 && e.kit.Area("editor.warning."+strconv.Itoa(i), box, func() { e.goTo(w) }).Hot {
				c.Rounded(box, 4, ui.Hovered)
			}
			box.Cut(4)
			drawWarningSign(c, ui.Pt(box.CutLeft(sign, 0).X+signSize/2, box.Y+font.LineHeight()/2), w)
			c.Paragraph(notes[i], box, font, ui.Bright, false)
		}
	})
}

func (e *Editor) drawField(box ui.Rect, f sandbox.Field, set func(key, value string) error) {
	id := "editor.field." + strings.TrimPrefix(f.Key, "@")
	if f.Options == nil {
		e.kit.Field(id, box, f.Value, func(text string) error { return set(f.Key, text) })
		return
	}
	e.kit.Menu(id, box, f.Options[f.Chosen()].Label, func() (items []widgets.Item) {
		for _, option := range f.Options {
			items = append(items, widgets.Item{Label: option.Label, Pick: e.do(func() error { return set(f.Key, option.Value) })})
		}
		return items
	})
}
