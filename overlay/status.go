package overlay

import (
	"offguard/ai/bt"
	"offguard/overlay/ui"
)

// Status describes the debugger, for scripts and tests. Its controls are in the kit, under names that start with "debug.".
type Status struct {
	Tab         string   `json:"tab"` // "" while the dock is closed
	Speed       string   `json:"speed"`
	Behind      bool     `json:"behind"` // the present is not the end of the recording
	Breakpoints []string `json:"breakpoints"`
	Hit         string   `json:"hit"`   // the breakpoint that it last stopped at
	Event       string   `json:"event"` // the one that has been stepped to
	Why         string   `json:"why"`
	Origin      string   `json:"origin"`
	Node        string   `json:"node"` // the path of the selected node
	WhyNot      []string `json:"why_not"`
	// Owners gives the selected agent's resources that are held, by name.
	Owners map[string]string `json:"owners"`
	// Nodes gives the rows of the tree that are in sight, by path, in points.
	Nodes map[string]ui.Rect `json:"nodes"`
}

// Status describes what the debugger shows.
func (o *Overlay) Status() Status {
	m := &o.model
	chain, h := m.chain(), &m.head
	status := Status{Speed: speedLabel(h.slowdown), Behind: m.record.behind(), Hit: h.hit, Why: chain.String(), Origin: string(chain.Origin)}
	if o.Docked() {
		status.Tab = o.tabs[o.tab]
	}
	for _, entry := range h.points {
		status.Breakpoints = append(status.Breakpoints, entry.String())
	}
	if h.current.ID != 0 {
		status.Event = m.Words.Describe(&h.current)
	}
	if !o.Open || o.Selected() == "" {
		return status
	}
	a := m.agent()
	status.Owners = map[string]string{}
	for _, resource := range a.Resources {
		if held := holdingAt(a, resource, h.restOfTick()); held.stopping {
			status.Owners[resource.Name] = held.owner + ", stopping"
		} else if held.owner != "" {
			status.Owners[resource.Name] = held.owner
		}
	}
	if !m.showsTree(a) {
		return status
	}
	t, selected := m.tree.show(a)
	if selected != bt.NoNode {
		status.Node = t.Path(selected)
		_, details := whyNot(a, t, selected, m.record.Now())
		for _, d := range details {
			status.WhyNot = append(status.WhyNot, d.Text)
		}
	}
	status.Nodes = map[string]ui.Rect{}
	for id := range bt.NodeID(len(t.Nodes)) {
		if row, inSight := m.tree.view.Row(id); inSight {
			status.Nodes[t.Path(id)] = row
		}
	}
	return status
}
