package edit

import (
	"maps"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/inspect"
	"offguard/ai/scxml"
)

// folder is those of a game's files that hold a tree or a machine to run.
type folder[C any] struct {
	inspect.Editable[C]
	listed inspect.Trees[C]  // the files when they were last looked through
	leaves []bt.Node[C]      // which a game may be slow to list
	ids    map[string]string // of each one's main tree
}

func (f *folder[C]) names() []string {
	if trees := f.Trees(); trees != f.listed {
		f.listed, f.ids, f.leaves = trees, map[string]string{}, trees.Leaves()
		for _, file := range trees.Names() {
			if _, err := trees.Load(file); err != nil {
				continue
			}
			if scxml.IsFile(file) {
				f.ids[file] = ""
			} else if document, err := btxml.Read(trees.FS(), file); err == nil {
				f.ids[file], _ = document.Main() // it has loaded
			}
		}
	}
	return slices.Sorted(maps.Keys(f.ids))
}

// tree returns what agents run for one of the files that were last named.
func (f *folder[C]) tree(file string) *bt.Tree[C] {
	tree, _ := f.listed.Load(file) // it has loaded before
	return tree
}
