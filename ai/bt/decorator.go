package bt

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
func (r *Runner[C]) tickLoop(id NodeID, n *node[C], again Status) Status {
	left := slot[int32](&r.call, n.slot)
	if r.flags[id]&entered == 0 {
		*left = int32(r.number(id, n))
	}
	status := r.tick(id + 1)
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

func (r *Runner[C]) tickTimeout(id NodeID, n *node[C]) Status {
	if !r.expired(id, n) {
		return r.tick(id + 1)
	}
	if r.flags[id+1]&entered != 0 {
		r.interrupt(id+1, "timed out")
	}
	return r.call.Fail("timed out")
}

func (r *Runner[C]) tickDelay(id NodeID, n *node[C]) Status {
	if !r.expired(id, n) {
		return r.call.Wait("delayed")
	}
	return r.tick(id + 1)
}

func (r *Runner[C]) tickSleep(id NodeID, n *node[C]) Status {
	over := r.expired(id, n)
	if r.flags[id]&entered == 0 {
		r.enter(id)
	}
	if over {
		return Success
	}
	return r.call.Wait("sleeping")
}

func (r *Runner[C]) tickCooldown(id NodeID, n *node[C]) Status {
	if r.call.now < *slot[int64](&r.call, n.slot) {
		return r.call.Fail("cooling down")
	}
	instants := r.instants
	status := r.tick(id + 1)
	if status != Running && (r.flags[id]&entered != 0 || r.instants != instants) {
		r.startClock(id, n)
	}
	return status
}

// expired starts the node's clock if it is not entered, and reports whether the time is up.
func (r *Runner[C]) expired(id NodeID, n *node[C]) bool {
	if r.flags[id]&entered == 0 {
		r.startClock(id, n)
	}
	return r.call.now >= *slot[int64](&r.call, n.slot)
}

func (r *Runner[C]) startClock(id NodeID, n *node[C]) {
	*slot[int64](&r.call, n.slot) = r.call.now + r.number(id, n)
}

// number is a node's time in ticks, or its count.
func (r *Runner[C]) number(id NodeID, n *node[C]) int64 {
	if n.number != fromPort {
		return n.number
	}
	r.call.at = id
	port := Port[int]{r.call.shape.infos[id].wires[0].port}
	number, err := r.call.shape.number(n.op, port.info, port.Get(&r.call))
	r.call.Check(err)
	return number
}
