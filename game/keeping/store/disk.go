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

	"offguard/ai/durable/atomicfile"
)

// homeVariable names a folder to use in place of the user's own.
const homeVariable = "OFFGUARD_HOME"

// The files in the store's folder.
const (
	mainName  = "saves.db"
	spareName = "spare.db" // a recent copy, for when the main file is damaged
	lockName  = "lock"
)

// spareEvery is how far the spare may fall behind in a slot that is written often.
const spareEvery = 30 * time.Second

// disk is the desktop's medium.
type disk struct {
	folder      string
	notify      func(string)
	lock        *os.File
	stored      map[Slot]pair // nil until it has been read
	main, spare database
	unspared    map[Slot]pair
	sparedAt    map[Slot]time.Time
}

func openMedium(s *Store) medium {
	folder := os.Getenv(homeVariable)
	if folder == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return unavailable{fmt.Errorf("there is no folder for saves; set %s to one", homeVariable)}
		}
		folder = filepath.Join(config, "offguard")
	}
	d := &disk{folder: folder, notify: s.notices.add, unspared: map[Slot]pair{}, sparedAt: map[Slot]time.Time{}}
	d.main.path, d.spare.path = d.path(mainName), d.path(spareName)
	return d
}

func (d *disk) claim() (bool, error) {
	if d.lock != nil {
		return false, nil
	}
	err := os.MkdirAll(d.folder, 0o700)
	if err == nil {
		d.lock, err = lockFile(d.path(lockName))
	}
	if err == nil || d.stored == nil {
		err = cmp.Or(err, d.load())
	}
	if err != nil {
		_ = d.close() // Nothing has been written.
		return false, d.explain(err)
	}
	atomicfile.Sweep(d.main.path)
	atomicfile.Sweep(d.spare.path)
	return true, nil
}

func (d *disk) list() (map[Slot]summary, error) { return summariseAll(d.stored), nil }

func (d *disk) read(slot Slot) (pair, error) { return d.stored[slot], nil }

func (d *disk) path(name string) string { return filepath.Join(d.folder, name) }

// load reads the main file, or failing that the spare. An error means that it
// is not safe to write.
func (d *disk) load() error {
	d.stored = map[Slot]pair{}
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
	d.notify(fmt.Sprintf("Your saves file is %v, and has been kept as %s. %s", err, where, outcome))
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
	after := maps.Clone(d.stored)
	if after[slot] = p; p.newest == nil {
		delete(after, slot)
	}
	if err := d.main.update(map[Slot]pair{slot: p}, after); err != nil {
		return d.explain(err)
	}
	d.stored, d.unspared[slot] = after, p
	if time.Since(d.sparedAt[slot]) > spareEvery {
		d.sparedAt[slot] = time.Now()
		d.updateSpare()
	}
	return nil
}

// updateSpare brings the spare up to date if it can. The main file has everything either way.
func (d *disk) updateSpare() {
	if len(d.unspared) > 0 && d.spare.update(d.unspared, d.stored) == nil {
		clear(d.unspared)
	}
}

func (d *disk) keep(name string, record []byte) (string, error) {
	where, err := writeNew(d.path(plainName(name)), record)
	if err != nil {
		return "", d.explain(err)
	}
	return where, nil
}

func (d *disk) close() error {
	if d.lock == nil {
		return nil
	}
	d.updateSpare()
	lock := d.lock
	d.lock = nil
	return lock.Close()
}

// explain puts a failure in the player's words.
func (d *disk) explain(err error) error {
	// bbolt passes on only the text of some errors.
	is := func(errno syscall.Errno) bool { return strings.Contains(err.Error(), errno.Error()) }
	switch {
	case errors.Is(err, errInUse):
		return errInUse
	case is(syscall.ENOSPC), is(syscall.EDQUOT), is(syscall.EFBIG):
		return fmt.Errorf("the disk is %w", errFull)
	case errors.Is(err, fs.ErrPermission), is(syscall.EROFS):
		return fmt.Errorf("the folder %s is read-only", d.folder)
	}
	return fmt.Errorf("the folder %s cannot be used (%w)", d.folder, bare(err))
}
