package widgets

import (
	"math"

	"offguard/overlay/ui"
)

// Range is what a slider can be set to: from Min to Max, in whole Steps.
type Range struct{ Min, Max, Step float64 }

// Drag is an area that its caller paints, and that follows the pointer from a press until it is let go.
func (k *Kit) Drag(id string, r ui.Rect, moved func(ui.Point), options ...Option) State {
	c, state := k.declare(id, r, options)
	c.drag, c.click = moved, c.drop
	return state
}

// Slider sets a number. It calls set only when the number changes.
func (k *Kit) Slider(id string, r ui.Rect, value float64, within Range, set func(float64), options ...Option) {
	const knob = 14
	s, state := k.declare(id, r, options)
	track, span := ui.Box(r.X+knob/2+2, r.Centre().Y-2, r.W-knob-4, 4), within.Max-within.Min
	change := func(to float64) {
		if within.Step > 0 {
			to = within.Min + math.Round((to-within.Min)/within.Step)*within.Step
		}
		if to = max(within.Min, min(within.Max, to)); to != value {
			value = to
			set(to)
		}
	}
	s.drag = func(p ui.Point) { change(within.Min + span*(p.X-track.X)/track.W) }
	s.adjust = func(step int) {
		if change(value + float64(step)*max(within.Step, span/100)); s.drop != nil {
			s.drop()
		}
	}

	c, filled, ink := k.canvas, track, ui.Teal
	if filled.W = 0; span > 0 {
		filled.W = track.W * max(0, min(1, (value-within.Min)/span))
	}
	if s.disabled {
		ink = ui.Faint
	}
	c.Rounded(track, 2, ui.Rule)
	c.Fill(filled, ink)
	at := ui.Pt(filled.Right(), r.Centre().Y)
	if state.Hot || state.Held {
		c.Mark(ui.Disc, at, knob+6, ui.Teal)
	}
	c.Mark(ui.Disc, at, knob, s.ink())
}
