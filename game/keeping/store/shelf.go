package store

// shelf is what a Store knows of one slot. Store.mu guards it.
type shelf struct {
	slot    Slot
	encoder worker

	listed summary // of what the medium holds
	loaded bool    // stored is that
	vetted bool    // stored has only good records
	stored pair

	// theirs is what another copy wrote, as found by the takeover that began generation theirsAt.
	theirs   []byte
	theirsAt int

	// Puts are numbered from 1. These are the last to have been made, encoded, saved and to have failed.
	put, encoded, saved, failed int

	deleting bool    // the last Put is a Delete
	failure  error   // why Put number failed did
	unsaved  *change // the newest encoded record, if the medium lacks it
}

// change is a record on its way to the medium. It is never altered.
type change struct {
	pair       // previous is set only by a merge
	number     int
	generation int // the latest whose records it takes account of
}

// holds reports whether the slot has a record, or is about to.
func (sh *shelf) holds() bool {
	switch {
	case sh.encoded < sh.put:
		return !sh.deleting
	case sh.unsaved != nil:
		return sh.unsaved.newest != nil
	}
	return sh.listed.size > 0
}

// conflicts reports whether the unsaved record was made without knowing of the other copy's.
func (sh *shelf) conflicts() bool {
	return sh.unsaved != nil && sh.theirs != nil && sh.unsaved.generation < sh.theirsAt
}

// current is what the slot holds, saved or not.
func (sh *shelf) current() pair {
	if sh.unsaved != nil {
		return pair{sh.unsaved.newest, sh.stored.newest}
	}
	return sh.stored
}

func (sh *shelf) hold(p pair, vetted bool) {
	sh.stored, sh.vetted, sh.loaded, sh.listed = p, vetted, true, summarise(p.newest)
}

func (sh *shelf) fail(number int, err error) {
	if number >= sh.failed {
		sh.failed, sh.failure = number, err
	}
}
