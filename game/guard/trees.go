package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/suggest"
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
	files   treeFiles
	dir     string
	loaded  map[string]*bt.Tree[*Guard]
	planned map[string]*bt.Tree[*Guard] // by their steps
}

// OpenTrees returns the shipped trees, with the files in dir replacing those of
// the same name. dir may be "". The five modes' trees are checked at once.
func OpenTrees(dir string) (*Trees, error) {
	t := &Trees{dir: dir, loaded: map[string]*bt.Tree[*Guard]{}, planned: map[string]*bt.Tree[*Guard]{}}
	if dir != "" {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return nil, fmt.Errorf("the trees folder: %w", err)
		}
		t.files = treeFiles{root.FS(), map[string]bool{}}
		if names, _ := fs.Glob(t.files.own, "*.xml"); len(names) == 0 {
			return nil, fmt.Errorf("the trees folder %s has no .xml files", dir)
		}
	}
	_, err := t.forPost(&levels.Guard{}, Swordsman)
	return t, err
}

// FS holds the tree files.
func (t *Trees) FS() fs.FS { return t.files }

// treeSet is the trees of one guard.
type treeSet struct {
	modes    [modeCount]*bt.Tree[*Guard]
	chosen   [modeCount]bool // the level names this one, so it is used even where he would plan
	fallback *bt.Tree[*Guard]
}

func (t *Trees) forPost(post *levels.Guard, kind *Kind) (set treeSet, err error) {
	if kind == Hound && len(post.Trees) > 0 {
		return set, fmt.Errorf("object %d: a hound runs a state machine, and cannot be given a tree", post.Object)
	}
	for mode := range modeCount {
		name := mode.String()
		if mode == Patrol && post.Crew != 0 {
			name = "ferry"
		}
		if own, named := post.Trees[mode.String()]; named {
			name, set.chosen[mode] = own, true
		}
		if set.modes[mode], err = t.load(name); err != nil && set.chosen[mode] {
			return set, fmt.Errorf("object %d: its %s tree: %w", post.Object, mode, err)
		} else if err != nil {
			return set, err
		}
	}
	set.fallback, err = t.load("fallback")
	return set, err
}

func (t *Trees) load(name string) (*bt.Tree[*Guard], error) {
	if !strings.EqualFold(path.Ext(name), ".xml") {
		name += ".xml"
	}
	if tree, ok := t.loaded[name]; ok {
		return tree, nil
	}
	document, err := btxml.ReadIn(t.dir, t.files, name)
	if err != nil {
		return nil, err
	}
	described, err := btxml.Describe(document, leaves...)
	if err != nil {
		return nil, err
	}
	main, err := document.Main()
	if err != nil {
		return nil, err
	}
	tree, err := bt.Build(described[main], TreeOptions())
	if err == nil {
		t.loaded[name] = tree
	}
	return tree, err
}

// CheckNames catches a file in the user's folder that nothing has loaded, and
// whose name is nearly that of a shipped file which the folder does not replace.
func (t *Trees) CheckNames() error {
	if t.files.own == nil {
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
		if meant += ".xml"; near && strings.EqualFold(path.Ext(name), ".xml") && !t.files.used[name] && !t.files.used[meant] && !slices.Contains(own, meant) {
			return fmt.Errorf("%s replaces no tree, and the level does not name it; did you mean %q?", filepath.Join(t.dir, name), meant)
		}
	}
	return nil
}

// treeFiles is the user's folder laid over the shipped one.
type treeFiles struct {
	own  fs.FS
	used map[string]bool // the user's files that have been asked for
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

// AuthoredTree returns the tree that was written for one of the guard's modes, whether or not his kind uses it.
func (g *Guard) AuthoredTree(mode Mode) *bt.Tree[*Guard] { return g.trees.modes[mode] }
