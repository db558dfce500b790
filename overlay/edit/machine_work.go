package edit

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/scxml"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

const noWork = "nothing"

// leaves lists those that a state can run, by name.
func (m *Machines[C]) leaves() []bt.Node[C] {
	if m.runnable != nil {
		return m.runnable
	}
	leaves := slices.DeleteFunc(append(bt.Builtins[C](), m.listed.Leaves()...), func(n bt.Node[C]) bool { return n.Kind() > bt.KindAction })
	slices.SortFunc(leaves, func(a, b bt.Node[C]) int {
		return cmp.Or(cmp.Compare(b.Kind(), a.Kind()), strings.Compare(a.ID(), b.ID())) // actions first
	})
	m.runnable = leaves
	return leaves
}

// drawWork chooses what a state runs, and sets a leaf's ports.
func (m *Machines[C]) drawWork(r *Rows, s *scxml.State) {
	node, value := cmp.Or(m.unfinished, s.Work.Node), cmp.Or(s.Work.Src, noWork)
	if node != nil {
		value = node.Tag
	}
	r.Menu("Does", value, m.works)
	leaves := m.leaves()
	switch i := slices.IndexFunc(leaves, func(n bt.Node[C]) bool { return n.ID() == value }); {
	case node == nil:
	case i < 0:
		r.Expression("As XML", scxml.NodeText(node), "", nil, func(text string) error {
			node, err := scxml.ReadNode(m.file, text)
			if err != nil {
				return Cause(err, m.file)
			}
			return m.give(scxml.Work{Node: node})
		}, nil)
	default:
		for _, port := range leaves[i].Ports() {
			m.drawPort(r, node, port)
		}
	}
	if m.unfinished != nil {
		r.Note("It is not applied yet: "+m.lack.Error()+".", ui.Amber)
	}
}

func (m *Machines[C]) drawPort(r *Rows, node *btxml.Element, port bt.PortInfo) {
	value, at := "", slices.IndexFunc(node.Attrs, func(a btxml.Attribute) bool { return a.Name == port.Name })
	if at >= 0 {
		value = node.Attrs[at].Value
	} else {
		at = len(node.Attrs)
	}
	r.Kit.Field(r.ID("port."+port.Name), r.Row("  "+port.Name), value, func(text string) error {
		changed := *node
		changed.Attrs = edited(slices.Clone(node.Attrs), at, text != "", func(a *btxml.Attribute) { a.Name, a.Value = port.Name, text })
		if m.unfinished != nil {
			m.offer(&changed)
			return nil
		}
		return m.give(scxml.Work{Node: &changed})
	}, widgets.Placeholder(placeholder(port)))
}

// give changes the chosen state's work.
func (m *Machines[C]) give(work scxml.Work) error {
	m.unfinished = nil
	return m.change("the new work", func(_ *scxml.Document, s *scxml.State) error {
		work.Origin = s.Work.Origin
		s.Work = work
		return nil
	})
}

// offer gives the chosen state a leaf or, if that is refused, keeps it on show to be mended.
func (m *Machines[C]) offer(node *btxml.Element) {
	if m.lack = m.give(scxml.Work{Node: node}); m.lack != nil {
		m.unfinished = node
	}
}

func (m *Machines[C]) works() []widgets.Item {
	items := []widgets.Item{{Label: noWork, Note: "It only waits for a transition", Pick: func() { m.History.Report(m.give(scxml.Work{})) }}}
	for _, leaf := range m.leaves() {
		note := []string{leaf.Kind().String()}
		for _, port := range leaf.Ports() {
			note = append(note, port.Name)
		}
		items = append(items, widgets.Item{Label: leaf.ID(), Note: strings.Join(note, "  ·  "), Pick: func() { m.offer(&btxml.Element{Tag: leaf.ID()}) }})
	}
	up := strings.Repeat("../", strings.Count(m.file, "/"))
	for _, file := range m.listed.Names() {
		if _, err := m.listed.Load(file); err == nil && file != m.file {
			src, beside := strings.CutPrefix(file, path.Dir(m.file)+"/")
			if !beside {
				src = up + file
			}
			items = append(items, widgets.Item{Label: src, Note: "a file", Pick: func() { m.History.Report(m.give(scxml.Work{Src: src})) }})
		}
	}
	return items
}
