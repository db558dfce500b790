package bt

import (
	"unsafe"

	"offguard/ai/fsm"
)

// Ending tells a machine leaf when to stop. Either test may be nil, for never.
type Ending[M any, S, E comparable] struct {
	// Failed returns a reason to fail, or "". It is asked before Done.
	Failed func(M, *fsm.Run[S, E]) string
	// Done reports success. A machine that ends where it starts should look at Run.Moves.
	Done func(M, *fsm.Run[S, E]) bool
}

// Machine makes an action of a state machine. Entering the leaf starts the
// machine from its initial state, each tick updates it, and closing the leaf,
// by finishing or by abort, exits its active states.
func Machine[C any, S, E comparable](id string, m *fsm.Machine[C, S, E], ending Ending[C, S, E]) Node[C] {
	return MachineWith(id, m, ending, func(agent C, _ *struct{}, _ *Call) C { return agent })
}

// Hosted is the state of a machine leaf.
type Hosted[D any, S, E comparable] struct {
	Run  fsm.Run[S, E]
	Data D
}

// MachineWith is [Machine] for a machine that has ports, or data of its own such
// as the commands it has issued. On each tick, context makes the value that the
// machine's hooks receive. D is plain data that lives as long as the leaf is entered.
func MachineWith[C, D, M any, S, E comparable](
	id string, m *fsm.Machine[M, S, E], ending Ending[M, S, E], context func(C, *D, *Call) M, ports ...AnyPort,
) Node[C] {
	stop := func(agent C, h *Hosted[D, S, E], call *Call) { m.Stop(context(agent, &h.Data, call), &h.Run) }
	node := Action(id, Hooks[C, Hosted[D, S, E]]{
		Enter: func(agent C, h *Hosted[D, S, E], call *Call) {
			call.Check(m.Start(context(agent, &h.Data, call), &h.Run))
		},
		Tick: func(agent C, h *Hosted[D, S, E], call *Call) Status {
			c := context(agent, &h.Data, call)
			// Asking first keeps a machine that has already failed from taking another step.
			if status := ending.status(c, &h.Run, call); status != Running {
				return status
			}
			call.Check(m.Update(c, &h.Run))
			return ending.status(c, &h.Run, call)
		},
		Exit:  stop,
		Abort: stop,
	}, ports...)
	node.leaf.machine = &hostedMachine{
		chart:   m.Chart(),
		current: func(state unsafe.Pointer) string { return m.Path((*Hosted[D, S, E])(state).Run.State) },
	}
	return node
}

func (e Ending[M, S, E]) status(c M, run *fsm.Run[S, E], call *Call) Status {
	if e.Failed != nil {
		if reason := e.Failed(c, run); reason != "" {
			return call.Fail(reason)
		}
	}
	if e.Done != nil && e.Done(c, run) {
		return Success
	}
	return Running
}
