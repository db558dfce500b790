package durable

import (
	"encoding/json"
	"fmt"
)

// Store keeps the last commit.
type Store interface {
	// Load returns the last record that was committed, or nil if there is none.
	Load() ([]byte, error)
	// Commit replaces the record. After a crash, Load gives either all of it or all of the one before.
	Commit(record []byte) error
}

// Journal commits a decision process's state, an S, together with its outbox of M.
type Journal[S, M any] struct {
	Epoch  Epoch
	State  *S
	Outbox Outbox[M]

	store Store
}

// Open recovers the last commit, if there is one, by decoding it into state, and commits a new epoch.
func Open[S, M any](store Store, state *S) (*Journal[S, M], error) {
	j := &Journal[S, M]{State: state, store: store}
	record, err := store.Load()
	if err == nil && record != nil {
		err = json.Unmarshal(record, j)
	}
	if err != nil {
		return nil, fmt.Errorf("durable: cannot recover the last commit: %w", err)
	}
	j.Epoch++
	j.Outbox.Recover()
	return j, j.write()
}

// Commit ends a round: it stores the state with the outbox, and only then sends the letters.
func (j *Journal[S, M]) Commit(send func(Letter[M]) error) error {
	if err := j.write(); err != nil {
		return err
	}
	return j.Outbox.Send(send)
}

func (j *Journal[S, M]) write() error {
	record, err := json.Marshal(j)
	if err != nil {
		return err
	}
	return j.store.Commit(record)
}
