package overlay

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
	"offguard/overlay/why"
)

// ask opens the chain of causes of an event.
func (o *Overlay) ask(e *trace.Event) {
	if e == nil {
		o.notify("That is older than the trace, or happened too far off to be traced.")
		return
	}
	o.asked = *e
	o.ShowTab(whyTab)
}

// askable makes a box explain an event when it is clicked.
func (o *Overlay) askable(c *ui.Canvas, id string, box ui.Rect, event trace.ID) {
	if event != 0 {
		o.link(c, id, box, "Why?", func() { o.ask(o.events().Event(event)) })
	}
}

// link makes a box clickable. Declare it before painting what is in it.
func (o *Overlay) link(c *ui.Canvas, id string, box ui.Rect, tip string, click func()) {
	if o.kit.Area("debug."+id, box, click, widgets.Tip(tip)).Hot {
		c.Rounded(box.Inset(-2), 5, ui.Fade(ui.Teal, 0.25))
	}
}

// latest finds the last event of a kind that a guard has had.
func (o *Overlay) latest(agent string, kind trace.Kind) *trace.Event {
	return o.past().FindLast(func(e *trace.Event) bool { return e.Kind == kind && e.Agent == agent })
}

// chain explains the event that was asked about. It is empty if a rewind has undone that event.
func (o *Overlay) chain() why.Chain {
	if e := o.events().Event(o.asked.ID); e == nil || *e != o.asked {
		return why.Chain{}
	}
	return why.Explain(o.events(), o.asked.ID)
}

// walkChain asks about what is on show. Once the answer is open, it goes from link to link.
func (o *Overlay) walkChain(forwards bool) {
	chain, g := o.chain(), o.Selected()
	switch {
	case g == nil:
	case o.shows(whyTab) && len(chain.Links) > 0:
		at := slices.IndexFunc(chain.Links, func(l why.Link) bool { return l.Event.ID == o.current.ID })
		switch {
		case at < 0:
			at = chain.Focus
		case forwards:
			at = min(at+1, len(chain.Links)-1)
		default:
			at = max(at-1, 0)
		}
		o.goTo(&chain.Links[at].Event)
	case o.current.ID != 0:
		o.ask(&o.current)
	case o.shows(timelineTab) && len(chain.Links) > 0:
		o.ShowTab(whyTab)
	default:
		o.asked = trace.Event{}
		if e := o.latest(g.Name(), trace.Interrupt); e != nil {
			o.asked = *e
		}
		o.ShowTab(whyTab)
	}
}

func (o *Overlay) drawWhy(c *ui.Canvas, box ui.Rect, g *guard.Guard) {
	const cardHeight, gap, columns = 54, 18, 4
	chain, title := o.chain(), "WHY?"
	if interrupts := o.historyOf(g).Interrupts; len(chain.Links) == 0 && len(interrupts) > 0 {
		chain, title = why.Explain(o.events(), interrupts[0].ID), "HIS LATEST INTERRUPT"
	}
	if len(chain.Links) == 0 {
		box = look.Heading(c, box, title, "")
		c.Label("Click any interrupt, mode, owner, fact or event to see what caused it.", box.Cut(24), look.Body, ui.Faint)
		return
	}
	focus := chain.Links[chain.Focus].Event
	box = look.Heading(c, box, title, fmt.Sprintf("%s; it began with %s. Click a step to go there", focus.Agent, chain.Origin))
	sought := slices.IndexFunc(chain.Links, func(l why.Link) bool { return l.Event.ID == o.current.ID })
	if sought < 0 {
		sought = chain.Focus
	}
	rows := (len(chain.Links) + columns - 1) / columns
	o.kit.Scroll("debug.why", box, float64(rows)*(cardHeight+7)-3, func(content ui.Rect) {
		width := (content.W - 4 - (columns-1)*gap) / columns
		for i, link := range chain.Links {
			card := ui.Box(content.X+2+float64(i%columns)*(width+gap), content.Y+2+float64(i/columns)*(cardHeight+7), width, cardHeight)
			if i == sought {
				o.kit.Reveal(int(link.Event.ID), card.Inset(-2))
			}
			o.link(c, fmt.Sprint("why.", i), card, link.Text, func() {
				o.asked = focus
				o.goTo(&link.Event)
			})
			o.drawLink(c, card, i+1, link, link.Event.ID == focus.ID, focus.Agent)
			if i%columns > 0 {
				c.Mark(ui.Dart, ui.Pt(card.X-gap/2, card.Centre().Y), 10, ui.Muted)
			}
		}
	})
}

func (o *Overlay) drawLink(c *ui.Canvas, card ui.Rect, number int, link why.Link, asked bool, agent string) {
	e, font, fill, border := &link.Event, look.Body, ui.Raised, ui.Raised
	if asked {
		font, border = look.Heavy, ui.Amber
	}
	if e.ID == o.current.ID {
		fill, border = look.Lit, ui.Teal
	}
	c.Framed(card, 6, fill, border)
	inner, mark := ui.Box(card.X+8, card.Y+3, card.W-14, card.H-6), eventSymbol(e)
	top, caption := inner.Cut(16), strings.ReplaceAll(string(e.Kind), "_", " ")
	if e.Agent != agent {
		caption = e.Agent + ": " + caption
	}
	top.CutRight(c.RightAligned(fmt.Sprint("tick ", e.Tick), ui.Pt(top.Right(), top.Centre().Y), look.Small, ui.Muted), 4)
	c.Mark(mark.Shape, top.CutLeft(10, 5).Centre(), 10, mark.Ink)
	c.Label(fmt.Sprint(number, ". ", caption), top, look.Small, mark.Ink)
	writeLines(c, link.Text, &inner, 2, font, ui.Bright)
}
