package bt

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"offguard/ai/internal/plain"
	"offguard/ai/suggest"
)

// ErrUnwrittenKey is the cause of the error for a working key that is only read.
// [Build] looks for it last, so a subtree checked on its own is otherwise sound.
var ErrUnwrittenKey = errors.New("nothing writes the key")

// Untyped is the type of a port whose real type is unknown, as on a leaf that
// stands in for one of another program. The port accepts any text and any key.
// It never touches the key: it reads as empty, and discards what is written.
type Untyped string

var untyped = reflect.TypeFor[Untyped]()

// wiring joins ports to their values and keys while a tree is built.
type wiring struct {
	agentType reflect.Type
	hostKeys  map[string]*keyInfo
	variables []*variable
	jobs      []*job // the scripts, which are compiled once every port is joined
}

func (w *wiring) addHostKey(key *keyInfo) error {
	if key.agentType == nil {
		return nil
	}
	if key.agentType != w.agentType {
		return fmt.Errorf("key {%s} belongs to a %s, but this tree's agent is a %s", key.name, key.agentType, w.agentType)
	}
	if known, ok := w.hostKeys[key.name]; ok && known != key {
		return fmt.Errorf("two different keys are called {%s}", key.name)
	}
	w.hostKeys[key.name] = key
	return nil
}

func unknownPort(name string, ports []string) error {
	hint := suggest.Hint(name, ports)
	if hint == "" && len(ports) > 0 {
		hint = "; it has " + strings.Join(ports, ", ")
	}
	return fmt.Errorf("unknown port %q%s", name, hint)
}

// connect returns a wire for each of a node's ports.
func (w *wiring) connect(at NodeID, ports []*PortInfo, bindings []Binding, s *scope) ([]wire, error) {
	names := make([]string, len(ports))
	for i, p := range ports {
		if slices.Contains(names[:i], p.Name) {
			return nil, fmt.Errorf("port %q is declared twice", p.Name)
		}
		names[i] = p.Name
	}
	for _, b := range bindings {
		if !slices.Contains(names, b.name) {
			return nil, unknownPort(b.name, names)
		}
	}
	wires := make([]wire, len(ports))
	for i, port := range ports {
		var err error
		bound := slices.IndexFunc(bindings, func(b Binding) bool { return b.name == port.Name })
		switch {
		case bound < 0 || bindings[bound].isBlankFor(port):
			wires[i], err = unbound(port)
		case port.Type == verbatimType:
			wires[i], err = w.resolve(at, port, target{binding: &Binding{text: bindings[bound].shown()}})
		default:
			wires[i], err = w.resolve(at, port, s.targetOf(bindings[bound]))
		}
		if err != nil {
			return nil, fmt.Errorf("port %q: %w", port.Name, err)
		}
		if port.Type == untyped && wires[i].constant == nil {
			wires[i] = wire{port: port, constant: reflect.New(untyped).UnsafePointer()}
		}
	}
	return wires, nil
}

// isBlankFor reports an empty attribute, which is how editors write a port that is not set.
func (b Binding) isBlankFor(port *PortInfo) bool {
	isText := port.Type.Kind() == reflect.String && port.Direction == In
	return b.key == nil && b.value == nil && b.text == "" && !isText
}

func unbound(port *PortInfo) (wire, error) {
	switch {
	case port.Default != nil:
		value := reflect.New(port.Type)
		value.Elem().Set(reflect.ValueOf(port.Default))
		return wire{port: port, constant: value.UnsafePointer()}, nil
	case port.Direction == Out:
		return wire{port: port}, nil
	default:
		return wire{}, errors.New("it needs a value")
	}
}

func (w *wiring) resolve(at NodeID, port *PortInfo, t target) (wire, error) {
	switch key, err := w.hostKey(t); {
	case err != nil:
		return wire{}, err
	case key != nil:
		return hostWire(port, key)
	case t.binding == nil:
		return w.variableWire(at, port, t)
	case port.Direction&Out != 0:
		return wire{}, errors.New("the leaf writes to it, so it needs a {key} and not a fixed value")
	case t.binding.value != nil:
		value := reflect.ValueOf(t.binding.value)
		if value.Type().Elem() != port.Type {
			return wire{}, fmt.Errorf("it takes a %s, not a %s", port.Type, value.Type().Elem())
		}
		return wire{port: port, constant: value.UnsafePointer()}, nil
	default:
		value, err := parse(t.binding.text, port.Type)
		return wire{port: port, constant: value.UnsafePointer()}, err
	}
}

// hostKey returns the host's key that a target is, or nil.
func (w *wiring) hostKey(t target) (*keyInfo, error) {
	if t.binding == nil {
		return w.hostKeys[t.name], nil
	}
	if t.binding.key == nil {
		return nil, nil
	}
	return t.binding.key, w.addHostKey(t.binding.key)
}

// variable returns a target's working key, which it makes if need be.
func (w *wiring) variable(at NodeID, t target) *variable {
	v, ok := t.scope.variables[t.name]
	if !ok {
		v = &variable{name: t.name, valueType: untyped, firstUse: at}
		t.scope.variables[t.name] = v
		w.variables = append(w.variables, v)
	}
	return v
}

func (w *wiring) variableWire(at NodeID, port *PortInfo, t target) (wire, error) {
	v, name := w.variable(at, t), t.name
	if v.valueType == untyped { // the first typed port gives the key its type
		if err := plain.Check(port.Type); err != nil {
			return wire{}, fmt.Errorf("working key {%s}: %w", name, err)
		}
		v.valueType = port.Type
	}
	v.written = v.written || port.Direction&Out != 0
	return wire{port: port, variable: v}, sameType(port, name, v.valueType)
}

func hostWire(port *PortInfo, key *keyInfo) (wire, error) {
	if port.Direction&Out != 0 && key.set == nil {
		return wire{}, fmt.Errorf("the leaf writes to it, but {%s} is read-only", key.name)
	}
	return wire{port: port, host: key}, sameType(port, key.name, key.valueType)
}

func sameType(port *PortInfo, key string, keyType reflect.Type) error {
	if port.Type != keyType && port.Type != untyped {
		return fmt.Errorf("it takes a %s, but {%s} holds a %s", port.Type, key, keyType)
	}
	return nil
}

// unwritten finds a working key that is read and never written: a typo, or a missing remap.
func (w *wiring) unwritten() (NodeID, error) {
	i := slices.IndexFunc(w.variables, func(v *variable) bool { return !v.written })
	if i < 0 {
		return 0, nil
	}
	v := w.variables[i]
	known := slices.Sorted(maps.Keys(w.hostKeys))
	for _, other := range w.variables {
		if other.written {
			known = append(known, other.name)
		}
	}
	hint := suggest.Hint(v.name, known)
	if slices.Contains(known, v.name) {
		hint = "; a subtree shares only the keys that are remapped"
	}
	return v.firstUse, fmt.Errorf("%w {%s}%s", ErrUnwrittenKey, v.name, hint)
}
