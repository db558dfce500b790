package inspect

import (
	"iter"
	"sort"

	"offguard/ai/trace"
)

// Events is a stretch of trace in the order of its IDs. It can grow at one end, be
// dropped at the other, and be cut short by a rewind.
type Events []trace.Event

// Event returns the event that has an ID, or nil if it is not among them.
func (t Events) Event(id trace.ID) *trace.Event {
	if at := len(t.Before(id)); at < len(t) && t[at].ID == id {
		return &t[at]
	}
	return nil
}

// After returns the events that follow the one with an ID.
func (t Events) After(id trace.ID) Events {
	return t[sort.Search(len(t), func(i int) bool { return t[i].ID > id }):]
}

// Before returns the events that precede the one with an ID.
func (t Events) Before(id trace.ID) Events {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].ID >= id })]
}

// Through returns the events up to the end of a tick.
func (t Events) Through(tick int64) Events {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].Tick > tick })]
}

// From returns the events from the start of a tick.
func (t Events) From(tick int64) Events { return t[len(t.Through(tick-1)):] }

// Ticks yields the events of each tick that has any.
func (t Events) Ticks() iter.Seq[Events] {
	return func(yield func(Events) bool) {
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
func (t Events) Find(matches func(*trace.Event) bool) *trace.Event {
	for i := range t {
		if matches(&t[i]) {
			return &t[i]
		}
	}
	return nil
}

// FindLast returns the last event that matches, or nil.
func (t Events) FindLast(matches func(*trace.Event) bool) *trace.Event {
	for i := len(t) - 1; i >= 0; i-- {
		if matches(&t[i]) {
			return &t[i]
		}
	}
	return nil
}

// Reader lets an index take in each event once. The zero value has read nothing.
type Reader struct{ last trace.Event }

// Next returns the events that are new since the last call. If they no longer
// go on from what was read, it returns them all, and the index must start afresh.
func (r *Reader) Next(t Events) (fresh Events, afresh bool) {
	fresh, afresh = t, true
	if kept := t.Event(r.last.ID); kept != nil && *kept == r.last {
		fresh, afresh = t.After(kept.ID), false
	}
	if r.last = (trace.Event{}); len(t) > 0 {
		r.last = t[len(t)-1]
	}
	return fresh, afresh
}

// Succeeds reports whether an acquire is the very next owner of what a release gave up.
func Succeeds(acquire, release *trace.Event) bool {
	return acquire.Resource == release.Resource && acquire.Generation == release.Generation+1
}

// Drifts reports whether an event is only one more small step of a fact that keeps changing, such as
// a position: the fact also changed within so many ticks before, and nothing on this tick came of it.
func (t Events) Drifts(e *trace.Event, within int64) bool {
	if e.Kind != trace.Fact || e.To == "true" || e.To == "false" {
		return false
	}
	same := func(other *trace.Event) bool {
		return other.Kind == trace.Fact && other.Fact == e.Fact && other.Agent == e.Agent
	}
	effect := func(other *trace.Event) bool { return other.Cause == e.ID }
	return (e.From == e.To || t.Before(e.ID).From(e.Tick-within).FindLast(same) != nil) && t.After(e.ID).Through(e.Tick).Find(effect) == nil
}
