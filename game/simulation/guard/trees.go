package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/script"
	"offguard/ai/scxml"
	"offguard/ai/suggest"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/kinds"
)

type (
	tree = bt.Tree[*Guard]
	node = bt.Node[*Guard]
)

var leaves []bt.Node[*Guard]

// register makes a leaf available to tree files. Nothing else needs to know of it.
func register(leaf bt.Node[*Guard]) bt.Node[*Guard] {
	leaf = agent.Forcible(leaf)
	leaves = append(leaves, leaf)
	return leaf
}

// TreeOptions are the settings with which a guard's trees are built.
func TreeOptions() bt.Options {
	return bt.Options{TickRate: world.Second, Keys: factKeys, Scope: Scope}
}

func (t *Trees) options() bt.Options {
	options := TreeOptions()
	options.Scope = t.scope()
	return options
}

func (t *Trees) scope() script.Scope[*Guard] { return notingScope{&t.notes} }

// Trees loads the files of the guards' minds by name, each once: their kinds, trees and machines. Runs on several goroutines may share them.
type Trees struct {
	mutex    sync.Mutex // held while anything is loaded
	files    treeFiles
	dir      string
	listed   []string // the files in dir that may be meant for guards
	known    []string // see names
	loaded   map[string]*tree
	kinds    map[string]*Kind
	machines map[string]node // by file and ID
	notes    map[string]bool // that the loaded files use, and whether any sets each
	reading  []string        // the machines that are being described
}

// ownTree names the file that a guard's post has him run in a mode, whatever his kind says, or returns "".
func ownTree(g *Guard, mode agent.ModeID) string {
	if g.post.Trees == nil && g.post.Crew == 0 || int(mode) >= len(g.kind.mind.Modes) {
		return ""
	}
	return postTree(g.post, g.kind.mind.Modes[mode].Name)
}

func postTree(post *levels.Guard, mode string) string {
	if own, named := post.Trees[mode]; named {
		return fileName(own)
	} else if mode == Patrol.String() && post.Crew != 0 {
		return "ferry.xml"
	}
	return ""
}

// kindFor returns the kind of the guard at a post, and loads all that he runs.
func (t *Trees) kindFor(post *levels.Guard) (*Kind, error) {
	atPost := func(err error) (*Kind, error) { return nil, &levels.ObjectError{Object: post.Object, Err: err} }
	kind, err := t.Kind(post.Kind)
	switch {
	case err != nil && t.kindFile(post.Kind, true) == "":
		return atPost(err)
	case err != nil:
		return nil, err
	case kind.Animal && post.Crew != 0:
		return atPost(fmt.Errorf("a %s cannot work a winch", kind.Name))
	}
	for _, mode := range kinds.StandardModes {
		file := postTree(post, mode)
		if file == "" {
			continue
		}
		if !slices.ContainsFunc(kind.Whole.Modes, func(m kinds.Mode) bool { return m.Name == mode }) {
			return atPost(fmt.Errorf("it has a %s tree, but a %s has no such mode", mode, kind.Name))
		}
		if _, err := t.Load(file); isMissing(err) {
			return atPost(fmt.Errorf("its %s tree: %w; a tree is a property of type file, within the map's folder or project, or is in --trees", mode, err))
		} else if err != nil {
			return atPost(fmt.Errorf("its %s tree: %w", mode, t.fromMap(err)))
		}
	}
	return kind.with(post.Numbers), nil
}

func isMissing(err error) bool {
	mistake := (*btxml.Error)(nil)
	return errors.Is(err, fs.ErrNotExist) && (!errors.As(err, &mistake) || mistake.Source.Line == 0)
}

// Hint suggests a file that there is, for one that is missing.
func (t *Trees) Hint(missing string) string {
	var names []string
	for _, name := range t.names() {
		file, _ := levels.TreePath(name)
		names = append(names, file)
	}
	return suggest.Hint(missing, names)
}

// fromMap rewords an error in a file that came with the map, to give its path from there.
func (t *Trees) fromMap(err error) error {
	message := err.Error()
	for name := range t.files.level {
		file, _ := levels.TreePath(name)
		message = strings.ReplaceAll(message, path.Join(t.dir, name)+":", file+":")
	}
	if message != err.Error() {
		return errors.New(message)
	}
	return err
}

func fileName(tree string) string { return kinds.WithExtension(tree, ".xml") }

// Load returns the main tree of a file, whose name may lack its extension, or the tree that runs a machine.
func (t *Trees) Load(name string) (*bt.Tree[*Guard], error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.load(name)
}

func (t *Trees) load(name string) (*tree, error) {
	if tree, ok := t.loaded[name]; ok {
		return tree, nil
	} else if name != fileName(name) {
		return t.load(fileName(name))
	}
	root, err := t.describeFile(name)
	if err != nil {
		return nil, t.inFolder(err)
	}
	tree, err := bt.Build(root, t.options())
	if err == nil {
		t.loaded[name] = tree
	}
	return tree, t.inFolder(err)
}

// inFolder gives a mistake in one of the user's machines the path of its file, as one in a tree has.
func (t *Trees) inFolder(err error) error {
	for _, name := range t.listed {
		if err != nil && scxml.IsFile(name) && strings.HasPrefix(err.Error(), name+":") {
			return fmt.Errorf("%s%w", strings.TrimSuffix(path.Join(t.dir, name), name), err)
		}
	}
	return err
}

func (t *Trees) describeFile(name string) (none node, err error) {
	if scxml.IsFile(name) {
		return t.machine(name, "")
	}
	document, err := btxml.ReadIn(t.dir, t.files, name)
	if err != nil {
		return none, err
	}
	text, _ := fs.ReadFile(t.files, name) // it has just been read
	return t.mainOf(document, name, string(text))
}

// mainOf describes the main tree of a document, which is some XML in a file.
func (t *Trees) mainOf(document *btxml.Document, file, xml string) (none node, err error) {
	usable, err := t.leavesFor(file, xml)
	if err != nil {
		return none, err
	}
	described, err := btxml.Describe(document, usable...)
	if err != nil {
		return none, err
	}
	main, err := document.Main()
	return described[main], err
}
