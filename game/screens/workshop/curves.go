package workshop

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/utility"
	"offguard/levels/kinds"
	"offguard/overlay/edit"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// bend is a curve whose end is being dragged. It is applied when that is let go.
type bend struct {
	kinds.Consideration
	index int
	span  [2]float64 // of the plot, which stays still meanwhile
}

func (f frame) drawCurves(r *edit.Rows, m kinds.Mode) {
	r.Heading("Curves", "drag either end; the dot is his input now")
	cell := func(i int) func(*edit.Rows) {
		return func(r *edit.Rows) {
			if i < len(m.Consider) {
				f.drawCurve(r, m, i)
			} else if i == len(m.Consider) {
				f.drawNewCurve(r, m)
			}
		}
	}
	for i := 0; i <= len(m.Consider); i += 2 {
		pair(r, cell(i), cell(i+1))
	}
}

func (f frame) drawNewCurve(r *edit.Rows, m kinds.Mode) {
	r.Kit.Menu(r.ID("consider"), r.Row(""), "", func() (items []widgets.Item) {
		for _, word := range f.words {
			if f.formula(word.Name) == nil { // it is a text
				continue
			}
			items = append(items, widgets.Item{Label: word.Name, Note: word.Help, Pick: func() {
				f.history.Report(f.editScore(m.Name, "the new curve", func(m *kinds.Mode) { m.Consider = append(m.Consider, consider(word.Name)) }))
			}})
		}
		return items
	}, widgets.Placeholder("Add a curve of…"))
	r.Note("A curve turns what he knows into a factor.", ui.Faint)
}

// consider returns a first curve for a word: a distance or an age counts for less as it grows.
func consider(word string) kinds.Consideration {
	c := kinds.Consider(word)
	if strings.HasSuffix(word, "_distance") || strings.HasSuffix(word, "_age") {
		c.Over, c.Gives = [2]float64{0, 10}, [2]float64{1, 0}
	}
	return c
}

func (f frame) drawCurve(r *edit.Rows, m kinds.Mode, index int) {
	c, id := m.Consider[index], "curve"+strconv.Itoa(index+1)+"."
	change := func(edit func(*kinds.Consideration)) error {
		return f.editScore(m.Name, "the curve", func(m *kinds.Mode) {
			if index < len(m.Consider) {
				edit(&m.Consider[index])
			}
		})
	}
	span := spanOf(c.Over)
	if b := f.modes.bending; b != nil && b.index == index {
		c, span = b.Consideration, b.span
	}
	top := r.Row("")
	r.Kit.Button(r.ID(id+"remove"), top.CutRight(r.Target(24), gap/2), "×", func() {
		f.history.Report(f.editScore(m.Name, "the deletion", func(m *kinds.Mode) { m.Consider = slices.Delete(m.Consider, index, index+1) }))
	}, widgets.Tip("Remove this curve"))
	r.Kit.Menu(r.ID(id+"shape"), top.CutRight(92, gap/2), c.Curve, func() (items []widgets.Item) {
		for _, shape := range kinds.Curves {
			items = append(items, widgets.Item{Label: shape, Pick: func() { f.history.Report(change(func(c *kinds.Consideration) { c.Curve = shape })) }})
		}
		return items
	})
	r.Kit.Field(r.ID(id+"input"), top, c.Input, func(text string) error {
		return change(func(c *kinds.Consideration) { c.Name, c.Input = "", strings.TrimSpace(text) })
	}, widgets.Tip("Its input: a word or a formula"))

	plot := edit.Curve{Span: span, Ends: [2]ui.Point{{X: c.Over[0], Y: c.Gives[0]}, {X: c.Over[1], Y: c.Gives[1]}}, Score: func(x float64) float64 { return scoreOf(c, x) }}
	if input := f.formula(c.Input); input != nil {
		plot.Input, _ = input.Number(f.g) // a fault counts as 0
	}
	plot.Draw(r.Context, r.ID(id+"end"), r.Rest.Cut(128), func(end int, to ui.Point) {
		step := round((span[1] - span[0]) / 50)
		if x := tidy(math.Round(to.X/step) * step); x != c.Over[1-end] {
			c.Over[end] = x
		}
		c.Gives[end] = math.Round(to.Y*100) / 100
		f.modes.bending = &bend{c, index, span}
	}, func() {
		if b := f.modes.bending; b != nil {
			f.modes.bending = nil
			f.history.Report(change(func(c *kinds.Consideration) { *c = b.Consideration }))
		}
	})
	r.Rest.Cut(gap / 2)
	halves := look.Divide(r.Row(""), 2*gap, 1, 1)
	f.drawRange(r, id+"over", halves[0], c.Over, func(to [2]float64) error { return change(func(c *kinds.Consideration) { c.Over = to }) })
	f.drawRange(r, id+"gives", halves[1], c.Gives, func(to [2]float64) error { return change(func(c *kinds.Consideration) { c.Gives = to }) })
	r.Rest.Cut(2 * gap)
}

// drawRange is a field for two numbers, as in "0 to 8".
func (f frame) drawRange(r *edit.Rows, id string, box ui.Rect, value [2]float64, set func([2]float64) error) {
	_, name, _ := strings.Cut(id, ".")
	r.Label(name, box.CutLeft(r.Measure(name, look.Body), gap), look.Body, ui.Muted)
	r.Kit.Field(r.ID(id), box, fmt.Sprint(number(value[0]), " to ", number(value[1])), func(text string) error {
		parts := strings.Fields(strings.NewReplacer("to", " ", ",", " ").Replace(text))
		if len(parts) != len(value) {
			return errors.New("write two numbers, as in 0 to 1")
		}
		from, first := parseNumber(parts[0])
		to, second := parseNumber(parts[1])
		if err := errors.Join(first, second); err != nil {
			return err
		}
		return set([2]float64{from, to})
	})
}

// scoreOf is what the game makes of an input.
func scoreOf(c kinds.Consideration, input float64) float64 {
	score := c.Scale(input)
	if shape := c.Shape(); shape != nil {
		score = shape(score)
	}
	return float64(score) / float64(utility.One)
}

// spanOf returns the inputs that a plot shows: from zero, with room to drag the far end further.
func spanOf(over [2]float64) [2]float64 {
	least, most := min(0, over[0], over[1]), max(over[0], over[1])
	if least == 0 && most <= 1 {
		return [2]float64{0, 1}
	}
	step := round((most - least) / 4)
	return [2]float64{tidy(math.Floor(least*1.2/step) * step), tidy(math.Ceil((most+(most-least)/5)/step) * step)}
}
