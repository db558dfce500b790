package bt

import (
	"strconv"
	"strings"
	"time"
)

// op selects a node's behaviour.
type op uint8

const (
	opInvalid op = iota
	opCondition
	opInstant
	opAction
	opSubTree
	opSequence
	opFallback
	opReactiveSequence
	opReactiveFallback
	opSequenceWithMemory
	opParallel
	opRandomChoice
	opWhen
	opInverter
	opForceSuccess
	opForceFailure
	opRepeat
	opRetry
	opKeepRunning
	opTimeout
	opDelay
	opCooldown
	opAlwaysSuccess
	opAlwaysFailure
	opSleep
	opParallelAll
	opIfThenElse
	opWhileDoElse
	opSwitch2
	opSwitch3
	opSwitch4
	opSwitch5
	opSwitch6
	opTryCatch
	opPrecondition
	opRunOnce
	opDecorator // a program's own
	opControl
	opAttributes // the double of a node that has scripted attributes
)

// Endless is the count of cycles or attempts that has no end.
const Endless = -1

// The ports of the built-in nodes. Times and repeat counts may be bound to keys.
var (
	Msec         = Input[int]("msec")
	DelayMsec    = Input[int]("delay_msec")
	NumCycles    = Input[int]("num_cycles")
	NumAttempts  = Input[int]("num_attempts")
	SuccessCount = Input[int]("success_count").Default(-1)
	FailureCount = Input[int]("failure_count").Default(1)
	MaxFailures  = Input[int]("max_failures").Default(1)
	ThenSkip     = Input[bool]("then_skip").Default(true)
	CatchOnHalt  = Input[bool]("catch_on_halt").Default(false)

	abortPort   = Input[AbortMode]("abort").Default(AbortNone)
	weightsPort = Input[string]("weights").Default("")
)

// arity is the least and the most children that a node takes.
type arity struct{ least, most int }

var (
	none      = arity{0, 0}
	one       = arity{1, 1}
	oneOrMore = arity{1, MaxNodes}
)

// rule is what Build knows about an op.
type rule struct {
	id       string
	kind     Kind
	children arity
	pure     bool // never Running and free of effects, if its children are
	ports    []*PortInfo
}

var rules = [...]rule{
	opCondition:          {kind: KindCondition, pure: true},
	opInstant:            {kind: KindInstant},
	opAction:             {kind: KindAction},
	opSubTree:            {"", KindSubTree, one, true, nil},
	opSequence:           {"Sequence", KindControl, oneOrMore, true, nil},
	opFallback:           {"Fallback", KindControl, oneOrMore, true, nil},
	opReactiveSequence:   {"ReactiveSequence", KindControl, oneOrMore, true, nil},
	opReactiveFallback:   {"ReactiveFallback", KindControl, oneOrMore, true, nil},
	opSequenceWithMemory: {"SequenceWithMemory", KindControl, oneOrMore, false, nil},
	opParallel:           {"Parallel", KindControl, oneOrMore, false, infos(SuccessCount, FailureCount)},
	opRandomChoice:       {"RandomChoice", KindControl, oneOrMore, false, infos(weightsPort)},
	opWhen:               {"When", KindControl, arity{2, 2}, false, infos(abortPort)},
	opInverter:           {"Inverter", KindDecorator, one, true, nil},
	opForceSuccess:       {"ForceSuccess", KindDecorator, one, true, nil},
	opForceFailure:       {"ForceFailure", KindDecorator, one, true, nil},
	opRepeat:             {"Repeat", KindDecorator, one, false, infos(NumCycles)},
	opRetry:              {"RetryUntilSuccessful", KindDecorator, one, false, infos(NumAttempts)},
	opKeepRunning:        {"KeepRunningUntilFailure", KindDecorator, one, false, nil},
	opTimeout:            {"Timeout", KindDecorator, one, false, infos(Msec)},
	opDelay:              {"Delay", KindDecorator, one, false, infos(DelayMsec)},
	opCooldown:           {"Cooldown", KindDecorator, one, false, infos(Msec)},
	opAlwaysSuccess:      {"AlwaysSuccess", KindCondition, none, true, nil},
	opAlwaysFailure:      {"AlwaysFailure", KindCondition, none, true, nil},
	opSleep:              {"Sleep", KindAction, none, false, infos(Msec)},
	opParallelAll:        {"ParallelAll", KindControl, oneOrMore, false, infos(MaxFailures)},
	opIfThenElse:         {"IfThenElse", KindControl, arity{2, 3}, false, nil},
	opWhileDoElse:        {"WhileDoElse", KindControl, arity{2, 3}, false, nil},
	opSwitch2:            switchRule(2),
	opSwitch3:            switchRule(3),
	opSwitch4:            switchRule(4),
	opSwitch5:            switchRule(5),
	opSwitch6:            switchRule(6),
	opTryCatch:           {"TryCatch", KindControl, arity{2, MaxNodes}, false, infos(CatchOnHalt)},
	opPrecondition:       {"Precondition", KindDecorator, one, false, infos(ifPort, elsePort)},
	opRunOnce:            {"RunOnce", KindDecorator, one, false, infos(ThenSkip)},
	opDecorator:          {kind: KindDecorator, children: one},
	opControl:            {kind: KindControl, children: oneOrMore},
}

func builtin[C any](o op, children ...Node[C]) Node[C] {
	return Node[C]{id: rules[o].id, op: o, ports: rules[o].ports}.Of(children...)
}

// Builtins returns one bare node of each built-in type, for loaders and editors.
func Builtins[C any]() []Node[C] {
	var nodes []Node[C]
	for o := opSequence; o < opDecorator; o++ {
		nodes = append(nodes, builtin[C](o))
	}
	return append(nodes, scriptLeaves[C]()...)
}

// Sequence ticks its children in order until one fails. It resumes at the running child.
func Sequence[C any](children ...Node[C]) Node[C] { return builtin(opSequence, children...) }

// Fallback ticks its children in order until one succeeds. It resumes at the
// running child, unless an earlier [When] asks for another try.
func Fallback[C any](children ...Node[C]) Node[C] { return builtin(opFallback, children...) }

// ReactiveSequence is a [Sequence] that starts at its first child on every tick.
func ReactiveSequence[C any](children ...Node[C]) Node[C] {
	return builtin(opReactiveSequence, children...)
}

// ReactiveFallback is a [Fallback] that starts at its first child on every tick.
func ReactiveFallback[C any](children ...Node[C]) Node[C] {
	return builtin(opReactiveFallback, children...)
}

// SequenceWithMemory is a [Sequence] that keeps its place through Failure and aborts.
func SequenceWithMemory[C any](children ...Node[C]) Node[C] {
	return builtin(opSequenceWithMemory, children...)
}

// Parallel ticks all its unfinished children. It succeeds at [SuccessCount]
// successes (all, by default) and fails at [FailureCount] failures (one) or
// once it cannot succeed; then it aborts the rest.
func Parallel[C any](children ...Node[C]) Node[C] { return builtin(opParallel, children...) }

// ParallelAll ticks its unfinished children until all have finished or are skipped. It
// then fails if [MaxFailures] of them did (one, by default).
func ParallelAll[C any](children ...Node[C]) Node[C] { return builtin(opParallelAll, children...) }

// IfThenElse runs its first child, and then its second if that succeeded, or
// else its third. Without a third it fails.
func IfThenElse[C any](children ...Node[C]) Node[C] { return builtin(opIfThenElse, children...) }

// WhileDoElse is an [IfThenElse] that ticks its first child on every tick, and changes branch with its answer.
func WhileDoElse[C any](children ...Node[C]) Node[C] { return builtin(opWhileDoElse, children...) }

// TryCatch runs all but its last child as a [Sequence]. If one fails, it runs the last and then
// fails. With [CatchOnHalt], the last is also given one tick if the others are aborted.
func TryCatch[C any](children ...Node[C]) Node[C] { return builtin(opTryCatch, children...) }

// RunOnce runs its child until it has succeeded or failed once. After that it
// is Skipped or, if [ThenSkip] is false, repeats that result.
func RunOnce[C any](child Node[C]) Node[C] { return builtin(opRunOnce, child) }

// RandomChoice draws one child from the agent's stream and runs it to its end.
// There is one weight for each child; nil makes them equal.
func RandomChoice[C any](weights []int, children ...Node[C]) Node[C] {
	texts := make([]string, len(weights))
	for i, w := range weights {
		texts[i] = strconv.Itoa(w)
	}
	return builtin(opRandomChoice, children...).With(weightsPort.Is(strings.Join(texts, ";")))
}

// When runs body if condition holds, and keeps watching the condition as mode says.
// The condition may combine conditions with Inverter, Sequence and Fallback.
func When[C any](mode AbortMode, condition, body Node[C]) Node[C] {
	return builtin(opWhen, condition, body).With(abortPort.Is(mode))
}

// Inverter swaps Success and Failure.
func Inverter[C any](child Node[C]) Node[C] { return builtin(opInverter, child) }

// ForceSuccess succeeds when its child finishes.
func ForceSuccess[C any](child Node[C]) Node[C] { return builtin(opForceSuccess, child) }

// ForceFailure fails when its child finishes.
func ForceFailure[C any](child Node[C]) Node[C] { return builtin(opForceFailure, child) }

// Repeat runs its child until it has succeeded that many times, or fails. Each
// new cycle starts on the next tick.
func Repeat[C any](cycles int, child Node[C]) Node[C] {
	return builtin(opRepeat, child).With(NumCycles.Is(cycles))
}

// RetryUntilSuccessful runs its child until it succeeds, or has failed that
// many times. Each new attempt starts on the next tick.
func RetryUntilSuccessful[C any](attempts int, child Node[C]) Node[C] {
	return builtin(opRetry, child).With(NumAttempts.Is(attempts))
}

// KeepRunningUntilFailure is an endless [Repeat].
func KeepRunningUntilFailure[C any](child Node[C]) Node[C] { return builtin(opKeepRunning, child) }

// Timeout aborts its child and fails once d has passed. Zero is no limit.
func Timeout[C any](d time.Duration, child Node[C]) Node[C] {
	return builtin(opTimeout, child).With(Msec.Is(milliseconds(d)))
}

// Delay is Running until d has passed, and then ticks its child.
func Delay[C any](d time.Duration, child Node[C]) Node[C] {
	return builtin(opDelay, child).With(DelayMsec.Is(milliseconds(d)))
}

// Cooldown fails for d after its child closes, if the child was entered or ran an instant leaf.
func Cooldown[C any](d time.Duration, child Node[C]) Node[C] {
	return builtin(opCooldown, child).With(Msec.Is(milliseconds(d)))
}

// AlwaysSuccess is a condition that holds.
func AlwaysSuccess[C any]() Node[C] { return builtin[C](opAlwaysSuccess) }

// AlwaysFailure is a condition that does not hold.
func AlwaysFailure[C any]() Node[C] { return builtin[C](opAlwaysFailure) }

// Sleep is an action that succeeds once d has passed.
func Sleep[C any](d time.Duration) Node[C] {
	return builtin[C](opSleep).With(Msec.Is(milliseconds(d)))
}

// SubTree stands for the tree called id, whose root is given. Its working keys
// are private to this use of it, except those in remaps: see [Key.From],
// [Key.Is] and [AutoRemap].
func SubTree[C any](id string, root Node[C], remaps ...Binding) Node[C] {
	return Node[C]{id: id, op: opSubTree}.Of(root).With(remaps...)
}

// milliseconds rounds down, so that time.Second/60 is one tick at 60 Hz, but never to zero.
func milliseconds(d time.Duration) int {
	if d > 0 {
		return max(1, int(d.Milliseconds()))
	}
	return int(d.Milliseconds())
}
