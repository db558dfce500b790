// Package treefile opens, checks and exports the tree files named on a command line.
package treefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"offguard/ai/btxml"
)

// Open reads a tree file from disk. It may include files in its own folder or
// below; those that are not there come from library.
func Open(file string, library fs.FS) (*btxml.Document, error) {
	folder, name := filepath.Dir(file), filepath.Base(file)
	return btxml.ReadIn(filepath.ToSlash(folder), withLibrary{os.DirFS(folder), library, name}, name)
}

type withLibrary struct {
	folder, library fs.FS
	first           string // the file that was asked for, which must be in the folder
}

func (w withLibrary) Open(name string) (fs.File, error) {
	file, err := w.folder.Open(name)
	if errors.Is(err, fs.ErrNotExist) && name != w.first {
		return w.library.Open(name)
	}
	return file, err
}
