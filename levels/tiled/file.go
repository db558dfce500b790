package tiled

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// A Folder is where a map lies. Given a path from the map, which may begin with "..", it says
// where that file or folder is. It returns a nil file system for one that the map may not use.
type Folder func(name string) (fs.FS, string)

// Within is the Folder of a map in dir, which may use anything in fsys.
func Within(fsys fs.FS, dir string) Folder {
	return func(name string) (fs.FS, string) {
		if inside := path.Join(dir, name); !path.IsAbs(name) && fs.ValidPath(inside) {
			return fsys, inside
		}
		return nil, ""
	}
}

// ErrOutside is the error for a file that a map may not use. It is [fs.ErrNotExist] too.
var ErrOutside error = outside{}

// ErrNotAFile is the error for a folder or a device.
var ErrNotAFile = errors.New("not a regular file")

type outside struct{}

func (outside) Error() string { return "outside the map's folder or project" }
func (outside) Unwrap() error { return fs.ErrNotExist }

// ReadFile returns a file of at most limit bytes. An error does not name it.
func (f Folder) ReadFile(name string, limit int) (data []byte, err error) {
	defer func() {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
	}()
	fsys, inside := f(name)
	if fsys == nil {
		return nil, ErrOutside
	}
	switch info, err := fs.Stat(fsys, inside); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, ErrNotAFile
	case info.Size() > int64(limit):
		return nil, ErrTooLarge
	}
	return fs.ReadFile(fsys, inside)
}

// nowhere is the Folder of a map that has only the files which it carries.
func nowhere(string) (fs.FS, string) { return nil, "" }

// filePrefix starts the name of each of [Map.Extras] that is a copy of a file, by its path from the map.
const filePrefix = "file:"

// library is the files that give a map's objects their defaults. It takes each from the
// folder and leaves a copy in the map or, if the folder lacks it, takes the map's copy.
type library struct {
	folder Folder
	extras map[string]string
	spent  cost

	templates map[string]*template
	tilesets  map[string]*tileset
	types     *types
}

func newLibrary(folder Folder, extras map[string]string, spent cost) *library {
	return &library{folder: folder, extras: extras, spent: spent, templates: map[string]*template{}, tilesets: map[string]*tileset{}}
}

// fromMap turns a path that is written in a file into one from the map.
func fromMap(file, reference string) string {
	if reference = strings.ReplaceAll(reference, `\`, "/"); path.IsAbs(reference) {
		return reference
	}
	return path.Join(path.Dir(file), reference)
}

func (l *library) text(name string) ([]byte, error) {
	copied, carried := l.extras[filePrefix+name]
	source, err := l.folder.ReadFile(name, MaxBytes-l.spent.bytes+len(copied))
	if carried && errors.Is(err, fs.ErrNotExist) {
		source, err = []byte(copied), nil
	}
	if err != nil {
		return nil, err
	}
	l.spent.bytes -= len(copied) // the map's size included it
	return source, l.spent.add(source)
}

func (l *library) keep(name string, source []byte) {
	l.extras[filePrefix+clean(name)] = clean(string(source))
}

// load parses a template or a tileset.
func (l *library) load(name, kind string) (*element, error) {
	source, err := l.text(name)
	if err != nil {
		return nil, err
	}
	root, err := decode(source)
	if err != nil {
		return nil, err
	}
	l.keep(name, source)
	return root, root.checkKind(kind)
}

func (e *element) checkKind(kind string) error {
	if e.tag == "" && e.whole("tilewidth") != 0 { // generated JSON often has no type
		e.tag = kind
	}
	if e.tag != kind {
		return fmt.Errorf("not a Tiled %s", kind)
	}
	return nil
}

// follow returns the template or tileset that a file refers to, having read it once.
func follow[T any](l *library, known map[string]*T, from, reference, kind string, read func(root *element, name string) *T) (*T, error) {
	name := fromMap(from, reference)
	if known[name] == nil {
		root, err := l.load(name, kind)
		if errors.Is(err, ErrOutside) {
			return nil, fmt.Errorf("%s %q is %w", kind, reference, err)
		} else if err != nil {
			return nil, fmt.Errorf("%s %q: %w", kind, reference, err)
		}
		known[name] = read(root, name)
	}
	return known[name], nil
}
