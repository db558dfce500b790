package hud

import (
	"slices"

	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// Notices are short messages that go away by themselves. One for which there is no room waits until there is.
type Notices struct{ shown []notice }

type notice struct {
	text    string
	left    int     // updates
	box     ui.Rect // where it was last drawn
	waiting bool
}

// Add shows a message for long enough to read it.
func (n *Notices) Add(text string) {
	const most, perCharacter, longest = 3, 4, 20 * world.Second
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.text == text })
	n.shown = append(n.shown[max(0, len(n.shown)-most+1):], notice{text: text, left: min(longest, 2*world.Second+perCharacter*len(text))})
}

// Age counts one update.
func (n *Notices) Age() {
	for i := range n.shown {
		if !n.shown[i].waiting {
			n.shown[i].left--
		}
	}
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.left <= 0 })
}

// Texts returns the messages, oldest first.
func (n *Notices) Texts() (texts []string) {
	for _, shown := range n.shown {
		texts = append(texts, shown.text)
	}
	return texts
}

// Boxes returns the room that the messages took when they were last drawn.
func (n *Notices) Boxes() (boxes []ui.Rect) {
	for _, shown := range n.shown {
		if shown.box.W > 0 {
			boxes = append(boxes, shown.box)
		}
	}
	return boxes
}

// Draw puts the messages inside bounds and clear of what is taken, as near to a top right corner as they can go.
func (n *Notices) Draw(c *ui.Canvas, corner ui.Point, bounds ui.Rect, taken []ui.Rect) {
	const usual, mostLines = 408, 6
	font, padding := ui.Regular(14), ui.Pt(14, 8)
	if c.Compact() {
		font, padding = ui.Regular(13), ui.Pt(10, 5)
	}
	for i := range n.shown {
		shown := &n.shown[i]
		var lines []string
		shown.box = float(shown.box, bounds, taken, usual, func(width float64) ui.Rect {
			lines = c.WrapTo(shown.text, font, width-2*padding.X, int(mostLines*usual/width))
			box := ui.Box(0, corner.Y, c.Widest(lines, font)+2*padding.X, float64(len(lines))*font.LineHeight()+2*padding.Y)
			box.X = corner.X - box.W
			return box
		})
		if shown.waiting = shown.box.W == 0; !shown.waiting {
			c.Framed(shown.box, 8, ui.Panel, ui.Teal)
			c.Paragraph(lines, ui.Box(shown.box.X+padding.X, shown.box.Y+padding.Y, 0, 0), font, ui.Bright, false)
			taken = append(slices.Clip(taken), shown.box)
		}
	}
}

// float finds room for text that can be set to any width. set is given one width after another, from the usual, and returns
// where the text would best lie; its last call stands. Text stays where it was while it can. With no room, the box is zero.
func float(was, bounds ui.Rect, taken []ui.Rect, usual float64, set func(width float64) ui.Rect) ui.Rect {
	const narrowest, gap = 150, 4
	for _, width := range [...]float64{usual, usual * 0.72, bounds.W, usual / 2, narrowest} {
		wanted := set(min(width, bounds.W))
		if wanted.W == was.W && wanted.H == was.H && was == was.Inside(bounds) && !slices.ContainsFunc(taken, was.Overlaps) {
			return was
		}
		if box, found := wanted.Nearest(bounds, taken, gap); found {
			return box
		}
	}
	return ui.Rect{}
}
