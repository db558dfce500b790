// Package history folds the trace into what a debugger lists: each agent's
// recent interrupts with their cleanup, and how long commands had to wait.
package history

import (
	"slices"

	"offguard/ai/inspect"
	"offguard/ai/trace"
)

// mostKept is how many interrupts are remembered for each agent.
const mostKept = 8

// Interrupt is one interruption, followed from its cause to the next owner.
type Interrupt struct {
	ID       trace.ID
	Tick     int64
	Cause    string
	Aborts   []string // in the order in which they closed
	Cancels  []Cancel
	Released []string // resources, without the agent's name
	NewOwner string   // the next to take any of those; "" until there is one
	Acquired trace.ID // the event that made it the owner
	Count    int      // how many times the same thing has happened

	releases []trace.Event
}

// Cancel is an instance that an interrupt told to stop.
type Cancel struct {
	Instance uint64
	Complete bool
	Faulted  bool  // it has timed out
	Took     int64 // ticks
}

// Wait is a command that queued for a resource, and then got it.
type Wait struct {
	Action       string
	Until, Ticks int64
}

// Agent is the history of one agent.
type Agent struct {
	Interrupts []*Interrupt    // newest first
	Waits      map[string]Wait // the latest, by resource

	queuedAt map[uint64]int64 // by command
}

// History is the history of every agent. The zero value is empty.
type History struct{ agents map[string]*Agent }

// Of returns an agent's history.
func (h *History) Of(name string) *Agent {
	if h.agents == nil {
		h.agents = map[string]*Agent{}
	}
	if h.agents[name] == nil {
		h.agents[name] = &Agent{Waits: map[string]Wait{}, queuedAt: map[uint64]int64{}}
	}
	return h.agents[name]
}

// Add takes in the events of one tick.
func (h *History) Add(events []trace.Event) {
	for i := range events {
		h.Of(events[i].Agent).add(&events[i])
	}
	for i := range events {
		if events[i].Kind == trace.Interrupt {
			h.Of(events[i].Agent).collapse()
		}
	}
}

func (a *Agent) add(e *trace.Event) {
	a.trackWait(e)
	if e.Kind == trace.Interrupt {
		a.Interrupts = slices.Insert(a.Interrupts, 0, &Interrupt{Tick: e.Tick, Cause: e.Reason, Count: 1, ID: e.ID})
		if e.Machine != "" { // a standalone machine has only its state to close
			a.Interrupts[0].Aborts = []string{e.From}
		}
	}
	if len(a.Interrupts) == 0 {
		return
	}
	switch latest := a.Interrupts[0]; e.Kind {
	case trace.Abort:
		if e.Cause == latest.ID {
			latest.Aborts = append(latest.Aborts, e.Node)
		}
	case trace.Cancel:
		if e.Tick == latest.Tick && len(latest.Aborts) > 0 {
			latest.Cancels = append(latest.Cancels, Cancel{Instance: e.Instance})
		}
	case trace.Release:
		if owner, _ := a.cancelOf(e.Instance); owner != nil {
			owner.Released = append(owner.Released, inspect.ResourceName(e.Resource))
			owner.releases = append(owner.releases, *e)
		}
	case trace.Fault:
		if owner, cancel := a.cancelOf(e.Instance); owner != nil {
			cancel.Faulted = true
		}
	case trace.Cancelled:
		if owner, cancel := a.cancelOf(e.Instance); owner != nil {
			cancel.Complete, cancel.Took = true, e.Tick-owner.Tick
		}
	case trace.Acquire:
		for _, open := range a.Interrupts {
			open.offerOwner(e)
		}
	default:
	}
}

func (i *Interrupt) offerOwner(e *trace.Event) {
	if i.NewOwner == "" && slices.ContainsFunc(i.releases, func(release trace.Event) bool { return inspect.Succeeds(e, &release) }) {
		i.NewOwner, i.Acquired = e.Owner, e.ID
	}
}

func (a *Agent) cancelOf(instance uint64) (*Interrupt, *Cancel) {
	for _, interrupt := range a.Interrupts {
		if i := slices.IndexFunc(interrupt.Cancels, func(c Cancel) bool { return c.Instance == instance }); i >= 0 {
			return interrupt, &interrupt.Cancels[i]
		}
	}
	return nil, nil
}

func (a *Agent) trackWait(e *trace.Event) {
	switch since, queued := a.queuedAt[e.Command]; {
	case e.Kind == trace.Queue:
		a.queuedAt[e.Command] = e.Tick
	case !queued || e.Kind == trace.Admit:
	case e.Kind == trace.Acquire:
		a.Waits[inspect.ResourceName(e.Resource)] = Wait{e.Action, e.Tick, e.Tick - since}
	default:
		delete(a.queuedAt, e.Command)
	}
}

// collapse lets the newest of several like interrupts stand for them all.
func (a *Agent) collapse() {
	var kept []*Interrupt
	for _, older := range a.Interrupts {
		i := slices.IndexFunc(kept, func(k *Interrupt) bool { return k.Cause == older.Cause && slices.Equal(k.Aborts, older.Aborts) })
		if i >= 0 {
			kept[i].Count += older.Count
		} else {
			kept = append(kept, older)
		}
	}
	a.Interrupts = kept[:min(len(kept), mostKept)]
}
