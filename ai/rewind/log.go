package rewind

import "sort"

// At is a value on a tick.
type At[T any] struct {
	Tick  int64
	Value T `json:",omitzero"`
}

// Log is values in the order of their ticks, such as a run's inputs. It is plain data.
type Log[T any] []At[T]

// Add appends a value. Its tick must not be before the newest.
func (l *Log[T]) Add(tick int64, value T) { *l = append(*l, At[T]{tick, value}) }

// Hold is [Log.Add] for a value that holds until the next, so one that has not changed costs nothing.
func Hold[T comparable](l *Log[T], tick int64, value T) {
	if len(*l) == 0 || (*l)[len(*l)-1].Value != value {
		l.Add(tick, value)
	}
}

// UpTo returns the values on or before a tick.
func (l Log[T]) UpTo(tick int64) Log[T] {
	return l[:sort.Search(len(l), func(i int) bool { return l[i].Tick > tick })]
}

// On returns the values on one tick.
func (l Log[T]) On(tick int64) Log[T] { return l.UpTo(tick)[len(l.UpTo(tick-1)):] }

// Latest returns the last value on or before a tick, or zero if there is none.
func (l Log[T]) Latest(tick int64) (value T) {
	if l = l.UpTo(tick); len(l) > 0 {
		value = l[len(l)-1].Value
	}
	return value
}

// Cut forgets the values after a tick.
func (l *Log[T]) Cut(tick int64) {
	kept := l.UpTo(tick)
	clear((*l)[len(kept):])
	*l = kept
}
