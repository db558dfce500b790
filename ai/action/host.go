package action

import (
	"fmt"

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
		case e.Unsent:
		case e.Phase.Waiting():
			l.log.Because(e.Event)
			l.consider(agent, e, now, host)
		case e.Phase == Cancelling && now-e.Since >= l.CancelTimeout:
			l.log.Because(e.Event)
			l.advance(e, Faulted, trace.Fault, "the cancel timed out")
		}
	}
}

func (l *Ledger[O]) consider(agent AgentID, e *Entry[O], now int64, host Host[O]) {
	refusal, blocked := host.Refuse(e), false
	var awaited *Pool
	for id := range e.Needs.all() {
		if pool := l.Pool(id); pool != nil {
			if !l.hasTurn(pool, Ticket{agent, e.Command}) {
				awaited, blocked = pool, true
			}
			continue
		}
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
		l.dequeue(agent, e)
		l.advance(e, Rejected, trace.Reject, refusal)
		l.countRejection(agent, e)
	case !blocked:
		l.forgetRejections(agent, e.Action)
		l.dequeue(agent, e)
		l.takeSlots(e)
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
		reason := ""
		if awaited != nil {
			reason = "waiting for a turn at " + awaited.Name
		}
		l.enqueue(agent, e)
		l.advance(e, Queued, trace.Queue, reason)
	}
}
