package bt

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Direction says whether a leaf reads a port, writes it or both.
type Direction uint8

// The directions.
const (
	In Direction = 1 << iota
	Out
	Both = In | Out
)

// PortInfo describes a port to loaders and editors.
type PortInfo struct {
	Name      string
	Direction Direction
	Type      reflect.Type
	Default   any // a value of Type, or nil if an input must be bound
}

// AnyPort is a [Port] of any type.
type AnyPort interface{ describe() *PortInfo }

// Port is a typed parameter or result of a leaf. Declare it once, list it where
// the leaf is defined, and bind it where the leaf is used.
type Port[T any] struct{ info *PortInfo }

// Input declares a port that a leaf reads.
func Input[T any](name string) Port[T] { return newPort[T](name, In) }

// Output declares a port that a leaf writes. Left unbound, it discards what is written.
func Output[T any](name string) Port[T] { return newPort[T](name, Out) }

// InOut declares a port that a leaf reads and writes.
func InOut[T any](name string) Port[T] { return newPort[T](name, Both) }

func newPort[T any](name string, direction Direction) Port[T] {
	return Port[T]{&PortInfo{Name: name, Direction: direction, Type: reflect.TypeFor[T]()}}
}

func (p Port[T]) describe() *PortInfo { return p.info }

func infos(ports ...AnyPort) []*PortInfo {
	list := make([]*PortInfo, len(ports))
	for i, p := range ports {
		list[i] = p.describe()
	}
	return list
}

// Default returns a port like p that has value when it is not bound.
func (p Port[T]) Default(value T) Port[T] {
	info := *p.info
	info.Default = value
	return Port[T]{&info}
}

// Is binds the port to a fixed value.
func (p Port[T]) Is(value T) Binding { return Binding{name: p.info.Name, value: &value} }

// Bind connects the port to a key.
func (p Port[T]) Bind(key Key[T]) Binding { return Binding{name: p.info.Name, key: key.info} }

// Fixed returns the port's value at a node of a built tree, if it is bound to a value there and not to a key.
func (p Port[T]) Fixed(node NodeInfo) (value T, fixed bool) {
	for _, w := range node.wires {
		if w.port == p.info && w.constant != nil {
			return *(*T)(w.constant), true
		}
	}
	return value, false
}

// Get reads the port from inside one of the leaf's hooks.
func (p Port[T]) Get(call *Call) T {
	value := read[T](call, call.wire(p.info, In))
	if call.probe != nil {
		record(call.probe, &call.probe.report().Ports, p.info.Name, value)
	}
	return value
}

// Set writes the port from inside one of the leaf's hooks. Later nodes see the value at once.
func (p Port[T]) Set(call *Call, value T) {
	write(call, call.wire(p.info, Out), value)
	if call.probe != nil {
		record(call.probe, &call.probe.report().Ports, p.info.Name, value)
	}
}

// wire is a port of one node, joined to at most one source.
type wire struct {
	port     *PortInfo
	constant unsafe.Pointer
	host     *keyInfo
	variable *variable
}

func read[T any](call *Call, w *wire) T {
	switch {
	case w.constant != nil:
		return *(*T)(w.constant)
	case w.host != nil:
		return w.host.get.(func(unsafe.Pointer) T)(call.agent)
	default:
		return *(*T)(unsafe.Add(call.block, w.variable.offset))
	}
}

func write[T any](call *Call, w *wire, value T) {
	switch {
	case w.host != nil:
		w.host.set.(func(unsafe.Pointer, T))(call.agent, value)
	case w.variable != nil:
		*(*T)(unsafe.Add(call.block, w.variable.offset)) = value
	}
}

func (c *Call) wire(port *PortInfo, use Direction) *wire {
	info := &c.shape.infos[c.at]
	for i := range info.wires {
		if w := &info.wires[i]; w.port == port && port.Direction&use != 0 && (use == In || info.Kind != KindCondition) {
			return w
		}
	}
	verb := map[Direction]string{In: "read", Out: "write"}[use]
	panic(raised{fmt.Errorf("the leaf has no port %q that it may %s", port.Name, verb)})
}
