package action

import (
	"cmp"

	"offguard/ai/trace"
)

// Finish reports an instance's result: success if failure is "".
//
// A late result is traced as stale. If the instance is being cancelled, it
// completes that cancel as [Ledger.Stopped] does; if it is gone, nothing changes.
func (l *Ledger[O]) Finish(agent AgentID, id InstanceID, failure string) {
	switch e := l.instance(agent, id); {
	case e == nil:
		l.noteStale(id, "a result came for an instance that is no longer running")
	case e.Phase.Stopping():
		l.log.Because(e.Event)
		l.note(e, trace.Stale, "a result came for an instance that is being cancelled")
		l.completeCancel(agent, e)
	case failure == "":
		l.release(e)
		l.advance(e, Succeeded, trace.Done, "")
	default:
		l.release(e)
		l.advance(e, Failed, trace.Done, failure)
	}
}

// Handoff makes a running instance succeed, and passes all its resources straight
// to a new running one, which is appended to the agent's entries. The host starts
// that work itself: [Host] is not called. Follow the new command like any other.
//
// If the instance is not running, this is a late [Ledger.Finish] and returns zeros.
func (l *Ledger[O]) Handoff(agent AgentID, id InstanceID, now int64, name string, order O) (CommandID, InstanceID) {
	old := l.instance(agent, id)
	if old == nil || old.Phase != Running {
		l.Finish(agent, id, "")
		return 0, 0
	}
	l.log.Because(old.Event)
	l.advance(old, Succeeded, trace.Done, "")

	l.LastCommand++
	l.LastInstance++
	heir := Entry[O]{Command: l.LastCommand, Instance: l.LastInstance, Action: name, Order: order, Needs: old.Needs, Since: now}
	l.advance(&heir, Running, trace.Admit, "")
	for resource := range heir.Needs.all() {
		slot := &l.Slots[resource-1]
		slot.Owner = heir.Instance
		slot.Generation++
		if event := l.noteOwner(trace.Handoff, slot, &heir); event != nil {
			event.From = old.Owner()
		}
	}
	l.Entries[agent] = append(l.Entries[agent], heir)
	return heir.Command, heir.Instance
}

// Invalidate is the host's cancel of a running instance; for any other it does
// nothing. [Ledger.Poll] says Cancelling, or Faulted after the timeout, until the
// instance has stopped, and then Failed with this reason. If the command is also
// given to [Ledger.Cancel], there is no receipt.
func (l *Ledger[O]) Invalidate(agent AgentID, id InstanceID, now int64, reason string) {
	if e := l.instance(agent, id); e != nil && e.Phase == Running {
		e.Since, e.Invalid = now, cmp.Or(reason, "invalidated")
		l.advance(e, Cancelling, trace.Cancel, e.Invalid)
	}
}

// Stopped reports that a cancelled instance has no more effects. Its resources
// are released, and the cancel is complete.
func (l *Ledger[O]) Stopped(agent AgentID, id InstanceID) {
	e := l.instance(agent, id)
	if e == nil || !e.Phase.Stopping() {
		l.noteStale(id, "a stop came for an instance that is not being cancelled")
		return
	}
	l.completeCancel(agent, e)
}

// Dismiss ends all of a destroyed agent's entries at once: instances release and
// are cancelled, waiting commands are withdrawn and receipts are discarded. The
// AgentID can be used again; results for its old instances are stale.
func (l *Ledger[O]) Dismiss(agent AgentID) {
	const reason = "the agent was dismissed"
	cause := l.log.Cause()
	for i := range l.Entries[agent] {
		switch e := &l.Entries[agent][i]; {
		case e.Phase.Holding():
			e.Event = cmp.Or(cause, e.Event)
			l.release(e)
			l.note(e, trace.Cancelled, reason)
		case e.Phase.Waiting():
			l.log.Because(cmp.Or(cause, e.Event))
			l.note(e, trace.Withdraw, reason)
			l.dequeue(agent, e)
		}
	}
	delete(l.Rejections, agent)
	clear(l.Entries[agent])
	l.Entries[agent] = l.Entries[agent][:0]
}

func (l *Ledger[O]) completeCancel(agent AgentID, e *Entry[O]) {
	l.release(e)
	if e.Invalid != "" {
		l.advance(e, Failed, trace.Cancelled, e.Invalid)
		return
	}
	l.note(e, trace.Cancelled, "")
	l.remove(agent, e.Command)
}

// release frees the slots that e still owns, and leaves e's event as the next cause.
func (l *Ledger[O]) release(e *Entry[O]) {
	for id := range e.Needs.all() {
		if slot := &l.Slots[id-1]; slot.Owner == e.Instance {
			l.noteOwner(trace.Release, slot, e)
			slot.Owner, slot.Agent = 0, 0
			if pool := l.Pool(id); pool != nil {
				pool.Taken--
			}
		}
	}
	l.log.Because(e.Event)
}
