package agent

import (
	"fmt"

	"offguard/ai/action"
	"offguard/ai/bt"
	"offguard/ai/fsm"
	"offguard/ai/mind"
	"offguard/ai/trace"
)

// Machine is a state machine that does a mode's work in place of a tree. See [CommandState].
type Machine[C any] struct {
	Chart fsm.Chart
	// State names an agent's present state, or returns "" if the machine is not running.
	State func(C) string
	// Allows reports whether the condition of one of the chart's links holds now.
	Allows func(c C, link int) bool

	update func(C) error
	stop   func(C, string, *trace.Log)
}

// NewMachine returns a machine whose place each agent keeps in run.
func NewMachine[C any, S, E comparable](m *fsm.Machine[C, S, E], run func(C) *fsm.Run[S, E]) *Machine[C] {
	machine := &Machine[C]{Chart: m.Chart(), Allows: m.Allows}
	machine.State = func(c C) string {
		if !run(c).Active {
			return ""
		}
		return m.Path(run(c).State)
	}
	machine.update = func(c C) error {
		if !run(c).Active {
			return m.Start(c, run(c))
		}
		return m.Update(c, run(c))
	}
	machine.stop = func(c C, reason string, log *trace.Log) {
		if !run(c).Active {
			return
		}
		if event := log.Add(trace.Interrupt); event != nil {
			event.Machine, event.From, event.Reason = machine.Chart.Name, machine.State(c), reason
		}
		m.Stop(c, run(c))
	}
	return machine
}

// CommandState returns a state of a [Machine] that gives an order on entry, cancels it on exit, and
// raises done or failed when it ends. No transition leaves it before the order is admitted or rejected.
func CommandState[C Embedder[C, O], O any, S, E comparable](id S, done, failed E, order func(C) (executor string, order O)) fsm.State[C, S, E] {
	name := fmt.Sprint(id)
	return mind.Adapter[C, O, S, E]{
		Ledger: func(c C) (*action.Ledger[O], action.AgentID) { return c.embedded().rt.Ledger, c.embedded().Identity.ID },
		Link:   func(c C) *mind.Link { return &c.embedded().Link },
		Now:    func(c C) int64 { return c.embedded().Now() },
		Done:   done, Failed: failed,
	}.State(id, func(c C) action.CommandID {
		executor, order := order(c)
		command, err := c.embedded().issue(name, executor, order, bt.Token{})
		if err != nil {
			panic(fmt.Errorf("state %s: %w", name, err)) // a mistake in the code
		}
		return command
	})
}

// Machine returns the one that does its present mode's work, or nil.
func (a *Agent[C, O]) Machine() *Machine[C] {
	if a.kind.scheduler == nil || a.mode().Machine == nil || a.override(a.Mode()) != "" {
		return nil
	}
	return a.mode().Machine
}
