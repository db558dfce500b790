package bt

// tallyOf returns the counts of a Parallel or a ParallelAll, afresh if it is not entered.
func (r *Runner[C]) tallyOf(n *node[C]) *tally {
	count := slot[tally](&r.call, n.slot)
	if !r.isEntered(n) {
		*count = tally{}
		for child := n.first; child != nil; child = child.next {
			*r.call.flags(child.id) &^= finished
		}
	}
	return count
}

// tickCounted ticks a child, and counts its result. It returns zero for a child that had finished.
// One that is skipped has not finished, and is asked again on the next tick.
func (r *Runner[C]) tickCounted(child *node[C], count *tally) Status {
	f := r.call.flags(child.id)
	if *f&finished != 0 {
		return 0
	}
	status := r.tick(child)
	switch status {
	case Success:
		count.Successes++
	case Failure:
		count.Failures++
	default:
		return status
	}
	*f |= finished
	return status
}

func (r *Runner[C]) tickParallel(n *node[C]) Status {
	count, excused := r.tallyOf(n), int64(0)
	spare := int64(len(r.call.shape.infos[n.id].Children)) - n.number // the failures that leave success possible
	for child := n.first; child != nil; child = child.next {
		if r.tickCounted(child, count) == Skipped && n.flag {
			excused++
		}
		if int64(count.Successes)+excused >= n.number {
			r.interruptChildren(n, "the Parallel succeeded")
			return Success
		}
		if int32(count.Failures) >= n.failures || int64(count.Failures) > spare {
			r.interruptChildren(n, "the Parallel failed")
			return Failure
		}
	}
	return r.unlessSkipped(n, nil, Running)
}

func (r *Runner[C]) tickParallelAll(n *node[C]) Status {
	count, waits := r.tallyOf(n), false
	for child := n.first; child != nil; child = child.next {
		waits = r.tickCounted(child, count) == Running || waits
	}
	switch {
	case waits:
		return Running
	case int32(count.Failures) >= n.failures:
		return Failure
	default:
		return r.unlessSkipped(n, nil, Success)
	}
}
