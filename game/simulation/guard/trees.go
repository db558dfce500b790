package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/simulation/world"
	"offguard/levels"
)

type tree = bt.Tree[*Guard]

var leaves []bt.Node[*Guard]

// register makes a leaf available to tree files. Nothing else needs to know of it.
func register(leaf bt.Node[*Guard]) bt.Node[*Guard] {
	leaf = bt.Forcible(leaf, (*Guard).overrule)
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
	listed  []string // the files in dir that may be trees
	loaded  map[string]*bt.Tree[*Guard]
	planned map[string]*bt.Tree[*Guard] // by their steps
}

const fallbackFile = "fallback.xml"

// treeSet is the trees of one guard.
type treeSet struct {
	modes    [modeCount]*bt.Tree[*Guard]
	files    [modeCount]string
	chosen   [modeCount]bool // the level names this one, so it is used even where he would plan
	fallback *bt.Tree[*Guard]
}

func (t *Trees) forPost(post *levels.Guard, kind *Kind) (set treeSet, err error) {
	if kind == Hound && len(post.Trees) > 0 {
		return set, &levels.ObjectError{Object: post.Object, Err: errors.New("a hound runs a state machine, and cannot be given a tree")}
	}
	for mode := range modeCount {
		name := mode.String()
		if mode == Patrol && post.Crew != 0 {
			name = "ferry"
		}
		if own, named := post.Trees[mode.String()]; named {
			name, set.chosen[mode] = own, true
		}
		set.files[mode] = fileName(name)
		if set.modes[mode], err = t.Load(name); err != nil && set.chosen[mode] {
			return set, &levels.ObjectError{Object: post.Object, Err: fmt.Errorf("its %s tree: %w", mode, t.fromMap(err))}
		} else if err != nil {
			return set, err
		}
	}
	set.fallback, err = t.Load(fallbackFile)
	return set, err
}

// fromMap rewords an error in a tree that a map names, to give the file's path from the map or say where it must be.
func (t *Trees) fromMap(err error) error {
	message := err.Error()
	for name := range t.files.level {
		file, _ := levels.TreePath(name)
		message = strings.ReplaceAll(message, path.Join(t.dir, name)+":", file+":")
	}
	switch {
	case message != err.Error():
		return errors.New(message)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; a tree is a property of type file, within the map's folder or project, or is in --trees", err)
	}
	return err
}

func fileName(tree string) string {
	if isTreeFile(tree) {
		return tree
	}
	return tree + ".xml"
}

// Load returns the main tree of a file, whose name may lack its extension.
func (t *Trees) Load(name string) (*bt.Tree[*Guard], error) {
	name = fileName(name)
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

// AuthoredTree returns the tree that was written for one of the guard's modes, whether or not his kind uses it.
func (g *Guard) AuthoredTree(mode Mode) *bt.Tree[*Guard] { return g.trees.modes[mode] }

// TreeFile names the file of a mode's authored tree.
func (g *Guard) TreeFile(mode Mode) string { return g.trees.files[mode] }

// Trees returns the tree files as they now are.
func (env *Env) Trees() *Trees { return env.trees }
