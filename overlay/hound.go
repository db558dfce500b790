package overlay

import (
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/why"
)

// drawHound lists the states of the standalone machine, each with those that it can go to.
func (o *Overlay) drawHound(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const width = 76
	chart := guard.HoundChart()
	box = look.Heading(c, box, "STANDALONE MACHINE", "each state registers an action")
	height := min(30, box.H/float64(len(chart.States)))
	current := ""
	if g.Hound.Run.Active {
		current = string(g.Hound.Run.State)
	}
	for i, state := range chart.States {
		chip := ui.Box(box.X, box.Y+float64(i)*height, width, height-5)
		active := state == current
		if name := g.Name(); active {
			o.link(c, "machine", chip, "Why this state?", func() { o.ask(o.latest(name, trace.State)) })
		} else {
			answer := "Why not " + state + "? Because " + why.NotState(chart, current, i) + "."
			o.link(c, "state."+state, chip, "Why not this state?", func() { o.notify(answer) })
		}
		look.State(c, chip, state, active, ui.Teal)
		ink, p := ui.Faint, ui.Pt(chip.Right()+12, chip.Centre().Y)
		if active {
			ink = ui.Bright
		}
		drawn := map[int]bool{}
		for _, link := range chart.Links {
			if link.From == i && !drawn[link.To] {
				drawn[link.To] = true
				c.Mark(ui.Triangle, p, 7, ink)
				p.X += c.Text(chart.States[link.To], p.Add(ui.Pt(8, 0)), look.Body, ink) + 24
			}
		}
		if active && awaitsAdmission(g) {
			c.RightAligned("entry waits for admission", ui.Pt(box.Right(), p.Y), look.Small, ui.Gold)
		}
	}
}

func awaitsAdmission(g *guard.Guard) bool {
	for _, e := range g.Commands() {
		if e.Command == g.Hound.Link.Command && e.Phase.Waiting() {
			return true
		}
	}
	return false
}
