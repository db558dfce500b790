package library

import (
	"slices"

	"offguard/game/simulation/world"
)

// Watch returns the player's latest work on a puzzle, or nil.
func (l *Library) Watch(puzzle string) *Entry {
	return first(l.Entries(KindWatch), func(e *Entry) bool { return e.Name == puzzle && e.Readable() })
}

// Solved reports whether any work on a puzzle has caught the thief.
func (l *Library) Solved(puzzle string) bool {
	return slices.ContainsFunc(l.Entries(KindWatch), func(e *Entry) bool { return e.Name == puzzle && e.Outcome == world.Won })
}

// KeepWatch keeps work on a puzzle in place of the entry that it carries on, which may be nil. A puzzle stays solved.
func (l *Library) KeepWatch(puzzle string, old *Entry, work []byte, solved bool) *Entry {
	solved = solved || l.Solved(puzzle)
	e := l.successor(KindWatch, old)
	if e.Name, e.Digest, e.report = puzzle, digest(puzzle, work), l.tellOfFailure; solved {
		e.Outcome = world.Won
	}
	l.put(e, func() ([]byte, error) { return work, nil })
	return e
}

// Work returns what [Library.KeepWatch] was given.
func (l *Library) Work(e *Entry) ([]byte, error) { return l.file(e) }
