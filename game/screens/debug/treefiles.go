package debug

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/inspect"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels/kinds"
)

// treeFiles is the guards' trees as an inspect.Trees.
type treeFiles struct {
	*guard.Trees
	run *run
}

func (t treeFiles) Names() []string {
	if t.run.editable != nil {
		return t.run.editable
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.Texts())), func(name string) bool { return strings.EqualFold(filepath.Ext(name), kinds.Extension) })
}

func (treeFiles) Options() bt.Options { return guard.TreeOptions() }

func (m meddler) Trees() inspect.Trees[*guard.Guard] {
	return treeFiles{m.session.Sim.Trees(), m.run}
}

func (m meddler) Replace(file, text string) error { return m.send("", sim.ReplaceTree, file, text) }

// quote returns the line on which a node was written, or "".
func (r *run) quote(source bt.Source) string {
	trees := r.session.Sim.Trees()
	if file, err := filepath.Rel(trees.Folder(), source.File); err == nil && filepath.IsLocal(file) {
		source.File = filepath.ToSlash(file)
	}
	return inspect.Quote(trees.FS(), source)
}
