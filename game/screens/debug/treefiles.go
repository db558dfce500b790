package debug

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
)

// treeFiles is the session's trees as an inspect.TreeFiles.
type treeFiles struct {
	run   *run
	trees *guard.Trees      // those that were last listed
	ids   map[string]string // of the main tree of each file that has one to run
}

func (t *treeFiles) list() map[string]string {
	if trees := t.run.session.Sim.Trees(); trees != t.trees {
		t.trees, t.ids = trees, map[string]string{}
		for file := range trees.Texts() {
			if _, err := trees.Load(file); err != nil {
				continue
			}
			if document, err := btxml.Read(trees.FS(), file); err == nil {
				t.ids[file], _ = document.Main() // it has loaded
			}
		}
	}
	return t.ids
}

func (t *treeFiles) Files() []string { return slices.Sorted(maps.Keys(t.list())) }

func (t *treeFiles) Tree(file string) (*bt.Tree[*guard.Guard], string) {
	id := t.list()[file]
	tree, _ := t.trees.Load(file) // it has loaded before
	return tree, id
}

func (*treeFiles) Leaves() []bt.Node[*guard.Guard] { return guard.Leaves() }
func (*treeFiles) Options() bt.Options             { return guard.TreeOptions() }

func (t *treeFiles) Replace(file, text string) error {
	return t.run.session.Meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: file, Value: text})
}

// quote returns the line on which a node was written, or "".
func (r *run) quote(source bt.Source) string {
	trees := r.session.Sim.Trees()
	file, _ := filepath.Rel(trees.Folder(), source.File) // if it fails, there is no line to quote
	if lines := strings.Split(trees.Texts()[filepath.ToSlash(file)], "\n"); source.Line >= 1 && source.Line <= len(lines) {
		return lines[source.Line-1]
	}
	return ""
}
