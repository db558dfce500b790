package store

import (
	"bytes"
	"cmp"
)

// Generation changes when this copy has taken over from another, whose records
// Get and Slots then give. It never waits.
func (s *Store) Generation() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seen = s.generation
	return s.seen
}

// open lists the slots. A copy that may not write reads them too, to tell later which the other has changed.
func (s *Store) open(m medium) {
	s.io.Lock()
	defer s.io.Unlock()
	s.medium, s.shelves, s.kept = m, map[Slot]*shelf{}, map[string]bool{}
	_, unclaimed := m.claim()
	slots, err := m.list()
	s.locked(func() {
		s.unclaimed = cmp.Or(unclaimed, err)
		for slot, listed := range slots {
			s.shelves[slot] = &shelf{slot: slot, listed: listed}
		}
	})
	if s.outdated = s.unclaimed != nil; s.outdated {
		for slot := range slots {
			_ = s.load(s.shelves[slot]) // Get tries again.
		}
	}
	s.planRetry(nil)
}

// claim gets the right to write, and first reads what another copy has written. The caller holds io.
func (s *Store) claim() error {
	changed, err := s.medium.claim()
	if s.outdated = s.outdated || changed; s.outdated && err == nil {
		err = s.reload()
		s.outdated = err != nil
	}
	s.locked(func() { s.unclaimed = err })
	return err
}

func (s *Store) reload() error {
	slots, err := s.medium.list()
	if err != nil {
		return err
	}
	found, unread := map[Slot]pair{}, map[Slot]bool{}
	for slot := range slots {
		if s.locked(func() { unread[slot] = !s.shelf(slot).loaded }); unread[slot] {
			continue
		}
		if found[slot], err = s.medium.read(slot); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.generation, s.retrying = s.generation+1, true
	for slot, sh := range s.shelves {
		if sh.listed = slots[slot]; unread[slot] {
			continue
		}
		if !bytes.Equal(found[slot].newest, sh.stored.newest) {
			sh.theirs, sh.theirsAt = found[slot].newest, s.generation
		}
		sh.hold(found[slot], false)
	}
	return nil
}

// merge settles any conflict in a shelf, and returns its unsaved record. The caller holds io.
func (s *Store) merge(sh *shelf) (c *change) {
	for {
		var conflicts bool
		if s.locked(func() { c, conflicts = sh.unsaved, sh.conflicts() }); !conflicts {
			return c
		}
		merged := &change{pair: s.combine(sh.slot, sh.theirs, c.newest), number: c.number, generation: sh.theirsAt}
		s.locked(func() {
			if sh.unsaved == c {
				sh.unsaved = merged
			}
		})
	}
}

func (s *Store) combine(slot Slot, theirs, ours []byte) pair {
	merged := ours
	switch {
	case bytes.Equal(theirs, ours) || s.verdict(slot, theirs) != nil:
		return pair{newest: ours}
	case ours != nil && s.Merge != nil:
		merged = s.Merge(slot, bytes.Clone(theirs), bytes.Clone(ours))
	}
	if len(merged) == 0 || bytes.Equal(merged, theirs) {
		return pair{theirs, ours}
	}
	return pair{merged, theirs}
}
