package store

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// maxLinks bounds a chain of symbolic links, as the operating system does.
const maxLinks = 40

// replaceFile puts data at path, whole or not at all.
func replaceFile(path string, data []byte) error {
	return replaceWith(path, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
}

// replaceWith has fill write a draft beside path, and then renames it over
// path. It follows symbolic links, and keeps the permissions of the old file.
func replaceWith(path string, fill func(draft *os.File) error) error {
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
		_ = os.Remove(draft.Name()) // Failing that, the next sweep has it.
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Makes the rename durable, where a folder can be synced.
		_ = folder.Close()
	}
	return nil
}

func draftPrefix(path string) string { return "." + filepath.Base(path) + ".offguard-draft-" }

func newDraft(path string) (*os.File, error) {
	name := draftPrefix(path) + strconv.FormatUint(uint64(rand.Uint32()), 36)
	return os.OpenFile(filepath.Join(filepath.Dir(path), name), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
}

// sweep removes the drafts of path that a killed program left. Any that it
// cannot remove do no harm.
func sweep(path string) {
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

// bare strips the operation and the path, which may be a draft's, from a file error.
func bare(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
