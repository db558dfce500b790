package overlay

import (
	"slices"

	"offguard/ai/bt"
)

// AskAbout opens the Node tab on the first node of a name in the tree on show, as a click on it does.
// If there is none, it only opens the overlay.
func (o *Overlay) AskAbout(node string) {
	m := &o.model
	a := m.agent()
	if o.Open, o.ShowsMind = true, false; a == nil {
		return
	}
	t, _ := m.tree.show(a)
	if id := bt.NodeID(slices.IndexFunc(t.Nodes, func(n bt.NodeInfo) bool { return n.Name == node })); id != bt.NoNode {
		if m.tree.view.Select(id); m.Editor != nil {
			m.Editor.Pick(a, t, id, false)
		}
		o.showNode(answerPage)
	}
}
