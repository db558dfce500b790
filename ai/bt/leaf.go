package bt

import (
	"errors"
	"reflect"
	"unsafe"

	"offguard/ai/fsm"
)

// Hooks is the lifecycle of an action. S is its state: plain data that belongs
// to the agent, one for each place where the action stands in the tree. Only
// Tick is required.
type Hooks[C, S any] struct {
	// Ready is a pure precondition. If it is false the action returns Failure
	// without being entered, so it interrupts nothing.
	Ready func(C, *Call) bool
	// Enter fires with a zeroed state, after any branch that this one replaces has closed.
	Enter func(C, *S, *Call)
	// Tick fires straight after Enter, and on each tick until it is not Running.
	Tick func(C, *S, *Call) Status
	// Exit fires when Tick has returned Success or Failure.
	Exit func(C, *S, *Call)
	// Abort fires in place of Exit when the action is interrupted, or the tree has an error.
	Abort func(C, *S, *Call)
}

// leaf is a program's own node, most often a leaf, with the type of its state erased.
type leaf[C any] struct {
	test               func(C, *Call) bool // a condition, or an action's precondition
	tick               func(C, unsafe.Pointer, *Call) Status
	enter, exit, abort hook[C]

	steer      func(C, unsafe.Pointer, Children[C], *Call) Status // the tick of a decorator or a control node
	halt       func(C, unsafe.Pointer, Children[C], *Call)
	concurrent bool

	body func([]Binding) Node[C] // of a compound

	steady  bool
	state   reflect.Type
	machine *hostedMachine
	mistake error
}

type hook[C any] func(C, unsafe.Pointer, *Call)

// hostedMachine is what a view can learn about a machine leaf.
type hostedMachine struct {
	chart   fsm.Chart
	current func(state unsafe.Pointer) string
	digest  string
}

// Condition defines a leaf that asks a question. The test must have no effects.
func Condition[C any](id string, test func(C, *Call) bool, ports ...AnyPort) Node[C] {
	l := &leaf[C]{test: test}
	if test == nil {
		l.mistake = errors.New("the condition has no test")
	}
	return Node[C]{id: id, op: opCondition, ports: infos(ports...), leaf: l}
}

// Instant defines a leaf that does something and finishes at once, with Success
// or Failure. It holds nothing and is never entered, so it interrupts nothing.
func Instant[C any](id string, do func(C, *Call) Status, ports ...AnyPort) Node[C] {
	l := &leaf[C]{tick: func(agent C, _ unsafe.Pointer, call *Call) Status { return do(agent, call) }}
	if do == nil {
		l.mistake = errors.New("the instant leaf has no function")
	}
	return Node[C]{id: id, op: opInstant, ports: infos(ports...), leaf: l}
}

// Action defines a leaf that takes time. Every Enter is closed by exactly one
// Exit or one Abort.
func Action[C, S any](id string, hooks Hooks[C, S], ports ...AnyPort) Node[C] {
	l := &leaf[C]{
		test:  hooks.Ready,
		tick:  erase[func(C, unsafe.Pointer, *Call) Status](hooks.Tick),
		exit:  erase[hook[C]](hooks.Exit),
		abort: erase[hook[C]](hooks.Abort),
		state: reflect.TypeFor[S](),
		enter: func(agent C, state unsafe.Pointer, call *Call) {
			var zero S
			*(*S)(state) = zero
			if hooks.Enter != nil {
				hooks.Enter(agent, (*S)(state), call)
			}
		},
	}
	if hooks.Tick == nil {
		l.mistake = errors.New("the action has no Tick")
	}
	return Node[C]{id: id, op: opAction, ports: infos(ports...), leaf: l}
}

// erase retypes a hook so that it takes its *S as an unsafe.Pointer. Every
// pointer is passed alike, and a wrapper would cost a second call on each tick.
func erase[Erased, Typed any](hook Typed) Erased { return *(*Erased)(unsafe.Pointer(&hook)) }
