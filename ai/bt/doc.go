// Package bt runs behavior trees that clean up after themselves.
//
// Describe a tree with [Node] values, or load one with package btxml, and
// [Build] it once. The [Tree] is immutable; each agent has an [Instance] of it,
// which is plain data, and a [Runner] ticks them. C is the caller's own agent
// type, which every leaf receives.
//
// # Leaves
//
// A [Condition] is pure. An [Instant] leaf does something and finishes at once.
// An [Action] takes time, and every Enter of it is closed by exactly one Exit or
// one Abort. [Machine] makes an action of a state machine.
//
// [Decorator] and [Control] define inner nodes, with the same guarantees.
//
// # Scripts
//
// [Script], [ScriptCondition], [Precondition], [SetBlackboard], [Switch] and the [Attributes] of any
// node compute in the language of package script. Their names are the tree's keys, and those of
// [Options.Scope]. Build checks them, and := makes a working key.
//
// # Interrupts
//
// A node is entered, ancestors first, when an action at or below it starts or a
// node at or below it returns Running. Trying a higher branch is therefore free
// until it enters something or decides its parent's result. Just before that,
// the running path is aborted from its leaf up to the common ancestor. The old
// action has always let go before the new one starts.
//
// # Errors
//
// Failure is an expected result. A mistake in a tree, a leaf's panic and an
// exceeded budget are an [Error] that names the node.
//
// # State
//
// [Instance.Clone] copies an agent and encoding/json saves it. [Instance.Node]
// and [Instance.Active] show it to an overlay, and [Runner.Abort] closes it.
package bt
