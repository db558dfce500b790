package look

import (
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Column is one part of a panel.
type Column struct {
	Title string  // of its page
	Share float64 // of the width, against the others'
	Draw  func(ui.Rect)
}

// Columns lays parts side by side or, on a compact screen, shows one at a time. The zero value is ready.
type Columns struct{ Page int }

// Draw draws the parts that are on show. The buttons that turn its pages are named id.TITLE.
func (s *Columns) Draw(c *ui.Canvas, kit *widgets.Kit, id string, box ui.Rect, gap float64, parts ...Column) {
	var titles []string
	var shares []float64
	for _, part := range parts {
		titles, shares = append(titles, part.Title), append(shares, part.Share)
	}
	if c.Compact() && len(parts) > 1 {
		s.Page = min(s.Page, len(parts)-1)
		kit.Tabs(id, box.Cut(c.Target(30)), titles, s.Page, func(i int) { s.Page = i })
		box.Cut(4)
		parts[s.Page].Draw(box)
		return
	}
	for i, cell := range Divide(box, gap, shares...) {
		parts[i].Draw(cell)
	}
}

// Divide cuts a box from left to right, in proportion.
func Divide(box ui.Rect, gap float64, shares ...float64) []ui.Rect {
	total := 0.0
	for _, share := range shares {
		total += share
	}
	boxes, x := make([]ui.Rect, len(shares)), box.X
	for i, share := range shares {
		boxes[i] = ui.Box(x, box.Y, (box.W-gap*float64(len(shares)-1))*share/total, box.H)
		x = boxes[i].Right() + gap
	}
	return boxes
}
