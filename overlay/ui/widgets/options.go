package widgets

import (
	"image"

	"offguard/overlay/ui"
)

// Option changes how a control looks or behaves.
type Option func(*look)

type look struct {
	key, tip, placeholder              string
	selected, primary, disabled, first bool
	drop                               func()
	steer                              func(step image.Point) bool
}

// Key shows the key that does the same as a button, except to a player who uses fingers.
func Key(label string) Option { return func(l *look) { l.key = label } }

// Tip explains a control when the pointer rests on it.
func Tip(text string) Option { return func(l *look) { l.tip = text } }

// Placeholder is what an empty field shows.
func Placeholder(text string) Option { return func(l *look) { l.placeholder = text } }

// Selected marks a button as the chosen one of its group.
func Selected(on bool) Option { return func(l *look) { l.selected = on } }

// Disabled greys a control out.
func Disabled(on bool) Option { return func(l *look) { l.disabled = on } }

// Primary makes a button stand out, and starts the focus on it.
func Primary(on bool) Option { return func(l *look) { l.primary, l.first = on, on } }

// First starts the focus on a control.
func First(on bool) Option { return func(l *look) { l.first = on } }

// Steer offers a control the arrows while it has the focus. A step that it does not take moves the focus.
func Steer(take func(step image.Point) bool) Option { return func(l *look) { l.steer = take } }

// Drop is called when a slider or a dragged area is let go, and after each step that the keys give it.
func Drop(do func()) Option { return func(l *look) { l.drop = do } }

// font suits text to the height of its control.
func font(r ui.Rect) ui.Font {
	switch {
	case r.H >= 34:
		return ui.Regular(15)
	case r.H >= 26:
		return ui.Regular(13)
	}
	return ui.Regular(12)
}

func (l look) ink() ui.Color {
	if l.disabled {
		return ui.Faint
	}
	return ui.Bright
}

// frame paints a control's background. The focus thickens its border, so that it is not told by colour alone.
func (k *Kit) frame(r ui.Rect, fill ui.Color, state State) {
	if !state.Hot {
		k.canvas.Framed(r, 5, fill, ui.Rule)
		return
	}
	k.canvas.Rounded(r, 5, ui.Teal)
	k.canvas.Rounded(r.Inset(2), 3, fill)
}

func (k *Kit) drawTip() {
	const delay = 25
	on := k.find(k.hovered)
	if k.showFocus {
		on = k.find(k.focus)
	} else if k.hovered != k.restedOn { // he has used it, or it has come under the pointer by itself
		return
	}
	if on == nil || on.tip == "" || k.restedFor < delay || k.held != nil || k.Typing() {
		return
	}
	k.drawBubble(on.box, on.tip, ui.Faint, 0)
}

// drawBubble puts a note under a control, or over it if it must, and returns the room that it kept at its foot.
func (k *Kit) drawBubble(control ui.Rect, note string, border ui.Color, foot float64) ui.Rect {
	const width, narrowest, mostLines = 280, 120, 8
	c, font := k.canvas, ui.Regular(12)
	lines := c.WrapTo(note, font, width, mostLines)
	widest := c.Widest(lines, font)
	if foot > 0 {
		widest = max(widest, narrowest)
	}
	box := ui.Box(control.X, control.Bottom()+4, widest+16, float64(len(lines))*font.LineHeight()+10+foot)
	if box.Bottom() > c.Bounds().Bottom() {
		box.Y = control.Y - box.H - 4
	}
	box = box.Inside(c.Bounds().Inset(4))
	c.Framed(box, 5, ui.Night, border)
	rest := ui.Box(box.X+8, box.Y+5, widest, box.H-10)
	rest.Cut(c.Paragraph(lines, rest, font, ui.Bright, false))
	return rest
}
