package classroom

import (
	"slices"

	"offguard/ai/inspect"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/game/lessons"
	"offguard/overlay"
	"offguard/overlay/look"
	"offguard/overlay/treeview"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// card is some of the overlay's parts, for one guard.
type card struct {
	title string
	guard int
	parts []overlay.Part // one that fills its box comes last
	noted bool           // it has the guard's remark and, if there are several, his name
}

// cards shows a lesson's minds through the overlay: side by side, or one at a time on a small screen.
type cards struct {
	playback *lessons.Playback
	kit      *widgets.Kit
	overlays []*overlay.Overlay // one for each guard
	minds    []card
	shown    int // on a small screen; len(minds) is the trace
}

var traceCard = card{title: "Trace", parts: []overlay.Part{overlay.EventsPart}}

func newCards(playback *lessons.Playback, kit *widgets.Kit) cards {
	cs, guards := cards{playback: playback, kit: kit}, playback.Moment().Guards
	for i, g := range guards {
		o := overlay.New(overlay.Game{Target: playback, Words: lessons.Words}, overlay.Window{Kit: kit})
		o.Pin(g.Name)
		cs.overlays = append(cs.overlays, o)
		cs.minds = append(cs.minds, card{g.Name, i, []overlay.Part{overlay.FactsPart, overlay.TreePart}, true})
	}
	if len(guards) == 1 {
		cs.minds = spread(guards[0])
	}
	return cs
}

// spread gives a lone guard several cards.
func spread(g *inspect.Agent) []card {
	spread := []card{
		{title: "Tree", parts: []overlay.Part{overlay.TreePart}},
		{title: "Mind", parts: []overlay.Part{overlay.UtilityPart, overlay.MachinePart, overlay.FactsPart}, noted: true},
	}
	if len(g.Resources) > 0 {
		return append(spread, card{title: "Ledger", parts: []overlay.Part{overlay.ResourcesPart, overlay.CommandsPart}})
	}
	spread[1].parts = append(spread[1].parts, overlay.LegendPart)
	return spread
}

// follow brings the card forward on which an event shows.
func (cs *cards) follow(e trace.Event) {
	title := "Tree"
	switch {
	case len(cs.overlays) > 1:
		title = e.Agent
	case e.Instance != 0 || e.Command != 0:
		title = "Ledger"
	case e.Kind == trace.State || e.Kind == trace.Mode || e.Kind == mind.EventChoose:
		title = "Mind"
	}
	if i := slices.IndexFunc(cs.minds, func(c card) bool { return c.title == title }); i >= 0 && cs.shown < len(cs.minds) {
		cs.shown = i
	}
}

func (cs *cards) point(in treeview.Input) {
	for _, o := range cs.overlays {
		o.Point(in)
	}
}

func (cs *cards) draw(c *ui.Canvas, card card, box ui.Rect) {
	cs.kit.Cover(box)
	box = panel(c, box)
	g, several := cs.playback.Moment().Guards[card.guard], len(cs.overlays) > 1
	if card.noted && (several || g.Remark != "") {
		row := box.Cut(20)
		if several {
			row.CutLeft(c.Label(g.Name, row, ui.Bold(14), ui.Bright), 10)
		}
		c.Label(g.Remark, row, look.Body, ui.Gold)
	}
	for _, part := range card.parts {
		box.Cut(cs.overlays[card.guard].DrawPart(c, part, box))
	}
}

// drawRow draws every card but the trace.
func (cs *cards) drawRow(c *ui.Canvas, box ui.Rect) {
	width := (box.W+gap)/float64(len(cs.minds)) - gap
	for _, card := range cs.minds {
		cs.draw(c, card, box.CutLeft(width, gap))
	}
}

// drawTabbed draws one card under a tab for each. The trace has a place of its own below, if there is room.
func (cs *cards) drawTabbed(c *ui.Canvas, box ui.Rect) {
	const cardHeight, leastTrace = 220, 100
	all, tabs := append(slices.Clip(cs.minds), traceCard), box.Cut(fingerSize)
	if box.Cut(gap / 2); box.H >= cardHeight+leastTrace {
		above := box.Cut(cardHeight)
		box.Cut(gap / 2)
		cs.draw(c, traceCard, box)
		all, box, cs.shown = cs.minds, above, min(cs.shown, len(cs.minds)-1)
	}
	var titles []string
	for _, card := range all {
		titles = append(titles, card.title)
	}
	cs.kit.Tabs("lesson.card", tabs, titles, cs.shown, func(i int) { cs.shown = i })
	cs.draw(c, all[cs.shown], box)
}
