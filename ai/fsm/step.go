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
	m.Stop(c, run)
	*run = Run[S, E]{}
	run.Work.Busy = true
	defer finish(run)
	m.note(c, Stopped, m.states[m.innermost(0)].path)
	m.enter(c, run, 0, 0)
	return m.settle(c, run)
}

// Stop exits the active states, innermost first, and drops waiting events.
func (m *Machine[C, S, E]) Stop(c C, run *Run[S, E]) {
	at := m.find(run.State)
	if !run.Active || at == none {
		return
	}
	run.Work.Busy = true
	defer finish(run)
	m.note(c, m.states[at].path, Stopped)
	m.exit(c, run, at, 0)
	run.Deferred = 0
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
	if m.config.Inbox != nil {
		inbox := m.config.Inbox(c)
		run.Work.Speaker = m.find(run.State)
		for _, event := range inbox.Events[:inbox.Count] {
			run.Raise(event)
		}
		*inbox = Mailbox[E]{}
		if err := m.settle(c, run); err != nil {
			return err
		}
	}
	m.retryDeferred(c, run)
	for _, i := range m.active(run) {
		m.call(m.states[i].Update, c, run, i)
	}
	return m.settle(c, run)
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
		return fmt.Errorf("machine %s: Update was called from one of its own hooks", m.config.Name)
	case !run.Active:
		return fmt.Errorf("machine %s: it has not been started", m.config.Name)
	case m.find(run.State) == none || run.Deferred < 0 || int(run.Deferred) > len(m.edges):
		return fmt.Errorf("machine %s: the run, in state %v, belongs to another machine", m.config.Name, run.State)
	}
	run.Work = Work[E]{Busy: true}
	return nil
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
	var visited [maxSteps]index
	for step := range maxSteps {
		if run.Work.Overflow {
			return fmt.Errorf("machine %s: more than %d events are waiting in state %v", m.config.Name, Capacity, run.State)
		}
		if run.Work.Count > 0 {
			m.offer(c, run, run.Work.pop())
		} else if run.Deferred != 0 || m.follow(c, run, func(e *edge[C, S, E]) bool { return e.automatic }) != Moved {
			if run.Work.Count == 0 {
				return nil
			}
		}
		visited[step] = m.find(run.State)
	}
	return m.cycleError(visited[:])
}

func (m *Machine[C, S, E]) cycleError(visited []index) error {
	start := len(visited) - 2
	for start > 0 && visited[start] != visited[len(visited)-1] {
		start--
	}
	var names []string
	for _, i := range visited[start:] {
		names = append(names, m.states[i].path)
	}
	return fmt.Errorf("machine %s: transitions never settle: %s", m.config.Name, strings.Join(names, " -> "))
}

func (m *Machine[C, S, E]) offer(c C, run *Run[S, E], event E) Outcome {
	return m.follow(c, run, func(e *edge[C, S, E]) bool { return !e.automatic && e.On == event })
}

// follow takes the innermost matching transition whose guard passes.
func (m *Machine[C, S, E]) follow(c C, run *Run[S, E], matches func(*edge[C, S, E]) bool) Outcome {
	outcome := Unmatched
	for _, i := range slices.Backward(m.active(run)) {
		for _, number := range m.states[i].edges {
			e := &m.edges[number]
			if !matches(e) {
				continue
			}
			if e.Guard != nil && !e.Guard(c) {
				outcome = Refused
				continue
			}
			if !m.mayLeave(c, run, e) {
				run.Deferred = int32(number + 1)
				return Deferred
			}
			m.take(c, run, e)
			return Moved
		}
	}
	return outcome
}

func (m *Machine[C, S, E]) retryDeferred(c C, run *Run[S, E]) {
	if run.Deferred == 0 {
		return
	}
	e := &m.edges[run.Deferred-1]
	if !m.mayLeave(c, run, e) {
		return
	}
	run.Deferred = 0
	if e.Guard == nil || e.Guard(c) {
		m.take(c, run, e)
	}
}

// kept counts the active states that stay active across e. The target itself never does.
func (m *Machine[C, S, E]) kept(run *Run[S, E], e *edge[C, S, E]) int {
	from, to := m.active(run), m.states[e.to].lineage
	depth := 0
	for depth < len(from) && depth < len(to)-1 && from[depth] == to[depth] {
		depth++
	}
	return depth
}

func (m *Machine[C, S, E]) mayLeave(c C, run *Run[S, E], e *edge[C, S, E]) bool {
	for _, i := range slices.Backward(m.active(run)[m.kept(run, e):]) {
		run.Work.Speaker = i
		if leave := m.states[i].Leave; leave != nil && !leave(c, run) {
			return false
		}
	}
	return true
}

func (m *Machine[C, S, E]) take(c C, run *Run[S, E], e *edge[C, S, E]) {
	from, depth, arrival := m.find(run.State), m.kept(run, e), m.innermost(e.to)
	m.note(c, m.states[from].path, m.states[arrival].path)
	run.Deferred = 0
	m.exit(c, run, from, depth)
	run.Previous = m.states[from].ID
	run.Moves++
	m.call(e.Action, c, run, arrival)
	m.enter(c, run, e.to, depth)
}

// exit closes the states from at outwards, leaving depth of them active. The
// run is updated before each hook, so a Stop after a panic exits nothing twice.
func (m *Machine[C, S, E]) exit(c C, run *Run[S, E], at index, depth int) {
	lineage := m.states[at].lineage
	for level := len(lineage) - 1; level >= depth; level-- {
		if run.Active = level > 0; run.Active {
			run.State = m.states[lineage[level-1]].ID
		}
		m.call(m.states[lineage[level]].Exit, c, run, lineage[level])
		run.Work.forget(lineage[level])
	}
	if m.config.Inbox != nil {
		*m.config.Inbox(c) = Mailbox[E]{}
	}
}

// enter opens the states below the first depth, down to target's initial descendant.
func (m *Machine[C, S, E]) enter(c C, run *Run[S, E], target index, depth int) {
	for _, i := range m.states[m.innermost(target)].lineage[depth:] {
		run.Active, run.State = true, m.states[i].ID
		m.call(m.states[i].Enter, c, run, i)
	}
}

func (m *Machine[C, S, E]) innermost(i index) index {
	for len(m.states[i].Children) > 0 {
		i++
	}
	return i
}

func (m *Machine[C, S, E]) call(hook func(C, *Run[S, E]), c C, run *Run[S, E], speaker index) {
	if hook != nil {
		run.Work.Speaker = speaker
		hook(c, run)
	}
}

func (m *Machine[C, S, E]) note(c C, from, to string) {
	if m.config.Trace == nil {
		return
	}
	if event := m.config.Trace(c).Add(m.config.TraceAs); event != nil {
		event.Machine, event.From, event.To = m.config.Name, from, to
	}
}
