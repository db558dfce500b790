// Package store keeps the player's records safe: in bbolt on the desktop, in
// IndexedDB on the web, and in single files for the command line. It deals only
// in bytes, and asks a judge whether they are good.
//
// A record is encoded in the background (store.go), waits on its slot's shelf
// (shelf.go), and is then written to the medium (saving.go), once this copy of the
// game has the right to (takeover.go).
package store

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// Slot names a place for one record. It may be any text but "".
type Slot string

// ErrEmpty is what Get returns for a slot that holds nothing.
var ErrEmpty = errors.New("nothing has been saved")

// Store is the player's slots. Whatever goes wrong with the medium, it goes on
// working in memory, and saves when it can. Of several copies of the game one
// saves, and another takes over when that one closes. It is safe for concurrent use.
type Store struct {
	// Merge decides what a slot holds when another copy wrote theirs, and this one put
	// ours before Generation had told of the takeover. Both are good and not empty.
	// Without it ours wins. What loses becomes the previous record, and a Delete always loses.
	// Set it before the first Put. It runs on another goroutine, and must not call Get or Flush.
	Merge func(slot Slot, theirs, ours []byte) []byte
	// Leaving is called when a page is hidden or is about to go. What it puts, and
	// all else that is unsaved, is stored at once. It must not call Get or Flush.
	Leaving func()

	judge   func(Slot, []byte) error
	notices notices
	saver   worker

	io       sync.Mutex // guards these, and is taken before mu
	medium   medium
	outdated bool            // another copy may have written since the shelves were filled
	kept     map[string]bool // the refused records that are safe, by name

	mu               sync.Mutex // is never held for long
	shelves          map[Slot]*shelf
	unclaimed        error // why this copy may not write
	generation, seen int
	retrying         bool        // the next round includes what has failed
	timer            *time.Timer // starts that round, if the store has a clock
}

// Open opens the player's store. The judge, if there is one, says what is wrong
// with a record. Open never fails. On the desktop the store is in the folder that
// OFFGUARD_HOME names, or else in "offguard" in the user's config folder.
func Open(judge func(Slot, []byte) error) *Store {
	s := &Store{judge: judge}
	s.timer = time.AfterFunc(time.Hour, s.retry)
	s.open(openMedium(s))
	return s
}

// shelf returns a slot's shelf. The caller holds mu.
func (s *Store) shelf(slot Slot) *shelf {
	if s.shelves[slot] == nil {
		s.shelves[slot] = &shelf{slot: slot, loaded: true}
	}
	return s.shelves[slot]
}

func (s *Store) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

// where returns the shelves for which is, called under mu, reports true, by name.
func (s *Store) where(is func(*shelf) bool) (found []*shelf) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range slices.Sorted(maps.Keys(s.shelves)) {
		if sh := s.shelves[slot]; is(sh) {
			found = append(found, sh)
		}
	}
	return found
}

// Slots lists, sorted, the slots that start with prefix and hold a record or have one on its way.
func (s *Store) Slots(prefix string) (slots []Slot) {
	for _, sh := range s.where(func(sh *shelf) bool { return sh.holds() && strings.HasPrefix(string(sh.slot), prefix) }) {
		slots = append(slots, sh.slot)
	}
	return slots
}

// HeadSize is the most that Peek gives of a record.
const HeadSize = 2048

// Peek returns the start and the size of the record that a slot has on the medium.
// It reads nothing, judges nothing and never waits, so it suits a list of many slots.
func (s *Store) Peek(slot Slot) (head []byte, size int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	listed := s.shelf(slot).listed
	return bytes.Clone(listed.head), listed.size
}

// Put saves what encode returns, and does not wait. Encode runs on another
// goroutine, or never if a newer Put to the slot overtakes it. An empty record
// empties the slot. Puts to different slots may reach the medium in any order.
func (s *Store) Put(slot Slot, encode func() ([]byte, error)) *Write {
	return s.put(slot, encode, false)
}

// Delete empties a slot, and does not wait.
func (s *Store) Delete(slot Slot) *Write {
	return s.put(slot, func() ([]byte, error) { return nil, nil }, true)
}

func (s *Store) put(slot Slot, encode func() ([]byte, error), deleting bool) *Write {
	s.mu.Lock()
	defer s.mu.Unlock()
	sh := s.shelf(slot)
	sh.put, sh.deleting = sh.put+1, deleting
	c := change{number: sh.put, generation: s.seen}
	sh.encoder.start(func() error {
		record, err := encode()
		if len(record) > 0 {
			c.newest = record
		}
		s.shelve(sh, c, err)
		return err
	})
	return &Write{store: s, shelf: sh, number: c.number}
}

// shelve takes the outcome of an encoding.
func (s *Store) shelve(sh *shelf, c change, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	sh.encoded = c.number
	if err != nil {
		sh.fail(c.number, err)
		s.notices.add("Cannot save: " + err.Error() + ".")
		return
	}
	if sh.conflicts() {
		c.generation = sh.unsaved.generation
	}
	sh.unsaved = &c
	s.saver.start(s.saveRound)
}

// Get returns a slot's newest record, or ErrEmpty. If the judge refuses that
// record, Get returns the judge's error together with the last good record,
// which is nil if there is none. It waits for earlier Puts to the slot to be
// encoded, and may read the medium, so it is not for every frame.
func (s *Store) Get(slot Slot) ([]byte, error) {
	p, err := s.current(slot)
	if err != nil {
		return nil, err
	}
	if p.newest == nil {
		return nil, ErrEmpty
	}
	if err = s.verdict(slot, p.newest); err == nil {
		return bytes.Clone(p.newest), nil
	}
	if s.verdict(slot, p.previous) != nil {
		return nil, err
	}
	return bytes.Clone(p.previous), err
}

func (s *Store) current(slot Slot) (p pair, err error) {
	var sh *shelf
	s.locked(func() { sh = s.shelf(slot) })
	_ = sh.encoder.wait() // The Write tells of a failure.
	var ready bool
	if s.locked(func() { p, ready = sh.current(), sh.loaded && !sh.conflicts() }); ready {
		return p, nil
	}
	s.io.Lock()
	defer s.io.Unlock()
	err = s.load(sh)
	s.merge(sh)
	s.locked(func() {
		if p = sh.current(); sh.unsaved != nil {
			err = nil
		}
	})
	return p, err
}

func (s *Store) verdict(slot Slot, record []byte) error {
	if s.judge == nil || record == nil {
		return nil
	}
	return s.judge(slot, record)
}

// Trouble says why records are being kept only in memory, or returns nil. It never waits.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var first *shelf
	for _, sh := range s.shelves {
		if sh.unsaved != nil && sh.failed > sh.saved && (first == nil || sh.slot < first.slot) {
			first = sh
		}
	}
	if first == nil || s.unclaimed != nil {
		return s.unclaimed
	}
	return first.failure
}

// Notice returns the next thing to tell the player, or "". Each is given once.
// It never waits, so it can be asked on every frame.
func (s *Store) Notice() string { return s.notices.next() }

// Flush waits for earlier Puts, tries once more to take over and to save what
// has failed, and returns an error if some slot's last Put is not on the medium.
func (s *Store) Flush() error {
	err := s.waitForEncoders()
	s.retry()
	return cmp.Or(s.saver.wait(), err)
}

func (s *Store) waitForEncoders() (err error) {
	for _, sh := range s.where(func(sh *shelf) bool { return sh.saved < sh.put }) {
		err = cmp.Or(err, sh.encoder.wait())
	}
	return err
}

// Close flushes, and lets another copy of the game have the store.
func (s *Store) Close() error { return errors.Join(s.Flush(), s.release()) }

func (s *Store) release() error {
	s.io.Lock()
	s.locked(func() {
		if s.timer != nil {
			s.timer.Stop()
		}
		s.timer = nil
	})
	m := s.medium
	s.medium = unavailable{errors.New("the store is closed")}
	s.io.Unlock()
	return m.close()
}
