package action

import "offguard/ai/trace"

// advance moves an entry to a phase and traces that.
func (l *Ledger[O]) advance(e *Entry[O], phase Phase, kind trace.Kind, reason string) {
	e.Phase, e.Reason = phase, reason
	if event := l.note(e, kind, reason); event != nil && kind == trace.Done {
		event.Status = map[Phase]string{Succeeded: "success", Failed: "failure"}[phase]
	}
	e.Event = l.log.Cause()
}

func (l *Ledger[O]) note(e *Entry[O], kind trace.Kind, reason string) *trace.Event {
	event := l.log.Add(kind)
	if event != nil {
		event.Action, event.Command, event.Instance, event.Reason = e.Action, uint64(e.Command), uint64(e.Instance), reason
	}
	return event
}

func (l *Ledger[O]) noteOwner(kind trace.Kind, slot *Slot, e *Entry[O]) *trace.Event {
	l.log.Because(e.Event)
	event := l.note(e, kind, "")
	if event != nil {
		event.Resource, event.Owner, event.Generation = slot.Name, e.Owner(), slot.Generation
	}
	return event
}

func (l *Ledger[O]) noteStale(id InstanceID, reason string) {
	l.note(&Entry[O]{Instance: id}, trace.Stale, reason)
}
