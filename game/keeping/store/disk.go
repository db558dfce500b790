//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"go.etcd.io/bbolt"

	"offguard/ai/durable/atomicfile"
)

// homeVariable names a folder to use in place of the user's own.
const homeVariable = "OFFGUARD_HOME"

// The files in the store's folder.
const (
	mainName  = "saves.db"
	spareName = "spare.db" // a recent copy, for when the main file is damaged or in use
	lockName  = "lock"
)

// spareEvery is how far the spare's autosave may fall behind.
const spareEvery = 30 * time.Second

// disk is the desktop's medium. bbolt trusts its file, so disk only ever reads
// the one that it finds, and makes a new one at the first write. That also gives
// back any space that the last run needed.
type disk struct {
	folder   string
	lock     *os.File
	stored   map[Slot]pair
	db       *bbolt.DB // nil before the first write, and after a failed one
	sparedAt time.Time
	stale    bool // the spare lacks something
}

func openMedium(notify func(string)) (medium, map[Slot]pair) {
	d := &disk{folder: os.Getenv(homeVariable), stored: map[Slot]pair{}}
	if d.folder == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return inMemory(fmt.Errorf("there is no folder for saves; set %s to one", homeVariable), notify), nil
		}
		d.folder = filepath.Join(config, "offguard")
	}
	err := os.MkdirAll(d.folder, 0o700)
	if err == nil {
		d.lock, err = lockFile(d.path(lockName))
	}
	if err = cmp.Or(err, d.load(notify)); err != nil {
		_ = d.close() // Nothing has been written.
		return inMemory(d.explain(err), notify), d.stored
	}
	atomicfile.Sweep(d.path(mainName))
	atomicfile.Sweep(d.path(spareName))
	return d, d.stored
}

func (d *disk) path(name string) string { return filepath.Join(d.folder, name) }

// load reads the main file, or failing that the spare. An error means that it
// is not safe to write.
func (d *disk) load(notify func(string)) error {
	stored, err := readDatabase(d.path(mainName))
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		maps.Copy(d.stored, stored)
		return nil
	}
	stored, spareErr := readDatabase(d.path(spareName))
	maps.Copy(d.stored, stored)
	if !damaged(err) {
		return err
	}
	outcome := "There is no good copy to go back to."
	if spareErr == nil {
		outcome = "The last good copy has been loaded."
	}
	where, stuck := d.setAside(mainName)
	notify(fmt.Sprintf("Your saves file is %v, and has been kept as %s. %s", err, where, outcome))
	switch {
	case stuck != nil:
		return stuck
	case damaged(spareErr):
		_, stuck = d.setAside(spareName)
		return stuck
	}
	return writeDatabase(d.path(mainName), d.stored)
}

// setAside renames a damaged file, and returns where it is afterwards.
func (d *disk) setAside(name string) (string, error) {
	if d.lock == nil {
		return d.path(name), errInUse
	}
	kept, err := createNew(d.path(name + ".damaged"))
	if err != nil {
		return d.path(name), err
	}
	if err := cmp.Or(kept.Close(), os.Rename(d.path(name), kept.Name())); err != nil {
		_ = os.Remove(kept.Name()) // It is empty.
		return d.path(name), err
	}
	return kept.Name(), nil
}

func (d *disk) write(slot Slot, p pair) error {
	d.stored[slot] = p
	if err := d.commit(slot); err != nil {
		return d.explain(err)
	}
	d.stale = true
	if slot != Autosave || time.Since(d.sparedAt) > spareEvery {
		d.spare()
	}
	return nil
}

// commit updates one slot, or if that fails writes them all to a new file.
func (d *disk) commit(slot Slot) (err error) {
	if d.db != nil {
		err := guarded(func() error { return writeSlots(d.db, map[Slot]pair{slot: d.stored[slot]}) })
		if err == nil {
			return nil
		}
		if !damaged(err) { // After a panic bbolt may hold its own locks, and closing would hang.
			_ = d.db.Close()
		}
		d.db = nil
	}
	if err := writeDatabase(d.path(mainName), d.stored); err != nil {
		return err
	}
	d.db, err = openDatabase(d.path(mainName), false)
	return err
}

// spare brings the spare up to date if it can. The main file has everything either way.
func (d *disk) spare() {
	d.sparedAt = time.Now()
	d.stale = writeDatabase(d.path(spareName), d.stored) != nil
}

func (d *disk) keep(name string, record []byte) (string, error) {
	where, err := writeNew(d.path(name), record)
	if err != nil {
		return "", d.explain(err)
	}
	return where, nil
}

func (d *disk) close() (err error) {
	if d.stale {
		d.spare()
	}
	if d.db != nil {
		err = d.db.Close()
	}
	if d.lock != nil {
		err = errors.Join(err, d.lock.Close())
	}
	return err
}

// explain puts a failure in the player's words.
func (d *disk) explain(err error) error {
	// bbolt passes on only the text of some errors.
	is := func(errno syscall.Errno) bool { return strings.Contains(err.Error(), errno.Error()) }
	switch {
	case errors.Is(err, errInUse):
		return errInUse
	case is(syscall.ENOSPC), is(syscall.EDQUOT), is(syscall.EFBIG):
		return errors.New("the disk is full")
	case errors.Is(err, fs.ErrPermission), is(syscall.EROFS):
		return fmt.Errorf("the folder %s is read-only", d.folder)
	}
	return fmt.Errorf("the folder %s cannot be used (%w)", d.folder, bare(err))
}
