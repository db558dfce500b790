// Package action hands exclusive resources from one action to the next.
//
// A decision registers a command. The host admits it as an instance that owns
// all the resources it needs, or rejects it. Cancelling takes time: the old
// instance keeps its resources until its executor has stopped, and a command
// that needs them waits. Results go to an instance, never to an action's name,
// so a late one cannot touch a newer action.
package action

import (
	"slices"

	"offguard/ai/trace"
)

// Ledger records every command, instance and owner in one world. Its exported
// fields are plain data; read them freely and change them only through its methods.
type Ledger[O any] struct {
	Slots         []Slot       // by ResourceID, less one
	Entries       [][]Entry[O] // by AgentID, oldest first
	LastCommand   CommandID
	LastInstance  InstanceID
	Rejections    map[AgentID][]Rejections `json:",omitempty"`
	Pools         []Pool                   `json:",omitempty"`
	CancelTimeout int64                    // a cancel that lasts this many ticks is a fault

	log *trace.Log
}

// NewLedger returns an empty ledger. A cancel that lasts cancelTimeout ticks is a fault. log may be nil.
func NewLedger[O any](cancelTimeout int64, log *trace.Log) *Ledger[O] {
	return &Ledger[O]{CancelTimeout: cancelTimeout, log: log}
}

// SetLog says where a ledger that was decoded or copied is to trace. log may be nil.
func (l *Ledger[O]) SetLog(log *trace.Log) { l.log = log }

// AddAgent opens an account.
func (l *Ledger[O]) AddAgent() AgentID {
	l.Entries = append(l.Entries, nil)
	return AgentID(len(l.Entries) - 1)
}

// AddResource adds a free resource, which any agent may ask for.
func (l *Ledger[O]) AddResource(name string) ResourceID {
	l.Slots = append(l.Slots, Slot{Name: name})
	return ResourceID(len(l.Slots))
}

// Slot returns the state of a resource.
func (l *Ledger[O]) Slot(id ResourceID) Slot { return l.Slots[id-1] }

// Owner returns the entry that holds a resource, or nil. It is valid until the ledger next changes.
func (l *Ledger[O]) Owner(id ResourceID) *Entry[O] {
	slot := &l.Slots[id-1]
	if slot.Owner == 0 { // there may not even be an agent
		return nil
	}
	return l.instance(slot.Agent, slot.Owner)
}

// Register makes a request. Follow it with [Ledger.Poll] until it has finished, or [Ledger.Cancel] it.
func (l *Ledger[O]) Register(agent AgentID, name string, order O, needs Needs) CommandID {
	command := l.LastCommand + 1
	l.Submit(agent, command, name, order, needs)
	return command
}

// Submit is [Ledger.Register] under an ID that the agent chose, as a decision process
// must when it has to commit the ID before the host hears of it. Use each ID once for an agent.
func (l *Ledger[O]) Submit(agent AgentID, command CommandID, name string, order O, needs Needs) {
	l.LastCommand = max(l.LastCommand, command)
	entries := append(l.Entries[agent], Entry[O]{Command: command, Action: name, Order: order, Needs: needs})
	l.Entries[agent] = entries
	l.advance(&entries[len(entries)-1], Registered, trace.Command, "")
}

// Draft is [Ledger.Register] for an agent that shares the ledger with its host but has an
// outbox. The command can be polled and cancelled, and is not admitted until [Ledger.Dispatch].
func (l *Ledger[O]) Draft(agent AgentID, name string, order O, needs Needs) CommandID {
	command := l.Register(agent, name, order, needs)
	l.Entries[agent][len(l.Entries[agent])-1].Unsent = true
	return command
}

// Dispatch lets the host look at a draft, unless it has been withdrawn.
func (l *Ledger[O]) Dispatch(agent AgentID, command CommandID) {
	if e := l.command(agent, command); e != nil {
		e.Unsent = false
	}
}

// Poll returns a command's phase and reason. Reading a receipt removes it, and
// makes it the cause of the log's next event. An unknown command has Failed.
func (l *Ledger[O]) Poll(agent AgentID, command CommandID) (Phase, string) {
	e := l.command(agent, command)
	if e == nil {
		return Failed, "the command is not in the ledger"
	}
	phase, reason := e.Phase, e.Reason
	if phase >= Succeeded {
		l.log.Because(e.Event)
		l.remove(agent, command)
	}
	return phase, reason
}

// Cancel withdraws a command that is waiting, tells a running one to stop, and
// discards a receipt that is unread or still to come. Calling it again does nothing.
func (l *Ledger[O]) Cancel(agent AgentID, command CommandID, now int64) {
	switch e := l.command(agent, command); {
	case e == nil:
	case e.Phase.Stopping():
		e.Invalid = ""
	case e.Phase == Running:
		e.Since = now
		l.advance(e, Cancelling, trace.Cancel, "")
	case e.Phase.Waiting():
		l.note(e, trace.Withdraw, "")
		l.dequeue(agent, e)
		fallthrough
	default:
		l.remove(agent, command)
	}
}

// Settled reports whether an agent holds nothing and is waiting for nothing.
func (l *Ledger[O]) Settled(agent AgentID) bool {
	return !slices.ContainsFunc(l.Entries[agent], func(e Entry[O]) bool { return e.Phase < Succeeded })
}

func (l *Ledger[O]) command(agent AgentID, id CommandID) *Entry[O] {
	for i := range l.Entries[agent] {
		if e := &l.Entries[agent][i]; e.Command == id {
			return e
		}
	}
	return nil
}

// instance finds an instance that still holds its resources.
func (l *Ledger[O]) instance(agent AgentID, id InstanceID) *Entry[O] {
	for i := range l.Entries[agent] {
		if e := &l.Entries[agent][i]; e.Instance == id && e.Phase.Holding() {
			return e
		}
	}
	return nil
}

func (l *Ledger[O]) remove(agent AgentID, id CommandID) {
	l.Entries[agent] = slices.DeleteFunc(l.Entries[agent], func(e Entry[O]) bool { return e.Command == id })
}
