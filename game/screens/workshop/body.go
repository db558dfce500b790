package workshop

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/game/words"
	"offguard/levels/kinds"
	"offguard/overlay/edit"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// bodyPage has a kind's plain values.
type bodyPage struct {
	forms  [3]edit.Form
	slid   string // the setting whose slider is held
	slidTo float64
}

func (f frame) drawBody(box ui.Rect) {
	tables := [...]string{"", "senses", "weapon"}
	fill := func(r *edit.Rows, table string) {
		if r.LabelWidth = 84; table == "" {
			f.drawLooks(r)
		}
		r.Heading(map[bool]string{true: "body", false: table}[table == ""], "")
		for i := range kinds.Settings {
			if s := &kinds.Settings[i]; s.Table == table {
				f.drawSetting(r, s)
			}
		}
	}
	if f.c.Compact() {
		f.body.forms[0].Draw(f.c, "workshop", "body", box, func(r *edit.Rows) {
			for _, table := range tables {
				fill(r, table)
			}
		})
		return
	}
	columns := look.Divide(box, 2*gutter, 1, 1)
	f.body.forms[0].Draw(f.c, "workshop", "body", columns[0], func(r *edit.Rows) { fill(r, "") })
	f.body.forms[1].Draw(f.c, "workshop", "arms", columns[1], func(r *edit.Rows) {
		fill(r, "senses")
		r.Rest.Cut(2 * gap)
		fill(r, "weapon")
	})
}

func (f frame) set(name string, value any) error {
	return f.revise(f.kind.Name, "the change to "+label(name), func(own, whole *kinds.File) error {
		if whole.Value(name) == value {
			return nil
		}
		return own.Set(name, value)
	})
}

func label(setting string) string { return strings.ReplaceAll(setting, "_", " ") }

func (f frame) drawLooks(r *edit.Rows) {
	const across, height = 4, 84
	r.Heading("Costume", "")
	for costumes := range slices.Chunk(kinds.Costumes, across) {
		cells := look.Divide(r.Rest.Cut(height), gap, slices.Repeat([]float64{1}, across)...)
		r.Rest.Cut(gap)
		for i, costume := range costumes {
			fill, border, ink := ui.Raised, ui.Raised, ui.Muted
			if r.Kit.Area(r.ID("costume."+costume), cells[i], func() { f.history.Report(f.set("costume", costume)) }).Hot {
				fill, border = ui.Hovered, ui.Faint
			}
			if costume == f.kind.Costume {
				fill, border, ink = ui.Chosen, ui.Teal, ui.Bright
			}
			r.Framed(cells[i], 6, fill, border)
			r.Sprite(f.portrait(costume), cells[i].Cut(height-16).Centre(), 2)
			r.Centred(costume, cells[i].Centre().Sub(ui.Pt(0, 3)), look.Small, ink)
		}
	}
	r.Rest.Cut(gap)
}

func (f frame) drawSetting(r *edit.Rows, s *kinds.Setting) {
	name, tip := words.Capital(label(s.Name)), widgets.Tip(s.Help)
	switch value := f.kind.Whole.Value(s.Name).(type) {
	case bool:
		row := r.Row("")
		if help := row; !r.Compact() {
			row = help.CutLeft(108, gap)
			r.Label(strings.Split(strings.Split(s.Help, ",")[0], ":")[0], help, look.Small, ui.Faint)
		}
		r.Kit.Toggle(r.ID(s.Name), row, name, value, func(on bool) { f.history.Report(f.set(s.Name, on)) }, tip)
	case float64:
		f.drawNumber(r, s, value)
	case string:
		if s.Choices == nil {
			r.Field(name, value, func(text string) error { return f.set(s.Name, text) }, tip, widgets.Placeholder(s.Help))
		}
	}
}

func (f frame) drawNumber(r *edit.Rows, s *kinds.Setting, value float64) {
	page, row, tip := &f.body, r.Row(words.Capital(label(s.Name))), s.Help
	if own, overridden := f.session.Level().Guards[f.g.Post].Numbers[s.Name]; overridden {
		r.Note(fmt.Sprintf("The map gives this guard his own: %v.", own), ui.Amber)
	}
	if page.slid == s.Name {
		value = page.slidTo
	}
	r.Label(s.Unit, row.CutRight(48, gap), look.Small, ui.Faint)
	r.Kit.Field(r.ID(s.Name), row.CutRight(54, gap), number(value), func(text string) error {
		n, err := parseNumber(text)
		if err != nil {
			return errors.New("it must be " + s.Range())
		}
		return f.set(s.Name, n)
	}, widgets.Tip(tip))
	step := round((s.Max - s.Min) / 100)
	if s.Whole {
		step = max(1, step)
	}
	within := widgets.Range{Min: s.Min, Max: s.Max, Step: step}
	r.Kit.Slider(r.ID(s.Name+".slider"), row, value, within, func(to float64) { page.slid, page.slidTo = s.Name, tidy(to) }, widgets.Tip(tip), widgets.Drop(func() {
		if page.slid == s.Name {
			f.history.Report(f.set(s.Name, page.slidTo))
		}
		page.slid = ""
	}))
}

// round returns the greatest of 1, 5, 10, 50 and so on, or of their tenths, that is no more than a step.
func round(step float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(step)))
	if step >= 5*power {
		return 5 * power
	}
	return power
}

// tidy removes the error of adding up steps.
func tidy(n float64) float64 {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 10, 64), 64) // it has just been written
	return n
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func parseNumber(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%.20q is not a number", text)
	}
	return n, nil
}
