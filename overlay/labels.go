package overlay

import (
	"slices"

	"offguard/ai/inspect"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// Figure is an agent on screen.
type Figure struct {
	Agent string
	Box   ui.Rect // its outline
	// Busy leaves a click on it to the game, so that only its label pins it.
	Busy bool
}

// DrawLabels says what each figure is doing, and lets a click pin it. Labels keep inside
// bounds, and off the figures and what is taken. It returns all that is taken then.
func (o *Overlay) DrawLabels(c *ui.Canvas, figures []Figure, bounds ui.Rect, taken []ui.Rect) []ui.Rect {
	if !o.Open {
		return taken
	}
	f := &frame{model: &o.model, c: c}
	if f.a = f.agent(); f.a == nil {
		return taken
	}
	// In a crowd the selected agent gets the first choice of room.
	if i := slices.IndexFunc(figures, func(figure Figure) bool { return figure.Agent == f.a.Name }); i > 0 {
		figures = slices.Clone(figures)
		figures[0], figures[i] = figures[i], figures[0]
	}
	offerPin := func(id, agent string, box ui.Rect) {
		f.Kit.Area(id+agent, ui.Around(box.Centre(), c.Target(box.W), c.Target(box.H)), func() { f.chosen.togglePin(agent) })
	}
	for _, figure := range figures {
		if taken = append(taken, figure.Box); !figure.Busy {
			offerPin("debug.body.", figure.Agent, figure.Box)
		}
	}
	var labels []label
	for _, figure := range figures {
		summary, _ := f.Target.Glance(figure.Agent)
		l, feet, fits := newLabel(f, summary), ui.Pt(figure.Box.Centre().X, figure.Box.Bottom()), false
		if l.box, fits = ui.Around(feet.Add(ui.Pt(0, 14)), l.box.W, l.box.H).Placed(bounds, taken, 4); !fits && !l.selected {
			continue
		}
		if !l.box.Inset(-16).Contains(feet) { // pushed away by a crowd
			c.Dots(feet, ui.Around(feet, 0, 0).Inside(l.box).Centre(), 4, 2, 0, ui.Muted)
		}
		taken, labels = append(taken, l.box), append(labels, l)
		offerPin("debug.label.", figure.Agent, l.box)
	}
	for _, l := range labels {
		l.draw(c)
	}
	return taken
}

// label is an agent's tag, mode, activity and rate, in a row.
type label struct {
	words    []word
	box      ui.Rect
	selected bool
}

type word struct {
	text string
	font ui.Font
	ink  ui.Color
}

const labelGap = 6

func newLabel(f *frame, s inspect.Summary) label {
	bold := ui.Bold(11)
	l := label{box: ui.Box(0, 0, labelGap, 18), selected: s.Name == f.a.Name}
	for _, w := range [...]word{
		{s.Tag, bold, ui.Bright}, {modeLabel(s), look.Small, f.modeInk(s.Mode)},
		{f.c.Fit(s.Activity, look.Small, 160), bold, ui.Bright}, {rateTag(s), bold, ui.Gold},
	} {
		if w.text != "" {
			l.words, l.box.W = append(l.words, w), l.box.W+f.c.Measure(w.text, w.font)+labelGap
		}
	}
	return l
}

func (l label) draw(c *ui.Canvas) {
	border := ui.Rule
	if l.selected {
		border = ui.Teal
	}
	c.Framed(l.box, 5, ui.Night, border)
	p := ui.Pt(l.box.X+labelGap, l.box.Centre().Y)
	for _, w := range l.words {
		p.X += c.Text(w.text, p, w.font, w.ink) + labelGap
	}
}
