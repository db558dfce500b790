package overlay

import (
	"math"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/game/guard"
	"offguard/game/ui"
)

// hostedMachine returns the machine leaf that is running or, failing that, the one that he fights with.
func hostedMachine(g *guard.Guard) (chart *fsm.Chart, state string) {
	for id := range g.Mind.Tree.Active() {
		if node := &g.Mind.Tree.Tree().Nodes()[id]; node.Chart != nil {
			return node.Chart, g.Mind.Tree.MachineState(id)
		}
	}
	for _, tree := range [...]*bt.Tree[*guard.Guard]{shownTree(g), g.AuthoredTree(guard.Engage)} {
		for _, node := range tree.Nodes() {
			if node.Chart != nil {
				return node.Chart, ""
			}
		}
	}
	return nil, ""
}

// drawMachine draws the states in a row. A link to the next state is an arrow; any other runs underneath.
func drawMachine(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const gap, height = 14, 26
	chart, current := hostedMachine(g)
	if chart == nil {
		drawHeading(c, box, "STATE MACHINE", "his trees host none")
		return
	}
	note := "not running"
	if current != "" {
		note = "in " + current
	}
	box = drawHeading(c, box, strings.ToUpper(chart.Name)+" MACHINE", note)

	letters := 0
	weight := func(state string) int { return len(state) + 3 }
	for _, state := range chart.States {
		letters += weight(state)
	}
	boxes, x := make([]ui.Rect, len(chart.States)), box.X
	for i, state := range chart.States {
		width := (box.W - gap*float64(len(boxes)-1)) * float64(weight(state)) / float64(letters)
		boxes[i], x = ui.Box(x, box.Y+4, width, height), x+width+gap
		drawState(c, boxes[i], state, state == current, ui.Red)
	}
	for _, link := range chart.Links {
		from, to, ink := boxes[link.From], boxes[link.To], ui.Faint
		if chart.States[link.From] == current {
			ink = ui.Bright
		}
		if link.To == link.From+1 {
			c.Mark(ui.Triangle, ui.Pt(from.Right()+gap/2, from.Centre().Y), 8, ink)
			continue
		}
		start, end, y := from.Centre().X, to.Centre().X, from.Bottom()+15
		c.Fill(ui.Box(start, from.Bottom(), 1, 15), ink)
		c.Fill(ui.Box(min(start, end), y, math.Abs(start-end)+1, 1), ink)
		c.Fill(ui.Box(end, to.Bottom()+4, 1, 11), ink)
		c.Turned(ui.Triangle, ui.Pt(end+0.5, to.Bottom()+5), 8, -math.Pi/2, ink)
		label := ui.Around(ui.Pt((start+end)/2, y), c.Measure(link.Event, small)+10, 12)
		c.Fill(label, ui.Panel)
		c.Centred(link.Event, label.Centre(), small, ink)
	}
}
