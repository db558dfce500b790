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
)

// smallestDatabase is the size of an empty database with the smallest pages.
const smallestDatabase = 4 * 4096

// busyWait bounds the wait for another copy of the game to finish with a file.
const busyWait = time.Second

// database is a file that is open only while it is written, so that another copy
// of the game can read it. bbolt trusts its file, so the one that is found is only
// ever read, and the first write makes a new one. That also gives back spare space.
type database struct {
	path string
	ours bool
}

// update commits the changes or, failing that, writes all to a new file.
func (d *database) update(changes, all map[Slot]pair) error {
	if d.ours && guarded(func() error { return d.commit(changes) }) == nil {
		return nil
	}
	err := writeDatabase(d.path, all)
	d.ours = err == nil
	return err
}

func (d *database) commit(changes map[Slot]pair) error {
	if info, err := os.Stat(d.path); err != nil || info.Size() < smallestDatabase {
		return errTruncated // bbolt would start an empty one
	}
	return changeDatabase(d.path, changes)
}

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
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: readOnly, Timeout: busyWait})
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
	return atomicfile.Fill(path, func(draft *os.File) error { return changeDatabase(draft.Name(), stored) })
}

// changeDatabase commits the changes together.
func changeDatabase(path string, changes map[Slot]pair) error {
	db, err := openDatabase(path, false)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		for slot, p := range changes {
			if err := writeSlot(tx, []byte(slot), p); err != nil {
				return err
			}
		}
		return nil
	})
	return cmp.Or(err, db.Close()) // Not deferred: after a panic bbolt may hold its own locks.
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
