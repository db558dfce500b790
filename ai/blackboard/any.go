package blackboard

import (
	"strings"
	"unicode"
)

// AnyEntry is a pointer to an [Entry] of any type, as a debugger sees it.
type AnyEntry interface {
	// View returns a copy of the entry.
	View() Entry[any]
	// Pin writes a value, which must be of the entry's type, and makes later writes change nothing.
	Pin(name string, value any, stamp Stamp)
	Unpin()
}

// View is for [AnyEntry].
func (e *Entry[T]) View() Entry[any] {
	return Entry[any]{Value: e.Value, Source: e.Source, Updated: e.Updated, Version: e.Version, Event: e.Event, Pinned: e.Pinned}
}

// Pin is for [AnyEntry].
func (e *Entry[T]) Pin(name string, value any, stamp Stamp) {
	e.Pinned = false
	e.Write(name, value.(T), stamp)
	e.Pinned = true
}

// Unpin lets perception write the entry again.
func (e *Entry[T]) Unpin() { e.Pinned = false }

// Name turns the name of a field, such as LastKnown, into the one that traces and tree files use: last_known.
func Name(field string) string {
	var name strings.Builder
	before := ' '
	for _, r := range field {
		if unicode.IsUpper(r) && unicode.IsLower(before) {
			name.WriteByte('_')
		}
		before = r
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}
