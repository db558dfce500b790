package bt

import (
	"errors"
	"fmt"
	"unsafe"

	"offguard/ai/trace"
)

// DefaultBudget is enough for any tree within [MaxNodes].
const DefaultBudget = 3 * MaxNodes

// Runner ticks instances. It holds only the scratch space of one tick, so one
// Runner serves every agent and every tree of a goroutine. The zero value is ready.
type Runner[C any] struct {
	// Budget is the most nodes that one tick may visit. Zero means DefaultBudget.
	Budget int
	// Trace, if set, receives the events. The host calls its Begin.
	Trace *trace.Log
	// Probe, if set, is filled with what each node does. Point it at the agent's own before ticking it.
	Probe *Probe

	call   Call
	agent  C
	tree   *Tree[C]
	budget int
	busy   bool

	recorder recorder
	// known is the results that need no recording: the agent's own or, under a probe, none.
	// So a tick without a probe never has to ask whether it has one.
	known unsafe.Pointer

	answerCause trace.ID // the fact that the latest condition read
	flipped     NodeID   // the condition whose answer changed most recently
	restarted   NodeID   // the root or the loop that is starting over in this tick
	instants    int      // instant leaves run so far
}

// noResults matches no pattern.
var noResults [MaxNodes + 8]flags

var (
	errBusy       = errors.New("the Runner was called from one of its own leaves; use a second Runner for another tree")
	errNoInstance = errors.New("the Instance was not made by Tree.NewInstance, or was decoded and has not had Attach")
)

// Tick advances an agent. now is the host's tick number: it must not be negative
// or go backwards, and may skip. A root that finishes starts over on the next tick.
//
// A leaf's panic, [Call.Check] and an exceeded budget end the tick with an
// [*Error]. Everything entered is then aborted, so nothing is left half open.
func (r *Runner[C]) Tick(in Instance[C], agent C, now int64) (result Result, err error) {
	if err := r.begin(in, agent, now); err != nil {
		return Result{}, err
	}
	defer func() {
		if r.busy {
			err = r.recovered(recover())
			err = errors.Join(err, r.closeAll("error"))
		}
	}()
	*slot[uint32](&r.call, in.tree.round)++
	if r.restarted = NoNode; r.Trace != nil && *r.call.flags(0) != 0 && !r.isEntered(&in.tree.nodes[0]) {
		r.restarted = 0
	}
	status := r.tick(&in.tree.nodes[0])
	r.end()
	return Result{status, r.call.reasonFor(status)}, nil
}

// Abort closes everything that is entered, from leaves to root. Call it when an
// agent despawns or changes tree. The next Tick starts afresh.
func (r *Runner[C]) Abort(in Instance[C], agent C, now int64, reason string) error {
	if err := r.begin(in, agent, now); err != nil {
		return err
	}
	return r.closeAll(reason)
}

func (r *Runner[C]) begin(in Instance[C], agent C, now int64) error {
	if r.busy {
		return errBusy
	}
	if in.tree == nil {
		return errNoInstance
	}
	r.busy, r.agent, r.flipped, r.budget = true, agent, NoNode, r.Budget
	if r.budget == 0 {
		r.budget = DefaultBudget
	}
	c := &r.call
	c.now, c.steps, c.reasonStep, c.number, c.block, c.restless = now, 0, 0, in.number, in.block, false
	if r.tree != in.tree || c.trace != &r.Trace { // the second, if the Runner is new or a copy
		r.tree, c.shape, c.agent, c.trace = in.tree, &in.tree.shape, unsafe.Pointer(&r.agent), &r.Trace
	}
	if r.known = in.block; r.Probe != nil {
		r.known = unsafe.Pointer(&noResults)
		r.recorder.attach(r.Probe, c, r.Trace)
	}
	return nil
}

func (r *Runner[C]) end() {
	r.busy = false
	if r.call.probe != nil {
		r.recorder.detach(r.Trace)
	}
}

// closeAll aborts the root, carrying on past Abort hooks that panic.
func (r *Runner[C]) closeAll(reason string) (err error) {
	root := &r.tree.nodes[0]
	r.call.steps = 0 // a TryCatch may yet tick a child
	if r.isEntered(root) {
		r.announce(0, reason)
	}
	for r.isEntered(root) {
		func() {
			defer func() {
				if p := recover(); p != nil {
					err = errors.Join(err, r.recovered(p))
				}
			}()
			r.abort(root, r.Trace.Cause())
		}()
	}
	r.end()
	return err
}

func (r *Runner[C]) recovered(p any) error {
	var cause error
	switch p := p.(type) {
	case raised:
		cause = p.err
	case error:
		cause = fmt.Errorf("panic: %w", p)
	default:
		cause = fmt.Errorf("panic: %v", p)
	}
	if event := r.note(trace.Error, r.call.at); event != nil {
		event.Reason = cause.Error()
	}
	return r.call.shape.errorAt(r.call.at, cause)
}

// slot finds a piece of the current agent's state.
func slot[T any](c *Call, offset uintptr) *T { return (*T)(unsafe.Add(c.block, offset)) }
