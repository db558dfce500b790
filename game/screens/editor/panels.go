package editor

import (
	"offguard/game/screens/editor/sandbox"
	"offguard/overlay/ui"
)

// page is what the panel shows. A large window has the tools and the test controls always in view.
type page int

const (
	toolsPage page = iota
	detailsPage
	mapPage
	testPage
)

var pageNames = []string{"Tools", "Details", "Map", "Test"}

// DrawPanels paints the editor's panels and declares its controls.
func (e *Editor) DrawPanels(c *ui.Canvas) {
	l := layoutOf(c.Screen)
	e.drawRefusal(c, l.free)
	e.drawHelp(c, l.help)
	panel := e.slab(c, l.panel)
	e.drawToolbar(c, e.slab(c, l.bar))
	shown := e.page
	if c.Compact() {
		e.kit.Tabs("editor.page", panel.Cut(c.Target(28)), pageNames, int(shown), func(i int) { e.page = page(i) })
	} else {
		e.drawTools(c, panel.Cut(toolGrid.height(panel, len(sandbox.Tools))))
		panel.Cut(margin)
		c.Fill(panel.Cut(1), ui.Rule)
		height := e.trial.height(c, panel.W)
		panel.H -= height + margin
		e.drawTrial(c, ui.Box(panel.X, panel.Bottom()+margin, panel.W, height))
		if shown != mapPage {
			shown = detailsPage
		}
	}
	panel.Cut(margin)
	switch o, selected := e.box.Selected(); {
	case shown == toolsPage:
		e.drawTools(c, panel)
	case shown == mapPage:
		e.drawMapForm(c, panel)
	case shown == testPage:
		if e.drawTrial(c, panel.Cut(e.trial.height(c, panel.W))); !e.trial.open { // its answer needs the whole page
			panel.Cut(gap)
			e.drawTestPage(c, panel)
		}
	case selected && e.box.Tool() == sandbox.Select:
		e.drawProperties(c, panel, o)
	default:
		e.drawChoices(c, panel)
	}
}
