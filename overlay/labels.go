package overlay

import (
	"math"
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

// NoteLabels asks for room to say what each figure is doing, and lets a click pin it. In a crowd a label
// shrinks to the agent's tag. While the arena is hot they all do, and the selected agent's is docked below it.
// The others in it pass one another too fast for tags to be read, so theirs wait for a pause.
func (o *Overlay) NoteLabels(c *ui.Canvas, figures []Figure, notes *ui.Notes) {
	if !o.Open {
		return
	}
	f := &frame{model: &o.model, c: c}
	if f.a = f.agent(); f.a == nil {
		return
	}
	target := func(box ui.Rect) ui.Rect { return ui.Around(box.Centre(), c.Target(box.W), c.Target(box.H)) }
	offerPin := func(id, agent string, box ui.Rect) { f.Kit.Area(id+agent, box, func() { f.chosen.togglePin(agent) }) }
	for _, figure := range figures {
		if !figure.Busy {
			offerPin("debug.body.", figure.Agent, target(figure.Box))
		}
		summary, _ := f.Target.Glance(figure.Agent)
		l, owner, heat := newLabel(f, summary), figure.Box.Centre(), notes.Arena.Heat
		tag := label{l.words[:min(1, len(l.words))], l.selected}
		at := func(width float64) ui.Rect {
			return ui.Around(ui.Pt(owner.X, figure.Box.Bottom()+labelHeight/2+ui.NoteGap), width, labelHeight)
		}
		whole, brief := at(max(usualLabel, l.width(c))), at(tag.width(c))
		if way := owner.Sub(notes.Arena.Centre); heat > 0 { // the tag goes round behind him
			behind := owner.Add(ui.Polar(math.Atan2(way.Y, way.X), figure.Box.H*0.7+labelHeight))
			brief = notes.Arena.Expel(ui.Around(brief.Centre().Mul(1-heat).Add(behind.Mul(heat)), brief.W, brief.H), owner)
		}
		draw := func(l label, s ui.Shown) ui.Rect {
			box := ui.Around(s.Box.Centre(), l.width(c), labelHeight)
			l.draw(c, box, s.Opacity)
			return box
		}
		rank, jostled := ui.Incidental, 0.0
		if l.selected {
			rank = ui.Important
			notes.Add(ui.Note{Rank: rank, Forms: notes.Docked(-1, ui.Pt(whole.W, whole.H)), Draw: func(s ui.Shown) { draw(l, s) }})
		} else if !f.Clock.Paused() {
			jostled = notes.Arena.Crowding(owner)
		}
		astray := ui.Ramp(ui.Around(owner, 0, 0).Inside(notes.Bounds).Centre().Sub(owner).Len(), figure.Box.H/4, figure.Box.H)
		notes.Add(ui.Note{Rank: rank, Fade: max(astray, jostled), Forms: []ui.Form{{Box: whole, Fade: heat}, {Box: brief}}, Draw: func(s ui.Shown) {
			const near, far = 26, 36
			box := draw([...]label{l, tag}[s.Form], s)
			end := ui.Around(owner, 0, 0).Inside(box).Centre()
			if apart := ui.Ramp(end.Sub(owner).Len()-figure.Box.H/4, near, far); apart > 0 {
				c.Dots(owner, end, 5, 2.5, figure.Box.H/2, ui.Fade(ui.Muted, apart*s.Opacity))
			}
			if box = target(box); !figure.Busy { // a finger's target is larger than either
				box, _ = box.Nearest(c.Bounds(), []ui.Rect{target(figure.Box)}, 0)
			}
			offerPin("debug.label.", figure.Agent, box)
		}})
	}
}

// label is an agent's tag, mode, activity and rate, in a row.
type label struct {
	words    []word
	selected bool
}

type word struct {
	text string
	font ui.Font
	ink  ui.Color
}

// A label is given at least the usual width, so that its neighbours do not come and go as its words change.
const labelGap, labelHeight, usualLabel = 6, 18, 150

func newLabel(f *frame, s inspect.Summary) label {
	bold := ui.Bold(11)
	return label{selected: s.Name == f.a.Name, words: slices.DeleteFunc([]word{
		{s.Tag, bold, ui.Bright}, {modeLabel(s), look.Small, f.modeInk(s.Mode)},
		{f.c.Fit(s.Activity, look.Small, 160), bold, ui.Bright}, {rateTag(s), bold, ui.Gold},
	}, func(w word) bool { return w.text == "" })}
}

func (l label) width(c *ui.Canvas) float64 {
	width := float64(labelGap)
	for _, w := range l.words {
		width += c.Measure(w.text, w.font) + labelGap
	}
	return width
}

func (l label) draw(c *ui.Canvas, box ui.Rect, opacity float64) {
	border := ui.Rule
	if l.selected {
		border = ui.Teal
	}
	c.Framed(box, 5, ui.Fade(ui.Night, opacity), ui.Fade(border, opacity))
	p := ui.Pt(box.X+labelGap, box.Centre().Y)
	for _, w := range l.words {
		p.X += c.Text(w.text, p, w.font, ui.Fade(w.ink, opacity)) + labelGap
	}
}
