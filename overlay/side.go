package overlay

import (
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func (o *Overlay) drawSide(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const gap, machineHeight, resourcesHeight = 4, 78, 134
	row, width := ui.Box(box.X, 10, box.W, 24), (box.W-4*gap)/5
	page := "Mind"
	if o.ShowsMind {
		page = "Tree"
	}
	o.button("guard", row.CutLeft(width+8, gap), "Guard", PinNext, widgets.Key("Tab"))
	o.button("page", row.CutLeft(width-2, gap), page, TurnPage, widgets.Key("F2"))
	o.button("pause", row.CutLeft(width-2, gap), o.pauseLabel(), Pause, widgets.Key("P"))
	o.button("step", row.CutLeft(width-4, gap), "Step", TickOn, widgets.Key("[.]"))
	o.button("close", row, "Close", Toggle, widgets.Key("F1"))
	box.Cut(28)
	if g == nil {
		c.Label("This level has no guards.", box.Cut(36), look.Body, ui.Muted)
		return
	}

	o.drawModes(c, box.Cut(102), g)
	o.drawRate(c, box.Cut(22), g)
	box.Cut(2)
	switch {
	case o.ShowsMind:
		drawUtility(c, box.Cut(25+lineHeight*float64(len(g.Desires()))), g)
		box.H += padding / 2
		drawPlan(c, &box, g)
		drawIdentities(c, box.Cut(85), g)
		o.drawBlackboard(c, box, g)
		return
	case !o.showsTree(g):
		o.drawHound(c, box.Cut(box.H-resourcesHeight), g)
	default:
		o.drawTree(c, box.Cut(box.H-machineHeight-resourcesHeight), g)
		o.drawMachine(c, box.Cut(machineHeight), g)
	}
	o.drawResources(c, box, g)
}

func (o *Overlay) showsTree(g *guard.Guard) bool { return !o.ShowsMind && g.Kind() != guard.Hound }
