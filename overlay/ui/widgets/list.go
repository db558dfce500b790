package widgets

import (
	"strconv"

	"offguard/overlay/ui"
)

// RowHeight is the usual height of a list's rows; see [ui.Screen.Target].
const RowHeight = 24

// Scroll shows content that may be taller than r, moved by the wheel, a swipe, its bar or the
// focus. draw is given the content's box, and is clipped to r.
func (k *Kit) Scroll(id string, r ui.Rect, height float64, draw func(content ui.Rect)) {
	const barWidth = 10
	area, _ := k.declare(id, r, nil)
	area.overflow = max(0, height-r.H)
	area.scroll(0)
	content, outer := ui.Box(r.X, r.Y-area.offset, r.W, height), k.within
	if area.overflow > 0 {
		content.W -= barWidth
	}
	k.within = area
	k.canvas.Clipped(r, func() { draw(content) })
	k.within = outer
	if area.overflow > 0 {
		length, ink := max(20, r.H*r.H/height), ui.Rule
		drag := func(p ui.Point) { area.scroll((p.Y-r.Y-length/2)/max(1, r.H-length)*area.overflow - area.offset) }
		if k.canvas.Touch { // the bar is too thin for a finger, which swipes instead
			ink = ui.Faint
		} else if bar := k.Drag(id+".bar", ui.Box(r.Right()-barWidth, r.Y, barWidth, r.H), drag); bar.Hot || bar.Held {
			ink = ui.Teal
		}
		k.canvas.Rounded(ui.Box(r.Right()-6, r.Y+(r.H-length)*area.offset/area.overflow, 5, length), 2.5, ink)
	}
}

// List shows rows of text, of which one may be chosen (or -1). Each is named id.INDEX.
func (k *Kit) List(id string, r ui.Rect, rows []string, chosen int, pick func(int)) {
	c, height := k.canvas, k.canvas.Target(RowHeight)
	c.Framed(r, 5, ui.Night, ui.Rule)
	k.Scroll(id, r.Inset(2), float64(len(rows))*height, func(content ui.Rect) {
		for i, text := range rows {
			row := ui.Box(content.X, content.Y+float64(i)*height, content.W, height)
			if i == chosen {
				k.Reveal(chosen, row)
			}
			if !row.Inset(-2 * height).Overlaps(r) { // a row just outside can take the focus
				continue
			}
			if k.Area(id+"."+strconv.Itoa(i), row, func() { pick(i) }).Hot {
				c.Rounded(row, 4, ui.Rule)
			} else if i == chosen {
				c.Rounded(row, 4, ui.Raised)
			}
			if i == chosen {
				c.Mark(ui.Triangle, ui.Pt(row.X+9, row.Centre().Y), 7, ui.Teal)
			}
			c.Text(c.Fit(text, font(row), row.W-22), ui.Pt(row.X+18, row.Centre().Y), font(row), ui.Bright)
		}
	})
}

// Reveal scrolls the area that is being declared as far as r, whenever key changes.
func (k *Kit) Reveal(key int, r ui.Rect) {
	if k.within.revealed != key {
		k.within.revealed = key
		k.within.reveal(r)
	}
}

// area returns the nearest area round c that has something to scroll, or nil.
func (c *control) area() *control {
	for c != nil && c.overflow == 0 {
		c = c.scroller
	}
	return c
}

func (c *control) scroll(by float64) {
	if c != nil {
		c.offset = max(0, min(c.overflow, c.offset+by))
	}
}

func (c *control) reveal(r ui.Rect) {
	if c != nil {
		c.scroll(min(0, r.Y-c.box.Y) + max(0, r.Bottom()-c.box.Bottom()))
	}
}
