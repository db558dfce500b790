package agent

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/internal/plain"
	"offguard/ai/mind"
	"offguard/ai/trace"
	"offguard/ai/utility"
)

// Restore replaces the whole state with a copy of a snapshot's. No hook of a leaf or an executor
// fires, and running actions carry on. An agent that is already here keeps its address and its links.
//
// An agent whose tree has changed since the snapshot keeps all that it knows. That tree's commands are cancelled, and it decides afresh.
func (rt *Runtime[C, O]) Restore(s *Snapshot[C, O]) error {
	trees, err := rt.treesOf(s)
	if err != nil {
		return err
	}
	if err := rt.check(s, trees); err != nil {
		return fmt.Errorf("agent: the snapshot does not fit: %w", err)
	}
	rt.encoding.agents.Finish()
	rt.trees = trees
	rt.now, rt.Dice, rt.edits, rt.intervals = s.Tick, s.Dice, s.Edits, slices.Clone(s.Intervals)
	if rt.sleeps, rt.turns = make([]Sleep, len(s.Agents)), nil; rt.config.Sleeper != nil {
		copy(rt.sleeps, s.Sleeps)
	}
	rt.log.Last, rt.log.Events = s.LastEvent, rt.log.Events[:0]
	if rt.config.Shared != nil {
		plain.Assign(rt.config.Shared, s.Shared)
	}
	if err := rt.restoreLedger(s); err != nil {
		return err
	}
	old := rt.members
	rt.members, rt.agents, rt.rests, rt.byName, rt.queries.askers = nil, nil, nil, make(map[string]*Agent[C, O], len(s.Agents)), nil
	for i, saved := range s.Agents {
		if err := rt.join(rt.revive(s, i, old)); err != nil {
			return fmt.Errorf("%s: %w", saved.State.Identity.Name, err)
		}
	}
	for _, a := range rt.agents {
		if err := a.resume(); err != nil {
			return fmt.Errorf("%s: %w", a.Name(), err)
		}
		rt.queries.file(a)
	}
	return nil
}

func (rt *Runtime[C, O]) treesOf(s *Snapshot[C, O]) (Trees[C], error) {
	switch {
	case s.trees != nil:
		return s.trees, nil
	case len(s.Edits) == 0:
		return rt.config.Trees, nil
	case rt.config.Trees == nil:
		return nil, errors.New("agent: the snapshot has tree files, and Config.Trees is not set")
	default:
		return rt.config.Trees.Edited(s.Edits)
	}
}

func (rt *Runtime[C, O]) restoreLedger(s *Snapshot[C, O]) error {
	timeout := rt.Ledger.CancelTimeout
	if *rt.Ledger = *s.Ledger; !s.single {
		plain.Detach(rt.Ledger)
	}
	rt.Ledger.CancelTimeout = timeout
	rt.Ledger.SetLog(rt.log)
	for _, entries := range rt.Ledger.Entries {
		for i := range entries {
			x, err := rt.executors.named(s.Executors[entries[i].Executor])
			if err != nil {
				return err
			}
			entries[i].Executor = x.index
		}
	}
	return rt.bindExecutors()
}

// revive returns a snapshot's agent, in the place of one that was here if that is the same.
func (rt *Runtime[C, O]) revive(s *Snapshot[C, O], i int, old []C) (c C) {
	saved := s.Agents[i]
	switch {
	case i < len(old) && rt.agentOf(old[i]).Name() == saved.State.Identity.Name:
		c = old[i]
		plain.Assign(c, saved.Own)
	case s.single:
		return saved.Own
	default:
		c = copyOf(saved.Own)
	}
	a := rt.agentOf(c)
	if *a = (Agent[C, O]{State: plain.Clone(saved.State)}); s.probes != nil {
		a.probe = s.probes[i].Clone()
	}
	return c
}

// resume finds the trees of an agent that was decoded.
func (a *Agent[C, O]) resume() error {
	st := &a.Mind
	if len(st.Scores) != len(a.kind.Modes) {
		st.Scores = append(st.Scores, make([]utility.Score, len(a.kind.Modes))...)[:len(a.kind.Modes)]
	}
	if st.Fallback.Detached() {
		tree, _ := a.treeSet().fallbackSource().load(a.rt.trees) // it has been checked
		if err := a.attach(&st.Fallback, tree, true); err != nil {
			return err
		}
	}
	if st.Tree.Detached() {
		tree, _ := a.treeSet().presentTree() // a plan that can no longer be carried out is made again
		if err := a.attach(&st.Tree, tree, false); err != nil {
			return err
		}
	}
	if st.Stage == mind.Acting && st.Tree.Tree() == nil {
		st.Stage = mind.Planning
		st.Generation++
		_ = a.attach(&st.Tree, nil, false) // with no tree it only cancels, and cannot fail
	}
	return a.RefreshTrees()
}

// attach gives up a saved tree that is not the one that the agent would now run.
func (a *Agent[C, O]) attach(in *bt.Instance[C], tree *bt.Tree[C], fallback bool) error {
	if tree != nil {
		if err := in.Attach(tree); !errors.Is(err, bt.ErrOtherTree) {
			return err
		}
	}
	a.stir()
	*in = bt.Instance[C]{}.Numbered(in.Number())
	theirs := func(e *action.Entry[O]) bool {
		return e.Fallback == fallback && e.Command != a.Hold.Command && (!e.Phase.Stopping() || e.Invalid != "")
	}
	if a.find(theirs) != nil {
		a.address()
		a.root(trace.Input, "its tree has changed since it was saved")
		a.cancelAll(theirs)
	}
	return nil
}

// check refuses a snapshot that is damaged, or of another game.
func (rt *Runtime[C, O]) check(s *Snapshot[C, O], trees Trees[C]) error {
	switch {
	case s.Ledger == nil || len(s.Ledger.Entries) != len(s.Agents) || len(s.Intervals) != len(s.Agents):
		return fmt.Errorf("it lacks the accounts or the update rates of its %d agents", len(s.Agents))
	case !slices.Equal(s.Resources, rt.config.Resources):
		return fmt.Errorf("its agents have the resources %q, not %q", s.Resources, rt.config.Resources)
	case reflect.TypeOf(s.Shared) != reflect.TypeOf(rt.config.Shared):
		return fmt.Errorf("its shared state is a %T, not a %T", s.Shared, rt.config.Shared)
	}
	if err := s.Ledger.Check(); err != nil {
		return err
	}
	for i, saved := range s.Agents {
		if err := rt.checkAgent(s, trees, i); err != nil || reflect.ValueOf(saved.Own).IsNil() {
			return fmt.Errorf("agent %d: %w", i+1, cmp.Or(err, errors.New("it is missing")))
		}
	}
	return nil
}

func (rt *Runtime[C, O]) checkAgent(s *Snapshot[C, O], trees Trees[C], i int) error {
	st := s.Agents[i].State
	if st == nil {
		return errors.New("it is missing")
	}
	id := st.Identity
	k, err := rt.kindIn(trees, id.Kind)
	switch {
	case int(id.ID) != i || id.Resources < 1 || int(id.Resources)-1+len(s.Resources) > len(s.Ledger.Slots):
		return errors.New("it has no account or no resources in the ledger")
	case err != nil:
		return err
	case int(st.Mind.Mode.State) >= max(1, len(k.Modes)):
		return fmt.Errorf("a %s has no mode %d", id.Kind, st.Mind.Mode.State)
	case st.Mind.OneShot && st.Mind.Query.Pending() && (k.scheduler == nil || k.Modes[st.Mind.Mode.State].Planner == nil):
		return errors.New("it waits for a plan in a mode that has no planner")
	case slices.ContainsFunc(s.Ledger.Entries[i], func(e action.Entry[O]) bool { return int(e.Executor) >= len(s.Executors) }):
		return errors.New("one of its commands has no executor")
	default:
		return nil
	}
}
