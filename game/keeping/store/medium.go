package store

import "errors"

// pair is what a slot holds.
type pair struct{ newest, previous []byte }

// summary is what can be known of a slot's newest record without reading it.
type summary struct {
	head []byte
	size int
}

func summarise(record []byte) summary {
	return summary{record[:min(len(record), HeadSize)], len(record)}
}

func summariseAll(slots map[Slot]pair) map[Slot]summary {
	all := map[Slot]summary{}
	for slot, p := range slots {
		all[slot] = summarise(p.newest)
	}
	return all
}

// medium is where slots outlive the program. Its errors are for the player to
// read, and a Store makes one call to it at a time.
type medium interface {
	// claim asks for the right to write, and is called before all else and before
	// each round of writes. It reports whether another copy may have written since the last call.
	claim() (changed bool, err error)
	list() (map[Slot]summary, error)
	read(Slot) (pair, error)
	// write replaces a slot. An empty pair removes it.
	write(Slot, pair) error
	// keep puts a refused record where nothing will overwrite it.
	keep(name string, record []byte) (where string, err error)
	close() error
}

var (
	errFull  = errors.New("full")
	errInUse = errors.New("another copy of the game is running")
)

// unavailable is a medium that holds nothing, for one lasting reason.
type unavailable struct{ cause error }

func (u unavailable) claim() (bool, error)                { return false, u.cause }
func (u unavailable) list() (map[Slot]summary, error)     { return nil, u.cause }
func (u unavailable) read(Slot) (pair, error)             { return pair{}, u.cause }
func (u unavailable) write(Slot, pair) error              { return u.cause }
func (u unavailable) keep(string, []byte) (string, error) { return "", u.cause }
func (unavailable) close() error                          { return nil }
