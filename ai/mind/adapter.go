package mind

import (
	"slices"

	"offguard/ai/action"
	"offguard/ai/fsm"
)

// Link is the command of a standalone machine's current state.
type Link struct {
	Command action.CommandID // zero once its action has ended
	Started bool             // its last update found the action admitted or rejected
}

// Adapter lets a machine's states register actions, in the ledger that trees use.
type Adapter[C, O any, S, E comparable] struct {
	Ledger func(C) (*action.Ledger[O], action.AgentID)
	Link   func(C) *Link
	Now    func(C) int64
	// Done and Failed are the events that a state raises when its action ends.
	Done, Failed E
}

// State returns a state that registers an action on entry and cancels it on
// exit. Its entry waits for the host: no transition leaves it before the
// action is admitted or rejected.
func (a Adapter[C, O, S, E]) State(id S, register func(C) action.CommandID) fsm.State[C, S, E] {
	return fsm.State[C, S, E]{
		ID:    id,
		Enter: func(c C, _ *fsm.Run[S, E]) { *a.Link(c) = Link{Command: register(c)} },
		Update: func(c C, run *fsm.Run[S, E]) {
			link := a.Link(c)
			if link.Command == 0 {
				return
			}
			ledger, agent := a.Ledger(c)
			phase, _ := ledger.Poll(agent, link.Command)
			link.Started = !phase.Waiting()
			switch {
			case phase == action.Succeeded:
				link.Command = 0
				run.Raise(a.Done)
			case phase > action.Succeeded:
				link.Command = 0
				run.Raise(a.Failed)
			}
		},
		// Leave is asked before Update, so it looks in the ledger itself.
		Leave: func(c C, _ *fsm.Run[S, E]) bool {
			ledger, agent := a.Ledger(c)
			return !slices.ContainsFunc(ledger.Entries[agent], func(e action.Entry[O]) bool {
				return e.Command == a.Link(c).Command && e.Phase.Waiting()
			})
		},
		Exit: func(c C, _ *fsm.Run[S, E]) {
			ledger, agent := a.Ledger(c)
			ledger.Cancel(agent, a.Link(c).Command, a.Now(c))
			*a.Link(c) = Link{}
		},
	}
}
