package action

import (
	"fmt"
	"iter"
	"slices"

	"offguard/ai/trace"
)

// Host is the side that does the work.
type Host[O any] interface {
	// Refuse says why an order cannot start now, such as a lost target or a
	// cooldown, or returns "". It is asked again while the command is queued.
	Refuse(*Entry[O]) string
	// Start fires once, when the new instance has all its resources.
	Start(*Entry[O])
}

// Admit looks at an agent's waiting commands, oldest first, and faults its
// overdue cancels. Call it once a tick, after the agents have decided.
func (l *Ledger[O]) Admit(agent AgentID, now int64, host Host[O]) {
	for i := range l.Entries[agent] {
		switch e := &l.Entries[agent][i]; {
		case e.Phase.Waiting():
			l.log.Because(e.Event)
			l.consider(agent, e, now, host)
		case e.Phase == Cancelling && now-e.Since >= l.cancelTimeout:
			l.log.Because(e.Event)
			l.advance(e, Faulted, trace.Fault, "the cancel timed out")
		}
	}
}

func (l *Ledger[O]) consider(agent AgentID, e *Entry[O], now int64, host Host[O]) {
	refusal, blocked := host.Refuse(e), false
	for id := range e.Needs.all() {
		switch owner := l.Owner(id); {
		case owner == nil:
		case owner.Phase == Cancelling:
			blocked = true
		case refusal == "":
			refusal = fmt.Sprintf("%s is owned by %s, which is %s", l.Slot(id).Name, owner.Owner(), owner.Phase)
		}
	}
	switch {
	case refusal != "":
		l.advance(e, Rejected, trace.Reject, refusal)
	case !blocked:
		l.LastInstance++
		e.Instance, e.Since = l.LastInstance, now
		l.advance(e, Running, trace.Admit, "")
		for id := range e.Needs.all() {
			slot := &l.Slots[id-1]
			slot.Owner, slot.Agent = e.Instance, agent
			slot.Generation++
			l.noteOwner(trace.Acquire, slot, e)
		}
		host.Start(e)
	case e.Phase != Queued:
		l.advance(e, Queued, trace.Queue, "")
	}
}

// Finish reports an instance's result: success if failure is "". For an instance
// that is being cancelled, or is gone, the result is stale and changes nothing.
func (l *Ledger[O]) Finish(agent AgentID, id InstanceID, failure string) {
	e := l.instance(agent, id)
	if e == nil || e.Phase != Running {
		l.noteStale(id, "a result came for an instance that is no longer running")
		return
	}
	l.release(e)
	if failure == "" {
		l.advance(e, Succeeded, trace.Done, "")
	} else {
		l.advance(e, Failed, trace.Done, failure)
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
	l.release(e)
	l.note(e, trace.Cancelled, "")
	l.remove(agent, e.Command)
}

func (l *Ledger[O]) release(e *Entry[O]) {
	for id := range e.Needs.all() {
		if slot := &l.Slots[id-1]; slot.Owner == e.Instance {
			l.noteOwner(trace.Release, slot, e)
			slot.Owner, slot.Agent = 0, 0
		}
	}
	l.log.Because(e.Event)
}

func (l *Ledger[O]) noteOwner(kind trace.Kind, slot *Slot, e *Entry[O]) {
	l.log.Because(e.Event)
	if event := l.note(e, kind, ""); event != nil {
		event.Resource, event.Owner, event.Generation = slot.Name, e.Owner(), slot.Generation
	}
}

func (l *Ledger[O]) noteStale(id InstanceID, reason string) {
	l.note(&Entry[O]{Instance: id}, trace.Stale, reason)
}

// Audit yields a description of each broken rule: a resource that two instances
// hold, or one whose owner has gone.
func (l *Ledger[O]) Audit() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, entries := range l.Entries {
			for i := range entries {
				e := &entries[i]
				for id := range e.Needs.all() {
					slot := l.Slot(id)
					if e.Phase.Holding() && slot.Owner != e.Instance &&
						!yield(fmt.Sprintf("%s uses %s, whose owner is instance %d", e.Owner(), slot.Name, slot.Owner)) {
						return
					}
				}
			}
		}
		for i, slot := range l.Slots {
			if slot.Owner != 0 && l.Owner(ResourceID(i+1)) == nil &&
				!yield(fmt.Sprintf("%s is still owned by instance %d, which has ended", slot.Name, slot.Owner)) {
				return
			}
		}
	}
}

// all yields each resource once.
func (n *Needs) all() iter.Seq[ResourceID] {
	return func(yield func(ResourceID) bool) {
		for i, id := range n {
			if id != 0 && !slices.Contains(n[:i], id) && !yield(id) {
				return
			}
		}
	}
}
