// Package treefile opens, checks and exports the tree files named on a command line.
package treefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"offguard/ai/btxml"
	"offguard/levels/kinds"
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

func (w withLibrary) Open(name string) (file fs.File, err error) {
	if name == w.first {
		file, err = os.DirFS(w.folder).Open(name)
	} else if file, err = os.OpenInRoot(w.folder, name); errors.Is(err, fs.ErrNotExist) {
		return w.library.Open(name)
	}
	if err != nil {
		return nil, err
	}
	return kinds.TextFile(file), nil
}
