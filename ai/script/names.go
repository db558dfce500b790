package script

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unsafe"

	"offguard/ai/suggest"
)

// Variable is what a name stands for. Make one with [Var], [Enum] or [Constant].
type Variable[C any] struct {
	Kind Kind
	// Choices are the only texts that an enum can hold. A script may write one without its quotes.
	Choices []string
	Get     func(C) Value
	// Set is nil if the name is read-only. It is given a text if Kind is Text, and else a finite number.
	Set func(C, Value) error
	// Accepts, if set, lets a fixed value that Set would refuse be found when the script is compiled.
	Accepts func(Value) error
	// Leeway, if set, is told after each read how far the value could move before the result might change. That is
	// more than 0 only in a comparison of sums. A host can tell from it when a script needs running again.
	Leeway func(C, float64)
}

// Scope gives names their meanings.
type Scope[C any] interface {
	// Find returns the variable of a name. Its error wraps [ErrUnknownName] if there is none.
	Find(name string, use Use) (Variable[C], error)
}

// Use is what a script does with a name.
type Use struct {
	Writes bool
	// Declares is the kind of the value after :=, for a scope that makes variables. Otherwise it is zero.
	Declares Kind
}

// ErrUnknownName is the cause of the error for a name that is not in scope.
var ErrUnknownName = errors.New("unknown name")

// Names is a fixed [Scope].
type Names[C any] map[string]Variable[C]

// Find is for [Scope].
func (n Names[C]) Find(name string, _ Use) (Variable[C], error) {
	v, ok := n[name]
	if !ok {
		return v, fmt.Errorf("%w %q%s", ErrUnknownName, name, suggest.Hint(name, slices.Sorted(maps.Keys(n))))
	}
	return v, nil
}

// Var makes a variable of a Go value. With a nil set it is read-only. T is a bool, a string,
// a number, or an [Enumerated] or [Scaled] integer; of any other type, a script is told
// that it cannot use the name.
func Var[C, T any](get func(C) T, set func(C, T)) Variable[C] {
	l := layoutOf(reflect.TypeFor[T]())
	v := describe[C](l)
	v.Get = func(c C) Value {
		value := get(c)
		return l.load(unsafe.Pointer(&value))
	}
	if set != nil {
		v.Set = func(c C, to Value) error {
			var value T
			err := l.store(unsafe.Pointer(&value), to)
			if err == nil {
				set(c, value)
			}
			return err
		}
	}
	return v
}

// At is [Var] for a value whose type is known only at run time. place must point to a t.
func At[C any](t reflect.Type, place func(C) unsafe.Pointer) Variable[C] {
	l := layoutOf(t)
	v := describe[C](l)
	v.Get = func(c C) Value { return l.load(place(c)) }
	v.Set = func(c C, to Value) error { return l.store(place(c), to) }
	return v
}

func describe[C any](l *layout) Variable[C] {
	return Variable[C]{Kind: l.kind, Choices: l.choices, Accepts: func(v Value) error {
		var scratch struct { // room for any type that a layout stores
			number float64
			text   string
		}
		if l.base == reflect.String {
			return l.store(unsafe.Pointer(&scratch.text), v)
		}
		return l.store(unsafe.Pointer(&scratch.number), v)
	}}
}

// Enum makes a read-only variable that is one of some choices. get returns its place among them.
func Enum[C any](choices []string, get func(C) int) Variable[C] {
	return Variable[C]{Kind: Text, Choices: choices, Get: func(c C) Value { return choice(choices, get(c)) }}
}

// Constant makes a name for a fixed bool, string or number.
func Constant[C, T any](value T) Variable[C] { return Var(func(C) T { return value }, nil) }
