package breakpoint

import (
	"slices"

	"offguard/ai/bt"
	"offguard/ai/inspect"
)

// Subjects lists what an agent has that a kind of breakpoint can name. The first, "", is any of them.
func Subjects(a *inspect.Agent, kind Kind) []string {
	names := []string{""}
	add := func(more ...string) {
		for _, name := range more {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	switch {
	case kind == Fact:
		for _, fact := range a.Facts {
			add(fact.Name)
		}
	case kind == Owner:
		for _, resource := range a.Resources {
			add(resource.Name)
		}
	case kind == Fault:
		for _, fault := range Faults {
			add(string(fault))
		}
	case kind == State:
		for _, mode := range a.Modes {
			add(mode.Name())
		}
		if a.Machine != nil {
			add(a.Machine.Chart.States...)
		}
		for _, node := range nodes(a) {
			if node.Chart != nil {
				add(node.Chart.States...)
			}
		}
	case a.Machine == nil:
		for _, node := range nodes(a) {
			if node.Kind != bt.KindCondition && node.Kind != bt.KindInstant {
				add(node.Name)
			}
		}
	case kind == Abort:
		add(a.Machine.Chart.States...)
	}
	return names
}

func nodes(a *inspect.Agent) (all []bt.NodeInfo) {
	for _, t := range a.Trees() {
		all = append(all, t.Nodes...)
	}
	return all
}
