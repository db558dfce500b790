package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"offguard/ai/btxml"
	"offguard/assets"
	"offguard/levels"
	"offguard/levels/kinds"
)

// OpenTrees returns the shipped trees, with the files in dir replacing those of
// the same name. dir may be "". The default kind, with its trees, is checked at once.
func OpenTrees(dir string) (*Trees, error) {
	if dir == "" {
		return sharedTrees()
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("the trees folder: %w", err)
	}
	t, files := &Trees{dir: dir, listed: listTrees(root.FS())}, treeFiles{own: userFolder{root.FS()}, asked: map[string]bool{}}
	if names, _ := fs.Glob(files.own, "*"); !slices.ContainsFunc(names, kinds.IsMindFile) {
		return nil, fmt.Errorf("the trees folder %s has no .xml files, and no kinds or machines", dir)
	}
	return t.with(files).checked()
}

// sharedTrees is shared by every run that has only the game's own files, so that they are compiled once.
var sharedTrees = sync.OnceValues(func() (*Trees, error) { return new(Trees).with(treeFiles{}).checked() })

// TreesOf is [OpenTrees] for the texts that [Trees.Files] gave.
func TreesOf(texts map[string]string) (*Trees, error) {
	if maps.Equal(texts, ShippedTrees()) {
		return sharedTrees()
	}
	return new(Trees).withTexts(texts).checked()
}

// with returns trees from the same folder that have other files, and have loaded nothing.
func (t *Trees) with(files treeFiles) *Trees {
	return &Trees{dir: t.dir, listed: t.listed, files: files, loaded: map[string]*tree{}, kinds: map[string]*Kind{}, machines: map[string]node{}}
}

func (t *Trees) withTexts(texts map[string]string) *Trees {
	return t.with(treeFiles{own: inMemory(texts), fixed: texts, level: t.files.level, asked: map[string]bool{}})
}

func inMemory(texts map[string]string) fs.FS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func (t *Trees) checked() (*Trees, error) {
	_, err := t.Kind(kinds.Shipped[0])
	return t, err
}

// For returns trees that have a level's own too, and no other level's.
func (t *Trees) For(level *levels.Level) *Trees {
	files := t.files
	if files.level = level.TreeFiles(); maps.Equal(files.level, t.files.level) {
		return t
	}
	for name := range files.level {
		if files.own != nil {
			files.asked[name] = true // so that t, too, watches for a file of the user's that replaces it
		}
	}
	return t.with(files)
}

// With returns trees that no longer depend on any folder, with some files replaced or added. An empty text takes one away.
func (t *Trees) With(edits map[string]string) (*Trees, error) {
	if onDisk := t.files.own != nil && t.files.fixed == nil; len(edits) == 0 && !onDisk {
		return t, nil
	}
	texts := t.Files()
	for name, text := range edits {
		if !fs.ValidPath(name) || name == "." {
			return nil, fmt.Errorf("%.80q is not the name of a tree file", name)
		}
		if texts[name] = text; text == "" {
			delete(texts, name)
		}
	}
	return t.withTexts(texts).checked()
}

// Given is [Trees.With] for the files that a level starts with. One in the user's folder is not replaced.
func (t *Trees) Given(texts map[string]string) (*Trees, error) {
	texts = maps.Clone(texts)
	maps.DeleteFunc(texts, func(name, _ string) bool { return slices.Contains(t.listed, name) })
	return t.With(texts)
}

func isTreeFile(name string) bool { return strings.EqualFold(path.Ext(name), ".xml") }

// Texts returns the text of every kind, tree and machine, by name.
func (t *Trees) Texts() map[string]string {
	texts := t.Files()
	for name, text := range t.files.level {
		if _, replaced := texts[name]; !replaced {
			texts[name] = text
		}
	}
	return texts
}

// Files is [Trees.Texts] without those that the level has, which is what a save stores.
func (t *Trees) Files() map[string]string {
	texts := ShippedTrees()
	maps.Copy(texts, t.OwnFiles())
	return texts
}

// ShippedTrees returns the text of each of the game's own tree files, by name.
func ShippedTrees() map[string]string { return readTrees(assets.Trees(), nil) }

// OwnFiles returns the texts that are not the shipped ones. From a folder, it reads afresh
// the tree files at its top and those below that have been used.
func (t *Trees) OwnFiles() map[string]string {
	if t.files.own == nil || t.files.fixed != nil {
		return maps.Clone(t.files.fixed)
	}
	return readTrees(t.files.own, t.files.asked)
}

// Folder returns the folder that the trees came from, or "".
func (t *Trees) Folder() string { return t.dir }

// readTrees leaves out a file that cannot be read: whatever needs it says so.
func readTrees(folder fs.FS, more map[string]bool) map[string]string {
	texts := map[string]string{}
	names, _ := fs.Glob(folder, "*") // fails only for a bad pattern
	for _, name := range slices.AppendSeq(names, maps.Keys(more)) {
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() && info.Size() <= btxml.MaxFileSize && (kinds.IsMindFile(name) || more[name]) {
			if data, err := fs.ReadFile(folder, name); err == nil {
				texts[name] = string(data)
			}
		}
	}
	return texts
}

// FS holds the tree files.
func (t *Trees) FS() fs.FS { return t.files }

// treeFiles is the user's files, laid over the level's, laid over the shipped ones.
type treeFiles struct {
	own   fs.FS
	fixed map[string]string // what own holds, if it is in memory
	level map[string]string
	asked map[string]bool // the files that have been looked for
}

func (f treeFiles) Open(name string) (fs.File, error) {
	if f.own != nil {
		f.asked[name] = true
		if file, err := f.own.Open(name); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	if text, carried := f.level[name]; carried {
		return inMemory(map[string]string{name: text}).Open(name)
	}
	if file, ofMap := levels.TreePath(name); ofMap && fs.ValidPath(file) { // an include that is not beside the map
		return f.Open(file)
	}
	return assets.Trees().Open(name)
}
