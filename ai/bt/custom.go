package bt

import (
	"errors"
	"fmt"
	"reflect"
	"unsafe"
)

// InnerHooks is the lifecycle of a program's own decorator or control node. S is its
// state: plain data that belongs to the agent. Only Tick is required.
type InnerHooks[C, S any] struct {
	// Tick decides which children to tick, and returns the node's result. Unless that is
	// Running, the children that are still running are aborted.
	Tick func(C, *S, Children[C], *Call) Status
	// Enter fires during or after a Tick: just before an action below it starts, or when it or a node below
	// it returns Running. Any branch that it replaces has closed. Take here what must be given back.
	Enter func(C, *S, *Call)
	// Exit fires when an entered node has finished, after its children have closed.
	Exit func(C, *S, *Call)
	// Halt is a last tick of a node that is being aborted, once its children have been. It may tick
	// children to tidy up; any that it leaves running is aborted.
	Halt func(C, *S, Children[C], *Call)
	// Abort fires in place of Exit when it is interrupted, or the tree has an error.
	Abort func(C, *S, *Call)

	// Remembers keeps the state from one run to the next. Otherwise a Tick of a node that is not entered has a zeroed one.
	Remembers bool
	// Concurrent lets several children run at once. Otherwise the running child is aborted just before another starts.
	Concurrent bool
}

// Decorator defines a node that has one child; give it with [Node.Of].
// Every Enter is closed by exactly one Exit or one Abort, and so is its child's.
func Decorator[C, S any](id string, hooks InnerHooks[C, S], ports ...AnyPort) Node[C] {
	return Node[C]{id: id, op: opDecorator, ports: infos(ports...), leaf: hooks.erased()}
}

// Control is [Decorator] for a node that has one child or more.
func Control[C, S any](id string, hooks InnerHooks[C, S], ports ...AnyPort) Node[C] {
	return Node[C]{id: id, op: opControl, ports: infos(ports...), leaf: hooks.erased()}
}

func (h InnerHooks[C, S]) erased() *leaf[C] {
	l := &leaf[C]{
		enter: erase[hook[C]](h.Enter), exit: erase[hook[C]](h.Exit), abort: erase[hook[C]](h.Abort),
		state: reflect.TypeFor[S](), concurrent: h.Concurrent,
		halt: erase[func(C, unsafe.Pointer, Children[C], *Call)](h.Halt),
		steer: func(agent C, state unsafe.Pointer, children Children[C], call *Call) Status {
			if !h.Remembers && !children.runner.isEntered(children.parent) {
				var zero S
				*(*S)(state) = zero
			}
			return h.Tick(agent, (*S)(state), children, call)
		},
	}
	if h.Tick == nil {
		l.mistake = errors.New("the node has no Tick")
	}
	return l
}

// Children is a node's hold on those below it, counted from 0. It is valid only until the hook returns.
type Children[C any] struct {
	runner *Runner[C]
	parent *node[C]
}

func (c Children[C]) ids() []NodeID     { return c.runner.call.shape.infos[c.parent.id].Children }
func (c Children[C]) at(i int) *node[C] { return &c.runner.tree.nodes[c.ids()[i]] }

// Len returns their number.
func (c Children[C]) Len() int { return len(c.ids()) }

// Tick ticks one. A child that is running carries on, and any other starts afresh.
func (c Children[C]) Tick(i int) Status {
	status := c.runner.tick(c.at(i))
	c.runner.call.at = c.parent.id
	return status
}

// Running reports whether one is entered.
func (c Children[C]) Running(i int) bool { return c.runner.isEntered(c.at(i)) }

// Abort closes one, if it is running. The reason is for the trace.
func (c Children[C]) Abort(i int, reason string) {
	if c.Running(i) {
		c.runner.interrupt(c.at(i), reason)
		c.runner.call.at = c.parent.id
	}
}

func (r *Runner[C]) tickCustom(n *node[C]) Status {
	status := n.leaf.steer(r.agent, unsafe.Add(r.call.block, n.slot), Children[C]{r, n}, &r.call)
	if status < Success || status > Skipped {
		panic(raised{fmt.Errorf("a node must return Success, Failure, Running or Skipped, not %v", status)})
	}
	if status != Running {
		r.interruptChildren(n, "its parent finished")
	}
	return status
}
