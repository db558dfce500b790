package editor

import (
	"math"
	"strings"

	"offguard/game/screens/editor/sandbox"
	"offguard/levels"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const (
	labelWidth    = 94
	rowHeight     = 28
	controlHeight = 24
)

// drawProperties shows what can be done to an object. It returns how to draw
// an open list of options, which must lie over everything else, or nil.
func (e *Editor) drawProperties(c *ui.Canvas, r ui.Rect, o levels.Object) (dropdown func()) {
	const heading = 40
	fields, buttons := e.box.Fields(), e.buttonsFor(o)
	e.pictures.drawIcon(c, lookOf(o), ui.Box(r.X, r.Y-2, 34, 36))
	c.Text(c.Fit(sandbox.Title(o), ui.Bold(15), r.W-40), ui.Pt(r.X+40, r.Y+15), ui.Bold(15), ui.Bright)
	e.kit.Scroll("editor.properties", ui.Box(r.X, r.Y+heading, r.W, r.H-heading), float64(len(fields)+len(buttons))*rowHeight, func(content ui.Rect) {
		row := ui.Box(content.X, content.Y, content.W, controlHeight)
		for _, f := range fields {
			box := ui.Box(row.X+labelWidth, row.Y, row.W-labelWidth, row.H)
			c.Text(f.Label, ui.Pt(row.X, row.Centre().Y), ui.Regular(12), ui.Muted)
			if e.drawField(c, box, f); f.Key == e.dropdown {
				dropdown = func() { e.drawDropdown(c, box, f) }
			}
			row.Y += rowHeight
		}
		for _, b := range buttons {
			e.kit.Button("editor."+b.id, row, b.label, b.click, widgets.Key(b.key))
			row.Y += rowHeight
		}
	})
	return dropdown
}

type button struct {
	id, key, label string
	click          func()
}

func (e *Editor) buttonsFor(o levels.Object) (buttons []button) {
	if sandbox.Unique(o) {
		return nil
	}
	if levels.Is(o, "guard") {
		buttons = append(buttons, button{"newroute", "", "Draw him a new route", func() { e.use(sandbox.Route) }})
	}
	what := "Delete"
	if e.box.Vertex() != 0 && len(o.Points) > 2 {
		what = "Delete this point"
	}
	return append(buttons, button{"duplicate", "Ctrl+D", "Duplicate", e.do(e.box.Duplicate)}, button{"delete", "Del", what, e.do(e.box.Delete)})
}

func fieldID(f sandbox.Field) string { return "editor.field." + strings.TrimPrefix(f.Key, "@") }

func (e *Editor) set(f sandbox.Field, value string) {
	e.do(func() error { return e.box.Set(f.Key, value) })()
}

func (e *Editor) drawField(c *ui.Canvas, box ui.Rect, f sandbox.Field) {
	if f.Options == nil {
		e.kit.Field(fieldID(f), box, f.Value, func(text string) error { return e.box.Set(f.Key, text) })
		return
	}
	border := ui.Rule
	if e.kit.Area(fieldID(f), box, func() { e.dropdown = f.Key }).Hot || f.Key == e.dropdown {
		border = ui.Teal
	}
	c.Framed(box, 5, ui.Raised, border)
	c.Text(c.Fit(f.Options[f.Chosen()].Label, ui.Regular(12), box.W-26), ui.Pt(box.X+7, box.Centre().Y), ui.Regular(12), ui.Bright)
	c.Turned(ui.Triangle, ui.Pt(box.Right()-11, box.Centre().Y), 8, math.Pi/2, ui.Muted)
}

// drawDropdown lists a field's options under it. A click anywhere else closes the list.
func (e *Editor) drawDropdown(c *ui.Canvas, field ui.Rect, f sandbox.Field) {
	const mostRows = 12
	labels := make([]string, len(f.Options))
	for i, option := range f.Options {
		labels[i] = option.Label
	}
	e.kit.Area("editor.dismiss", c.Bounds(), func() { e.dropdown = "" })
	list := ui.Box(field.X, field.Bottom()+2, field.W+30, float64(min(len(labels), mostRows))*widgets.RowHeight+4)
	e.kit.List("editor.options", list.Inside(c.Bounds()), labels, f.Chosen(), func(i int) { e.set(f, f.Options[i].Value) })
}
