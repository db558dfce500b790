package btxml

import (
	"slices"

	"offguard/ai/bt"
)

// Leaf is what a document alone tells about a leaf, or about a decorator or a control node that it declares.
type Leaf struct {
	ID string
	// Kind comes from a TreeNodesModel, or else the first <Action> or
	// <Condition> tag. It is zero if there is neither.
	Kind bt.Kind
	// Ports are those declared, or all those used if the leaf is not declared.
	Ports []Port
	// Declared is true if a TreeNodesModel has the leaf.
	Declared bool
}

// Leaves lists the leaves that a document declares or uses, and the decorators and control nodes
// that it declares, other than built-in nodes.
func (d *Document) Leaves() []Leaf {
	var found []*Leaf
	byID := map[string]*Leaf{}
	for _, n := range bt.Builtins[struct{}]() {
		byID[n.ID()] = &Leaf{Declared: true}
	}
	add := func(leaf Leaf) {
		if (leaf.Declared || isLeaf(leaf.Kind)) && byID[leaf.ID] == nil && unsupportedNodes[leaf.ID] == "" {
			found, byID[leaf.ID] = append(found, &leaf), &leaf
		}
	}
	for _, declared := range d.declarations {
		add(Leaf{declared.id, declared.kind, slices.Clone(declared.ports), true})
	}
	for _, id := range d.ids {
		for e := range d.trees[id].below() {
			if len(e.children) > 0 || e.kind() == bt.KindSubTree {
				continue
			}
			add(Leaf{ID: e.id(), Kind: e.kind()})
			if leaf := byID[e.id()]; leaf != nil && !leaf.Declared {
				leaf.learnFrom(e)
			}
		}
	}
	leaves := make([]Leaf, len(found))
	for i, leaf := range found {
		leaves[i] = *leaf
	}
	return leaves
}

func (l *Leaf) learnFrom(use *element) {
	if kind := use.kind(); l.Kind == 0 && (kind == bt.KindAction || kind == bt.KindCondition) {
		l.Kind = kind
	}
	for _, a := range use.ports() {
		if len(l.Ports) < maxAttributes && !hasPort(l.Ports, a.name) {
			l.Ports = append(l.Ports, Port{Name: a.name, Direction: bt.In})
		}
	}
}

// StandIn defines a leaf whose code is not at hand, so that a tree can be
// checked, drawn or rehearsed. Its ports are optional and [bt.Untyped], and each
// of its ticks returns what result does. Without a kind it is an action.
// A decorator or a control node ignores result, and runs its children as a Sequence does.
func StandIn[C any](leaf Leaf, result func(C, *bt.Call) bt.Status) bt.Node[C] {
	ports := make([]bt.AnyPort, len(leaf.Ports))
	for i, p := range leaf.Ports {
		port := bt.Input[bt.Untyped](p.Name)
		switch p.Direction {
		case bt.Out:
			port = bt.Output[bt.Untyped](p.Name)
		case bt.Both:
			port = bt.InOut[bt.Untyped](p.Name)
		default:
		}
		ports[i] = port.Default(bt.Untyped(p.Default))
	}
	switch leaf.Kind {
	case bt.KindCondition:
		return bt.Condition(leaf.ID, func(agent C, call *bt.Call) bool { return result(agent, call) == bt.Success }, ports...)
	case bt.KindDecorator:
		return bt.Decorator(leaf.ID, bt.InnerHooks[C, int]{Tick: inTurn[C]}, ports...)
	case bt.KindControl:
		return bt.Control(leaf.ID, bt.InnerHooks[C, int]{Tick: inTurn[C]}, ports...)
	case bt.KindInstant:
		return bt.Instant(leaf.ID, result, ports...)
	default:
		tick := func(agent C, _ *struct{}, call *bt.Call) bt.Status { return result(agent, call) }
		return bt.Action(leaf.ID, bt.Hooks[C, struct{}]{Tick: tick}, ports...)
	}
}

func inTurn[C any](_ C, next *int, children bt.Children[C], _ *bt.Call) bt.Status {
	for ; ; *next++ {
		if status := children.Tick(*next); status == bt.Running || status == bt.Failure || *next == children.Len()-1 {
			return status
		}
	}
}
