package edit

import (
	"fmt"
	"strings"

	"offguard/ai/inspect"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Tuning is the panel of the numbers that all agents share.
type Tuning struct {
	inspect.Tuner
	columns look.Columns
	moved   settings   // the sliders that differ from the run
	before  []settings // what each Apply replaced
}

// settings are the values of some knobs, by name.
type settings map[string]int

// Title names the panel's tab.
func (*Tuning) Title() string { return "Tune" }

// Draw paints the panel, and declares its controls.
func (t *Tuning) Draw(c Context, box ui.Rect) {
	knobs, footer := t.Knobs(), look.Divide(c.bottomRow(&box), gap, max(0, box.W-340), 106, 106, 106)
	var groups [][]inspect.Knob
	defaults, usual := settings{}, true
	for i, knob := range knobs {
		if i == 0 || knob.Group != knobs[i-1].Group {
			groups = append(groups, nil)
		}
		if t.wanted(knob) == knob.Value {
			delete(t.moved, knob.Name)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], knob)
		defaults[knob.Name], usual = knob.Default, usual && t.wanted(knob) == knob.Default
	}
	var parts []look.Column
	for _, group := range groups {
		parts = append(parts, look.Column{Title: group[0].Group, Share: 1, Draw: func(box ui.Rect) { t.drawGroup(c, box, group) }})
	}
	t.columns.Draw(c.Canvas, c.Kit, "tune.page", box, gutter*2, parts...)
	moved := len(t.moved) > 0
	if note := "These hold for every " + c.Noun + "."; c.Measure(note, look.Small) < footer[0].W {
		c.Label(note, footer[0], look.Small, ui.Faint)
	}
	c.Kit.Button("tune.defaults", footer[1], "Defaults", func() { t.before = append(t.before, t.set(c, defaults)) }, widgets.Disabled(usual))
	c.Kit.Button("tune.undo", footer[2], "Undo", func() { t.undo(c) }, widgets.Disabled(!moved && len(t.before) == 0))
	c.Kit.Button("tune.apply", footer[3], "Apply", func() { t.before = append(t.before, t.set(c, t.moved)) }, widgets.Primary(moved), widgets.Disabled(!moved))
}

func (t *Tuning) drawGroup(c Context, box ui.Rect, knobs []inspect.Knob) {
	box = look.Heading(c.Canvas, box, strings.ToUpper(knobs[0].Group), knobs[0].Note)
	c.Kit.Scroll("tune.group."+knobs[0].Group, box, c.rows(len(knobs))-gap, func(rest ui.Rect) {
		for _, knob := range knobs {
			t.drawKnob(c, c.topRow(&rest), knob)
		}
	})
}

func (t *Tuning) wanted(knob inspect.Knob) int {
	if value, moved := t.moved[knob.Name]; moved {
		return value
	}
	return knob.Value
}

func (t *Tuning) drawKnob(c Context, row ui.Rect, knob inspect.Knob) {
	cells, value, ink := look.Divide(row, gap*2, 1, 3.2, 0.9), t.wanted(knob), ui.Bright
	if value != knob.Value {
		ink = ui.Gold
	}
	c.Label(knob.Name, cells[0], look.Body, ui.Muted)
	within := widgets.Range{Min: float64(knob.Min), Max: float64(knob.Max), Step: float64(max(1, knob.Step))}
	c.Kit.Slider("tune."+knob.Name, cells[1], float64(value), within, func(value float64) {
		if t.moved == nil {
			t.moved = settings{}
		}
		t.moved[knob.Name] = int(value)
	})
	c.RightAligned(fmt.Sprint(value, " ", knob.Unit), ui.Pt(cells[2].Right(), row.Centre().Y), look.Heavy, ink)
}

// set changes some knobs, and returns the values that all of them had.
func (t *Tuning) set(c Context, wanted settings) settings {
	before := settings{}
	t.moved = nil
	for _, knob := range t.Knobs() {
		before[knob.Name] = knob.Value
		if value, given := wanted[knob.Name]; given && value != knob.Value {
			c.report(t.Tune(knob.Name, value))
		}
	}
	return before
}

// undo puts back the sliders or, if none has moved, takes back the last Apply.
func (t *Tuning) undo(c Context) {
	if last := len(t.before) - 1; len(t.moved) == 0 && last >= 0 {
		t.set(c, t.before[last])
		t.before = t.before[:last]
	}
	t.moved = nil
}
