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

func (r *Runner[C]) isEntered(n *node[C]) bool { return *r.call.flags(n.id)&entered != 0 }

// conclude records a result at n and at each list above it as far as top,
// entering or closing them to match.
func (r *Runner[C]) conclude(n, top *node[C], status Status) {
	for child := n; ; child, n = n, n.list {
		f := r.call.flags(n.id)
		switch isEntered := *f&entered != 0; {
		case status == Running && !isEntered:
			r.enter(n, n)
		case status != Running && isEntered:
			if child != n {
				r.displace(n, child, " decided the result")
			}
			r.exit(n, status)
		case r.Trace != nil && n.op == opCondition && f.last() == rewrite(status, Failure, Success):
			r.traceFlip(n, status)
		}
		*f = concluded(status)
		if n == top {
			return
		}
	}
}

// traceFlip makes a condition's changed answer the cause of what follows.
func (r *Runner[C]) traceFlip(n *node[C], status Status) {
	r.flipped = n.id
	r.Trace.Because(r.answerCause)
	if event := r.note(trace.Condition, n.id); event != nil {
		event.From, event.To = strconv.FormatBool(status != Success), strconv.FormatBool(status == Success)
	}
}

// enter opens a node, ancestors first, after closing the branch that it
// replaces. Nodes are entered late, when the action by starts or the node by
// returns Running, so a branch that does neither can be tried without
// disturbing the one that is running. A node that is not entered starts afresh.
func (r *Runner[C]) enter(n, by *node[C]) {
	switch {
	case n.up != nil && !r.isEntered(n.up):
		r.enter(n.up, by)
	case n.list != nil:
		r.displace(n.list, by, " started")
	case n.up != nil && n.up.exclusive:
		r.preemptOthers(n.up, n, by.id, " started")
	}
	if n.list != nil {
		*slot[cursor](&r.call, n.list.slot) = cursor(n.id)
	}
	*r.call.flags(n.id) |= entered
	if r.Trace != nil {
		r.traceEnter(n)
	}
	if n.entries != 0 {
		*slot[uint32](&r.call, n.entries)++
	}
	if n.leaf != nil {
		r.hook(n, n.leaf.enter)
	}
}

// traceEnter blames the clock for a tree or a loop that starts over with nothing else to blame.
func (r *Runner[C]) traceEnter(n *node[C]) {
	if r.restarted != NoNode && r.Trace.Cause() == 0 {
		r.noteTimer(r.restarted, " started over")
	}
	if event, info := r.record(trace.Enter, n.id), &r.call.shape.infos[n.id]; event != nil && info.Kind == KindAction {
		event.Action = info.ID
	}
}

// exit closes a node that has finished.
func (r *Runner[C]) exit(n *node[C], status Status) {
	*r.call.flags(n.id) = concluded(status)
	if event := r.note(trace.Exit, n.id); event != nil {
		event.Status, event.Reason = status.String(), r.call.reasonFor(status)
	}
	if n.leaf != nil {
		r.hook(n, n.leaf.exit)
	}
}

// abort closes an entered node from its leaves up, siblings left to right.
func (r *Runner[C]) abort(n *node[C], cause trace.ID) {
	if n.first != nil {
		r.abortChildren(n, cause)
	}
	f := r.call.flags(n.id)
	if (n.op == opTryCatch || n.op == opDecorator || n.op == opControl) && *f&halted == 0 {
		*f |= halted // after an error here it is aborted again, and must get further
		r.halt(n)
		r.abortChildren(n, cause)
	}
	*f = *f&^(entered|halted) | aborted
	r.Trace.Because(cause)
	r.note(trace.Abort, n.id)
	if r.call.probe != nil {
		r.call.probe.aborted(n.id, r.Trace.Cause())
	}
	switch n.op {
	case opAction, opDecorator, opControl:
		r.hook(n, n.leaf.abort)
	case opCooldown:
		r.startClock(n)
	default:
	}
	if n.scripts != nil {
		r.runAttribute(n, onHalted)
	}
	r.Trace.Because(cause)
}

// halt lets a node that is being aborted tick children to tidy up.
func (r *Runner[C]) halt(n *node[C]) {
	switch r.call.at = n.id; {
	case n.op == opTryCatch:
		if catching := slot[bool](&r.call, n.slot); n.flag && !*catching {
			r.tick(r.catchOf(n))
		}
	case n.leaf.halt != nil:
		n.leaf.halt(r.agent, unsafe.Add(r.call.block, n.slot), Children[C]{r, n}, &r.call)
	}
}

func (r *Runner[C]) abortChildren(n *node[C], cause trace.ID) {
	for child := n.first; child != nil; child = child.next {
		if r.isEntered(child) {
			r.abort(child, cause)
		}
	}
}

func (r *Runner[C]) hook(n *node[C], hook hook[C]) {
	if hook != nil {
		r.call.at = n.id
		hook(r.agent, unsafe.Add(r.call.block, n.slot), &r.call)
	}
}

// displace preempts an entered list's running child, if it still has one.
func (r *Runner[C]) displace(list, by *node[C], did string) {
	if running := r.place(list); r.isEntered(running) {
		r.preempt(running, by.id, did)
	}
}

// preemptOthers closes the entered children of n, other than the one that is kept.
func (r *Runner[C]) preemptOthers(n, kept *node[C], by NodeID, did string) {
	for child := n.first; child != nil; child = child.next {
		if child != kept && r.isEntered(child) {
			r.preempt(child, by, did)
		}
	}
}

// preempt closes a branch because of what the node by did. The trace blames a
// condition instead, if one under the branch's parent has just changed its answer.
func (r *Runner[C]) preempt(branch *node[C], by NodeID, did string) {
	if r.Trace != nil {
		r.blameTheTick(by)
	}
	reason := ""
	if r.Trace.Listening() {
		if r.flipped > branch.parent {
			by, did = r.flipped, " became "+strconv.FormatBool(r.call.flags(r.flipped).last() == Success)
		}
		reason = r.call.shape.infos[by].Name + did
	}
	r.interrupt(branch, reason)
	r.watchForThrash(branch)
}

// blameTheTick gives an interrupt a cause, if nothing has changed but the tick.
func (r *Runner[C]) blameTheTick(by NodeID) {
	if r.Trace != nil && r.Trace.Cause() == 0 {
		r.noteTimer(by, " was tried again")
	}
}

// interrupt aborts one entered branch.
func (r *Runner[C]) interrupt(branch *node[C], reason string) {
	r.announce(branch.id, reason)
	r.abort(branch, r.Trace.Cause())
}

func (r *Runner[C]) announce(branch NodeID, reason string) {
	if event := r.note(trace.Interrupt, branch); event != nil {
		event.Reason = reason
	}
}

func (r *Runner[C]) watchForThrash(branch *node[C]) {
	record := slot[thrashRecord](&r.call, branch.up.thrash)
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
		if event := r.note(trace.Thrash, branch.id); event != nil {
			event.Reason = r.call.shape.infos[branch.parent].Name +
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
		event.Node, event.Tree, event.Index = r.call.shape.infos[id].Name, r.call.shape.hash, int32(id)
	}
	return event
}
