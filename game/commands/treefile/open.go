// Package treefile opens, checks and exports the tree files named on a command line.
package treefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"offguard/ai/btxml"
)

// Open reads a tree file from disk. It may include files in its own folder or below, but not
// through a link that leads out; those that are not there come from library.
func Open(file string, library fs.FS) (*btxml.Document, error) {
	folder, name := filepath.Dir(file), filepath.Base(file)
	return btxml.ReadIn(filepath.ToSlash(folder), withLibrary{folder, name, library}, name)
}

type withLibrary struct {
	folder, first string // first is the file that was asked for
	library       fs.FS
}

func (w withLibrary) Open(name string) (fs.File, error) {
	if name == w.first {
		return os.DirFS(w.folder).Open(name)
	}
	file, err := os.OpenInRoot(w.folder, name)
	if errors.Is(err, fs.ErrNotExist) {
		return w.library.Open(name)
	} else if err != nil {
		return nil, err
	}
	return file, nil
}
