package durable

import (
	"errors"
	"io/fs"
	"os"

	"offguard/ai/durable/atomicfile"
)

// Store keeps the last commit. Only one journal may use it at a time.
type Store interface {
	// Load returns the last record that was committed, or nil if there is none.
	Load() ([]byte, error)
	// Commit replaces the record, and may keep the slice. After a crash or an
	// error, Load gives either all of it or all of the one before.
	Commit(record []byte) error
}

// File is a [Store] in the file of this name. A commit is on the disk when it returns.
type File string

// Load reads the file, and clears away what an interrupted commit left beside it.
func (f File) Load() ([]byte, error) {
	atomicfile.Sweep(string(f))
	record, err := os.ReadFile(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return record, err
}

// Commit replaces the file.
func (f File) Commit(record []byte) error { return atomicfile.Write(string(f), record) }

// Memory is a [Store] for tests, and for a decision side that restarts within its
// host's process. The zero value is empty.
type Memory struct{ record []byte }

// Load returns the last record.
func (m *Memory) Load() ([]byte, error) { return m.record, nil }

// Commit keeps the record.
func (m *Memory) Commit(record []byte) error {
	m.record = record
	return nil
}
