package fsm

// Capacity is how many events can wait in a [Run] or a [Mailbox].
const Capacity = 8

// Run is one agent's place in a machine. The zero value is a machine that has
// not started. It is plain data: copy it by assignment and save it as JSON.
// Only the machine writes its fields.
type Run[S, E comparable] struct {
	Active   bool
	State    S      // the innermost active state; after Stop, the last one
	Previous S      // the state before the last transition
	Moves    uint32 // transitions since Start
	Deferred int32  // the number, from 1, of the transition that waits for a state's Leave

	// Work is empty between calls into the machine.
	Work Work[E] `json:"-"`
}

// Raise queues an event from inside a hook. It is handled when the current
// transition or update is complete, unless the state that raised it has exited.
func (r *Run[S, E]) Raise(event E) { r.Work.push(event) }

// Work is a machine's scratch space during one call.
type Work[E comparable] struct {
	Events   [Capacity]E
	Owners   [Capacity]index
	Count    uint8
	Speaker  index // the state whose hook is running
	Busy     bool
	Overflow bool
	Stopping bool // a hook has called Stop
}

func (w *Work[E]) push(event E) {
	if w.Count == Capacity {
		w.Overflow = true
		return
	}
	w.Events[w.Count], w.Owners[w.Count] = event, w.Speaker
	w.Count++
}

func (w *Work[E]) pop() E {
	event := w.Events[0]
	copy(w.Events[:], w.Events[1:w.Count])
	copy(w.Owners[:], w.Owners[1:w.Count])
	w.Count--
	return event
}

// forget drops the events that a state raised.
func (w *Work[E]) forget(owner index) {
	kept := uint8(0)
	for i := range w.Count {
		if w.Owners[i] != owner {
			w.Events[kept], w.Owners[kept] = w.Events[i], w.Owners[i]
			kept++
		}
	}
	w.Count = kept
}

// Mailbox holds events for a machine's next Update. It is plain data, so it can
// live on a blackboard. The events are meant for the state that is active, and
// are dropped if it exits first.
type Mailbox[E comparable] struct {
	Events [Capacity]E
	Count  uint8
}

// Post leaves an event. It reports false if the mailbox is full.
func (m *Mailbox[E]) Post(event E) bool {
	if m.Count == Capacity {
		return false
	}
	m.Events[m.Count] = event
	m.Count++
	return true
}

// Outcome tells the caller of [Machine.Fire] what became of an event.
type Outcome uint8

// The outcomes. After Unmatched and Refused, nothing has changed.
const (
	Unmatched Outcome = iota // no active state has a transition for it
	Refused                  // every such transition's guard said no
	Moved
	Deferred // a state's Leave is not done; the guard is checked again when it is
	Queued   // fired from inside a hook, so handled as by Raise
)

func (o Outcome) String() string {
	return [...]string{"unmatched", "refused", "moved", "deferred", "queued"}[o]
}
