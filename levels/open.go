package levels

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/suggest"
	"offguard/levels/tiled"
)

//go:embed *.tmx
var shipped embed.FS

// Names returns the names of the shipped levels, sorted.
func Names() []string {
	files, _ := fs.Glob(shipped, "*.tmx") // only a malformed pattern can fail
	for i, file := range files {
		files[i] = stem(file)
	}
	files = append(files, CrowdName)
	slices.Sort(files)
	return files
}

// Open loads the shipped level with this name, in any case, or else the Tiled
// map at this path. The map may use files in its Tiled project or, if it is in
// none, in its own folder.
func Open(nameOrPath string) (*Level, error) {
	if strings.EqualFold(nameOrPath, CrowdName) {
		return Crowd(usualCrowd, 1)
	}
	names := Names()
	for _, name := range names {
		if strings.EqualFold(name, nameOrPath) {
			return Read(shipped, name+".tmx")
		}
	}
	if _, err := os.Stat(nameOrPath); err != nil && !os.IsPermission(err) {
		hint := cmp.Or(suggest.Hint(nameOrPath, names), "; the levels are "+strings.Join(names, ", "))
		return nil, fmt.Errorf("no level or file is named %q%s", nameOrPath, hint)
	}
	level, err := readFile(nameOrPath)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", nameOrPath, err)
	}
	level.Name = stem(filepath.ToSlash(nameOrPath))
	return level, nil
}

// Read loads the Tiled map at path, which can use no files outside fsys. An
// error is one line that gives the file, the line or object, and the cause.
func Read(fsys fs.FS, path string) (*Level, error) {
	level, err := read(fsys, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	level.Name = stem(path)
	return level, nil
}

// Parse loads a Tiled map, in XML or JSON, that refers to no other file, such
// as one from [Level.TMX]. It gives the level the name that it is passed.
func Parse(name string, tmx []byte) (*Level, error) {
	var level *Level
	m, err := tiled.Parse(tmx, wallLayer)
	if err == nil {
		level, err = adopt(m)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	level.Name = name
	return level, nil
}

func read(fsys fs.FS, path string) (*Level, error) {
	m, err := tiled.Read(fsys, path, wallLayer)
	if err != nil {
		return nil, err
	}
	return adopt(m)
}

func readFile(file string) (*Level, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	if file, err = filepath.EvalSymlinks(file); err != nil {
		return nil, err
	}
	folder := projectFolder(filepath.Dir(file))
	inside, err := filepath.Rel(folder, file)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // nothing was written
	return read(root.FS(), filepath.ToSlash(inside))
}

// projectFolder returns the nearest folder at or above start that holds a Tiled
// project, or start if there is none.
func projectFolder(start string) string {
	for folder := start; ; folder = filepath.Dir(folder) {
		if projects, _ := fs.Glob(os.DirFS(folder), "*.tiled-project"); len(projects) > 0 {
			return folder
		}
		if folder == filepath.Dir(folder) {
			return start
		}
	}
}

// stem returns a file's name without its folder and extension.
func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
