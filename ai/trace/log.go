package trace

import (
	"encoding/json"
	"io"
)

// Log hands out event IDs and, while Recording, keeps the events. IDs advance
// either way, so recording never changes the state that stores them.
// A nil *Log is valid and does nothing.
type Log struct {
	Recording bool
	Events    []Event // the caller empties this when it has read them
	Last      ID      // the newest ID; save it with the rest of the state
	// Witness, if set, is told of each fact that is read through this log.
	Witness Witness
	// Counts, if set, has the number of events of each kind, whether or not they were recorded.
	Counts map[Kind]int

	tick     int64
	agent    string
	snapshot uint64
	cause    ID
	muted    bool
}

// Witness learns which facts a decision rests on.
type Witness interface {
	// Saw is given a pointer to the fact's value, and the event of its last change.
	Saw(value any, changed ID)
}

// Read notes that a fact was read, and makes its last change, if it has had one, the cause of the next event.
func (l *Log) Read(value any, changed ID) {
	if l == nil {
		return
	}
	if changed != 0 {
		l.cause = changed
	}
	if l.Witness != nil {
		l.Witness.Saw(value, changed)
	}
}

// Root is [Log.Add] for an event that has no cause, such as a [Timer] or an [Input].
func (l *Log) Root(kind Kind) *Event {
	l.Because(0)
	return l.Add(kind)
}

// Begin stamps the events that follow with a tick and an agent, and no cause.
func (l *Log) Begin(tick int64, agent string) {
	if l != nil {
		l.tick, l.agent, l.snapshot, l.cause, l.muted = tick, agent, 0, 0, false
	}
}

// Mute has only errors recorded until the next Begin.
func (l *Log) Mute() { l.muted = true }

// Listening reports whether the next event would be recorded, and so is worth wording.
func (l *Log) Listening() bool { return l != nil && l.Recording && !l.muted }

// OnSnapshot stamps the events that follow, until the next Begin, with the
// number of the snapshot of facts that the agent's round decides on.
func (l *Log) OnSnapshot(number uint64) {
	if l != nil {
		l.snapshot = number
	}
}

// Cause returns the event that the next one will name as its cause.
func (l *Log) Cause() ID {
	if l == nil {
		return 0
	}
	return l.cause
}

// Because makes id the cause of the next event.
func (l *Log) Because(id ID) {
	if l != nil {
		l.cause = id
	}
}

// Add starts an event, which becomes the cause of the next; [Log.Cause] returns
// its ID. The result is nil unless the log is recording. Otherwise fill in the
// details at once, before the next call.
func (l *Log) Add(kind Kind) *Event {
	if l == nil {
		return nil
	}
	cause := l.cause
	l.Last++
	l.cause = l.Last
	if !l.Recording && l.Counts == nil {
		return nil
	}
	return l.record(kind, cause)
}

func (l *Log) record(kind Kind, cause ID) *Event {
	if l.Counts != nil {
		l.Counts[kind]++
	}
	if !l.Recording || l.muted && kind != Error {
		return nil
	}
	l.Events = append(l.Events, Event{Tick: l.tick, Agent: l.agent, Kind: kind, Snapshot: l.snapshot, ID: l.Last, Cause: cause})
	return &l.Events[len(l.Events)-1]
}

// WriteJSONLines writes one JSON object for each event, each on its own line.
func WriteJSONLines(w io.Writer, events []Event) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for i := range events {
		if err := encoder.Encode(&events[i]); err != nil {
			return err
		}
	}
	return nil
}
