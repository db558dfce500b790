package bt

import (
	"slices"
	"unsafe"

	"offguard/ai/fsm"
	"offguard/ai/trace"
)

// Compound defines an action that is made of other nodes. Files and editors see one leaf with these ports.
// [Build] puts in its place the [SubTree] that body returns for the ports that are bound.
func Compound[C any](id string, body func([]Binding) Node[C], ports ...AnyPort) Node[C] {
	return Node[C]{id: id, op: opAction, ports: infos(ports...), leaf: &leaf[C]{body: body}}
}

func (n Node[C]) isCompound() bool { return n.leaf != nil && n.leaf.body != nil }

// expanded returns the nodes that a compound stands for.
func (n Node[C]) expanded() (Node[C], error) {
	var names []string
	for _, port := range n.ports {
		names = append(names, port.Name)
	}
	bound := slices.DeleteFunc(slices.Clone(n.bindings), func(b Binding) bool { return IsAttribute(b.name) })
	for _, b := range bound {
		if !slices.Contains(names, b.name) {
			return n, unknownPort(b.name, names)
		}
	}
	return n.leaf.body(bound), nil
}

// Charting describes a [Control] that runs a state machine, whose state is an S.
type Charting[S any] struct {
	Chart fsm.Chart
	State func(*S) string // names the present one as the chart does
	// Digest stands for all that the machine does, so that it counts in a tree's hash.
	Digest string
}

// Charted returns a control node that debuggers show as a machine. S must be its own type of state.
func Charted[C, S any](control Node[C], charting Charting[S]) Node[C] {
	charted := *control.leaf
	charted.machine = &hostedMachine{charting.Chart, func(state unsafe.Pointer) string { return charting.State((*S)(state)) }, charting.Digest}
	control.leaf = &charted
	return control
}

// Drop is [Children.Abort] for a child whose end is no interrupt, such as a clock that is no longer needed.
func (c Children[C]) Drop(i int) {
	if c.Running(i) {
		c.runner.abort(c.at(i), c.runner.Trace.Cause())
		c.runner.call.at = c.parent.id
	}
}

// Log returns the runner's trace, which may be nil.
func (c *Call) Log() *trace.Log { return *c.trace }
