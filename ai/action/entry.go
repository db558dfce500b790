package action

import (
	"fmt"
	"iter"
	"slices"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// The identities of the ledger. Zero is never a command, an instance or a resource.
type (
	// AgentID is who asks.
	AgentID int32
	// CommandID is one request.
	CommandID uint64
	// InstanceID is one admitted execution of a request.
	InstanceID uint64
	// ResourceID is something that only one instance can use at a time.
	ResourceID int32
)

// Needs lists the resources of a command, followed by zeros.
type Needs [4]ResourceID

// all yields each resource once.
func (n *Needs) all() iter.Seq[ResourceID] {
	return func(yield func(ResourceID) bool) {
		for i, id := range n {
			if id != 0 && !slices.Contains(n[:i], id) && !yield(id) {
				return
			}
		}
	}
}

// Phase is how far a command has come.
type Phase uint8

// The phases. From Succeeded on, the entry is a receipt that waits to be read.
const (
	Registered Phase = iota // the host has not looked at it yet
	Queued                  // an owner of something that it needs is cancelling, or it waits its turn at a [Pool]
	Running
	Cancelling // told to stop; it keeps its resources until it has
	Faulted    // still cancelling after the timeout
	Succeeded
	Failed
	Rejected
)

func (p Phase) String() string {
	return [...]string{"registered", "queued", "running", "cancelling", "faulted", "succeeded", "failed", "rejected"}[p]
}

// Waiting reports whether the command has yet to be admitted or rejected.
func (p Phase) Waiting() bool { return p <= Queued }

// Stopping reports whether the executor should be bringing the action to a halt.
func (p Phase) Stopping() bool { return p == Cancelling || p == Faulted }

// Holding reports whether the instance owns its resources.
func (p Phase) Holding() bool { return p == Running || p.Stopping() }

// Entry is the ledger's record of one command. O is the host's description of the work.
type Entry[O any] struct {
	Command  CommandID
	Instance InstanceID // zero until admitted
	Action   string     // a name for people
	Order    O
	Needs    Needs
	Phase    Phase
	Unsent   bool     `json:",omitempty"` // it is a draft, which the host may not look at yet
	Since    int64    // the tick on which it was admitted or, later, cancelled
	Reason   string   // why it failed, was rejected or waits its turn
	Invalid  string   // why the host cancelled it, while a receipt is still owed
	Event    trace.ID // the event that put it in this phase

	// The ledger only keeps these. They are for a host such as package agent.
	Executor uint16   `json:",omitempty"` // which one does the work
	Fallback bool     `json:",omitempty"` // it is the fallback tree's, so a mode need not wait for it
	Token    bt.Token `json:",omitzero"`  // of the leaf that waits for it, if one does
	Wake     int64    `json:",omitempty"` // the executor has nothing to do before this tick
}

// Owner names the instance as the trace does, such as "Chase#17".
func (e *Entry[O]) Owner() string { return fmt.Sprintf("%s#%d", e.Action, e.Instance) }

// Slot is the state of one resource.
type Slot struct {
	Name       string     // unique in the ledger, such as "guard3/mover"
	Owner      InstanceID // zero if it is free
	Agent      AgentID    // whose instance that is
	Generation uint32     // advances each time that it is acquired or handed over
	Pool       int32      `json:",omitempty"` // its place in [Ledger.Pools], from 1, if it is part of one
}
