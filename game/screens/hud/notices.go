package hud

import (
	"slices"

	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// Notices are short messages that go away by themselves.
type Notices struct {
	shown []notice
	boxes []ui.Rect
}

type notice struct {
	text string
	left int // updates
}

// Add shows a message for long enough to read it.
func (n *Notices) Add(text string) {
	const most, perCharacter, longest = 3, 4, 20 * world.Second
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.text == text })
	n.shown = append(n.shown[max(0, len(n.shown)-most+1):], notice{text, min(longest, 2*world.Second+perCharacter*len(text))})
}

// Age counts one update.
func (n *Notices) Age() {
	for i := range n.shown {
		n.shown[i].left--
	}
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.left <= 0 })
}

// Texts returns the messages on screen, oldest first.
func (n *Notices) Texts() (texts []string) {
	for _, shown := range n.shown {
		texts = append(texts, shown.text)
	}
	return texts
}

// Boxes returns the room that the messages took when they were last drawn.
func (n *Notices) Boxes() []ui.Rect { return slices.Clone(n.boxes) }

// Draw stacks the messages down from the top of an area, at its right.
func (n *Notices) Draw(c *ui.Canvas, area ui.Rect) {
	const width, mostLines = 380, 6
	font, y := ui.Regular(14), area.Y+6
	n.boxes = n.boxes[:0]
	for _, shown := range n.shown {
		lines, widest := c.Wrap(shown.text, font, width), 0.0
		lines = lines[:min(len(lines), mostLines)]
		for _, line := range lines {
			widest = max(widest, c.Measure(line, font))
		}
		box := ui.Box(area.Right()-edge-widest-28, y, widest+28, float64(len(lines))*font.LineHeight()+16)
		c.Framed(box, 8, ui.Panel, ui.Teal)
		c.Paragraph(lines, ui.Box(box.X+14, box.Y+8, widest, 0), font, ui.Bright, false)
		y, n.boxes = box.Bottom()+6, append(n.boxes, box)
	}
}
