package overlay

import "offguard/overlay/ui"

const lineHeight = 15

// writeLines wraps text into the top of a box, in at most so many lines, and takes that space off the box.
func writeLines(c *ui.Canvas, text string, box *ui.Rect, most int, font ui.Font, ink ui.Color) {
	for _, line := range wrap(c, text, font, box.W, most) {
		c.Label(line, box.Cut(lineHeight), font, ink)
	}
}

// wrap breaks text into at most so many lines, of which the last may be cut short.
func wrap(c *ui.Canvas, text string, font ui.Font, width float64, most int) []string {
	lines := c.Wrap(text, font, width)
	if most = max(1, most); len(lines) > most {
		lines = append(lines[:most-1], c.Fit(lines[most-1]+" "+lines[most], font, width))
	}
	return lines
}

// flow places boxes of some widths in rows from the origin, and returns them with the height that they take.
func flow(widths []float64, rowWidth, height, gap float64) (boxes []ui.Rect, total float64) {
	var next ui.Point
	for _, width := range widths {
		if next.X > 0 && next.X+width > rowWidth {
			next = ui.Pt(0, next.Y+height+gap)
		}
		boxes, next.X = append(boxes, ui.Box(next.X, next.Y, min(width, rowWidth), height)), next.X+width+gap
	}
	return boxes, next.Y + height
}

func moved(box, to ui.Rect) ui.Rect { return ui.Box(box.X+to.X, box.Y+to.Y, box.W, box.H) }

// justify widens the boxes of each row of a flow alike, until they fill it.
func justify(boxes []ui.Rect, rowWidth float64) {
	for start, end := 0, 0; start < len(boxes); start = end {
		for end < len(boxes) && boxes[end].Y == boxes[start].Y {
			end++
		}
		extra := (rowWidth - boxes[end-1].Right()) / float64(end-start)
		for i := range end - start {
			boxes[start+i].X += float64(i) * extra
			boxes[start+i].W += extra
		}
	}
}
