// Package blackboard holds what an agent believes. A blackboard is a struct of
// your own whose fields are [Entry] values, so a wrong type does not compile,
// and assignment takes a snapshot:
//
//	type Facts struct {
//		Visible   blackboard.Entry[bool]
//		LastKnown blackboard.Entry[Vec]
//	}
//
// Expose an entry to a tree's ports with bt.Expose.
package blackboard

import (
	"fmt"

	"offguard/ai/trace"
)

// Entry is one key's value and where it came from.
type Entry[T comparable] struct {
	Value   T
	Pinned  bool     `json:",omitempty"` // by a debugger: Write and Expire change nothing
	frozen  seal     `json:"-"`
	Version uint32   // advances only when Value changes
	Event   trace.ID // the trace event of that change
	Updated int64    // the tick of the last write, even one that changed nothing
	Source  string   // who or what said so, such as "sight"
}

// Stamp describes a write.
type Stamp struct {
	Source string
	Tick   int64
	Log    *trace.Log // may be nil
}

// Write stores value and reports whether that changed it. A change is traced as
// a fact called name; the log's current cause stays as it was. It panics
// during a round of the entry's [Board].
func (e *Entry[T]) Write(name string, value T, stamp Stamp) bool {
	if e.frozen == e.frozen.own() {
		panic(errDeciding)
	}
	if e.Pinned {
		return false
	}
	e.Source, e.Updated = stamp.Source, stamp.Tick
	if value == e.Value {
		return false
	}
	cause := stamp.Log.Cause()
	if event := stamp.Log.Add(trace.Fact); event != nil {
		event.Fact, event.Source = name, stamp.Source
		event.From, event.To = fmt.Sprint(e.Value), fmt.Sprint(value)
	}
	e.Value, e.Event = value, stamp.Log.Cause()
	e.Version++
	stamp.Log.Because(cause)
	return true
}

// Read returns the value, and makes its last change the cause of the log's next event.
func (e *Entry[T]) Read(log *trace.Log) T {
	log.Read(&e.Value, e.Event)
	return e.Value
}

// Age returns the number of ticks since the last write.
func (e *Entry[T]) Age(now int64) int64 { return now - e.Updated }

// Expire returns the entry to its zero value if it was last written lifetime or
// more ticks ago. The cause of that change is a [trace.Timer].
func (e *Entry[T]) Expire(name string, lifetime int64, now int64, log *trace.Log) {
	var zero T
	if !e.Pinned && e.Value != zero && e.Age(now) >= lifetime {
		cause := log.Cause()
		if event := log.Root(trace.Timer); event != nil {
			event.Fact, event.Reason = name, fmt.Sprintf("%s was not renewed for %d ticks", name, lifetime)
		}
		e.Write(name, zero, Stamp{Source: "timer", Tick: now, Log: log})
		log.Because(cause)
	}
}
