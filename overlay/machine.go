package overlay

import (
	"slices"
	"strings"

	"offguard/ai/fsm"
	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

func hostedHeight(f *frame) float64 { return 52 + f.target(26) }

// drawHosted draws the machine that is a leaf of one of the agent's trees.
func drawHosted(f *frame, box ui.Rect, m *inspect.Machine) {
	note := "not running"
	if m.State != "" {
		note = "in " + m.State
	}
	box = look.Heading(f.c, box, strings.TrimSpace(strings.ToUpper(m.Chart.Name)+" MACHINE"), note)
	const chipWidth = 84
	chart, first := around(&m.Chart, m.State, max(1, int(box.W/chipWidth)))
	chips := look.MachineChips(box, &chart, f.target(26))
	for i, chip := range chips {
		offerState(f, chip, m, first+i)
	}
	look.Machine(f.c, chips, &chart, m.State)
}

// around returns at most so many of a chart's states in a row, with the present one among them, and the index of the first.
// Of a chart that is cut short, it keeps the links to the next state and those from the present one.
func around(whole *fsm.Chart, present string, most int) (part fsm.Chart, first int) {
	if len(whole.States) <= most {
		return *whole, 0
	}
	at := slices.Index(whole.States, present)
	first = max(0, at-most+1)
	part.States = whole.States[first : first+most]
	for _, link := range whole.Links {
		if wanted := link.To == link.From+1 || link.From == at && link.To != at; wanted && min(link.From, link.To) >= first && max(link.From, link.To) < first+most {
			part.Links = append(part.Links, fsm.Link{From: link.From - first, To: link.To - first})
		}
	}
	return part, first
}

// offerState lets a click ask why a machine is in one of its states, or why it is not.
func offerState(f *frame, chip ui.Rect, m *inspect.Machine, index int) {
	a, state := f.a, m.Chart.States[index]
	if state == m.State {
		f.link("machine", chip, "Why this state?", func() { f.head.ask(f.record.latest(a.Name, trace.State)) })
	} else {
		f.link("state."+state, chip, "Why not this state?", func() { f.Notify("Why not " + state + "? Because " + why.NotState(a, m, index) + ".") })
	}
}

// drawStandalone lists the states of a machine that takes the place of trees, each with those that it can go to.
func drawStandalone(f *frame, box ui.Rect) {
	const width, gap = 76, 5
	c, m := f.c, f.a.Machine
	box = look.Heading(c, box, "STANDALONE MACHINE", "each state registers an action")
	count := float64(len(m.Chart.States))
	height := max(f.target(14)+gap, min(30, box.H/count))
	f.Kit.Scroll("debug.states", box, count*height-gap, func(box ui.Rect) {
		for i, state := range m.Chart.States {
			chip, active := ui.Box(box.X, box.Y+float64(i)*height, width, height-gap), state == m.State
			offerState(f, chip, m, i)
			look.State(c, chip, state, active, ui.Teal)
			ink, p := ui.Faint, ui.Pt(chip.Right()+12, chip.Centre().Y)
			if active {
				ink = ui.Bright
				f.Kit.Reveal(i, chip)
			}
			drawn := map[int]bool{}
			for _, link := range m.Chart.Links {
				if link.From == i && !drawn[link.To] {
					drawn[link.To] = true
					c.Mark(ui.Triangle, p, 7, ink)
					p.X += c.Text(m.Chart.States[link.To], p.Add(ui.Pt(8, 0)), look.Body, ink) + 24
				}
			}
			if active && m.Entering {
				c.RightAligned(c.Fit("entry waits for admission", look.Small, box.Right()-p.X), ui.Pt(box.Right(), p.Y), look.Small, ui.Gold)
			}
		}
	})
}
