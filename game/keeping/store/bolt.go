//go:build !js

package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"offguard/ai/durable/atomicfile"
)

// A database has a bucket for each slot, with these keys.
var newestKey, previousKey = []byte("newest"), []byte("previous")

var (
	errTruncated = errors.New("truncated")
	errCorrupt   = errors.New("corrupt")
	errInUse     = errors.New("another copy of the game is running")
)

// smallestDatabase is the size of an empty database with the smallest pages.
const smallestDatabase = 4 * 4096

func damaged(err error) bool { return errors.Is(err, errTruncated) || errors.Is(err, errCorrupt) }

// guarded runs f, and turns the panics and memory faults that a damaged file
// causes in bbolt into errCorrupt.
func guarded(f func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errCorrupt
		}
	}()
	return f()
}

func openDatabase(path string, readOnly bool) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: readOnly, Timeout: time.Millisecond})
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = errInUse
	}
	return db, err
}

// readDatabase returns every slot at path, those of newer versions too.
func readDatabase(path string) (map[Slot]pair, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New(info.Name() + " is not an ordinary file")
	case info.Size() < smallestDatabase:
		return nil, errTruncated
	}
	stored := map[Slot]pair{}
	err = guarded(func() error {
		db, err := openDatabase(path, true)
		if _, system := errors.AsType[*fs.PathError](err); system || errors.Is(err, errInUse) {
			return err
		} else if err != nil {
			return errCorrupt
		}
		defer db.Close()
		return db.View(func(tx *bbolt.Tx) error { return readSlots(tx, info.Size(), stored) })
	})
	if err != nil {
		return nil, err
	}
	return stored, nil
}

func readSlots(tx *bbolt.Tx, size int64, stored map[Slot]pair) error {
	if tx.Size() > size {
		return errTruncated
	}
	return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
		newest, previous := bucket.Get(newestKey), bucket.Get(previousKey)
		if len(newest) == 0 || int64(len(name))+int64(len(newest))+int64(len(previous)) > size {
			return errCorrupt
		}
		stored[Slot(name)] = pair{bytes.Clone(newest), bytes.Clone(previous)}
		return nil
	})
}

// writeDatabase replaces the file at path with a new database that holds stored.
func writeDatabase(path string, stored map[Slot]pair) error {
	return atomicfile.Fill(path, func(draft *os.File) error {
		db, err := openDatabase(draft.Name(), false)
		if err != nil {
			return err
		}
		return cmp.Or(writeSlots(db, stored), db.Close())
	})
}

// writeSlots commits the changes together.
func writeSlots(db *bbolt.DB, changes map[Slot]pair) error {
	return db.Update(func(tx *bbolt.Tx) error {
		for slot, p := range changes {
			if err := writeSlot(tx, []byte(slot), p); err != nil {
				return err
			}
		}
		return nil
	})
}

func writeSlot(tx *bbolt.Tx, name []byte, p pair) error {
	bucket, err := tx.CreateBucketIfNotExists(name)
	switch {
	case err != nil:
		return err
	case p.newest == nil:
		return tx.DeleteBucket(name)
	case p.previous == nil:
		return cmp.Or(bucket.Put(newestKey, p.newest), bucket.Delete(previousKey))
	}
	return cmp.Or(bucket.Put(newestKey, p.newest), bucket.Put(previousKey, p.previous))
}
