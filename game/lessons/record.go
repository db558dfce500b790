package lessons

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/commands/dryrun"
)

// catchUp narrates his new events and, if there were any, records the state that they led to.
func (g *guard) catchUp() {
	before := len(g.Lines)
	for ; g.told < len(g.log.Events); g.told++ {
		event, path := &g.log.Events[g.told], ""
		if id := bt.NodeID(event.Index); event.Tree != "" {
			if path = dryrun.Path(g.tree.Tree(), id); event.Kind == trace.Abort {
				g.aborted = append(g.aborted, id)
			}
		}
		if !dryrun.Explained(event, g.log.Events) {
			g.Lines = append(g.Lines, Line{dryrun.Line(event, path), *event})
		}
	}
	if len(g.Lines) > before {
		g.capture()
	}
}

// say adds a line that is no event.
func (g *guard) say(text string) {
	g.catchUp()
	g.Lines = append(g.Lines, Line{text, trace.Event{Tick: g.now, Agent: g.name}})
	g.capture()
}

func (s *scene) capture() {
	m := Moment{Tick: s.now, Lines: len(s.Lines)}
	for _, g := range s.guards {
		m.Figures, m.Guards = append(m.Figures, g.Figure), append(m.Guards, g.portrait())
	}
	for _, b := range s.extras {
		m.Figures = append(m.Figures, b.Figure)
	}
	for _, p := range s.props {
		m.Props = append(m.Props, *p)
	}
	s.Moments = append(s.Moments, m)
}

func (g *guard) portrait() Guard {
	tree := g.tree
	p := Guard{
		Name: g.name, Note: g.note, Nodes: tree.Tree().Nodes(), Aborted: slices.Clone(g.aborted),
		Facts: slices.Clone(g.board.Facts), Snapshot: g.board.Snapshot,
	}
	for i, n := range p.Nodes {
		state := tree.Node(bt.NodeID(i))
		p.States = append(p.States, state)
		if state.Active && n.Kind == bt.KindAction && p.Doing == "" {
			p.Doing = n.Name
		}
		if n.Chart != nil {
			p.Chart, p.State = n.Chart, tree.MachineState(bt.NodeID(i))
		}
	}
	for i := range p.Facts {
		p.Facts[i].Fresh = p.Facts[i].Event > g.tickBegan
	}
	if g.thinker != nil {
		p.Modes, p.Note = g.modes()
	}
	if g.executor != nil {
		p.Resources, p.Commands = g.accounts()
		p.Doing = ""
		for _, e := range g.ledger.Entries[g.agent] {
			if e.Phase == action.Running {
				p.Doing = e.Owner()
			}
		}
	}
	return p
}
