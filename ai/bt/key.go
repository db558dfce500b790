package bt

import (
	"reflect"
	"unsafe"

	"offguard/ai/script"
)

// AnyKey is a [Key] of any type.
type AnyKey interface{ describe() *keyInfo }

// Key is a typed place that ports can be bound to. A tree file writes it as {name}.
type Key[T any] struct{ info *keyInfo }

type keyInfo struct {
	name      string
	valueType reflect.Type
	agentType reflect.Type // nil for a working key
	get, set  any          // func(unsafe.Pointer) T and func(unsafe.Pointer, T), given a *C
	variable  func() script.Variable[*Call]
	copy      func(call *Call, to, from *wire) // for two wires of its type
}

func (k Key[T]) describe() *keyInfo { return k.info }

// Var declares a working key. Its value is plain data that lives in the agent's
// [Instance], starts at zero, and is private to the subtree that uses it.
func Var[T any](name string) Key[T] {
	return Key[T]{&keyInfo{name: name, valueType: reflect.TypeFor[T]()}}
}

// Expose declares a key that lives in the caller's own data, such as a fact on
// a blackboard. Every subtree can see it. With a nil set it is read-only.
func Expose[C, T any](name string, get func(C) T, set func(C, T)) Key[T] {
	key := Var[T](name)
	key.info.agentType = reflect.TypeFor[C]()
	key.info.get = func(agent unsafe.Pointer) T { return get(*(*C)(agent)) }
	if set != nil {
		key.info.set = func(agent unsafe.Pointer, value T) { set(*(*C)(agent), value) }
	}
	key.info.copy = func(call *Call, to, from *wire) { write(call, to, read[T](call, from)) }
	key.info.variable = func() script.Variable[*Call] {
		v := forCall(script.Var(get, set))
		v.Leeway = func(call *Call, _ float64) { call.restless = true }
		return v
	}
	return key
}

// From makes k, inside a [SubTree], another name for outer.
func (k Key[T]) From(outer Key[T]) Binding { return Binding{name: k.info.name, key: outer.info} }

// Is gives k a fixed value inside a [SubTree].
func (k Key[T]) Is(value T) Binding { return Binding{name: k.info.name, value: &value} }

const autoRemapName = "_autoremap"

// AutoRemap makes a [SubTree] share its parent's working keys, except those
// whose names start with an underscore.
func AutoRemap() Binding { return Attr(autoRemapName, "true") }

// Binding connects a port, or a subtree's key, to a value or a key.
type Binding struct {
	name  string
	key   *keyInfo
	value any // a *T
	text  string
}

// Attr is a binding as a tree file writes it: a value, {key}, {@key} for a key
// of the root tree, or {=} for the key named like the port. [Build] checks its type.
func Attr(name, text string) Binding { return Binding{name: name, text: text} }

// Name is the port or key that is bound.
func (b Binding) Name() string { return b.name }

// IsValue reports whether the binding is a Go value, from [Port.Is] or [Key.Is].
func (b Binding) IsValue() bool { return b.value != nil }

// shown is [Binding.Text] without its error.
func (b Binding) shown() string {
	text, _ := b.Text() // what has no text form is refused as empty
	return text
}

// Text is the binding as a tree file writes it. It fails for a value that has no text form.
func (b Binding) Text() (string, error) {
	switch {
	case b.key != nil:
		return "{" + b.key.name + "}", nil
	case b.value != nil:
		return Format(reflect.ValueOf(b.value).Elem().Interface())
	default:
		return b.text, nil
	}
}
