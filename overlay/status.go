package overlay

import (
	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/overlay/ui"
	"offguard/overlay/why"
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
	// Owners gives the selected guard's resources that are held, by name.
	Owners map[string]string `json:"owners"`
	// Nodes gives the rows of the tree that are in sight, by path, in points.
	Nodes map[string]ui.Rect `json:"nodes"`
}

// Status describes what the debugger shows.
func (o *Overlay) Status() Status {
	chain := o.chain()
	status := Status{Speed: o.speed(), Behind: o.session.Behind(), Hit: o.hit, Why: chain.String(), Origin: string(chain.Origin)}
	if o.Open && o.docked {
		status.Tab = o.tabs[o.tab].title
	}
	for _, entry := range o.points {
		status.Breakpoints = append(status.Breakpoints, entry.String())
	}
	if o.current.ID != 0 {
		status.Event = why.Describe(&o.current)
	}
	g := o.Selected()
	if g == nil || !o.Open {
		return status
	}
	status.Owners = map[string]string{}
	for resource := range guard.Resource(len(g.Resources)) {
		if held := o.holding(g, resource); held.stopping {
			status.Owners[resource.String()] = held.owner + ", stopping"
		} else if held.owner != "" {
			status.Owners[resource.String()] = held.owner
		}
	}
	if !o.showsTree(g) {
		return status
	}
	t := o.shownTree(g)
	if id := o.selectedNode(g); id != bt.NoNode {
		status.Node = t.Path(id)
		_, details := o.obstacles(g, id)
		for _, d := range details {
			status.WhyNot = append(status.WhyNot, d.Text)
		}
	}
	status.Nodes = map[string]ui.Rect{}
	for id := range bt.NodeID(len(t.Nodes())) {
		if row, inSight := o.tree.Row(id); inSight {
			status.Nodes[t.Path(id)] = row
		}
	}
	return status
}
