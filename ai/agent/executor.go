package agent

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"offguard/ai/action"
)

// Executor carries out one sort of order. Its hooks get the command's entry in the
// ledger, which they must not keep or change. Only Name and Step are required.
type Executor[C, O any] struct {
	Name string
	// Needs names up to four of [Config.Resources] and [Config.Pools]. An instance has all of them or none.
	Needs []string
	// Also gives one more resource that an order needs, from the ledger's own, or zero.
	Also func(*O) action.ResourceID

	// Invalid says why what the order was decided on no longer holds, or returns "".
	// That rejects a waiting command, and cancels a running instance.
	Invalid func(C, *action.Entry[O]) string
	// Refuse says why a waiting command cannot start now, or returns "".
	Refuse func(C, *action.Entry[O]) string
	// Start fires once, when the instance has its resources.
	Start func(C, *action.Entry[O])
	// Step does one tick of the work, from the tick of admission on.
	Step func(C, *action.Entry[O]) Progress
	// Stop does one tick of a cancel, and reports whether the work has no more effects.
	Stop func(C, *action.Entry[O]) bool
	// StopTicks is the least that a cancel takes.
	StopTicks int64

	// OnStation is for an executor of a hold. It reports whether the agent is in place, given whether it was.
	OnStation func(c C, was bool) bool
	// Success words a good result for the trace. The default is "has done its work".
	Success string
}

// Progress is what an executor has to report after a tick. The zero value means that it goes on.
type Progress struct {
	Over    bool
	Failure string // why, if it is over and has not succeeded
	Timed   bool   // what ended it was the clock
	Wake    int64  // it goes on, and has nothing to do before this tick
	// CoastUntil says that it goes on, and that [Config.Coast] can stand in for Step and Invalid before this tick.
	CoastUntil int64
}

// DoneIf is success once the work is done.
func DoneIf(done bool) Progress { return Progress{Over: done} }

// Fail ends the work, for a reason that its leaf then fails with.
func Fail(reason string) Progress { return Progress{Over: true, Failure: reason} }

// executor is a checked [Executor].
type executor[C, O any] struct {
	*Executor[C, O]
	index uint16
	needs action.Needs // a pool's ID or, counting down from -1, a place among an agent's own resources
}

func (x *executor[C, O]) needsOf(a *Agent[C, O], order *O) action.Needs {
	needs := x.needs
	for i, id := range needs {
		if id < 0 {
			needs[i] = a.Identity.Resources - 1 - id
		}
	}
	if x.Also != nil {
		needs[len(x.Needs)] = x.Also(order)
	}
	return needs
}

type executors[C, O any] struct {
	all    []executor[C, O]
	byName map[string]*executor[C, O]
}

func (xs *executors[C, O]) named(name string) (*executor[C, O], error) {
	if x := xs.byName[name]; x != nil {
		return x, nil
	}
	return nil, fmt.Errorf("there is no executor called %q", name)
}

// bindExecutors finds what each executor needs in the ledger, and adds the pools that it lacks.
func (rt *Runtime[C, O]) bindExecutors() error {
	ids := map[string]action.ResourceID{}
	for _, pool := range rt.Ledger.Pools {
		ids[pool.Name] = pool.First
	}
	for _, name := range slices.Sorted(maps.Keys(rt.config.Pools)) {
		if capacity := rt.config.Pools[name]; capacity < 1 {
			return fmt.Errorf("agent: pool %q has a capacity of %d", name, capacity)
		} else if ids[name] == 0 {
			ids[name] = rt.Ledger.AddPool(name, capacity)
		}
	}
	for i, name := range rt.config.Resources {
		if ids[name] != 0 {
			return fmt.Errorf("agent: resource %q is defined twice", name)
		}
		ids[name] = action.ResourceID(-1 - i)
	}
	xs := executors[C, O]{make([]executor[C, O], len(rt.config.Executors)), map[string]*executor[C, O]{}}
	for i := range xs.all {
		x := &xs.all[i]
		x.Executor, x.index = &rt.config.Executors[i], uint16(i)
		if err := x.bind(ids); err != nil || xs.byName[x.Name] != nil {
			return fmt.Errorf("agent: executor %q: %w", x.Name, cmp.Or(err, errors.New("it is defined twice")))
		}
		xs.byName[x.Name] = x
	}
	rt.executors = xs
	return nil
}

func (x *executor[C, O]) bind(ids map[string]action.ResourceID) error {
	switch most := len(x.needs); {
	case x.Step == nil:
		return errors.New("it has no Step")
	case len(x.Needs) > most || len(x.Needs) == most && x.Also != nil:
		return fmt.Errorf("it needs more than %d resources", most)
	}
	for i, name := range x.Needs {
		if slices.Contains(x.Needs[:i], name) {
			return fmt.Errorf("it needs %q twice", name)
		}
		if x.needs[i] = ids[name]; ids[name] == 0 {
			return fmt.Errorf("it needs %q, which is in neither Resources nor Pools", name)
		}
	}
	return nil
}
