package action

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Audit yields a description of each broken rule: a resource that two instances
// hold, one whose owner has gone, or a place in a queue that nothing will take.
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
		for _, pool := range l.Pools {
			for _, ticket := range pool.Queue {
				if e := l.command(ticket.Agent, ticket.Command); (e == nil || e.Phase != Queued) &&
					!yield(fmt.Sprintf("command %d has a place in the queue for %s, but is not waiting", ticket.Command, pool.Name)) {
					return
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

// Check refuses a ledger, decoded from a damaged save, that names a resource, a pool or an agent that it does not have.
func (l *Ledger[O]) Check() error {
	sound := true
	hasAgent := func(id AgentID) bool { return id >= 0 && int(id) < len(l.Entries) }
	for _, slot := range l.Slots {
		sound = sound && (slot.Owner == 0 || hasAgent(slot.Agent)) && slot.Pool >= 0 && int(slot.Pool) <= len(l.Pools)
	}
	for _, pool := range l.Pools {
		sound = sound && pool.First >= 1 && pool.Capacity >= 1 && pool.Capacity <= len(l.Slots)-int(pool.First)+1 && pool.Taken == l.countTaken(&pool) &&
			!slices.ContainsFunc(pool.Queue, func(t Ticket) bool { return !hasAgent(t.Agent) })
	}
	for _, entries := range l.Entries {
		for i := range entries {
			sound = sound && entries[i].Phase <= Rejected && slices.Min(entries[i].Needs[:]) >= 0 && int(slices.Max(entries[i].Needs[:])) <= len(l.Slots)
		}
	}
	if !sound {
		return errors.New("the ledger names a resource or an agent that it does not have")
	}
	return nil
}
