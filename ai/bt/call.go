package bt

import (
	"unsafe"

	"offguard/ai/trace"
)

// Call is a leaf's link to the tick that is running it. It is valid only until
// the hook returns; keep a [Token] instead.
type Call struct {
	now    int64
	at     NodeID // the node whose hook is running
	steps  int    // nodes visited in this tick
	shape  *shape
	block  unsafe.Pointer
	number uint32 // the Instance's
	// restless is set once the tick has done something that the next might do otherwise; see [Idling].
	restless bool
	agent    unsafe.Pointer // points to a C
	probe    *recorder      // nil unless the Runner has a Probe

	reason       string
	reasonStatus Status
	reasonStep   int

	trace **trace.Log // the Runner's
	// writeCause is what led to the script that is running.
	writeCause trace.ID
}

func (c *Call) flags(id NodeID) *flags { return (*flags)(unsafe.Add(c.block, id)) }

// Now returns the tick that was passed to [Runner.Tick].
func (c *Call) Now() int64 { return c.now }

// Name returns the name of the node, or else its ID.
func (c *Call) Name() string { return c.shape.infos[c.at].Name }

// Ticks converts milliseconds to ticks at the tree's rate, rounding up.
func (c *Call) Ticks(msec int) int64 {
	if c.shape.rate == 0 {
		c.Check(errNoRate)
	}
	return c.shape.ticks(msec)
}

// Fail returns Failure, with a reason for the trace and the [Result].
func (c *Call) Fail(reason string) Status { return c.explain(Failure, reason) }

// Wait returns Running, with a reason for the [Result].
func (c *Call) Wait(reason string) Status { return c.explain(Running, reason) }

func (c *Call) explain(status Status, reason string) Status {
	c.reason, c.reasonStatus, c.reasonStep = reason, status, c.steps
	return status
}

// reasonFor returns the reason that the last node visited gave for status.
func (c *Call) reasonFor(status Status) string {
	if c.reasonStep == c.steps && c.reasonStatus == status {
		return c.reason
	}
	return ""
}

// raised is the panic that carries an error out of a tick.
type raised struct{ err error }

// Check does nothing if err is nil. Otherwise it does not return: the tick ends
// with an [Error] that names this node and wraps err.
func (c *Call) Check(err error) {
	if err != nil {
		panic(raised{err})
	}
}

// Token identifies one Enter of one action of one agent.
type Token struct {
	Node  NodeID
	Entry uint32
	// Instance tells apart the trees that one agent runs in turn; see [Instance.Numbered].
	Instance uint32 `json:",omitempty"`
}

// Token returns the token of the action's current Enter. Give it to work that
// outlives the hook, and ask [Instance.Live] before using that work's result.
// In a leaf that is not entered, it returns a token that is never live.
func (c *Call) Token() Token {
	info := &c.shape.infos[c.at]
	if info.Kind != KindAction || *c.flags(c.at)&entered == 0 {
		return Token{}
	}
	return Token{c.at, *(*uint32)(unsafe.Add(c.block, info.entries)), c.number}
}
