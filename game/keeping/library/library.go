// Package library owns all that a player would lose: their runs, quick saves, replays,
// maps, progress and settings. Screens say what the player is doing, and never decide what to keep.
//
// Nothing is overwritten by something else. Each run, save, replay and map is an [Entry] with a
// slot of its own, and a copy of the game writes only to the entries that it made. To carry one on,
// it makes another that replaces it. What is replaced or surplus goes only once its successor is safe.
package library

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"offguard/game/keeping/store"
	"offguard/game/simulation/sim"
)

// Library is what a store holds, and what is on its way there. One goroutine uses it.
type Library struct {
	Profile

	store      *store.Store
	notify     func(string)
	entries    []*Entry // the latest written first
	generation int      // of the store, when it was read
	changes    int
}

// Opener opens a store, as [store.Open] does.
type Opener func(judge func(store.Slot, []byte) error) *store.Store

// Open reads a store. notify is given sentences for the player. leaving is
// called when a page is about to go, and may save but not open anything.
func Open(open Opener, notify func(string), leaving func()) *Library {
	s := open(judge)
	s.Merge, s.Leaving = mergeProfile, leaving
	l := &Library{Profile: Profile{store: s}, store: s, notify: notify, generation: s.Generation()}
	l.read()
	return l
}

// read takes in all that other copies of the game have stored.
func (l *Library) read() {
	l.Profile.read(l.notify)
	l.entries = slices.DeleteFunc(l.entries, func(e *Entry) bool { return e.write == nil })
	for _, kind := range kinds {
		for _, slot := range l.store.Slots(string(kind) + "/") {
			if l.find(slot) == nil {
				l.readEntry(slot)
			}
		}
	}
	l.sort()
	l.upgrade()
	l.changes++
}

// readEntry lists an entry by its description alone if it can, so that starting does not take longer the more is kept.
func (l *Library) readEntry(slot store.Slot) {
	head, size := l.store.Peek(slot)
	e, _, err := parseRecord(head)
	if err != nil {
		e = &Entry{}
	}
	if e.slot, e.size, e.stored, e.unchecked = slot, size, true, true; err != nil || e.Rules > sim.Rules {
		l.Check(e)
	}
	if !errors.Is(e.Problem, store.ErrEmpty) {
		l.entries = append(l.entries, e)
	}
}

// Check reads the whole of an entry that has only been listed, and so finds any [Entry.Problem].
func (l *Library) Check(e *Entry) {
	if !e.unchecked {
		return
	}
	record, problem := l.store.Get(e.slot)
	good, _, err := parseRecord(record)
	if err != nil {
		kind, _, _ := strings.Cut(string(e.slot), "/")
		good = &Entry{Kind: Kind(kind)}
	}
	good.slot, good.stored, good.Problem = e.slot, true, problem
	*e = *good
	l.changes++
}

func (l *Library) sort() {
	slices.SortStableFunc(l.entries, func(a, b *Entry) int { return cmp.Compare(b.Written, a.Written) })
}

func (l *Library) find(slot store.Slot) *Entry {
	return first(l.entries, func(e *Entry) bool { return e.slot == slot })
}

func first(entries []*Entry, is func(*Entry) bool) *Entry {
	if i := slices.IndexFunc(entries, is); i >= 0 {
		return entries[i]
	}
	return nil
}

// successor returns the entry to write in order to carry one on, which may be nil.
func (l *Library) successor(kind Kind, old *Entry) *Entry {
	if old != nil && old.write != nil && old.Kind == kind {
		return old
	}
	e := &Entry{Kind: kind, slot: store.Slot(string(kind) + "/" + rand.Text()[:12])}
	if old != nil {
		e.Replaces = slices.DeleteFunc(append(slices.Clone(old.Replaces), old.version()), func(v version) bool { return l.find(v.Slot) == nil })
	}
	return e
}

// put writes an entry, and does not wait. Any goroutine may call file.
func (l *Library) put(e *Entry, file func() ([]byte, error)) {
	e.Written, e.Rules = time.Now().UnixNano(), sim.Rules
	if len(l.entries) > 0 {
		e.Written = max(e.Written, l.entries[0].Written+1)
	}
	e.write, e.stored = l.store.Put(e.slot, e.record(file)), false
	l.entries = slices.Insert(slices.DeleteFunc(l.entries, func(other *Entry) bool { return other == e }), 0, e)
	l.changes++
}

// file returns what an entry holds.
func (l *Library) file(e *Entry) ([]byte, error) {
	known := e.Problem != nil
	if l.Check(e); !known && e.Problem != nil && e.Readable() {
		l.notify(fmt.Sprintf("The newest copy of %s cannot be used (%v), so this is the one before.", e.Name, e.Problem))
	}
	record, err := l.store.Get(e.slot)
	if record == nil {
		return nil, err
	}
	_, file, err := parseRecord(record)
	return file, err
}

// Delete gives an entry up, and what it replaces.
func (l *Library) Delete(e *Entry) {
	l.entries = slices.DeleteFunc(l.entries, func(old *Entry) bool {
		gone := old == e || slices.Contains(e.Replaces, old.version())
		if gone {
			l.deleteSlots(old)
		}
		return gone
	})
	l.changes++
}

func (l *Library) deleteSlots(e *Entry) {
	if l.store.Delete(e.slot); e.Kind == KindRun {
		l.store.Delete(e.historySlot())
		l.store.Delete(e.tailSlot())
	}
}

// Update follows the writes that are under way, and any takeover from another copy of the game. Call it on
// every frame. It reports whether there has been a takeover, which may have changed the settings.
func (l *Library) Update() (tookOver bool) {
	if now := l.store.Generation(); now != l.generation {
		l.generation, tookOver = now, true
		l.read()
	}
	arrived := false
	for _, e := range l.entries {
		if e.stored {
			continue
		}
		done, err := e.write.Result()
		if done && e.report != nil {
			e.report(err)
			e.report = nil
		}
		e.stored = done && err == nil
		arrived = arrived || e.stored
	}
	if arrived {
		l.prune()
	}
	if notice := l.store.Notice(); notice != "" {
		l.notify(notice)
	}
	return tookOver
}

// Changes grows whenever the entries or the profile may have changed.
func (l *Library) Changes() int { return l.changes }

// Unsaved says why closing the game now would lose something, or returns nil.
func (l *Library) Unsaved() error {
	for _, e := range l.entries {
		if e.stored {
			continue
		}
		if done, err := e.write.Result(); done && err != nil {
			return err
		} else if !done && l.store.Trouble() != nil {
			return l.store.Trouble()
		}
	}
	return nil
}

// Flush waits for every write, and returns [Library.Unsaved].
func (l *Library) Flush() error {
	_ = l.store.Flush() // each entry's write has its own result
	l.Update()
	return l.Unsaved()
}

// Close finishes writing, and lets another copy of the game have the store.
func (l *Library) Close() error {
	_ = l.Flush() // closing tries once more
	return l.store.Close()
}

// tellOfFailure says so if a write that the player asked for has failed.
func (l *Library) tellOfFailure(err error) {
	if err != nil {
		l.notify(fmt.Sprintf("Not saved: %v. It lasts only until you close the game.", err))
	}
}
