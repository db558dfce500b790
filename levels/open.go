package levels

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"offguard/ai/suggest"
	"offguard/levels/heist"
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
	files = append(files, CrowdName, heist.Name)
	slices.Sort(files)
	return files
}

// Open loads the shipped level or the [heist.Heist] with this name, in any case, or the level in a link, or else the
// Tiled map at this path. The map may use files in its Tiled project or, if it is in
// none, in its own folder.
func Open(nameOrPath string) (*Level, error) {
	if IsLink(nameOrPath) {
		return OpenLink(nameOrPath)
	}
	if strings.EqualFold(nameOrPath, CrowdName) {
		return Crowd(usualCrowd, 1)
	}
	names := Names()
	if _, isHeist := heist.Parse(nameOrPath); isHeist || slices.Contains(names, strings.ToLower(nameOrPath)) {
		return original(strings.ToLower(nameOrPath))
	}
	if _, err := os.Stat(nameOrPath); err != nil && !os.IsPermission(err) {
		hint := cmp.Or(suggest.Hint(nameOrPath, names), "; the levels are "+strings.Join(names, ", "))
		return nil, fmt.Errorf("no level or file is named %q%s", nameOrPath, hint)
	}
	folder, file, done, err := openFolder(nameOrPath)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", nameOrPath, err)
	}
	defer done()
	level, err := read(folder, file, stem(filepath.ToSlash(nameOrPath)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", nameOrPath, err)
	}
	return level, nil
}

// original returns the mission or the heist of a name.
func original(name string) (*Level, error) {
	if h, isHeist := heist.Parse(name); isHeist {
		return drawn(h.Draw(func(prop string) bool { return PropBulks[PropKind(prop)] == Tall }), h.String())
	}
	return Read(shipped, name+".tmx")
}

// IsShipped reports whether l has the name of a mission or a heist and plays as that does, however its map is written.
func (l *Level) IsShipped() bool {
	original, err := original(l.Name)
	if err != nil {
		return false
	}
	original.source, original.fileName = l.source, l.fileName
	return reflect.DeepEqual(original, l)
}

// Read loads the Tiled map in a file, which can use no others outside fsys. An
// error is one line that gives the file, the line or object, and the cause.
func Read(fsys fs.FS, file string) (*Level, error) {
	level, err := read(tiled.Within(fsys, path.Dir(file)), path.Base(file), stem(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return level, nil
}

// Parse loads a Tiled map, in XML or JSON, that needs no other file, such as one
// from [Level.TMX]. The level gets the name that is passed, unless the map has its own.
func Parse(name string, tmx []byte) (*Level, error) {
	var level *Level
	d, err := tiled.Parse(tmx, wallLayer)
	if err == nil {
		level, err = adopt(d, name)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return level, nil
}

func read(folder tiled.Folder, file, name string) (*Level, error) {
	d, err := tiled.Read(folder, file, wallLayer)
	if err != nil {
		return nil, err
	}
	if err := carryTrees(d, folder); err != nil {
		return nil, err
	}
	return adopt(d, name)
}

// openFolder returns the folder of a map on disk, the map's name in it, and a function that closes it.
func openFolder(file string) (_ tiled.Folder, name string, done func(), err error) {
	if file, err = filepath.Abs(file); err != nil {
		return nil, "", nil, err
	}
	if file, err = filepath.EvalSymlinks(file); err != nil {
		return nil, "", nil, err
	}
	top := projectFolder(filepath.Dir(file))
	inside, err := filepath.Rel(top, filepath.Dir(file))
	if err != nil {
		return nil, "", nil, err
	}
	root, err := os.OpenRoot(top)
	done = func() { _ = root.Close() } // nothing was written
	if err != nil {
		return nil, "", nil, err
	}
	return tiled.Within(root.FS(), filepath.ToSlash(inside)), filepath.Base(file), done, nil
}

// projectFolder returns the nearest folder at or above start that holds a Tiled
// project, or start if there is none.
func projectFolder(start string) string {
	for folder := start; ; folder = filepath.Dir(folder) {
		if projects, _ := fs.Glob(os.DirFS(folder), "*"+tiled.ProjectExtension); len(projects) > 0 {
			return folder
		}
		if folder == filepath.Dir(folder) {
			return start
		}
	}
}

// stem returns a file's name without its folder and extension.
func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
