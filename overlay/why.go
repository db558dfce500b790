package overlay

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect/why"
	"offguard/ai/trace"
	"offguard/overlay/look"
	"offguard/overlay/ui"
)

func (m *model) explain(id trace.ID) why.Chain {
	return why.Explain(m.record.events(), id, m.Words, m.Target.TickRate())
}

// chain explains the event that was asked about. It is empty if a rewind has undone that event.
func (m *model) chain() why.Chain {
	if e := m.record.events().Event(m.head.asked.ID); e == nil || *e != m.head.asked {
		return why.Chain{}
	}
	return m.explain(m.head.asked.ID)
}

// walkChain asks about what is on show. Once the answer is open, it goes from link to link.
func walkChain(m *model, forwards bool) {
	chain, agent, h := m.chain(), m.chosen.shown(), &m.head
	switch {
	case agent == "":
	case m.panes.shows(whyTitle) && len(chain.Links) > 0:
		at := slices.IndexFunc(chain.Links, func(l why.Link) bool { return l.Event.ID == h.current.ID })
		switch {
		case at < 0:
			at = chain.Focus
		case forwards:
			at = min(at+1, len(chain.Links)-1)
		default:
			at = max(at-1, 0)
		}
		h.goTo(&chain.Links[at].Event)
	case h.current.ID != 0:
		h.ask(&h.current)
	case m.panes.shows(timelineTitle) && len(chain.Links) > 0:
		m.panes.ShowTab(whyTitle)
	default:
		h.asked = trace.Event{}
		if e := m.record.latest(agent, trace.Interrupt); e != nil {
			h.asked = *e
		}
		m.panes.ShowTab(whyTitle)
	}
}

func drawWhy(f *frame, box ui.Rect) {
	c := f.c
	const cardHeight, gap, cardWidth = 54, 18, 200
	columns := max(1, min(4, int(box.W/cardWidth)))
	chain, title := f.chain(), "WHY?"
	if interrupts := f.record.historyOf(f.a.Name).Interrupts; len(chain.Links) == 0 && len(interrupts) > 0 {
		chain, title = f.explain(interrupts[0].ID), "THE LATEST INTERRUPT"
	}
	if len(chain.Links) == 0 {
		box = look.Heading(c, box, title, "")
		writeLines(c, "Pick any interrupt, mode, owner, fact or event to see what caused it.", &box, 2, look.Body, ui.Faint)
		return
	}
	focus := chain.Links[chain.Focus].Event
	box = look.Heading(c, box, title, fmt.Sprintf("%s; it began with %s. Pick a step to go there", focus.Agent, chain.Origin))
	sought := slices.IndexFunc(chain.Links, func(l why.Link) bool { return l.Event.ID == f.head.current.ID })
	if sought < 0 {
		sought = chain.Focus
	}
	rows := (len(chain.Links) + columns - 1) / columns
	f.Kit.Scroll("debug.why", box, float64(rows)*(cardHeight+7)-3, func(content ui.Rect) {
		width := (content.W - 4 - float64(columns-1)*gap) / float64(columns)
		for i, link := range chain.Links {
			card := ui.Box(content.X+2+float64(i%columns)*(width+gap), content.Y+2+float64(i/columns)*(cardHeight+7), width, cardHeight)
			if i == sought {
				f.Kit.Reveal(int(link.Event.ID), card.Inset(-2))
			}
			f.link(fmt.Sprint("why.", i), card, link.Text, func() {
				f.head.asked = focus
				f.head.goTo(&link.Event)
			})
			drawLink(f, card, i+1, link, link.Event.ID == focus.ID, focus.Agent)
			if i%columns > 0 {
				c.Mark(ui.Dart, ui.Pt(card.X-gap/2, card.Centre().Y), 10, ui.Muted)
			}
		}
	})
}

func drawLink(f *frame, card ui.Rect, number int, link why.Link, asked bool, agent string) {
	c := f.c
	e, font, fill, border := &link.Event, look.Body, ui.Raised, ui.Raised
	if asked {
		font, border = look.Heavy, ui.Amber
	}
	if e.ID == f.head.current.ID {
		fill, border = look.Lit, ui.Teal
	}
	c.Framed(card, 6, fill, border)
	inner, mark := ui.Box(card.X+8, card.Y+3, card.W-14, card.H-6), eventSymbol(f, e)
	top, caption := inner.Cut(16), strings.ReplaceAll(string(e.Kind), "_", " ")
	if e.Agent != agent {
		caption = e.Agent + ": " + caption
	}
	top.CutRight(c.RightAligned(fmt.Sprint("tick ", e.Tick), ui.Pt(top.Right(), top.Centre().Y), look.Small, ui.Muted), 4)
	c.Mark(mark.Shape, top.CutLeft(10, 5).Centre(), 10, mark.Ink)
	c.Label(fmt.Sprint(number, ". ", caption), top, look.Small, mark.Ink)
	writeLines(c, link.Text, &inner, 2, font, ui.Bright)
}
