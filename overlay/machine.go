package overlay

import (
	"strings"

	"offguard/ai/fsm"
	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

// hostedMachine returns the machine leaf that is running or, failing that, the one that he fights with.
func hostedMachine(g *guard.Guard) (chart *fsm.Chart, state string) {
	for id := range g.Mind.Tree.Active() {
		if node := &g.Mind.Tree.Tree().Nodes()[id]; node.Chart != nil {
			return node.Chart, g.Mind.Tree.MachineState(id)
		}
	}
	for _, t := range [...]*tree{installedTree(g), g.AuthoredTree(guard.Engage)} {
		for _, node := range t.Nodes() {
			if node.Chart != nil {
				return node.Chart, ""
			}
		}
	}
	return nil, ""
}

func (o *Overlay) drawMachine(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	chart, current := hostedMachine(g)
	if chart == nil {
		look.Heading(c, box, "STATE MACHINE", "his trees host none")
		return
	}
	note, name := "not running", g.Name()
	if current != "" {
		note = "in " + current
	}
	box = look.Heading(c, box, strings.ToUpper(chart.Name)+" MACHINE", note)
	if current != "" {
		o.link(c, "machine", box, "Why this state?", func() { o.ask(o.latest(name, trace.State)) })
	}
	look.Machine(c, box, chart, current)
}
