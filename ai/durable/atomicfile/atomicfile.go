// Package atomicfile replaces a file whole or not at all, even if the power fails.
package atomicfile

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// maxLinks bounds a chain of symbolic links, as the operating system does.
const maxLinks = 40

// Write is [Fill] with data that is ready.
func Write(path string, data []byte) error {
	return Fill(path, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
}

// Fill has fill write a draft beside path, and then renames it over
// path. It follows symbolic links, and keeps the permissions of the old file.
func Fill(path string, fill func(draft *os.File) error) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	draft, err := newDraft(path)
	if err != nil {
		return err
	}
	if old, missing := os.Stat(path); missing == nil {
		_ = draft.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	if err = cmp.Or(fill(draft), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // Failing that, the next Sweep has it.
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Makes the rename durable, where a folder can be synced.
		_ = folder.Close()
	}
	return nil
}

func draftPrefix(path string) string { return "." + filepath.Base(path) + ".atomic-draft-" }

func newDraft(path string) (*os.File, error) {
	name := draftPrefix(path) + strconv.FormatUint(uint64(rand.Uint32()), 36)
	return os.OpenFile(filepath.Join(filepath.Dir(path), name), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
}

// Sweep removes the drafts of path that a killed program left. Any that it
// cannot remove do no harm.
func Sweep(path string) {
	path, err := followLinks(path)
	if err != nil {
		return
	}
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix(path)) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}

// followLinks returns the file that path leads to, which need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		target, notLink := os.Readlink(path)
		if notLink != nil {
			return path, nil
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target
		}
	}
	return "", errors.New("too many symbolic links")
}
