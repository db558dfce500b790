package widgets

import (
	"cmp"
	"image"
	"math"
	"slices"

	"offguard/overlay/ui"
)

// Focused returns the name of the control that has the focus, if any has.
func (k *Kit) Focused() string { return k.focus }

// Steering reports whether the focus is on show, because a key or a gamepad moved it last.
func (k *Kit) Steering() bool { return k.showFocus }

// FocusOn shows the focus on the top left control within r or, failing that, on the nearest.
func (k *Kit) FocusOn(r ui.Rect) {
	k.showFocus, k.restedFor = true, 0
	within := slices.DeleteFunc(slices.Clone(k.live), func(c *control) bool { return !c.focusable() || !r.Contains(c.box.Centre()) })
	if len(within) == 0 {
		k.focusNear(ui.Pt(r.X, r.Y))
		return
	}
	const rowsFirst = 4
	k.focus = slices.MinFunc(within, func(a, b *control) int { return cmp.Compare(a.box.X+rowsFirst*a.box.Y, b.box.X+rowsFirst*b.box.Y) }).id
}

// Blur hides the focus.
func (k *Kit) Blur() { k.showFocus = false }

func (k *Kit) focusNear(p ui.Point) {
	least := math.Inf(1)
	for _, c := range k.live {
		if distance := c.box.Centre().Sub(p).Len(); c.focusable() && c.visible.H > 0 && distance < least {
			k.focus, least = c.id, distance
		}
	}
}

// drawFocus outlines the focus among panels, where many controls are plain text.
func (k *Kit) drawFocus() {
	const width = 2
	if c := k.find(k.focus); c != nil && k.showFocus && k.modal == "" {
		k.canvas.Outline(c.visible.Inset(-width), width, ui.Bright)
	}
}

func (c *control) focusable() bool {
	return !c.disabled && (c.click != nil || c.adjust != nil || c.steer != nil)
}

// settleFocus keeps the focus on something that is on screen, for as long as a modal is or the focus is on show.
func (k *Kit) settleFocus() {
	if k.drawing != k.modal {
		k.lastFocus[k.modal] = k.focus
		k.modal, k.focus, k.held, k.showFocus = k.drawing, k.lastFocus[k.drawing], nil, k.drawing != "" && !k.input.Touch
	}
	if c := k.find(k.focus); c != nil && c.focusable() {
		k.focusedAt = c.box.Centre()
	} else if k.focus = ""; k.modal != "" {
		k.focusFirst()
	} else if k.showFocus {
		k.focusNear(k.focusedAt)
	}
}

// Forget makes a modal start from its first control when it is next shown.
func (k *Kit) Forget(modal string) { delete(k.lastFocus, modal) }

func (k *Kit) focusFirst() {
	i := slices.IndexFunc(k.live, func(c *control) bool { return c.first && c.focusable() })
	if i < 0 {
		i = slices.IndexFunc(k.live, (*control).focusable)
	}
	if i >= 0 {
		k.focus = k.live[i].id
	}
}

// Navigate acts on the Move and Accept of an input, as Update does after the pointer.
func (k *Kit) Navigate(in Input) {
	if in.Move == (image.Point{}) && !in.Accept {
		return
	}
	k.showFocus, k.restedFor = true, 0
	switch c := k.find(k.focus); {
	case c == nil:
		k.focusFirst()
	case in.Accept:
		k.activate(c)
	case c.steer != nil && c.steer(in.Move):
	case in.Move.X != 0 && c.adjust != nil:
		k.Clicks++
		c.adjust(in.Move.X)
	default:
		next := k.neighbour(c, in.Move)
		k.focus = next.id
		next.scroller.reveal(next.box)
	}
}

// neighbour finds the nearest control in a direction. Up and down wrap round.
func (k *Kit) neighbour(from *control, step image.Point) *control {
	const offLine, offRow, wrapped, leaving = 4, 500, 1e5, 1e3
	turn := func(r ui.Rect) ui.Rect { // so that the step is always along Y
		if step.Y == 0 {
			return ui.Box(r.Y, r.X, r.H, r.W)
		}
		return r
	}
	a, sign := turn(from.box), float64(step.Y)
	if step.Y == 0 {
		sign = float64(step.X)
	}
	best, least := from, math.Inf(1)
	for _, c := range k.live {
		b := turn(c.box)
		along, aside := sign*(b.Centre().Y-a.Centre().Y), max(0, b.X-a.Right(), a.X-b.Right())
		if c == from || !c.focusable() || math.Abs(along) < min(a.H, b.H)/2 || along < 0 && step.Y == 0 {
			continue
		}
		cost := along + math.Min(offLine*aside, a.H+aside/10) + math.Abs(b.Centre().X-a.Centre().X)/100
		if step.Y == 0 && aside > 0 {
			cost += offRow + offLine*aside
		}
		if along < 0 {
			cost += wrapped
		} else if aside == 0 {
			cost -= max(0, b.H-a.H) / 2 // a tall control is as near as its edge
		}
		if from.scroller != nil && c.scroller != from.scroller {
			cost += leaving
		}
		if cost < least {
			best, least = c, cost
		}
	}
	return best
}
