package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"
)

// How long a store waits before it asks again for the right to write, and before it repeats a failed write.
const (
	claimEvery = time.Second
	retryEvery = 4 * time.Second
)

func (s *Store) retry() {
	s.locked(func() { s.retrying = true })
	s.saver.start(s.saveRound)
}

// saveRound writes what is unsaved, and returns an error if something still is.
func (s *Store) saveRound() error {
	s.io.Lock()
	defer s.io.Unlock()
	unclaimed := s.claim()
	var all bool
	s.locked(func() { all, s.retrying = s.retrying, false })
	due := s.where(func(sh *shelf) bool { return sh.unsaved != nil && (all || sh.unsaved.number > sh.failed) })
	s.locked(func() { // Those that give back room go first.
		growth := func(sh *shelf) int { return len(sh.unsaved.newest) - len(sh.stored.newest) }
		slices.SortStableFunc(due, func(a, b *shelf) int { return growth(a) - growth(b) })
	})
	var first error
	for _, sh := range due {
		first = cmp.Or(first, s.save(sh, unclaimed))
	}
	if all || first != nil {
		s.planRetry(first)
	}
	if len(s.where(func(sh *shelf) bool { return sh.unsaved != nil })) == 0 {
		return nil
	}
	return s.Trouble()
}

// planRetry tells the player of any trouble, and sets the clock to try again.
func (s *Store) planRetry(failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cause := cmp.Or(s.unclaimed, failure); cause != nil {
		s.notices.add(notSaved(cause))
	}
	switch {
	case s.timer == nil:
	case s.unclaimed != nil:
		s.timer.Reset(claimEvery)
	case failure != nil:
		s.timer.Reset(retryEvery)
	}
}

// save writes one shelf unless there is a reason not to, and notes the outcome.
func (s *Store) save(sh *shelf, err error) error {
	if err == nil {
		err = s.load(sh)
	}
	c := s.merge(sh)
	if err == nil {
		err = s.write(sh, c.pair)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		sh.fail(c.number, err)
	} else if sh.saved = c.number; sh.unsaved == c {
		sh.unsaved = nil
	}
	return err
}

// load reads a slot when it is first needed. The caller holds io, without which a shelf's stored pair does not change.
func (s *Store) load(sh *shelf) error {
	if sh.loaded {
		return nil
	}
	p, err := s.medium.read(sh.slot)
	if err == nil {
		s.locked(func() { sh.hold(p, false) })
	}
	return err
}

// write puts a record on the medium, with the last good one behind it if there is room.
func (s *Store) write(sh *shelf, p pair) error {
	good, err := s.vet(sh)
	switch {
	case err != nil:
		return err
	case p.newest == nil || p.previous != nil:
	case bytes.Equal(p.newest, good.newest):
		p = good
	default:
		p.previous = good.newest
	}
	if p.newest == nil || !bytes.Equal(p.newest, sh.stored.newest) || !bytes.Equal(p.previous, sh.stored.previous) {
		err = s.medium.write(sh.slot, p)
	}
	if errors.Is(err, errFull) && p.previous != nil {
		p.previous = nil
		err = s.medium.write(sh.slot, p)
	}
	if err == nil {
		s.locked(func() { sh.hold(p, true) })
	}
	return err
}

// vet returns the stored records that the judge accepts, once it has kept the others aside.
func (s *Store) vet(sh *shelf) (good pair, err error) {
	if sh.vetted {
		return sh.stored, nil
	}
	for _, record := range [][]byte{sh.stored.previous, sh.stored.newest} {
		if s.verdict(sh.slot, record) != nil {
			err = cmp.Or(err, s.keepAside(sh.slot, record))
		} else if record != nil {
			good = pair{newest: record, previous: good.newest}
		}
	}
	return good, err
}

func (s *Store) keepAside(slot Slot, record []byte) error {
	name := fmt.Sprintf("%s-%08x.kept", slot, crc32.ChecksumIEEE(record))
	if s.kept[name] {
		return nil
	}
	where, err := s.medium.keep(name, record)
	if s.kept[name] = err == nil; err == nil {
		s.notices.add(fmt.Sprintf("A record that could not be opened has been kept as %s.", where))
	}
	return err
}

// leave makes the last Puts, and returns all that the medium lacks and may be given.
// It waits for no medium, since a page that is going gets no more events.
func (s *Store) leave() map[Slot][]byte {
	if s.Leaving != nil {
		s.Leaving()
	}
	_ = s.waitForEncoders() // Nobody is left to tell.
	s.mu.Lock()
	defer s.mu.Unlock()
	last := map[Slot][]byte{}
	for slot, sh := range s.shelves {
		if sh.unsaved != nil && !sh.conflicts() && s.unclaimed == nil {
			last[slot] = sh.unsaved.newest
		}
	}
	return last
}
