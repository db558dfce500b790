package agent

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/mind"
)

// Trees is a game's tree files. A value never changes, so that a checkpoint can keep it.
type Trees[C any] interface {
	// Load returns the main tree of a file. It is asked often, so it should build each only once.
	Load(file string) (*bt.Tree[C], error)
	// Edited returns the files with some texts, by name, replaced or added.
	Edited(texts map[string]string) (Trees[C], error)
}

// Trees returns the files as they now are.
func (rt *Runtime[C, O]) Trees() Trees[C] { return rt.trees }

// Edits returns the texts that have replaced files, by name. The caller must not change them.
func (rt *Runtime[C, O]) Edits() map[string]string { return rt.edits }

// ReplaceTrees checks new texts for tree files. With the change, each agent
// that is running one of their trees closes it, and installs the new one. One that an error has stopped tries again.
func (rt *Runtime[C, O]) ReplaceTrees(texts map[string]string) (Change, error) {
	if rt.trees == nil {
		return nil, errors.New("there are no tree files")
	}
	trees, err := rt.trees.Edited(texts)
	for i := 0; err == nil && i < len(rt.agents); i++ {
		err = rt.agents[i].treeSet().checkWith(trees)
	}
	return func() (err error) {
		edits := map[string]string{}
		maps.Copy(edits, rt.edits)
		maps.Copy(edits, texts)
		rt.trees, rt.edits = trees, edits
		cause := rt.log.Cause()
		for _, a := range rt.agents {
			rt.log.Because(cause)
			a.WillChange()
			a.Fault = "" // the edit may have mended it
			err = errors.Join(err, a.revise())
			rt.log.Because(cause)
			err = errors.Join(err, a.RefreshTrees())
		}
		return err
	}, err
}

// treeSet finds the trees that an agent should run.
type treeSet[C, O any] struct{ *Agent[C, O] }

func (a *Agent[C, O]) treeSet() treeSet[C, O] { return treeSet[C, O]{a} }

func (a treeSet[C, O]) override(mode ModeID) string {
	if a.kind.Override == nil {
		return ""
	}
	return a.kind.Override(a.self, mode)
}

// source is a tree that was built in Go, the name of a file, or neither.
type source[C any] struct {
	tree *bt.Tree[C]
	file string
}

func (s source[C]) load(trees Trees[C]) (*bt.Tree[C], error) {
	switch {
	case s.tree != nil || s.file == "":
		return s.tree, nil
	case trees == nil:
		return nil, fmt.Errorf("it runs %s, but Config.Trees is not set", s.file)
	default:
		return trees.Load(s.file)
	}
}

func (a treeSet[C, O]) source(mode ModeID) source[C] {
	switch file := a.override(mode); {
	case file != "":
		return source[C]{file: file}
	case a.kind.scheduler == nil:
		return source[C]{a.kind.Tree, a.kind.File}
	default:
		return source[C]{a.kind.Modes[mode].Tree, a.kind.Modes[mode].File}
	}
}

func (a treeSet[C, O]) fallbackSource() source[C] {
	return source[C]{a.kind.Fallback, a.kind.FallbackFile}
}

// AuthoredTree returns the tree that was written for one of its modes, even if it plans there, and the file that it is
// from. A kind with no modes has one, for mode 0. The tree is nil if there is none, and the file "" if it was built in Go.
func (a *Agent[C, O]) AuthoredTree(mode ModeID) (tree *bt.Tree[C], file string) {
	s := a.treeSet().source(mode)
	if s.tree != nil {
		return s.tree, ""
	}
	tree, _ = s.load(a.rt.trees) // it has been checked
	return tree, s.file
}

// Trees yields those that it has installed, and then those that were written for its modes. One may come twice.
func (a *Agent[C, O]) Trees() iter.Seq[*bt.Tree[C]] {
	trees := []*bt.Tree[C]{a.Mind.Tree.Tree(), a.Mind.Fallback.Tree()}
	for mode := range a.kind.Modes {
		tree, _ := a.AuthoredTree(ModeID(mode))
		trees = append(trees, tree)
	}
	return slices.Values(slices.DeleteFunc(trees, func(t *bt.Tree[C]) bool { return t == nil }))
}

func (a treeSet[C, O]) checkTrees(trees Trees[C]) error {
	_, err := a.fallbackSource().load(trees)
	for mode := 0; err == nil && mode < max(1, len(a.kind.Modes)); mode++ {
		_, err = a.source(ModeID(mode)).load(trees)
	}
	return err
}

// presentTree returns the tree of the plan that its mode has adopted.
func (a treeSet[C, O]) presentTree() (*bt.Tree[C], error) {
	if a.Mind.OneShot && a.mode().Planner != nil {
		return a.mode().Planner.Tree(a.self)
	}
	tree, err := a.source(a.Mode()).load(a.rt.trees)
	if tree == nil {
		return nil, cmp.Or(err, errors.New("its mode no longer has a tree"))
	}
	return tree, nil
}

// A fallback tree's instances are numbered from here, and the others from 1, so that their tokens differ.
const firstFallback = 1 << 31

// RefreshTrees closes whichever of its trees are no longer those that its files and
// [Kind.Override] give, for the new ones. Call it when the answer of Override changes.
func (a *Agent[C, O]) RefreshTrees() (err error) {
	const reason = "the tree was edited"
	st, cause := &a.Mind, a.rt.log.Cause()
	fallback, err := a.treeSet().fallbackSource().load(a.rt.trees)
	if err != nil {
		return err
	}
	if old := st.Fallback; fallback != nil && (old.Tree() == nil || old.Tree().Hash() != fallback.Hash()) {
		if old.Tree() != nil {
			a.address()
			err = a.runner().Abort(old, a.self, a.rt.now, reason)
		}
		st.Fallback = fallback.NewInstance(a.Random.Uint64()).Numbered(max(firstFallback, old.Number()+1))
	}
	if old := st.Tree.Tree(); old != nil && (!st.OneShot || st.Stage == mind.Acting) {
		if tree, _ := a.treeSet().presentTree(); tree == nil || tree.Hash() != old.Hash() {
			a.rt.log.Because(cause)
			err = errors.Join(err, a.Replan(reason))
			st.Tree = bt.Instance[C]{}
		}
	}
	if a.kind.scheduler == nil && st.Tree.Tree() == nil { // it has no stage of planning
		tree, installErr := a.thinker().install()
		st.TreeInstance++
		st.Tree, st.Stage, err = tree.Numbered(uint32(st.TreeInstance)), mind.Acting, errors.Join(err, installErr)
	}
	return err
}
