package fsm

import (
	"fmt"
	"slices"
	"strings"
)

// maxSteps bounds the transitions and events of one call.
const maxSteps = 256

// Stopped is the name that the trace gives to a machine that is not running.
const Stopped = "none"

// Start enters the initial state. A run that is active is stopped first.
func (m *Machine[C, S, E]) Start(c C, run *Run[S, E]) error {
	if run.Work.Busy {
		return m.hookError("Start")
	}
	m.Stop(c, run)
	*run = Run[S, E]{}
	run.Work.Busy = true
	defer finish(run)
	m.note(c, Stopped, m.states[m.innermost(0)].path)
	m.enter(c, run, 0, 0)
	return m.settle(c, run)
}

// Stop exits the active states, innermost first, and drops waiting events.
// Called from a hook, it waits until the current transition or update is complete.
func (m *Machine[C, S, E]) Stop(c C, run *Run[S, E]) {
	if run.Work.Busy {
		run.Work.Stopping = true
		return
	}
	run.Work.Busy = true
	defer finish(run)
	m.stop(c, run)
}

func (m *Machine[C, S, E]) stop(c C, run *Run[S, E]) {
	if m.active(run) != nil {
		m.note(c, m.Path(run.State), Stopped)
	}
	last := run.State
	defer func() { run.State = last }()
	run.Deferred = 0
	m.exitAll(c, run)
}

// exitAll carries on past an Exit hook that panics.
func (m *Machine[C, S, E]) exitAll(c C, run *Run[S, E]) {
	if m.active(run) != nil {
		defer m.exitAll(c, run)
		m.exit(c, run, m.find(run.State), 0)
	}
}

// Fire offers the machine an event: it finds a transition, checks its guard,
// exits the old states, runs its action and enters the new ones.
func (m *Machine[C, S, E]) Fire(c C, run *Run[S, E], event E) (Outcome, error) {
	if run.Work.Busy {
		run.Raise(event)
		return Queued, nil
	}
	if err := m.begin(run); err != nil {
		return Unmatched, err
	}
	defer finish(run)
	outcome := m.offer(c, run, event)
	if outcome == Unmatched || outcome == Refused {
		return outcome, nil
	}
	return outcome, m.settle(c, run)
}

// Update handles the inbox, retries a deferred transition, runs the active
// states' Update hooks, and then handles what they raised.
func (m *Machine[C, S, E]) Update(c C, run *Run[S, E]) error {
	if err := m.begin(run); err != nil {
		return err
	}
	defer finish(run)
	waiting := run.Deferred
	if m.readInbox(c, run) {
		if err := m.settle(c, run); err != nil {
			return err
		}
	}
	if waiting != 0 && run.Deferred == waiting && m.retryDeferred(c, run) {
		if err := m.settle(c, run); err != nil {
			return err
		}
	}
	for _, i := range m.active(run) {
		m.call(m.states[i].Update, c, run, i)
	}
	return m.settle(c, run)
}

// readInbox queues the posted events for the innermost state, and reports whether there were any.
func (m *Machine[C, S, E]) readInbox(c C, run *Run[S, E]) bool {
	if m.config.Inbox == nil {
		return false
	}
	inbox := m.config.Inbox(c)
	run.Work.Speaker = m.find(run.State)
	for _, event := range inbox.Events[:inbox.Count] {
		run.Raise(event)
	}
	*inbox = Mailbox[E]{}
	return run.Work.Count > 0
}

// In reports whether id is the active state or one of its ancestors.
func (m *Machine[C, S, E]) In(run *Run[S, E], id S) bool {
	return slices.Contains(m.active(run), m.find(id))
}

// Heading returns the target of the deferred transition, if there is one.
func (m *Machine[C, S, E]) Heading(run *Run[S, E]) (target S, deferred bool) {
	if run.Deferred == 0 {
		return target, false
	}
	return m.edges[run.Deferred-1].To, true
}

func (m *Machine[C, S, E]) begin(run *Run[S, E]) error {
	switch {
	case run.Work.Busy:
		return m.hookError("Update")
	case !run.Active:
		return fmt.Errorf("machine %s: it has not been started", m.config.Name)
	case m.find(run.State) == none || run.Deferred < 0 || int(run.Deferred) > len(m.edges):
		return fmt.Errorf("machine %s: the run, in state %v, belongs to another machine", m.config.Name, run.State)
	}
	run.Work = Work[E]{Busy: true}
	return nil
}

func (m *Machine[C, S, E]) hookError(method string) error {
	return fmt.Errorf("machine %s: %s was called from one of its own hooks", m.config.Name, method)
}

func finish[S, E comparable](run *Run[S, E]) { run.Work = Work[E]{} }

// active lists the active states, outermost first.
func (m *Machine[C, S, E]) active(run *Run[S, E]) []index {
	at := m.find(run.State)
	if !run.Active || at == none {
		return nil
	}
	return m.states[at].lineage
}

// settle handles queued events and automatic transitions until there are none.
func (m *Machine[C, S, E]) settle(c C, run *Run[S, E]) error {
	var visited []index
	for step := range maxSteps {
		switch {
		case run.Work.Stopping:
			m.stop(c, run)
			return nil
		case run.Work.Overflow:
			return fmt.Errorf("machine %s: more than %d events are waiting in state %v", m.config.Name, Capacity, run.State)
		case run.Work.Count > 0:
			m.offer(c, run, run.Work.pop())
		case run.Deferred != 0:
			return nil
		default:
			outcome := m.follow(c, run, func(e *edge[C, S, E]) bool { return e.automatic })
			if outcome == Unmatched || outcome == Refused {
				return nil
			}
		}
		if step >= maxSteps/2 { // almost surely a cycle, so the record is worth its cost
			visited = append(visited, m.find(run.State))
		}
	}
	return m.cycleError(slices.Compact(visited))
}

// cycleError names the last lap of visited, from its earliest defined state.
func (m *Machine[C, S, E]) cycleError(visited []index) error {
	last := len(visited) - 1
	start := last
	for start > 0 && visited[start-1] != visited[last] {
		start--
	}
	lap := visited[start:]
	first := slices.Index(lap, slices.Min(lap))
	var names []string
	for _, i := range slices.Concat(lap[first:], lap[:first+1]) {
		names = append(names, m.states[i].path)
	}
	return fmt.Errorf("machine %s: transitions never settle: %s", m.config.Name, strings.Join(names, " -> "))
}
