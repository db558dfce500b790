// Package trace records what agents did and why. Every event has an ID and the
// ID of the event that caused it, so any effect can be followed back to its source.
package trace

// ID numbers the events of one [Log], from 1. Zero means no event.
type ID uint64

// Kind says what happened. A host may add kinds of its own.
type Kind string

// Events that begin a chain of causes. Their reason says what happened.
const (
	Input Kind = "input" // something that a player or a tool did
	Timer Kind = "timer" // a time ran out
)

// Events of an agent's senses and executors, and of its mind's failures.
const (
	Perceive Kind = "perceive" // begins a chain too: the agent noticed what its reason says
	Chaos    Kind = "chaos"    // likewise: a fault was injected
	Effect   Kind = "effect"   // an executor changed the world through a resource
	Crash    Kind = "crash"
	Recover  Kind = "recover" // its generation is the new run epoch
	Resend   Kind = "resend"  // a command that the host had not acknowledged leaves again
)

// Events of behavior trees.
const (
	Enter     Kind = "enter"
	Exit      Kind = "exit"
	Abort     Kind = "abort"
	Interrupt Kind = "interrupt" // a branch is about to be aborted; the cause of those aborts
	Condition Kind = "condition" // a condition's answer changed
	Thrash    Kind = "thrash"    // a branch is restarting tick after tick
	Result    Kind = "result"    // the root's status
	Error     Kind = "error"
)

// Events of state machines and blackboards.
const (
	State Kind = "state"
	Mode  Kind = "mode"
	Fact  Kind = "fact"
)

// Events of the action ledger.
const (
	Command   Kind = "command"
	Queue     Kind = "queue"
	Withdraw  Kind = "withdraw"
	Admit     Kind = "admit"
	Reject    Kind = "reject"
	Cancel    Kind = "cancel"
	Cancelled Kind = "cancelled"
	Done      Kind = "done"
	Stale     Kind = "stale"
	Fault     Kind = "fault"
	Acquire   Kind = "acquire"
	Release   Kind = "release"
	Handoff   Kind = "handoff" // a resource passed straight from one instance to the next
)

// Event is one thing that happened. Which of the optional fields are set depends on Kind.
type Event struct {
	Tick  int64  `json:"tick"`
	Agent string `json:"agent"`
	Kind  Kind   `json:"event"`

	Snapshot   uint64 `json:"snapshot,omitempty"` // of the agent's facts; see [Log.OnSnapshot]
	Node       string `json:"node,omitempty"`
	Tree       string `json:"tree,omitempty"`  // the hash of the node's tree
	Index      int32  `json:"index,omitempty"` // the node's bt.NodeID in that tree, for names repeat
	Machine    string `json:"machine,omitempty"`
	Fact       string `json:"fact,omitempty"`
	From       string `json:"from,omitempty"`
	To         string `json:"to,omitempty"`
	Source     string `json:"source,omitempty"`
	Action     string `json:"action,omitempty"`
	Command    uint64 `json:"command,omitempty"`
	Instance   uint64 `json:"instance,omitempty"`
	Resource   string `json:"resource,omitempty"`
	Owner      string `json:"owner,omitempty"`
	Generation uint32 `json:"generation,omitempty"`
	Status     string `json:"status,omitempty"`
	Reason     string `json:"reason,omitempty"`

	ID    ID `json:"id"`
	Cause ID `json:"cause,omitempty"`
}
