package agent

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/utility"
)

// Kinds is [Trees] whose files also describe kinds, besides those in [Config.Kinds].
// They can then be replaced while agents run, and are saved and rewound, as trees are.
type Kinds[C any] interface {
	Trees[C]
	// Kind returns the same pointer each time that it is asked for a name.
	Kind(name string) (*Kind[C], error)
	KindNames() []string
}

// Kinds lists those of the configuration, and then those in the files that load.
func (rt *Runtime[C, O]) Kinds() []*Kind[C] { return rt.kindsIn(rt.trees) }

func (rt *Runtime[C, O]) kindsIn(trees Trees[C]) (all []*Kind[C]) {
	for i := range rt.config.Kinds {
		all = append(all, &rt.config.Kinds[i])
	}
	if files, describes := trees.(Kinds[C]); describes {
		for _, name := range files.KindNames() {
			if k, err := files.Kind(name); err == nil {
				all = append(all, k)
			}
		}
	}
	return all
}

// kindIn finds a kind in the configuration, or else in some files.
func (rt *Runtime[C, O]) kindIn(trees Trees[C], name string) (*kind[C], error) {
	files, describes := trees.(Kinds[C])
	if k := rt.kinds[name]; k != nil {
		return k, nil
	} else if !describes {
		return nil, fmt.Errorf("there is no kind of agent called %q; there are %q", name, slices.Sorted(maps.Keys(rt.kinds)))
	}
	described, err := files.Kind(name)
	if err != nil {
		return nil, err
	}
	if k := rt.loaded[name]; k != nil && k.Kind == described {
		return k, nil
	}
	k, err := rt.newKind(described)
	if err != nil {
		return nil, fmt.Errorf("kind %q: %w", name, err)
	}
	rt.loaded[name] = k
	return k, nil
}

// checkWith says why the agent could not run on other files.
func (a treeSet[C, O]) checkWith(trees Trees[C]) error {
	k, err := a.rt.kindIn(trees, a.Identity.Kind)
	if err != nil && a.Removed && len(a.rt.kindsIn(trees)) > 0 { // see revise
		return nil
	} else if err != nil {
		return err
	}
	defer func(present *kind[C]) { a.kind = present }(a.kind)
	a.kind = k
	return a.checkTrees(trees)
}

// revise gives the agent its kind as the files now have it. It keeps its mode unless the list of modes has changed.
func (a *Agent[C, O]) revise() (err error) {
	const reason = "its kind was edited"
	k, gone := a.rt.kindIn(a.rt.trees, a.Identity.Kind)
	if gone != nil { // only one that was removed can lose its kind, and any other will do for it
		a.Identity.Kind = a.rt.Kinds()[0].Name
		k, _ = a.rt.kindIn(a.rt.trees, a.Identity.Kind) // it has just loaded
	}
	if k == a.kind {
		return nil
	}
	st, changed := &a.Mind, k.Revision != a.kind.Revision
	a.address()
	switch same := func(m, n Mode[C]) bool { return m.Name == n.Name && m.Group == n.Group }; {
	case gone != nil || !slices.EqualFunc(k.Modes, a.kind.Modes, same):
		err = a.stop(reason)
		st.Mode.State, st.Mode.Previous, st.Tree, st.OneShot = 0, 0, bt.Instance[C]{}, false
		st.Scores = make([]utility.Score, len(k.Modes))
	case k.scheduler != nil && changed && (st.OneShot || k.Modes[a.Mode()].Planner != nil):
		err = a.Replan(reason)
		st.Query.Withdraw()
		st.Tree, st.Candidate, st.OneShot = bt.Instance[C]{}, false, false
	}
	if a.kind = k; a.rt.config.Attach != nil {
		err = errors.Join(err, a.rt.config.Attach(a.self))
	}
	if changed && k.Revised != nil {
		k.Revised(a.self)
	}
	if changed {
		a.Rouse()
	}
	return err
}
