package bt

import (
	"math"
	"strconv"
	"unsafe"

	"offguard/ai/trace"
)

// A node is thrashing once it has interrupted thrashStreak times, each within
// thrashGap ticks of the last.
const (
	thrashStreak = 3
	thrashGap    = 2
)

// enter opens a node, ancestors first, after closing the branch that it replaces.
func (r *Runner[C]) enter(id NodeID) {
	if r.doomed != NoNode {
		r.preempt(id, " started")
	}
	n := &r.nodes[id]
	if n.parent != NoNode && r.flags[n.parent]&entered == 0 {
		r.enter(n.parent)
	}
	r.flags[id] |= entered
	r.note(trace.Enter, id)
	if n.entries != 0 {
		*slot[uint32](&r.call, n.entries)++
	}
	if n.op == opAction {
		r.call.at = id
		n.leaf.enter(r.agent, unsafe.Add(r.call.block, n.slot), &r.call)
	}
}

// exit closes a node that has finished.
func (r *Runner[C]) exit(id NodeID, status Status) {
	r.flags[id] &^= entered
	if event := r.note(trace.Exit, id); event != nil {
		event.Status, event.Reason = status.String(), r.call.reasonFor(status)
	}
	if n := &r.nodes[id]; n.op == opAction {
		r.hook(id, n.leaf.exit)
	}
}

// abort closes an entered node from its leaves up, siblings left to right.
func (r *Runner[C]) abort(id NodeID, cause trace.ID) {
	n := &r.nodes[id]
	for child := id + 1; child < n.end; child = r.nodes[child].end {
		if r.flags[child]&entered != 0 {
			r.abort(child, cause)
		}
	}
	r.flags[id] = r.flags[id]&^entered | aborted
	r.Trace.Because(cause)
	r.note(trace.Abort, id)
	switch n.op {
	case opAction:
		r.hook(id, n.leaf.abort)
	case opCooldown:
		r.startClock(id, n)
	default:
	}
	r.Trace.Because(cause)
}

func (r *Runner[C]) hook(id NodeID, hook func(C, unsafe.Pointer, *Call)) {
	if hook != nil {
		r.call.at = id
		hook(r.agent, unsafe.Add(r.call.block, r.nodes[id].slot), &r.call)
	}
}

// preempt closes the doomed branch because of what the node by did. The trace
// blames a condition instead, if one has just changed its answer.
func (r *Runner[C]) preempt(by NodeID, did string) {
	branch := r.doomed
	r.doomed = NoNode
	reason := ""
	if r.Trace != nil && r.Trace.Recording {
		if r.flipped != NoNode {
			by, did = r.flipped, " became "+strconv.FormatBool(Status(r.flags[r.flipped]&lastStatus) == Success)
		}
		reason = r.call.shape.infos[by].Name + did
	}
	r.interrupt(branch, reason)
	r.watchForThrash(branch)
}

// interrupt aborts one entered branch.
func (r *Runner[C]) interrupt(branch NodeID, reason string) {
	r.announce(branch, reason)
	r.abort(branch, r.Trace.Cause())
}

func (r *Runner[C]) announce(branch NodeID, reason string) {
	if event := r.note(trace.Interrupt, branch); event != nil {
		event.Reason = reason
	}
}

func (r *Runner[C]) watchForThrash(branch NodeID) {
	parent := r.nodes[branch].parent
	record := slot[thrashRecord](&r.call, r.nodes[parent].thrash)
	round := *slot[uint32](&r.call, r.call.shape.round)
	if round-record.Round > thrashGap {
		record.Streak = 0
	}
	record.Round = round
	if record.Streak < math.MaxUint8 {
		record.Streak++
	}
	if record.Streak == thrashStreak {
		cause := r.Trace.Cause()
		if event := r.note(trace.Thrash, branch); event != nil {
			event.Reason = r.call.shape.infos[parent].Name +
				" keeps restarting it; give the higher action a precondition, or steady the condition"
		}
		r.Trace.Because(cause)
	}
}

// note traces an event about a node. The result is nil unless the log is recording.
func (r *Runner[C]) note(kind trace.Kind, id NodeID) *trace.Event {
	if r.Trace == nil {
		return nil
	}
	return r.record(kind, id)
}

func (r *Runner[C]) record(kind trace.Kind, id NodeID) *trace.Event {
	event := r.Trace.Add(kind)
	if event != nil {
		event.Node = r.call.shape.infos[id].Name
	}
	return event
}
