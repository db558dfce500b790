// Package tape finds its way about a stretch of trace that can grow at one end,
// be dropped at the other, and be cut short by a rewind.
package tape

import (
	"iter"
	"sort"

	"offguard/ai/trace"
)

// Tape is events in the order of their IDs.
type Tape []trace.Event

// Event returns the event that has an ID, or nil if it is not on the tape.
func (t Tape) Event(id trace.ID) *trace.Event {
	if at := len(t.Before(id)); at < len(t) && t[at].ID == id {
		return &t[at]
	}
	return nil
}

// After returns the events that follow the one with an ID.
func (t Tape) After(id trace.ID) Tape {
	return t[sort.Search(len(t), func(i int) bool { return t[i].ID > id }):]
}

// Before returns the events that precede the one with an ID.
func (t Tape) Before(id trace.ID) Tape {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].ID >= id })]
}

// Through returns the events up to the end of a tick.
func (t Tape) Through(tick int64) Tape {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].Tick > tick })]
}

// From returns the events from the start of a tick.
func (t Tape) From(tick int64) Tape { return t[len(t.Through(tick-1)):] }

// Ticks yields the events of each tick that has any.
func (t Tape) Ticks() iter.Seq[Tape] {
	return func(yield func(Tape) bool) {
		for start, end := 0, 0; start < len(t); start = end {
			for end < len(t) && t[end].Tick == t[start].Tick {
				end++
			}
			if !yield(t[start:end]) {
				return
			}
		}
	}
}

// Find returns the first event that matches, or nil.
func (t Tape) Find(matches func(*trace.Event) bool) *trace.Event {
	for i := range t {
		if matches(&t[i]) {
			return &t[i]
		}
	}
	return nil
}

// FindLast returns the last event that matches, or nil.
func (t Tape) FindLast(matches func(*trace.Event) bool) *trace.Event {
	for i := len(t) - 1; i >= 0; i-- {
		if matches(&t[i]) {
			return &t[i]
		}
	}
	return nil
}

// Reader lets an index take in each event once. The zero value has read nothing.
type Reader struct{ last trace.Event }

// Next returns the events that are new since the last call. If the tape no longer
// goes on from what was read, it returns them all, and the index must start afresh.
func (r *Reader) Next(t Tape) (fresh Tape, afresh bool) {
	fresh, afresh = t, true
	if kept := t.Event(r.last.ID); kept != nil && *kept == r.last {
		fresh, afresh = t.After(kept.ID), false
	}
	if r.last = (trace.Event{}); len(t) > 0 {
		r.last = t[len(t)-1]
	}
	return fresh, afresh
}
