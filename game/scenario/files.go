package scenario

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/btxml"
	"offguard/assets"
	"offguard/game/keeping/save"
	"offguard/game/keeping/store"
	"offguard/levels"
	"offguard/levels/kinds"
)

// Shipped reads the game's own scenarios.
func Shipped() ([]*Scenario, error) { return ReadAll(assets.Scenarios()) }

// ReadAll reads the scenarios at the top of a folder. They can name shipped levels, and no other files.
func ReadAll(folder fs.FS) (all []*Scenario, err error) {
	files, _ := fs.Glob(folder, "*"+Extension) // fails only for a bad pattern
	for _, file := range files {
		data, err := fs.ReadFile(folder, file)
		if err != nil {
			return nil, err
		}
		s, err := Read(file, data, Alone)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

// Alone is the folder of a scenario that has none.
var Alone Folder = alone{}

type alone struct{}

func isShipped(name string) bool {
	return slices.ContainsFunc(levels.Names(), func(level string) bool { return strings.EqualFold(level, name) })
}

func (alone) Level(name string) (*levels.Level, error) {
	if !isShipped(name) {
		return nil, fmt.Errorf("there is no level called %.40q; the levels are %s", name, strings.Join(levels.Names(), ", "))
	}
	return levels.Open(name)
}

func (alone) Replay(path string) ([]byte, error) {
	return nil, fmt.Errorf("%.80s: %w", path, fs.ErrNotExist)
}

func (alone) Mind(string) (string, error) { return "", nil }

// directory is the folder of a scenario on the disk.
type directory string

func (d directory) path(file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(string(d), filepath.FromSlash(file))
}

func (d directory) Level(name string) (*levels.Level, error) {
	if path.Ext(name) == "" {
		return Alone.Level(name)
	}
	return levels.Open(d.path(name))
}

func (d directory) Replay(file string) ([]byte, error) {
	return store.ReadFile(d.path(file), save.KindReplay.Check)
}

func (d directory) Mind(file string) (string, error) {
	if info, err := os.Stat(d.path(file)); err != nil || !info.Mode().IsRegular() {
		return "", nil
	}
	f, err := os.Open(d.path(file))
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(kinds.InUTF8(f), btxml.MaxFileSize+1)) // whatever loads it refuses one that is too large
	return string(text), err
}

// Open reads a scenario from the disk.
func Open(file string) (*Scenario, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Read(file, data, directory(filepath.Dir(file)))
}

// IsFile reports whether a name is a scenario's. Editors that add .txt to it are allowed for.
func IsFile(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), Extension)
}

// Find returns a file itself, or the scenarios in and below a folder.
func Find(fileOrFolder string) (files []string, err error) {
	info, err := os.Stat(fileOrFolder)
	if err != nil || !info.IsDir() {
		return []string{fileOrFolder}, err
	}
	err = fs.WalkDir(os.DirFS(fileOrFolder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && IsFile(name):
			files = append(files, filepath.Join(fileOrFolder, filepath.FromSlash(name)))
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s has no files whose names end in %s", fileOrFolder, Extension)
	}
	return files, err
}
