package guard

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/simulation/world"
	"offguard/levels"
)

type tree = bt.Tree[*Guard]

var leaves []bt.Node[*Guard]

// register makes a leaf available to tree files. Nothing else needs to know of it.
func register(leaf bt.Node[*Guard]) bt.Node[*Guard] {
	leaf = agent.Forcible(leaf)
	leaves = append(leaves, leaf)
	return leaf
}

// Leaves lists the leaves that a guard's trees can use.
func Leaves() []bt.Node[*Guard] { return slices.Clone(leaves) }

// TreeOptions are the settings with which a guard's trees are built.
func TreeOptions() bt.Options {
	return bt.Options{TickRate: world.Second, Keys: factKeys, Scope: Scope}
}

// Trees loads tree files by name, each once. It is not for concurrent use.
type Trees struct {
	files   treeFiles
	dir     string
	listed  []string // the files in dir that may be trees
	loaded  map[string]*bt.Tree[*Guard]
	planned map[string]*bt.Tree[*Guard] // by their steps
}

const fallbackFile = "fallback.xml"

var modeFiles = [modeCount]string{"patrol.xml", "investigate.xml", "engage.xml", "search.xml", "retreat.xml"}

// ownTree names the file that a post runs in a mode, even where its kind would plan, or returns "".
func ownTree(post *levels.Guard, mode Mode) string {
	if own, named := post.Trees[mode.String()]; named {
		return fileName(own)
	} else if mode == Patrol && post.Crew != 0 {
		return "ferry.xml"
	}
	return ""
}

// checkPost checks a post's kind, and loads all its trees.
func (t *Trees) checkPost(post *levels.Guard) error {
	switch kind := kindNamed(post.Kind); {
	case kind == nil:
		return &levels.ObjectError{Object: post.Object, Err: fmt.Errorf("there is no kind of guard called %q", post.Kind)}
	case kind.machine != nil && len(post.Trees) > 0:
		return &levels.ObjectError{Object: post.Object, Err: fmt.Errorf("a %s runs a state machine, and cannot be given a tree", kind.Name)}
	}
	return t.loadFor(post)
}

func (t *Trees) loadFor(post *levels.Guard) error {
	for mode := range modeCount {
		_, err := t.Load(cmp.Or(ownTree(post, mode), modeFiles[mode]))
		if _, named := post.Trees[mode.String()]; err != nil && named {
			return &levels.ObjectError{Object: post.Object, Err: fmt.Errorf("its %s tree: %w", mode, t.fromMap(err))}
		} else if err != nil {
			return err
		}
	}
	_, err := t.Load(fallbackFile)
	return err
}

// Edited is [Trees.With], for the runtime.
func (t *Trees) Edited(texts map[string]string) (agent.Trees[*Guard], error) { return t.With(texts) }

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
	described, err := btxml.Describe(document, agent.WithScriptCondition(leaves)...)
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
