package btxml

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/internal/xmltree"
	"offguard/ai/suggest"
)

// Read parses a file and everything that it includes. An include's path is
// relative to the file that has it, and must stay inside fsys. A mistake is an [*Error].
func Read(fsys fs.FS, name string) (*Document, error) { return ReadIn("", fsys, name) }

// ReadIn is [Read] for a file system that users know as folder. Errors and
// nodes' sources then give paths that an editor can open.
func ReadIn(folder string, fsys fs.FS, name string) (*Document, error) {
	name = path.Clean(name)
	data, err := xmltree.ReadFile(fsys, name)
	if err != nil {
		return nil, &Error{bt.Source{File: path.Join(folder, name)}, err}
	}
	r := reader{Document: &Document{trees: map[string]*element{}, subtreePorts: map[string][]Port{}}, fsys: fsys, folder: folder}
	if err := r.addFile(name, data); err != nil {
		return nil, err
	}
	return r.Document, nil
}

type reader struct {
	*Document
	fsys   fs.FS
	folder string
	files  []string // every file read so far
	chain  []string // the files that are being read, outermost first

	elements int // read so far
}

func (r *reader) addFile(name string, data []byte) error {
	root, err := r.parse(path.Join(r.folder, name), data)
	if err != nil {
		return err
	}
	if err := checkRoot(root); err != nil {
		return err
	}
	if r.root == nil {
		r.root = root
	}
	r.files, r.chain = append(r.files, name), append(r.chain, name)
	_, versioned := root.lookUp(formatAttr)
	for _, e := range root.children {
		switch e.tag {
		case "BehaviorTree":
			err = r.addTree(e, versioned)
		case "TreeNodesModel":
			err = r.addModel(e)
		case "include":
			err = r.include(e)
		default:
			hint := suggest.Hint(e.tag, []string{"BehaviorTree", "TreeNodesModel", "include"})
			err = errorAt(e.source, "<root> holds BehaviorTree, TreeNodesModel and include, not <%s>%s", e.tag, hint)
		}
		if err != nil {
			return err
		}
	}
	r.chain = r.chain[:len(r.chain)-1]
	return nil
}

const (
	formatAttr = "BTCPP_format"
	mainAttr   = "main_tree_to_execute"
)

func checkRoot(root *element) error {
	if root.tag != "root" {
		return errorAt(root.source, `a tree file starts with <root BTCPP_format="4">, not <%s>`, root.tag)
	}
	if format, ok := root.lookUp(formatAttr); ok && strings.TrimSpace(format) != "4" {
		return errorAt(root.source, "%s=%q is not supported; convert the file to version 4", formatAttr, format)
	}
	// Editors add attributes of their own here, so only near misses are mistakes.
	for _, a := range root.attrs {
		if meant, near := suggest.Nearest(a.name, []string{formatAttr, mainAttr}); near && meant != a.name {
			return errorAt(root.source, "unknown attribute %s; did you mean %q?", a.name, meant)
		}
	}
	return refuseText(root)
}

func (r *reader) include(e *element) error {
	if _, ok := e.lookUp("ros_pkg"); ok {
		return errorAt(e.source, "ros_pkg is not supported; give a path relative to this file")
	}
	written := e.get("path")
	relative := strings.ReplaceAll(written, `\`, "/")
	name := path.Join(path.Dir(r.chain[len(r.chain)-1]), relative)
	switch {
	case written == "":
		return errorAt(e.source, "<include> needs a path")
	case path.IsAbs(relative) || strings.Contains(relative, ":") || !fs.ValidPath(name):
		return errorAt(e.source, "cannot include %q: the path must be relative and stay inside the folder of trees", written)
	case slices.Contains(r.chain, name):
		return errorAt(e.source, "the file includes itself: %s", cycle(r.chain, name))
	case slices.Contains(r.files, name):
		return nil
	case len(r.files) == MaxFiles:
		return errorAt(e.source, "cannot include %q: a tree may come from at most %d files", written, MaxFiles)
	}
	data, err := xmltree.ReadFile(r.fsys, name)
	if err != nil {
		return errorAt(e.source, "cannot include %q: %w%s", written, err, r.nearestFile(name))
	}
	return r.addFile(name, data)
}

func (r *reader) nearestFile(name string) string {
	entries, _ := fs.ReadDir(r.fsys, path.Dir(name)) // without a listing there is just no hint
	var names []string
	for _, entry := range entries {
		if other := path.Join(path.Dir(name), entry.Name()); other != name && !slices.Contains(r.chain, other) {
			names = append(names, entry.Name())
		}
	}
	return suggest.Hint(path.Base(name), names)
}

// cycle shows how chain leads from name back to name.
func cycle(chain []string, name string) string {
	return strings.Join(chain[slices.Index(chain, name):], " -> ") + " -> " + name
}

// unnamedTree is the ID of a <BehaviorTree> that has none.
const unnamedTree = "Main"

func (r *reader) addTree(e *element, versioned bool) error {
	id := cmp.Or(e.get("ID"), unnamedTree)
	if first, ok := r.trees[id]; ok {
		return errorAt(e.source, "there is already a tree with the ID %q, at %s", id, first.source)
	}
	if len(r.ids) == MaxTrees {
		return errorAt(e.source, "the file and its includes have more than %d trees", MaxTrees)
	}
	if err := cmp.Or(refuseText(e), refuseReserved(e)); err != nil {
		return err
	}
	for _, a := range e.ports() {
		return errorAt(e.source, "<BehaviorTree> has no attribute %s%s", a.name, suggest.Hint(a.name, []string{"ID"}))
	}
	if len(e.children) != 1 {
		return errorAt(e.source, "the tree %q needs exactly one top node, not %d", id, len(e.children))
	}
	r.trees[id], r.ids = e, append(r.ids, id)
	for node := range e.below() {
		if err := checkNode(node, versioned); err != nil {
			return err
		}
	}
	return nil
}
