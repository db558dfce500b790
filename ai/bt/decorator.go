package bt

import "offguard/ai/trace"

func rewrite(status, onSuccess, onFailure Status) Status {
	switch status {
	case Success:
		return onSuccess
	case Failure:
		return onFailure
	default:
		return status
	}
}

// tickLoop restarts the child, on the next tick, each time that it returns again.
func (r *Runner[C]) tickLoop(n *node[C], again Status) Status {
	left := slot[int32](&r.call, n.slot)
	if !r.isEntered(n) {
		*left = int32(r.number(n))
	} else if !r.isEntered(n.first) {
		r.restarted = n.id
	}
	status := r.tick(n.first)
	if status == Skipped && n.op == opKeepRunning {
		return Running
	}
	if status != again {
		return status
	}
	if *left > 0 {
		*left--
	}
	if *left == 0 {
		return status
	}
	return Running
}

func (r *Runner[C]) tickRunOnce(n *node[C]) Status {
	result := slot[Status](&r.call, n.slot)
	switch {
	case *result == 0:
		status := r.tick(n.first)
		if status == Success || status == Failure {
			*result = status
		}
		return status
	case ThenSkip.Get(&r.call):
		return r.call.explain(Skipped, "it has run once")
	default:
		return r.call.explain(*result, "it has run once")
	}
}

func (r *Runner[C]) tickPrecondition(n *node[C]) Status {
	if r.isEntered(n.first) || r.ask(n, ownScript) {
		return r.tick(n.first)
	}
	return r.call.explain(Status(elsePort.Get(&r.call)), n.scripts.programs[ownScript].reason)
}

func (r *Runner[C]) tickTimeout(n *node[C]) Status {
	clock := slot[int64](&r.call, n.slot)
	if !r.isEntered(n) {
		if r.startClock(n); *clock == r.call.now {
			*clock = 0 // no limit
		}
	}
	if *clock == 0 || r.call.now < *clock {
		return r.tick(n.first)
	}
	r.ring(n)
	r.interruptChildren(n, "timed out")
	return r.call.Fail("timed out")
}

func (r *Runner[C]) tickDelay(n *node[C]) Status {
	if !r.expired(n) {
		return r.call.Wait("delayed")
	}
	if !r.isEntered(n.first) {
		r.ring(n)
	}
	return r.tick(n.first)
}

func (r *Runner[C]) tickSleep(n *node[C]) Status {
	over := r.expired(n)
	if over {
		r.ring(n)
	}
	if !r.isEntered(n) {
		r.enter(n, n)
	}
	if over {
		return Success
	}
	return r.call.Wait("sleeping")
}

func (r *Runner[C]) tickCooldown(n *node[C]) Status {
	clock := slot[int64](&r.call, n.slot)
	if r.call.now < *clock {
		return r.call.Fail("cooling down")
	}
	// The end of the wait is the cause of what the child does, unless something else has led here.
	var rang trace.ID
	if *clock != 0 && r.Trace.Cause() == 0 {
		rang = r.noteTimer(n.id, " ran out")
	}
	*clock = 0
	instants := r.instants
	status := r.tick(n.first)
	if status == Failure && r.Trace.Cause() == rang {
		r.Trace.Because(0)
	}
	if status != Running && (r.isEntered(n) || r.instants != instants) {
		r.startClock(n)
	}
	return status
}

// expired starts the node's clock if it is not entered, and reports whether the time is up.
func (r *Runner[C]) expired(n *node[C]) bool {
	if !r.isEntered(n) {
		r.startClock(n)
	}
	return r.call.now >= *slot[int64](&r.call, n.slot)
}

// ring makes the end of a node's wait the cause of what follows. A wait of no time is no cause.
func (r *Runner[C]) ring(n *node[C]) {
	if r.isEntered(n) {
		r.noteTimer(n.id, " ran out")
	}
}

func (r *Runner[C]) noteTimer(id NodeID, did string) trace.ID {
	r.Trace.Because(0)
	if event := r.note(trace.Timer, id); event != nil {
		event.Reason = event.Node + did
	}
	return r.Trace.Cause()
}

func (r *Runner[C]) startClock(n *node[C]) {
	*slot[int64](&r.call, n.slot) = r.call.now + r.number(n)
}

// number is a node's time in ticks, or its count.
func (r *Runner[C]) number(n *node[C]) int64 {
	if n.number != fromPort {
		return n.number
	}
	r.call.at = n.id
	port := Port[int]{r.call.shape.infos[n.id].wires[0].port}
	number, err := r.call.shape.number(n.op, port.info, port.Get(&r.call))
	r.call.Check(err)
	return number
}
