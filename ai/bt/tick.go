package bt

import (
	"fmt"
	"unsafe"
)

// NotReady is the reason of an action that fails because its [Hooks.Ready] is false.
const NotReady = "its precondition does not hold"

// tick visits a node whose parent is not a list, and returns its result. It
// goes down through lists to a node that has a result of its own, carries that
// result up until a list goes on to its next child, and goes down again.
// The two commonest leaves are handled here because a call costs as much as they do.
func (r *Runner[C]) tick(n *node[C]) Status {
	for way := &n.visit; ; {
		n = way.to
		if r.call.steps += way.steps; r.call.steps > r.budget {
			panic(r.overspent(n))
		}
		r.call.at, r.call.restless = n.id, r.call.restless || n.restless

		var onward *ascent[C]
		switch n.op {
		case opCondition:
			var holds bool
			if log := r.Trace; log == nil {
				holds = n.test(r.agent, &r.call)
			} else {
				// The facts that the test reads are a cause only if its answer has changed.
				cause := log.Cause()
				holds = n.test(r.agent, &r.call)
				r.answerCause = log.Cause()
				log.Because(cause)
			}
			if holds {
				onward = &n.onward[Success]
			} else {
				onward = &n.onward[Failure]
			}
		case opAction:
			if !r.isEntered(n) && !r.start(n) {
				onward = &n.onward[r.call.Fail(NotReady)]
				break
			}
			status := n.leaf.tick(r.agent, unsafe.Add(r.call.block, n.slot), &r.call)
			if status < Success || status > Running {
				panic(raised{fmt.Errorf("an action must return Success, Failure or Running, not %v", status)})
			}
			onward = &n.onward[status]
		case opSequence, opFallback:
			way = &r.resume(n).visit
			continue
		default:
			if onward = &n.onward[r.tickOther(n)]; onward.ends { // only these nodes can be skipped
				n, onward = r.endLists(n, onward)
			}
		}

		if !onward.recorded.matches(r.known) {
			r.settle(n, onward)
		}
		if way = &onward.then; way.to == nil {
			return onward.status
		}
	}
}

// endLists carries a Skipped up through the lists that it ends, as far as the first whose own result goes another way.
func (r *Runner[C]) endLists(n *node[C], onward *ascent[C]) (*node[C], *ascent[C]) {
	for onward.ends {
		r.settle(n, onward)
		n = n.list
		onward = &n.onward[r.unlessSkipped(n, nil, n.op.proceed())]
	}
	return n, onward
}

// unlessSkipped returns status, or Skipped if all of a node's children before end were.
func (r *Runner[C]) unlessSkipped(n, end *node[C], status Status) Status {
	for child := n.first; child != end; child = child.next {
		if r.call.flags(child.id).last() != Skipped {
			return status
		}
	}
	return Skipped
}

// settle records a result that is new, or that a probe wants to hear of.
func (r *Runner[C]) settle(n *node[C], onward *ascent[C]) {
	if r.call.probe == nil || !onward.recorded.matches(r.call.block) {
		r.conclude(n, onward.top, onward.status)
	}
	if r.call.probe != nil {
		r.call.probe.returned(n.id, onward.top.id, onward.status)
	}
}

// overspent blames the first node on the way down to n that was over the budget.
func (r *Runner[C]) overspent(n *node[C]) raised {
	r.call.at = max(0, n.id-NodeID(r.call.steps-r.budget-1))
	return raised{fmt.Errorf("the tick exceeded its budget of %d steps", r.budget)}
}

func (r *Runner[C]) tickOther(n *node[C]) Status {
	switch n.op {
	case opInstant:
		return r.tickInstant(n)
	case opSequenceWithMemory:
		return r.tickWithMemory(n)
	case opAttributes:
		return r.tickAttributes(n)
	case opParallel:
		return r.tickParallel(n)
	case opParallelAll:
		return r.tickParallelAll(n)
	case opIfThenElse:
		return r.tickIfThenElse(n)
	case opWhileDoElse:
		return r.tickWhileDoElse(n)
	case opSwitch2, opSwitch3, opSwitch4, opSwitch5, opSwitch6:
		return r.tickSwitch(n)
	case opTryCatch:
		return r.tickTryCatch(n)
	case opPrecondition:
		return r.tickPrecondition(n)
	case opRunOnce:
		return r.tickRunOnce(n)
	case opDecorator, opControl:
		return r.tickCustom(n)
	case opRandomChoice:
		return r.tickRandomChoice(n)
	case opWhen:
		return r.tickWhen(n)
	case opInverter:
		return rewrite(r.tick(n.first), Failure, Success)
	case opForceSuccess:
		return rewrite(r.tick(n.first), Success, Success)
	case opForceFailure:
		return rewrite(r.tick(n.first), Failure, Failure)
	case opRepeat, opKeepRunning:
		return r.tickLoop(n, Success)
	case opRetry:
		return r.tickLoop(n, Failure)
	case opTimeout:
		return r.tickTimeout(n)
	case opDelay:
		return r.tickDelay(n)
	case opCooldown:
		return r.tickCooldown(n)
	case opSleep:
		return r.tickSleep(n)
	case opAlwaysSuccess:
		return Success
	case opAlwaysFailure:
		return Failure
	default: // opSubTree
		return r.tick(n.first)
	}
}

func (r *Runner[C]) tickInstant(n *node[C]) Status {
	r.instants++
	status := n.leaf.tick(r.agent, nil, &r.call)
	if status != Success && status != Failure {
		panic(raised{fmt.Errorf("an instant leaf must return Success or Failure, not %v", status)})
	}
	return status
}

// start enters an action if its precondition holds.
func (r *Runner[C]) start(n *node[C]) bool {
	if n.test != nil && !n.test(r.agent, &r.call) {
		return false
	}
	r.enter(n, n)
	return true
}
