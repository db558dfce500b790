package btxml

import (
	"errors"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/suggest"
)

// Document is a tree file and all that it includes, before its names are matched to leaves.
type Document struct {
	root         *element // of the first file
	ids          []string
	trees        map[string]*element
	declarations []declaration
	subtreePorts map[string][]Port
}

// ErrNoMain is the cause of [Document.Main]'s error for a library of subtrees or of node models.
var ErrNoMain = errors.New("the file has no main tree")

// Trees lists the ID of every tree, in the order of the files.
func (d *Document) Trees() []string { return slices.Clone(d.ids) }

// SubTreePorts lists the ports that a TreeNodesModel declares for a tree.
func (d *Document) SubTreePorts(id string) []Port { return slices.Clone(d.subtreePorts[id]) }

// Main returns the ID of the tree to run: the first file's main_tree_to_execute,
// or else its only tree that no other tree uses.
func (d *Document) Main() (string, error) {
	if id := d.root.get(mainAttr); id != "" {
		if d.trees[id] == nil {
			return "", errorAt(d.root.source, "%s names the unknown tree %q%s", mainAttr, id, suggest.Hint(id, d.ids))
		}
		return id, nil
	}
	if len(d.ids) == 0 {
		return "", errorAt(d.root.source, "%w: it has no <BehaviorTree>", ErrNoMain)
	}
	candidates := slices.DeleteFunc(d.Trees(), func(id string) bool { return d.trees[id].source.File != d.root.source.File })
	if len(candidates) == 0 {
		candidates = d.Trees() // a Groot2 project holds only includes
	}
	if unused := d.unused(candidates); len(unused) > 0 {
		candidates = unused
	}
	if len(candidates) > 1 {
		return "", errorAt(d.root.source, "%w: set %s to one of %s", ErrNoMain, mainAttr, strings.Join(candidates, ", "))
	}
	return candidates[0], nil
}

// Roots lists the trees that no tree uses as a subtree.
func (d *Document) Roots() []string { return d.unused(d.ids) }

func (d *Document) unused(ids []string) []string {
	used := map[string]bool{}
	for _, tree := range d.trees {
		for e := range tree.below() {
			if e.kind() == bt.KindSubTree {
				used[e.id()] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return used[id] })
}
