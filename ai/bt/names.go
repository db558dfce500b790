package bt

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"offguard/ai/script"
	"offguard/ai/suggest"
	"offguard/ai/trace"
)

// names is the scope of one try at one script.
type names struct {
	*compiler
	job    *job
	shown  bool // a probe is told the values
	places []place

	// The kind of a key that only an untyped port writes is guessed: text, if its bit of guess is set.
	guess   int
	guessed []*variable
}

// place is what a name stood for, for the digest.
type place struct {
	variable *variable
	other    string
}

// unknownKey is the error for a name that is neither the host's nor a key that has a type.
type unknownKey struct {
	target
	among  *names
	inHost error
}

func (e *unknownKey) Error() string {
	hint := suggest.Hint(e.name, slices.Concat(e.scope.unmapped(), slices.Sorted(maps.Keys(e.among.hostKeys))))
	switch {
	case hint != "" && e.scope.variables[e.name] == nil:
	case !strings.HasSuffix(e.inHost.Error(), fmt.Sprintf("%q", e.name)):
		return e.inHost.Error() // the host has a hint
	case e.scope.parent != nil:
		hint = "; make it with :=, or remap it into the subtree"
	default:
		hint = "; make a key with :=, as in " + e.name + " := 0"
	}
	return fmt.Sprintf("%v %q%s", script.ErrUnknownName, e.name, hint)
}

func (e *unknownKey) Unwrap() []error { return []error{ErrUnwrittenKey, script.ErrUnknownName} }

// Find is for [script.Scope].
func (n *names) Find(name string, use script.Use) (script.Variable[*Call], error) {
	v, err := n.find(n.job.scope.follow(name), use)
	return n.watched(name, v), err
}

// watched tells a probe of each value that a name is seen with.
func (n *names) watched(name string, v script.Variable[*Call]) script.Variable[*Call] {
	if !n.shown {
		return v
	}
	get, set := v.Get, v.Set
	v.Get = func(call *Call) script.Value {
		if call.probe == nil {
			return get(call)
		}
		cause := call.Log().Cause()
		call.Log().Because(0)
		value := get(call)
		record(call.probe, &call.probe.report().Names, name, value).Changed = call.Log().Cause()
		call.Log().Because(cmp.Or(call.Log().Cause(), cause))
		return value
	}
	if set != nil {
		v.Set = func(call *Call, to script.Value) error {
			if call.probe != nil {
				record(call.probe, &call.probe.report().Names, name, to)
			}
			return set(call, to)
		}
	}
	return v
}

func (n *names) find(t target, use script.Use) (script.Variable[*Call], error) {
	key, err := n.hostKey(t)
	if t.binding != nil && key == nil {
		n.places = append(n.places, place{other: "=" + t.binding.shown()})
		return constant(script.Literal(t.binding.shown())), nil
	}
	if t.binding != nil {
		n.places = append(n.places, place{other: key.name})
		return key.variable(), err
	}
	v := t.scope.variables[t.name]
	if v == nil || !v.written { // a key that the tree writes hides the host's name
		var fact script.Variable[*Call]
		if fact, err = n.facts.Find(t.name, use); errors.Is(err, script.ErrUnknownName) && key != nil {
			fact, err = key.variable(), nil
		}
		if !errors.Is(err, script.ErrUnknownName) {
			n.places = append(n.places, place{other: t.name})
			return fact, err
		}
	}
	if use.Declares != 0 {
		v = n.declare(t, use.Declares)
	}
	if v == nil || v.valueType == untyped && !v.written {
		return script.Variable[*Call]{}, &unknownKey{t, n, err}
	}
	if n.places = append(n.places, place{variable: v}); v.valueType == untyped {
		return n.guessAt(v), nil
	}
	v.written, v.scripted = v.written || use.Writes, v.scripted || use.Writes
	return v.inScripts(), nil
}

func constant(value script.Value) script.Variable[*Call] {
	return script.Variable[*Call]{Kind: value.Kind, Get: func(*Call) script.Value { return value }}
}

// declare gives a key that has no type the one for a kind.
func (n *names) declare(t target, kind script.Kind) *variable {
	v := n.variable(n.job.at, t)
	if v.valueType == untyped {
		v.valueType, v.isTruth = reflect.TypeFor[float64](), kind == script.Bool
		if kind == script.Text {
			v.valueType = reflect.TypeFor[string]()
		}
		n.typed(t)
	}
	return v
}

// guessAt stands in for a key whose type is unknown. As for an [Untyped] port, it is empty and discards what is written.
func (n *names) guessAt(v *variable) script.Variable[*Call] {
	if !slices.Contains(n.guessed, v) {
		n.guessed = append(n.guessed, v)
	}
	standIn := constant(script.Value{Kind: script.Number})
	if n.guess>>slices.Index(n.guessed, v)&1 != 0 {
		standIn = constant(script.Value{Kind: script.Text})
	}
	standIn.Set = func(*Call, script.Value) error { return nil }
	return standIn
}

// inScripts returns a working key as scripts see it. A change is traced, and is the cause of what a later reader does.
func (v *variable) inScripts() script.Variable[*Call] {
	stored := script.At(v.valueType, func(call *Call) unsafe.Pointer { return unsafe.Add(call.block, v.offset) })
	if v.isTruth {
		stored.Kind = script.Bool
	}
	load := func(call *Call) script.Value {
		value := stored.Get(call)
		value.Kind = stored.Kind
		return value
	}
	traced := stored
	traced.Get = func(call *Call) script.Value {
		if v.changed != 0 && *slot[trace.ID](call, v.changed) != 0 {
			call.Log().Because(*slot[trace.ID](call, v.changed))
		}
		return load(call)
	}
	traced.Set = func(call *Call, to script.Value) error {
		before := load(call)
		call.restless = true
		err := stored.Set(call, to)
		if after := load(call); after != before {
			v.noteChange(call, before, after)
		}
		return err
	}
	return traced
}

// noteChange blames what led to the script or, failing that, what it has read other than the key itself.
func (v *variable) noteChange(call *Call, before, after script.Value) {
	changed := slot[trace.ID](call, v.changed)
	if call.writeCause != 0 || call.Log().Cause() == *changed {
		call.Log().Because(call.writeCause)
	}
	if event := call.Log().Add(trace.Fact); event != nil {
		event.Node, event.Tree, event.Index = call.Name(), call.shape.hash, int32(call.at)
		event.Fact, event.Source, event.From, event.To = v.name, call.Name(), before.String(), after.String()
	}
	*changed = call.Log().Cause()
}
