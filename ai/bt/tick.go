package bt

import (
	"fmt"
	"strconv"
	"unsafe"

	"offguard/ai/trace"
)

// tick visits one node. Nodes are entered late, when an action starts or a node
// returns Running, so a branch that does neither can be tried without
// disturbing the one that is running. A node that is not entered starts afresh.
func (r *Runner[C]) tick(id NodeID) Status {
	if r.call.steps++; r.call.steps > r.budget {
		r.raise(id, fmt.Errorf("the tick exceeded its budget of %d steps", r.budget))
	}
	var status Status
	switch n := &r.nodes[id]; n.op {
	case opCondition:
		status = r.tickCondition(id, n)
	case opAction:
		status = r.tickAction(id, n)
	case opSequence, opReactiveSequence, opSequenceWithMemory:
		status = r.tickInOrder(id, n, Success)
	case opFallback, opReactiveFallback:
		status = r.tickInOrder(id, n, Failure)
	default:
		status = r.tickOther(id, n)
	}
	switch isEntered := r.flags[id]&entered != 0; {
	case status == Running && !isEntered:
		r.enter(id)
	case status != Running && isEntered:
		r.exit(id, status)
	}
	r.flags[id] = r.flags[id]&^(lastStatus|aborted) | flags(status)
	return status
}

func (r *Runner[C]) tickOther(id NodeID, n *node[C]) Status {
	switch n.op {
	case opInstant:
		return r.tickInstant(id, n)
	case opParallel:
		return r.tickParallel(id, n)
	case opRandomChoice:
		return r.tickRandomChoice(id, n)
	case opWhen:
		return r.tickWhen(id, n)
	case opInverter:
		return rewrite(r.tick(id+1), Failure, Success)
	case opForceSuccess:
		return rewrite(r.tick(id+1), Success, Success)
	case opForceFailure:
		return rewrite(r.tick(id+1), Failure, Failure)
	case opRepeat, opKeepRunning:
		return r.tickLoop(id, n, Success)
	case opRetry:
		return r.tickLoop(id, n, Failure)
	case opTimeout:
		return r.tickTimeout(id, n)
	case opDelay:
		return r.tickDelay(id, n)
	case opCooldown:
		return r.tickCooldown(id, n)
	case opSleep:
		return r.tickSleep(id, n)
	case opAlwaysSuccess:
		return Success
	case opAlwaysFailure:
		return Failure
	default: // opSubTree
		return r.tick(id + 1)
	}
}

func (r *Runner[C]) tickCondition(id NodeID, n *node[C]) Status {
	r.call.at = id
	cause := r.Trace.Cause()
	status := Failure
	if n.leaf.test(r.agent, &r.call) {
		status = Success
	}
	if r.Trace != nil {
		r.traceAnswer(id, status, cause)
	}
	return status
}

// traceAnswer makes a changed answer the cause of what follows. An unchanged
// one causes nothing, whichever facts its test read.
func (r *Runner[C]) traceAnswer(id NodeID, status Status, cause trace.ID) {
	if last := Status(r.flags[id] & lastStatus); last == status || last == 0 {
		r.Trace.Because(cause)
		return
	}
	r.flipped = id
	if event := r.record(trace.Condition, id); event != nil {
		event.From, event.To = strconv.FormatBool(status != Success), strconv.FormatBool(status == Success)
	}
}

func (r *Runner[C]) tickInstant(id NodeID, n *node[C]) Status {
	r.call.at = id
	r.instants++
	status := n.leaf.tick(r.agent, nil, &r.call)
	if status != Success && status != Failure {
		r.raise(id, fmt.Errorf("an instant leaf must return Success or Failure, not %v", status))
	}
	return status
}

func (r *Runner[C]) tickAction(id NodeID, n *node[C]) Status {
	if r.flags[id]&entered == 0 {
		r.call.at = id
		if n.leaf.test != nil && !n.leaf.test(r.agent, &r.call) {
			return r.call.Fail("its precondition does not hold")
		}
		r.enter(id)
	}
	r.call.at = id
	status := n.leaf.tick(r.agent, unsafe.Add(r.call.block, n.slot), &r.call)
	if status < Success || status > Running {
		r.raise(id, fmt.Errorf("an action must return Success, Failure or Running, not %v", status))
	}
	return status
}
