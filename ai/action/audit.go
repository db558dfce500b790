package action

import (
	"fmt"
	"iter"
)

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
