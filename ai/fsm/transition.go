package fsm

import "slices"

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
			if e.Reach == Stay {
				m.call(e.Action, c, run, e.from)
				return Moved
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

// retryDeferred reports whether the deferred transition was taken.
func (m *Machine[C, S, E]) retryDeferred(c C, run *Run[S, E]) bool {
	e := &m.edges[run.Deferred-1]
	if !m.mayLeave(c, run, e) {
		return false
	}
	run.Deferred = 0
	if e.Guard != nil && !e.Guard(c) {
		return false
	}
	m.take(c, run, e)
	return true
}

// kept counts the active states that stay active across e. The target itself never does.
func (m *Machine[C, S, E]) kept(run *Run[S, E], e *edge[C, S, E]) int {
	from, to := m.active(run), m.states[e.to].lineage
	depth := 0
	for depth < len(from) && depth < len(to)-1 && from[depth] == to[depth] {
		depth++
	}
	switch source := len(m.states[e.from].lineage); e.Reach {
	case Internal:
		return min(depth, source)
	case External:
		return min(depth, source-1)
	default:
		return depth
	}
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
