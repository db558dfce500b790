package bt

import "strconv"

// runningChild returns the entered child of an exclusive node, or else its first.
func (r *Runner[C]) runningChild(n *node[C]) *node[C] {
	for child := n.first; child != nil; child = child.next {
		if r.isEntered(child) {
			return child
		}
	}
	return n.first
}

func (r *Runner[C]) tickIfThenElse(n *node[C]) Status {
	if branch := r.runningChild(n); branch != n.first {
		return r.tick(branch)
	}
	return r.tickWhileDoElse(n)
}

func (r *Runner[C]) tickWhileDoElse(n *node[C]) Status {
	var branch *node[C]
	answer, did := r.tick(n.first), " was skipped"
	switch answer {
	case Running:
		return Running
	case Success:
		branch, did = n.first.next, " is true"
	case Failure:
		branch, did = n.first.next.next, " is false"
	default:
	}
	if r.preemptOthers(n, branch, n.first.id, did); branch == nil {
		return answer
	}
	return r.tick(branch)
}

func (r *Runner[C]) tickSwitch(n *node[C]) Status {
	cause, s := r.Trace.Cause(), n.scripts
	value, branch, chosen := s.operands[0].get(&r.call), n.first, 0
	for ; branch.next != nil && !s.operands[chosen+1].matches(&r.call, value); branch = branch.next {
		chosen++
	}
	if event, before := r.noteAnswer(n, ownScript, chosen, cause); event != nil {
		name := func(i int) string {
			if i >= len(s.operands)-1 {
				return "default"
			}
			return "case_" + strconv.Itoa(i+1)
		}
		event.From, event.To = name(before), name(chosen)
	}
	r.preemptOthers(n, branch, n.id, " chose another case")
	return r.tick(branch)
}

func (r *Runner[C]) tickTryCatch(n *node[C]) Status {
	catching, child := slot[bool](&r.call, n.slot), r.runningChild(n)
	for *catching = child.next == nil; !*catching; child = child.next {
		if child.next == nil {
			return r.unlessSkipped(n, child, Success)
		}
		switch r.tick(child) {
		case Running:
			return Running
		case Failure:
			*catching = true
		default:
		}
	}
	if r.tick(r.catchOf(n)) == Running {
		return Running
	}
	return Failure
}

func (r *Runner[C]) catchOf(n *node[C]) *node[C] {
	children := r.call.shape.infos[n.id].Children
	return &r.tree.nodes[children[len(children)-1]]
}
