package inspect

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/action"
	"offguard/ai/bt"
)

// Doings says in a few lines what an agent is doing: its mode, its plan, its running leaves, its actions and what it knows.
func (a *Agent) Doings() []Detail {
	var doings []Detail
	if a.ActiveMode() != nil {
		doings = append(doings, Detail{"mode", a.Mode})
	}
	doings = append(doings, Detail{"unable", a.Unable().Text}, Detail{"plan", strings.Join(a.Plan.Steps, ", ")})
	for _, tree := range []Tree{a.Tree, a.Fallback} {
		for _, id := range tree.Tips() {
			doings = append(doings, Detail{"node", tree.Path(id) + tree.Where(id)})
		}
	}
	for _, c := range a.Commands {
		if c.Phase.Waiting() {
			doings = append(doings, Detail{"action", fmt.Sprintf("%s, %v", c.Action, c.Phase)})
		} else if c.Phase <= action.Faulted {
			doings = append(doings, Detail{"action", fmt.Sprintf("%s, %v since tick %d", c.Owner(), c.Phase, c.Since)})
		}
	}
	doings = append(doings, Detail{"knows", a.Remark})
	return slices.DeleteFunc(doings, func(d Detail) bool { return d.Value == "" })
}

// Tips lists the entered nodes that have none below them.
func (t Tree) Tips() (tips []bt.NodeID) {
	isActive := func(id bt.NodeID) bool { return t.States[id].Active }
	for id := range bt.NodeID(len(t.States)) {
		if isActive(id) && !slices.ContainsFunc(t.Nodes[id].Children, isActive) {
			tips = append(tips, id)
		}
	}
	return tips
}

// Where gives a node's file and line in brackets, after a space, or "" for one that was built in Go.
func (t Tree) Where(id bt.NodeID) string {
	if source := t.Nodes[id].Source; source.File != "" {
		return " (" + source.String() + ")"
	}
	return ""
}
