package bt

import (
	"cmp"
	"slices"
)

// Kind is the family of a node.
type Kind uint8

// The kinds.
const (
	KindCondition Kind = iota + 1
	KindInstant
	KindAction
	KindDecorator
	KindControl
	KindSubTree
)

func (k Kind) String() string {
	return [...]string{"", "condition", "instant", "action", "decorator", "control", "subtree"}[k]
}

// Node describes a node and everything below it. It is a value: its methods
// return changed copies, so one leaf can stand in many places and many trees.
// Mistakes are reported by [Build].
type Node[C any] struct {
	id       string
	name     string
	op       op
	ports    []*PortInfo
	leaf     *leaf[C]
	bindings []Binding
	children []Node[C]
	source   Source
}

// Named gives the node the name that traces and errors use in place of its ID.
func (n Node[C]) Named(name string) Node[C] {
	n.name = name
	return n
}

// With connects ports. A later binding of a port replaces an earlier one.
func (n Node[C]) With(bindings ...Binding) Node[C] {
	n.bindings = slices.Clone(n.bindings)
	for _, b := range bindings {
		n.bindings = append(slices.DeleteFunc(n.bindings, func(old Binding) bool { return old.name == b.name }), b)
	}
	return n
}

// Of replaces the node's children.
func (n Node[C]) Of(children ...Node[C]) Node[C] {
	n.children = slices.Clone(children)
	return n
}

// At records where the node was written.
func (n Node[C]) At(source Source) Node[C] {
	n.source = source
	return n
}

// ID is the node's type, such as "Sequence" or a leaf's registered name. For a
// subtree it is the ID of the tree that it stands for.
func (n Node[C]) ID() string { return n.id }

// Name is the node's name, or else its ID.
func (n Node[C]) Name() string { return cmp.Or(n.name, n.id) }

// Kind is the node's family.
func (n Node[C]) Kind() Kind { return rules[n.op].kind }

// Ports lists the ports that the node declares.
func (n Node[C]) Ports() []PortInfo {
	ports := make([]PortInfo, len(n.ports))
	for i, p := range n.ports {
		ports[i] = *p
	}
	return ports
}

// Bindings lists what the node's ports are connected to.
func (n Node[C]) Bindings() []Binding { return slices.Clone(n.bindings) }

// Children lists the nodes directly below.
func (n Node[C]) Children() []Node[C] { return slices.Clone(n.children) }

// Source is where the node was written.
func (n Node[C]) Source() Source { return n.source }
