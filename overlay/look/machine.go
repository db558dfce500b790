package look

import (
	"math"

	"offguard/ai/fsm"
	"offguard/overlay/ui"
)

// State draws one state of a machine, lit in a colour if it is active.
func State(c *ui.Canvas, box ui.Rect, name string, active bool, ink ui.Color) {
	if !active {
		c.Rounded(box, 5, ui.Raised)
		c.Centred(c.Fit(name, Body, box.W-4), box.Centre(), Body, ui.Faint)
		return
	}
	c.Rounded(box, 5, ink)
	c.Centred(c.Fit(name, Heavy, box.W-4), box.Centre(), Heavy, ui.Night)
}

const machineGap = 14

// MachineChips places a chart's states in a row.
func MachineChips(box ui.Rect, chart *fsm.Chart, height float64) []ui.Rect {
	const gap = machineGap
	letters := 0
	weight := func(state string) int { return len(state) + 3 }
	for _, state := range chart.States {
		letters += weight(state)
	}
	boxes, x := make([]ui.Rect, len(chart.States)), box.X
	for i, state := range chart.States {
		width := (box.W - gap*float64(len(boxes)-1)) * float64(weight(state)) / float64(letters)
		boxes[i], x = ui.Box(x, box.Y+4, width, height), x+width+gap
	}
	return boxes
}

// Machine draws a chart's states in their chips, on a panel. A link to the next
// state is an arrow; any other runs in the 26 points underneath.
func Machine(c *ui.Canvas, boxes []ui.Rect, chart *fsm.Chart, current string) {
	for i, state := range chart.States {
		State(c, boxes[i], state, state == current, ui.Red)
	}
	for _, link := range chart.Links {
		from, to, ink := boxes[link.From], boxes[link.To], ui.Faint
		if chart.States[link.From] == current {
			ink = ui.Bright
		}
		if link.To == link.From+1 {
			c.Mark(ui.Triangle, ui.Pt(from.Right()+machineGap/2, from.Centre().Y), 8, ink)
			continue
		}
		start, end, y := from.Centre().X, to.Centre().X, from.Bottom()+15
		c.Fill(ui.Box(start, from.Bottom(), 1, 15), ink)
		c.Fill(ui.Box(min(start, end), y, math.Abs(start-end)+1, 1), ink)
		c.Fill(ui.Box(end, to.Bottom()+4, 1, 11), ink)
		c.Turned(ui.Triangle, ui.Pt(end+0.5, to.Bottom()+5), 8, -math.Pi/2, ink)
		label := ui.Around(ui.Pt((start+end)/2, y), c.Measure(link.Event, Small)+10, 12)
		c.Fill(label, ui.Panel)
		c.Centred(link.Event, label.Centre(), Small, ink)
	}
}
