package edit

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
	"offguard/ai/scxml"
	"offguard/overlay/diagram"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// running is where the agent on show is in the machine on show.
type running struct {
	agent   *inspect.Agent
	machine *inspect.Machine // nil if it is not running it
}

func runningIn(a *inspect.Agent, file string) running {
	for m := range a.Machines() {
		if m.State != "" && inspect.IsFile(m.Tree.Nodes[m.Node].Source, file) {
			return running{a, m}
		}
	}
	return running{}
}

func (r running) in(state string) bool {
	return r.machine != nil && slices.Contains(strings.Split(r.machine.State, "/"), state)
}

// test returns the last answer of the condition of one of an active state's transitions.
func (r running) test(state string, transition int) why.Test {
	for i := 0; r.in(state) && i < len(r.machine.Chart.Links); i++ {
		if from := r.machine.Chart.States[r.machine.Chart.Links[i].From]; from == state || strings.HasSuffix(from, "/"+state) {
			if transition--; transition < 0 {
				return why.Tested(r.agent, r.machine, i)
			}
		}
	}
	return why.Test{}
}

// sketch is one drawing of a diagram.
type sketch[C any] struct {
	*Machines[C]
	Context
	running
	origin ui.Point
}

func (s sketch[C]) place(box ui.Rect) ui.Rect {
	return ui.Box(box.X+s.origin.X, box.Y+s.origin.Y, box.W, box.H)
}

func (m *Machines[C]) drawDiagram(c Context, box ui.Rect) {
	const scrollBar = 10
	c.Framed(box, 6, ui.Night, ui.Raised)
	box = box.Inset(2)
	if size := ui.Pt(box.W-scrollBar, c.Target(0)); m.layout == nil || size != m.laidFor {
		m.layout, m.laidFor = diagram.Lay(m.document, size.X, size.Y), size
	}
	c.Kit.Scroll("machine.diagram", box, m.layout.Height, func(content ui.Rect) {
		s := sketch[C]{m, c, runningIn(c.Agent, m.file), ui.Pt(content.X, content.Y)}
		for _, card := range m.layout.Cards {
			if frame := s.place(card.Frame); frame.W > 0 {
				c.Rounded(frame, 6, ui.Fade(ui.Raised, 0.4))
				c.Outline(frame, 1, ui.Raised)
			}
		}
		s.drawArrows()
		for i := range m.layout.Cards {
			card := &m.layout.Cards[i]
			if card.State.ID == m.chosen.state {
				c.Kit.Reveal(i, s.place(card.Box).Inset(-8))
			}
			if s.place(card.Box).Inset(-80).Overlaps(box) { // one just outside can take the focus
				s.drawCard(card)
			}
		}
	})
}

// drawArrows paints those that matter most last: the active states', and then the chosen ones.
func (s sketch[C]) drawArrows() {
	inks := [...]ui.Color{ui.Faint, ui.Teal, ui.Gold}
	if s.chosen.state != "" {
		inks[0] = ui.Rule
	}
	for layer, ink := range inks {
		for _, card := range s.layout.Cards {
			for i, line := range card.Lines {
				chosen := s.chosen.state == card.State.ID && (s.chosen.transition == 0 || s.chosen.transition == i+1)
				if [...]bool{true, s.in(card.State.ID), chosen}[layer] {
					s.drawArrow(line.Arrow, min(2, float64(layer+1)), ink)
				}
			}
		}
	}
}

func (s sketch[C]) drawArrow(corners []ui.Point, width float64, ink ui.Color) {
	const head = 9
	for i := 1; i < len(corners); i++ {
		from, to := corners[i-1].Add(s.origin), corners[i].Add(s.origin)
		if along := to.Sub(from); i == len(corners)-1 {
			to = to.Sub(along.Mul(head / 2 / along.Len()))
			s.Turned(ui.Triangle, to, head, math.Atan2(along.Y, along.X), ink)
		}
		s.Fill(ui.Around(from, width, width).Union(ui.Around(to, width, width)), ink)
	}
}

func (s sketch[C]) drawCard(card *diagram.Card) {
	state, box, head := card.State, s.place(card.Box), s.place(card.Head)
	fill, border := ui.Raised, ui.Rule
	if s.in(state.ID) {
		fill, border = look.Lit, ui.Teal
	}
	var handle ui.Rect
	if !state.Final {
		handle = head.CutRight(s.Target(28), 0)
	}
	hot := s.Kit.Area("machine.state."+state.ID, head, func() { s.show(choice{state: state.ID}) }).Hot
	if aimed := s.linking != nil && s.layout.At(s.linking.to.Sub(s.origin)) == card; aimed || s.chosen == (choice{state: state.ID}) {
		s.Rounded(box.Inset(-1), 7, ui.Gold)
		border = ui.Gold
	} else if hot {
		border = ui.Bright
	}
	s.Framed(box, 6, fill, border)
	s.drawHead(card, head)
	for i, line := range card.Lines {
		s.drawLine(state, i, s.place(line.Box))
	}
	if !state.Final {
		s.drawHandle(state.ID, handle)
	}
}

func (s sketch[C]) drawHead(card *diagram.Card, head ui.Rect) {
	head = ui.Box(head.X+8, head.Y+4, head.W-12, head.H-7)
	state, title := card.State, head.Cut(19)
	summary, symbol := workSummary(state), look.Symbol{}
	switch {
	case state.Final && state.Failure != "":
		summary, symbol = "fails: "+state.Failure, look.Failed
	case state.Final:
		summary, symbol = "succeeds", look.Succeeded
	case s.in(state.ID):
		symbol = look.Running
	}
	if symbol.Name != "" {
		s.Mark(symbol.Shape, title.CutLeft(10, 5).Centre(), 10, symbol.Ink)
	}
	if card.Initial {
		title.CutRight(s.RightAligned("start", ui.Pt(title.Right(), title.Centre().Y), look.Small, ui.Muted), gap)
	}
	s.Label(state.ID, title, ui.Bold(13), ui.Bright)
	s.Label(summary, head, look.Small, ui.Muted)
}

func workSummary(s *scxml.State) string {
	switch n := s.Work.Node; {
	case n != nil && len(n.Children) > 0:
		tags := make([]string, len(n.Children))
		for i, child := range n.Children {
			tags[i] = child.Tag
		}
		return n.Tag + ": " + strings.Join(tags, ", ")
	case n != nil:
		words := []string{n.Tag}
		for _, a := range n.Attrs {
			if a.Name != "name" {
				words = append(words, a.Name+"="+a.Value)
			}
		}
		return strings.Join(words, " ")
	case len(s.States) > 0:
		return cmp.Or(s.Work.Src, "holds the states below")
	default:
		return cmp.Or(s.Work.Src, "no work")
	}
}

func (s sketch[C]) drawLine(state *scxml.State, index int, row ui.Rect) {
	t, chosen := &state.Transitions[index], choice{state.ID, index + 1}
	hot := s.Kit.Area("machine.line."+state.ID+"."+strconv.Itoa(index+1), row, func() { s.show(chosen) }, widgets.Tip(t.Cond)).Hot
	row = ui.Box(row.X+3, row.Y, row.W-6, row.H)
	target := ui.Bright
	if s.chosen == chosen {
		s.Framed(row, 4, ui.Night, ui.Gold)
		target = ui.Gold
	} else if hot {
		s.Rounded(row, 4, ui.Fade(ui.Night, 0.6))
	}
	row = ui.Box(row.X+5, row.Y, row.W-10, row.H)
	name := "→ " + t.Target
	switch t.Target {
	case "":
		name = "stays"
	case state.ID:
		name = "again"
	}
	row.CutRight(s.RightAligned(s.Fit(name, look.Small, row.W*0.4), ui.Pt(row.Right(), row.Centre().Y), look.Small, target), gap*2)
	if test := s.test(state.ID, index); test.Asked && t.Event == "" {
		symbol := map[bool]look.Symbol{true: look.Succeeded, false: look.Failed}[test.Holds]
		s.Mark(symbol.Shape, row.CutLeft(8, gap).Centre(), 8, symbol.Ink)
	}
	if t.Event != "" {
		row.CutLeft(s.Label(eventLabel(t.Event), row, look.Small, ui.Amber), gap)
	}
	if t.Cond != "" {
		s.Label("if "+t.Cond, row, look.Small, ui.Bright)
	} else if t.Event == "" {
		s.Label("at once", row, look.Small, ui.Muted)
	}
}

func eventLabel(events string) string { return strings.ReplaceAll(events, " ", " or ") }

// drawHandle is where a new transition is dragged from. A click makes one that leads back to the state.
func (s sketch[C]) drawHandle(state string, box ui.Rect) {
	m, origin := s.Machines, s.origin
	use := s.Kit.Drag("machine.link."+state, box, func(p ui.Point) { m.linking = &link{state, p} }, widgets.Drop(func() {
		dropped := m.linking
		if m.linking = nil; dropped == nil || m.layout == nil {
			m.connect(state, state)
		} else if card := m.layout.At(dropped.to.Sub(origin)); card != nil {
			m.connect(state, card.State.ID)
		}
	}), widgets.Tip("Drag onto a state to add a transition"))
	fill, ink := ui.Night, ui.Muted
	if use.Hot || use.Held {
		fill, ink = ui.Gold, ui.Night
	}
	s.Mark(ui.Disc, box.Centre(), 17, fill)
	s.Fill(ui.Around(box.Centre(), 9, 1.5), ink)
	s.Fill(ui.Around(box.Centre(), 1.5, 9), ink)
	if use.Held && m.linking != nil {
		s.Dots(box.Centre(), m.linking.to, 7, 4, 10, ui.Gold)
	}
}
