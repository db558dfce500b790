package bt

import (
	"slices"

	"offguard/ai/random"
)

// place is the child that a control node's cursor names.
func (r *Runner[C]) place(n *node[C]) *node[C] { return &r.tree.nodes[*slot[cursor](&r.call, n.slot)] }

// resume returns the child at which a Sequence or a Fallback starts this tick.
// A Fallback first samples the observers before its running child, and goes
// back to the first whose condition has turned true.
func (r *Runner[C]) resume(n *node[C]) *node[C] {
	if !r.isEntered(n) {
		return n.first
	}
	running := r.place(n)
	if n.mode != AbortLowerPriority {
		return running
	}
	for child := n.first; child != running; child = child.next {
		if child.op != opWhen || child.mode&AbortLowerPriority == 0 {
			continue
		}
		before := r.call.flags(child.first.id).last()
		if r.tick(child.first) == Success && before != Success {
			return child
		}
	}
	return running
}

func (r *Runner[C]) tickWithMemory(n *node[C]) Status {
	place, child := slot[cursor](&r.call, n.slot), n.first
	if *place != 0 {
		child = r.place(n)
	}
	if child != n.first && !r.isEntered(n) {
		*r.call.flags(n.first.id) &^= skipped // that was in an earlier run
	}
	for ; child != nil; child = child.next {
		*place = cursor(child.id)
		if status := r.tick(child); status != Success && status != Skipped {
			return status
		}
	}
	*place = 0
	return r.unlessSkipped(n, nil, Success)
}

func (r *Runner[C]) tickWhen(n *node[C]) Status {
	condition, body := n.first, n.first.next
	switch {
	case !r.isEntered(n):
		if r.tick(condition) == Failure {
			return Failure
		}
	case n.mode != AbortNone:
		if r.tick(condition) == Failure && n.mode&AbortSelf != 0 {
			r.preempt(body, condition.id, " is false")
			return Failure
		}
	}
	return r.tick(body)
}

func (r *Runner[C]) interruptChildren(n *node[C], reason string) {
	cause := r.Trace.Cause()
	for child := n.first; child != nil; child = child.next {
		if r.isEntered(child) {
			r.Trace.Because(cause)
			r.interrupt(child, reason)
		}
	}
}

func (r *Runner[C]) tickRandomChoice(n *node[C]) Status {
	if !r.isEntered(n) {
		info := &r.call.shape.infos[n.id]
		draw := slot[random.Stream](&r.call, r.call.shape.stream).Below(info.weights[len(info.weights)-1])
		i, _ := slices.BinarySearch(info.weights, draw+1)
		*slot[cursor](&r.call, n.slot) = cursor(info.Children[i])
	}
	return r.tick(r.place(n))
}
