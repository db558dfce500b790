package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/assets"
	"offguard/game/world"
	"offguard/levels"
)

var leaves []bt.Node[*Guard]

// register makes a leaf available to tree files. Nothing else needs to know of it.
func register(leaf bt.Node[*Guard]) bt.Node[*Guard] {
	leaves = append(leaves, leaf)
	return leaf
}

// Leaves lists the leaves that a guard's trees can use.
func Leaves() []bt.Node[*Guard] { return slices.Clone(leaves) }

// TreeOptions are the settings with which a guard's trees are built.
func TreeOptions() bt.Options { return bt.Options{TickRate: world.Second, Keys: factKeys} }

// Trees loads tree files by name, each once. It is not for concurrent use.
type Trees struct {
	files  treeFiles
	dir    string
	loaded map[string]*bt.Tree[*Guard]
}

// OpenTrees returns the shipped trees, with the files in dir replacing those of
// the same name. dir may be "". The five modes' trees are checked at once.
func OpenTrees(dir string) (*Trees, error) {
	t := &Trees{dir: dir, loaded: map[string]*bt.Tree[*Guard]{}}
	if dir != "" {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return nil, fmt.Errorf("the trees folder: %w", err)
		}
		t.files.own = root.FS()
		if names, _ := fs.Glob(t.files.own, "*.xml"); len(names) == 0 {
			return nil, fmt.Errorf("the trees folder %s has no .xml files", dir)
		}
	}
	_, err := t.forPost(&levels.Guard{})
	return t, err
}

// FS holds the tree files.
func (t *Trees) FS() fs.FS { return t.files }

func (t *Trees) forPost(post *levels.Guard) (trees [modeCount]*bt.Tree[*Guard], err error) {
	for mode := range modeCount {
		name, named := post.Trees[mode.String()]
		if !named {
			name = mode.String()
		}
		if trees[mode], err = t.load(name); err != nil {
			if named {
				err = fmt.Errorf("object %d: its %s tree: %w", post.Object, mode, err)
			}
			return trees, err
		}
	}
	return trees, nil
}

func (t *Trees) load(name string) (*bt.Tree[*Guard], error) {
	if !strings.EqualFold(path.Ext(name), ".xml") {
		name += ".xml"
	}
	if tree, ok := t.loaded[name]; ok {
		return tree, nil
	}
	root, err := btxml.Load(t.files, name, leaves...)
	if err == nil {
		t.loaded[name], err = bt.Build(root, TreeOptions())
	}
	if err != nil {
		delete(t.loaded, name)
		if t.dir != "" {
			err = fmt.Errorf("in %s: %w", t.dir, err)
		}
	}
	return t.loaded[name], err
}

// treeFiles is the user's folder laid over the shipped one.
type treeFiles struct{ own fs.FS }

func (f treeFiles) Open(name string) (fs.File, error) {
	if f.own != nil {
		if file, err := f.own.Open(name); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	return assets.Trees().Open(name)
}

// TreeOf returns the tree that the guard runs in a mode.
func (g *Guard) TreeOf(mode Mode) *bt.Tree[*Guard] { return g.trees[mode] }
