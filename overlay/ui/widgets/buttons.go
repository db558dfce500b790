package widgets

import (
	"math"

	"offguard/overlay/ui"
)

// Area is a button that its caller paints.
func (k *Kit) Area(id string, r ui.Rect, click func(), options ...Option) State {
	c, state := k.declare(id, r, options)
	c.click = click
	return state
}

// Button is a labelled button.
func (k *Kit) Button(id string, r ui.Rect, label string, click func(), options ...Option) {
	b, state := k.declare(id, r, options)
	b.click = click
	c, font, fill := k.canvas, font(r), ui.Raised
	switch {
	case b.disabled:
		fill = ui.Panel
	case state.Held:
		fill = ui.Night
	case b.primary || b.selected:
		fill = ui.Chosen
	case state.Hot:
		fill = ui.Hovered
	}
	k.frame(r, fill, state)
	if b.selected {
		c.Fill(ui.Box(r.X+5, r.Bottom()-4, r.W-10, 2), ui.Teal)
	}
	keyWidth := 0.0
	if c.Touch || c.Measure(b.key, ui.Bold(11))+c.Measure(label, ui.Regular(12))+12 > r.W {
		b.key = ""
	}
	if b.key != "" {
		keyWidth = c.Measure(b.key, ui.Bold(11)) + 6
	}
	if c.Measure(label, font) > r.W-keyWidth-12 {
		font = ui.Regular(12)
	}
	label = c.Fit(label, font, r.W-keyWidth-6)
	x := r.Centre().X - (keyWidth+c.Measure(label, font))/2
	c.Text(b.key, ui.Pt(x, r.Centre().Y), ui.Bold(11), ui.Teal)
	c.Text(label, ui.Pt(x+keyWidth, r.Centre().Y), font, b.ink())
}

// Toggle is a tick box with a label.
func (k *Kit) Toggle(id string, r ui.Rect, label string, on bool, set func(bool), options ...Option) {
	t, state := k.declare(id, r, options)
	t.click = func() { on = !on; set(on) }
	side := min(r.H-4, 22)
	c, box := k.canvas, ui.Box(r.X, r.Centre().Y-side/2, side, side)
	k.frame(box, ui.Night, state)
	if on {
		c.Mark(ui.Tick, box.Centre(), side-8, ui.Teal)
	}
	c.Text(c.Fit(label, font(r), r.W-side-8), ui.Pt(box.Right()+8, r.Centre().Y), font(r), t.ink())
}

// Choice steps through a few values, with an arrow at each end.
func (k *Kit) Choice(id string, r ui.Rect, values []string, chosen int, set func(int), options ...Option) {
	choice, state := k.declare(id, r, options)
	c, label := k.canvas, ""
	if chosen >= 0 && chosen < len(values) {
		label = values[chosen]
	}
	if len(values) > 0 {
		choice.adjust = func(step int) { chosen = (max(chosen, -1) + step + 2*len(values)) % len(values); set(chosen) }
		choice.click = func() {
			if !k.showFocus && k.input.Cursor.X < r.X+r.W/3 {
				choice.adjust(-1)
			} else {
				choice.adjust(1)
			}
		}
	}
	k.frame(r, ui.Raised, state)
	c.Turned(ui.Triangle, ui.Pt(r.X+12, r.Centre().Y), 9, math.Pi, ui.Muted)
	c.Mark(ui.Triangle, ui.Pt(r.Right()-12, r.Centre().Y), 9, ui.Muted)
	c.Centred(c.Fit(label, font(r), r.W-40), r.Centre(), font(r), choice.ink())
}

// Tabs is a row of buttons of which one is chosen. Each is named id.LABEL.
func (k *Kit) Tabs(id string, r ui.Rect, labels []string, chosen int, set func(int)) {
	const gap = 4
	width := (r.W + gap) / float64(len(labels))
	for i, label := range labels {
		k.Button(id+"."+label, ui.Box(r.X+float64(i)*width, r.Y, width-gap, r.H), label, func() { set(i) }, Selected(i == chosen))
	}
}
