// Package store keeps the player's records safe: in bbolt on the desktop, in
// the browser's storage on the web, and in single files for the command line.
// It deals only in bytes, and asks a Judge whether they are good.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"
)

// Slot names a place for one record.
type Slot string

// The slots of a Store.
const (
	Autosave   Slot = "autosave"
	QuickSave  Slot = "quicksave"
	LastReplay Slot = "replay"
	Settings   Slot = "settings"
	Progress   Slot = "progress"
)

var slots = []Slot{Autosave, QuickSave, LastReplay, Settings, Progress}

// Judge says what is wrong with a record, or returns nil for a good one.
type Judge func(record []byte) error

// ErrEmpty is what Get returns for a slot that holds nothing.
var ErrEmpty = errors.New("nothing has been saved")

// pair is what a slot holds.
type pair struct{ newest, previous []byte }

// medium is where slots outlive the program. Its errors are for the player to read.
type medium interface {
	// write replaces a slot. An empty pair removes it.
	write(Slot, pair) error
	// keep puts a refused record where nothing will overwrite it.
	keep(name string, record []byte) (where string, err error)
	close() error
}

// Store is the player's slots. Whatever goes wrong with the medium, it goes on
// working in memory, and says so through Notice. It is safe for concurrent use.
type Store struct {
	shelves map[Slot]*shelf
	notices notices

	mu     sync.Mutex // guards medium
	medium medium
}

// Open opens the player's store, with a judge for each slot that needs one. It
// never fails. On the desktop the store is in the folder that OFFGUARD_HOME
// names, or else in "offguard" in the user's config folder.
func Open(judges map[Slot]Judge) *Store {
	s := &Store{shelves: map[Slot]*shelf{}}
	var stored map[Slot]pair
	s.medium, stored = openMedium(s.notices.add)
	for _, slot := range slots {
		sh := &shelf{pair: stored[slot], judge: judges[slot]}
		sh.writer.write = func(record []byte) error { return s.replace(slot, record) }
		sh.writer.failed = func(err error) { s.notices.add(notSaved(err)) }
		s.shelves[slot] = sh
	}
	return s
}

// Put saves what encode returns, and does not wait. Encode runs on another
// goroutine, or never if a newer Put to the slot overtakes it. An empty record empties the slot.
func (s *Store) Put(slot Slot, encode func() ([]byte, error)) {
	s.shelves[slot].writer.put(encode)
}

// Get returns a slot's newest record, or ErrEmpty. If the judge refuses that
// record, Get returns the judge's error together with the last good record,
// which is nil if there is none. It waits for earlier Puts to the slot, so it is
// not for every frame.
func (s *Store) Get(slot Slot) ([]byte, error) {
	sh := s.shelves[slot]
	_ = sh.writer.flush() // A record that could not be saved is still in memory.
	sh.mu.Lock()
	defer sh.mu.Unlock()
	if sh.newest == nil {
		return nil, ErrEmpty
	}
	err := sh.verdict(sh.newest)
	if err == nil {
		return bytes.Clone(sh.newest), nil
	}
	if sh.verdict(sh.previous) != nil {
		return nil, err
	}
	return bytes.Clone(sh.previous), err
}

// Notice returns the next thing to tell the player, or "". Each is given once.
// It never waits, so it can be asked on every frame.
func (s *Store) Notice() string { return s.notices.next() }

// Flush waits for earlier Puts, tries once more whatever could not be saved,
// and returns an error if something is still only in memory.
func (s *Store) Flush() error {
	var first error
	for _, slot := range slots {
		sh := s.shelves[slot]
		err := sh.writer.flush()
		sh.mu.Lock()
		if sh.unsaved {
			err = s.save(slot)
		}
		sh.mu.Unlock()
		if first == nil {
			first = err
		}
	}
	return first
}

// Close flushes, and lets another copy of the game have the store.
func (s *Store) Close() error {
	err := s.Flush()
	s.mu.Lock()
	defer s.mu.Unlock()
	err = errors.Join(err, s.medium.close())
	s.medium = unavailable{errors.New("the store is closed")}
	return err
}

// replace makes record the slot's newest, or empties the slot if record is empty.
func (s *Store) replace(slot Slot, record []byte) error {
	sh := s.shelves[slot]
	sh.mu.Lock()
	defer sh.mu.Unlock()
	if !sh.vetted {
		sh.vet()
	}
	switch {
	case len(record) == 0:
		sh.pair = pair{}
	case !bytes.Equal(record, sh.newest):
		sh.pair = pair{newest: record, previous: sh.newest}
	case !sh.unsaved:
		return nil
	}
	sh.unsaved = true
	return s.save(slot)
}

// save writes a locked shelf to the medium, but only once its refused records are safe.
func (s *Store) save(slot Slot) error {
	sh := s.shelves[slot]
	s.mu.Lock()
	defer s.mu.Unlock()
	for ; len(sh.refused) > 0; sh.refused = sh.refused[1:] {
		record := sh.refused[0]
		where, err := s.medium.keep(fmt.Sprintf("%s-%08x.kept", slot, crc32.ChecksumIEEE(record)), record)
		if err != nil {
			return err
		}
		s.notices.add(fmt.Sprintf("A record that could not be opened has been kept as %s.", where))
	}
	err := s.medium.write(slot, sh.pair)
	sh.unsaved = err != nil
	return err
}
