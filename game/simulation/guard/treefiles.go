package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"offguard/ai/btxml"
	"offguard/ai/suggest"
	"offguard/assets"
	"offguard/levels"
)

// OpenTrees returns the shipped trees, with the files in dir replacing those of
// the same name. dir may be "". The five modes' trees are checked at once.
func OpenTrees(dir string) (*Trees, error) {
	files := treeFiles{used: map[string]bool{}}
	if dir != "" {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return nil, fmt.Errorf("the trees folder: %w", err)
		}
		files.own = root.FS()
		if names, _ := fs.Glob(files.own, "*.xml"); len(names) == 0 {
			return nil, fmt.Errorf("the trees folder %s has no .xml files", dir)
		}
	}
	return newTrees(dir, files)
}

// TreesOf is [OpenTrees] for the texts that [Trees.Files] gave.
func TreesOf(texts map[string]string) (*Trees, error) { return treesOf("", texts) }

func treesOf(dir string, texts map[string]string) (*Trees, error) {
	own := fstest.MapFS{}
	for name, text := range texts {
		own[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return newTrees(dir, treeFiles{own, map[string]bool{}, texts})
}

func newTrees(dir string, files treeFiles) (*Trees, error) {
	t := &Trees{dir: dir, files: files, loaded: map[string]*tree{}, planned: map[string]*tree{}}
	_, err := t.forPost(&levels.Guard{}, Swordsman)
	return t, err
}

// With returns trees that no longer depend on any folder, with some files replaced or added.
func (t *Trees) With(edits map[string]string) (*Trees, error) {
	texts := t.Files()
	for name, text := range edits {
		if !fs.ValidPath(name) || name == "." {
			return nil, fmt.Errorf("%.80q is not the name of a tree file", name)
		}
		texts[name] = text
	}
	return treesOf(t.dir, texts)
}

func isTreeFile(name string) bool { return strings.EqualFold(path.Ext(name), ".xml") }

// Files returns the text of every tree file, by name.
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
	return readTrees(t.files.own, t.files.used)
}

// Folder returns the folder that the trees came from, or "".
func (t *Trees) Folder() string { return t.dir }

// readTrees leaves out a file that cannot be read: whatever needs it says so.
func readTrees(folder fs.FS, more map[string]bool) map[string]string {
	texts := map[string]string{}
	names, _ := fs.Glob(folder, "*") // fails only for a bad pattern
	for _, name := range slices.AppendSeq(names, maps.Keys(more)) {
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() && info.Size() <= btxml.MaxFileSize && (isTreeFile(name) || more[name]) {
			if data, err := fs.ReadFile(folder, name); err == nil {
				texts[name] = string(data)
			}
		}
	}
	return texts
}

// FS holds the tree files.
func (t *Trees) FS() fs.FS { return t.files }

// CheckNames catches a file in the user's folder that nothing has loaded, and
// whose name is nearly that of a shipped file which the folder does not replace.
func (t *Trees) CheckNames() error {
	if t.files.own == nil || t.files.fixed != nil {
		return nil
	}
	own, _ := fs.Glob(t.files.own, "*") // fails only for a bad pattern
	shipped, _ := fs.Glob(assets.Trees(), "*")
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	for i, name := range shipped {
		shipped[i] = stem(name)
	}
	for _, name := range own {
		meant, near := suggest.Nearest(stem(name), shipped)
		if meant += ".xml"; near && isTreeFile(name) && !t.files.used[name] && !t.files.used[meant] && !slices.Contains(own, meant) {
			return fmt.Errorf("%s replaces no tree, and the level does not name it; did you mean %q?", filepath.Join(t.dir, name), meant)
		}
	}
	return nil
}

// treeFiles is the user's folder laid over the shipped one.
type treeFiles struct {
	own   fs.FS
	used  map[string]bool   // the user's files that have been asked for
	fixed map[string]string // what own holds, if it is in memory
}

func (f treeFiles) Open(name string) (fs.File, error) {
	if f.own != nil {
		if file, err := f.own.Open(name); !errors.Is(err, fs.ErrNotExist) {
			f.used[name] = true
			return file, err
		}
	}
	return assets.Trees().Open(name)
}
