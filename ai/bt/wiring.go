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
			return nil, fmt.Errorf("unknown port %q%s", b.name, suggest.Hint(b.name, names))
		}
	}
	wires := make([]wire, len(ports))
	for i, port := range ports {
		var err error
		bound := slices.IndexFunc(bindings, func(b Binding) bool { return b.name == port.Name })
		if bound >= 0 && !bindings[bound].isBlankFor(port) {
			wires[i], err = w.resolve(at, port, bindings[bound], s)
		} else {
			wires[i], err = unbound(port)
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

func (w *wiring) resolve(at NodeID, port *PortInfo, b Binding, s *scope) (wire, error) {
	text := strings.TrimSpace(b.text)
	switch {
	case b.key != nil && b.key.agentType != nil:
		if err := w.addHostKey(b.key); err != nil {
			return wire{}, err
		}
		return hostWire(port, b.key)
	case b.key != nil:
		return w.lookUp(at, port, b.key.name, s)
	case text == "{=}":
		return w.lookUp(at, port, b.name, s)
	case len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}':
		return w.lookUp(at, port, strings.TrimSpace(text[1:len(text)-1]), s)
	case port.Direction&Out != 0:
		return wire{}, errors.New("the leaf writes to it, so it needs a {key} and not a fixed value")
	case b.value != nil:
		value := reflect.ValueOf(b.value)
		if value.Type().Elem() != port.Type {
			return wire{}, fmt.Errorf("it takes a %s, not a %s", port.Type, value.Type().Elem())
		}
		return wire{port: port, constant: value.UnsafePointer()}, nil
	default:
		value, err := parse(b.text, port.Type)
		return wire{port: port, constant: value.UnsafePointer()}, err
	}
}

// lookUp follows a key's name outwards through the subtrees that remap it.
func (w *wiring) lookUp(at NodeID, port *PortInfo, name string, s *scope) (wire, error) {
	name, global := strings.CutPrefix(name, "@")
	for global && s.parent != nil {
		s = s.parent
	}
	s.used[name] = true
	if remap, ok := s.remaps[name]; ok {
		return w.resolve(at, port, remap, s.parent)
	}
	if s.autoRemap && !strings.HasPrefix(name, "_") {
		return w.lookUp(at, port, name, s.parent)
	}
	if key, ok := w.hostKeys[name]; ok {
		return hostWire(port, key)
	}
	v, ok := s.variables[name]
	if !ok {
		v = &variable{name: name, valueType: untyped, firstUse: at}
		s.variables[name] = v
		w.variables = append(w.variables, v)
	}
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
