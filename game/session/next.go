package session

import (
	"slices"

	"offguard/levels"
)

// NextLevel names the shipped level after this one, going round to the first.
func (s *Session) NextLevel() string {
	names := levels.Names()
	return names[(slices.Index(names, s.Level().Name)+1)%len(names)]
}

// OpenNext leaves this level for the next, which waits at its opening card.
func (s *Session) OpenNext() error {
	level, err := levels.Open(s.NextLevel())
	if err != nil {
		return err
	}
	next, err := New(level, s.Options(), s.ByBot())
	if err == nil {
		next.Record = s.Record
		*s = *next
	}
	return err
}
