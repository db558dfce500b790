package store

import "errors"

// ErrPending is the Result of a Write that has not been tried yet.
var ErrPending = errors.New("it is still being saved")

// Write follows one Put or Delete.
type Write struct {
	store  *Store
	shelf  *shelf
	number int
}

// Result reports whether the write has been tried, and never waits. The error is
// nil only once the record, or a newer one for its slot, is on the medium. A write
// that fails is tried again, so an error may later turn to nil.
func (w *Write) Result() (done bool, err error) {
	w.store.mu.Lock()
	defer w.store.mu.Unlock()
	switch {
	case w.shelf.saved >= w.number:
		return true, nil
	case w.shelf.failed >= w.number:
		return true, w.shelf.failure
	}
	return false, ErrPending
}
