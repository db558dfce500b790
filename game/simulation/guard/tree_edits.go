package guard

import (
	"errors"
	"maps"

	"offguard/ai/bt"
)

// ReplaceTree checks a new text for a tree file. Each guard who is running that tree closes it, and installs the new one.
func (env *Env) ReplaceTree(file, text string) (Change, error) {
	edit := map[string]string{file: text}
	trees, err := env.trees.With(edit)
	if err != nil {
		return nil, err
	}
	sets := make([]treeSet, len(env.guards))
	for i, g := range env.guards {
		if sets[i], err = trees.forPost(g.post, g.kind); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		maps.Insert(env.Shared.TreeEdits, maps.All(edit))
		env.trees = trees
		cause := env.log.Cause()
		for i, g := range env.guards {
			env.log.Begin(g.now(), g.name)
			env.log.Because(cause)
			err = errors.Join(err, g.adoptTrees(sets[i]))
		}
		return err
	}, nil
}

// adoptTrees closes whichever of the guard's trees differ from those in a new set.
func (g *Guard) adoptTrees(set treeSet) (err error) {
	const reason = "the tree was edited"
	old, cause := g.trees, g.env.log.Cause()
	g.trees = set
	if old.fallback.Hash() != set.fallback.Hash() {
		err = g.runner().Abort(g.Mind.Fallback, g, g.now(), reason)
		g.Mind.Fallback = set.fallback.NewInstance(g.Random.Uint64())
	}
	mode := g.Work.Installed.Mode % modeCount
	if g.Mind.Tree.Tree() != nil && len(g.Work.Installed.Steps) == 0 && old.modes[mode].Hash() != set.modes[mode].Hash() {
		g.env.log.Because(cause)
		err = errors.Join(err, g.kind.scheduler.Replan(g, g.runner(), reason))
		g.Mind.Tree, g.Work.TakenLead = bt.Instance[*Guard]{}, 0 // the new tree has yet to read his lead
	}
	return err
}
