package levels

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"offguard/levels/tiled"
)

// maxDropped is the most files and folders that are looked through for a map.
const maxDropped = 20_000

// ErrNoMap is the error for dropped files among which there is no map.
var ErrNoMap = errors.New("there is no Tiled map in what was dropped")

// OpenDropped loads the map among files and folders that were dropped together. Of several it takes one
// that was dropped by itself, or else the one saved last, and returns the others' paths too.
//
// The map may use what [Open] allows, if the drop is on disk. It may also use any dropped file, by its path
// or, failing that, by its name alone, since a browser puts all that is dropped into one folder.
func OpenDropped(files fs.FS) (level *Level, others []string, err error) {
	d := drop{files: files, entries: map[string]fs.DirEntry{}, named: map[string][]string{}}
	if err := fs.WalkDir(files, ".", d.list); err != nil {
		return nil, nil, err
	}
	found := d.maps()
	err = ErrNoMap
	for i, name := range found {
		level, failure := d.open(name)
		if !errors.Is(failure, tiled.ErrNoLayer) { // a project may have maps that are no levels, such as automapping rules
			return level, found[i+1:], failure
		} else if i == 0 {
			err = failure
		}
	}
	return nil, nil, err
}

type drop struct {
	files   fs.FS
	entries map[string]fs.DirEntry // plain files and folders, by path
	named   map[string][]string    // the paths of the files, by name
}

func (d *drop) list(name string, entry fs.DirEntry, err error) error {
	switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
	case err != nil && name == ".":
		return err
	case len(d.entries) == maxDropped:
		return fmt.Errorf("more than %d files were dropped; drop the map's own folder", maxDropped)
	case err != nil: // a map that needs it will say so
	case hidden && entry.IsDir():
		return fs.SkipDir
	case entry.IsDir():
		d.entries[name] = entry
	case !hidden && (entry.Type().IsRegular() || path.Dir(name) == "."): // a link counts only if it was itself dropped
		d.entries[name], d.named[path.Base(name)] = entry, append(d.named[path.Base(name)], name)
	}
	return nil
}

// mapMark is in every map, and in no tileset, template or tree.
var mapMark = regexp.MustCompile(`(?i)<map[\s>]|"layers"\s*:\s*\[`)

// maps lists the maps, the likeliest first.
func (d *drop) maps() (found []string) {
	saved := map[string]int64{}
	for name, entry := range d.entries {
		extension := strings.ToLower(path.Ext(name))
		isMap := !entry.IsDir() && (extension == ".tmx" || extension == ".tmj")
		if extension == ".json" || extension == ".xml" {
			text, err := tiled.Within(d.files, ".").ReadFile(name, tiled.MaxBytes)
			isMap = errors.Is(err, tiled.ErrTooLarge) || mapMark.Match(bytes.ReplaceAll(text, []byte{0}, nil)) // UTF-16 gets its own error
		}
		if info, err := entry.Info(); isMap && err == nil {
			found, saved[name] = append(found, name), info.ModTime().UnixMilli()
		}
	}
	nested := func(name string) int { return min(1, strings.Count(name, "/")) }
	slices.SortFunc(found, func(a, b string) int {
		return cmp.Or(nested(a)-nested(b), cmp.Compare(saved[b], saved[a]), strings.Compare(a, b))
	})
	return found
}

func (d *drop) open(name string) (*Level, error) {
	folders := []tiled.Folder{d.byPath(path.Dir(name)), d.byName}
	if file := d.onDisk(name); file != "" {
		if own, _, done, err := openFolder(file); err == nil {
			defer done()
			folders = append([]tiled.Folder{own}, folders...)
		}
	}
	level, err := read(firstThatHas(folders), path.Base(name), stem(name))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; drop the folder that holds the map and all that it uses", err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return level, nil
}

// onDisk returns the path on disk of a dropped file, or "" in a browser.
func (d *drop) onDisk(name string) string {
	file, err := d.files.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // nothing was written
	if onDisk, ok := file.(interface{ AbsPath() string }); ok {
		return onDisk.AbsPath()
	}
	return ""
}

func (d *drop) byPath(dir string) tiled.Folder {
	return func(name string) (fs.FS, string) {
		if inside := path.Join(dir, name); !path.IsAbs(name) && d.entries[inside] != nil {
			return d.files, inside
		}
		return nil, ""
	}
}

// byName finds the one dropped file that has a name and as many of its folders as any has.
func (d *drop) byName(name string) (fs.FS, string) {
	alike := d.named[path.Base(name)]
	for parts, i := strings.Split(name, "/"), 2; len(alike) > 1 && i <= len(parts); i++ {
		ending := "/" + path.Join(parts[len(parts)-i:]...)
		alike = slices.DeleteFunc(slices.Clone(alike), func(other string) bool { return !strings.HasSuffix("/"+other, ending) })
	}
	if len(alike) != 1 {
		return nil, ""
	}
	return d.files, alike[0]
}

func firstThatHas(folders []tiled.Folder) tiled.Folder {
	return func(name string) (fs.FS, string) {
		for _, folder := range folders {
			if fsys, inside := folder(name); fsys != nil {
				if _, err := fs.Stat(fsys, inside); err == nil {
					return fsys, inside
				}
			}
		}
		return folders[0](name)
	}
}
