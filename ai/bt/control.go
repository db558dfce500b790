package bt

import (
	"slices"

	"offguard/ai/random"
)

// tickInOrder is every kind of sequence and fallback. It moves to the next
// child while they return proceed. Children before the running one are higher
// branches: the running one is doomed while they are tried, and spared if they
// all proceed without entering anything.
func (r *Runner[C]) tickInOrder(id NodeID, n *node[C], proceed Status) Status {
	place := slot[cursor](&r.call, n.slot)
	child, running := id+1, NoNode
	if r.flags[id]&entered != 0 {
		running, r.flipped = NodeID(*place), NoNode
		switch {
		case n.op == opReactiveSequence || n.op == opReactiveFallback:
		case n.mode == AbortLowerPriority:
			child = r.firstRoused(id, running)
		default:
			child = running
		}
		r.doomed = running
	} else if n.op == opSequenceWithMemory && *place != 0 {
		child = NodeID(*place)
	}

	for ; child < n.end; child = r.nodes[child].end {
		if child == running {
			r.doomed = NoNode
		}
		*place = cursor(child)
		if status := r.tick(child); status != proceed {
			if running != NoNode && r.doomed == running {
				r.preempt(child, " decided the result")
			}
			return status
		}
	}
	*place = 0
	return proceed
}

// firstRoused samples the observers before the running child. It returns the
// first whose condition has turned true, or else the running child.
func (r *Runner[C]) firstRoused(id, running NodeID) NodeID {
	for child := id + 1; child < running; child = r.nodes[child].end {
		if n := &r.nodes[child]; n.op != opWhen || n.mode&AbortLowerPriority == 0 {
			continue
		}
		condition := child + 1
		before := Status(r.flags[condition] & lastStatus)
		if r.tick(condition) == Success && before != Success {
			return child
		}
	}
	return running
}

func (r *Runner[C]) tickWhen(id NodeID, n *node[C]) Status {
	condition := id + 1
	body := r.nodes[condition].end
	switch {
	case r.flags[id]&entered == 0:
		if r.tick(condition) == Failure {
			return Failure
		}
	case n.mode != AbortNone:
		r.flipped = NoNode
		if r.tick(condition) == Failure && n.mode&AbortSelf != 0 {
			r.doomed = body
			r.preempt(condition, " is false")
			return Failure
		}
	}
	return r.tick(body)
}

func (r *Runner[C]) tickParallel(id NodeID, n *node[C]) Status {
	children := r.call.shape.infos[id].Children
	count := slot[tally](&r.call, n.slot)
	if r.flags[id]&entered == 0 {
		*count = tally{}
		for _, child := range children {
			r.flags[child] &^= finished
		}
	}
	for _, child := range children {
		if r.flags[child]&finished != 0 {
			continue
		}
		switch r.tick(child) {
		case Running:
			continue
		case Success:
			count.Successes++
		default:
			count.Failures++
		}
		r.flags[child] |= finished
		if int64(count.Successes) >= n.number {
			r.interruptAll(children, "the Parallel succeeded")
			return Success
		}
		if int32(count.Failures) >= n.failures || int64(len(children)-int(count.Failures)) < n.number {
			r.interruptAll(children, "the Parallel failed")
			return Failure
		}
	}
	return Running
}

func (r *Runner[C]) interruptAll(branches []NodeID, reason string) {
	cause := r.Trace.Cause()
	for _, branch := range branches {
		if r.flags[branch]&entered != 0 {
			r.Trace.Because(cause)
			r.interrupt(branch, reason)
		}
	}
}

func (r *Runner[C]) tickRandomChoice(id NodeID, n *node[C]) Status {
	choice := slot[cursor](&r.call, n.slot)
	if r.flags[id]&entered == 0 {
		info := &r.call.shape.infos[id]
		draw := slot[random.Stream](&r.call, r.call.shape.stream).Below(info.weights[len(info.weights)-1])
		i, _ := slices.BinarySearch(info.weights, draw+1)
		*choice = cursor(info.Children[i])
	}
	return r.tick(NodeID(*choice))
}
