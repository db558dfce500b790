package overlay

import (
	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/ui/widgets"
	"offguard/overlay/look"
)

func (o *Overlay) drawSide(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const gap, machineHeight, resourcesHeight = 4, 78, 134
	row, width := ui.Box(box.X, 10, box.W, 24), (box.W-4*gap)/5
	page := map[bool]string{false: "Mind", true: "Tree"}[o.ShowsMind]
	o.button("guard", cutLeft(&row, width+8, gap), "Guard", PinNext, widgets.Key("Tab"))
	o.button("page", cutLeft(&row, width-2, gap), page, TurnPage, widgets.Key("F2"))
	o.button("pause", cutLeft(&row, width-2, gap), o.pauseLabel(), Pause, widgets.Key("P"))
	o.button("step", cutLeft(&row, width-4, gap), "Step", TickOn, widgets.Key("[.]"))
	o.button("close", row, "Close", Toggle, widgets.Key("F1"))
	cut(&box, 28)
	if g == nil {
		write(c, "This level has no guards.", cut(&box, 36), look.Body, ui.Muted)
		return
	}

	o.drawModes(c, cut(&box, 102), g)
	o.drawRate(c, cut(&box, 22), g)
	cut(&box, 2)
	switch {
	case o.ShowsMind:
		drawUtility(c, cut(&box, 25+lineHeight*float64(len(g.Desires()))), g)
		box.H += padding / 2
		drawPlan(c, &box, g)
		drawIdentities(c, cut(&box, 85), g)
		o.drawBlackboard(c, box, g)
		return
	case !o.showsTree(g):
		o.drawHound(c, cut(&box, box.H-resourcesHeight), g)
	default:
		o.drawTree(c, cut(&box, box.H-machineHeight-resourcesHeight), g)
		o.drawMachine(c, cut(&box, machineHeight), g)
	}
	o.drawResources(c, box, g)
}

func (o *Overlay) showsTree(g *guard.Guard) bool { return !o.ShowsMind && g.Kind() != guard.Hound }
