// Package compact is the binary form of state that package codec streams. Equal values
// give equal bytes on every platform, and a zero value gives only zero bytes.
//
//	Type                Description  Form
//	bool, uint          b, u         a varint
//	int                 i            a zigzag varint
//	float               f            the bytes of a float64, reversed, as a varint
//	string              s            its length, and its bytes; so too a type that marshals itself
//	slice, array        [T           the count, and the items, less any zeros that end an array
//	map                 mKT          the count, and the entries in the order of their bytes
//	pointer             *T           0, or 1 and the value
//	struct              ("A"T"B"T)   a bit for each field, and those that are not zero
package compact

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"offguard/ai/internal/plain"
)

// kind is the first letter of a description.
type kind byte

const (
	boolean  kind = 'b'
	signed   kind = 'i'
	unsigned kind = 'u'
	float    kind = 'f'
	text     kind = 's'
	list     kind = '['
	table    kind = 'm'
	pointer  kind = '*'
	record   kind = '('
	nothing  kind = '0' // an interface or a function, which must be nil
)

// Type is how the values of a Go type are written. One that was read from a description has no Go type.
type Type struct {
	kind      kind
	key, elem *Type
	fields    []field

	of          reflect.Type
	size        uintptr
	marshal     func(pointer any, to []byte) ([]byte, error) // with unmarshal, if the type has such methods
	unmarshal   func(pointer any, from []byte) error
	description string
	decoder     func() decoder // of what it has written itself
}

type field struct {
	offset, size uintptr
	kind         kind
	integer      bool
	*Type
	name string
}

func (k kind) isInteger() bool { return k == signed || k == unsigned || k == boolean }

// maskSize is never 0, so that every item of a list takes a byte.
func (t *Type) maskSize() int { return max(1, (len(t.fields)+7)/8) }

// Description gives the names and the types of all the fields.
func (t *Type) Description() string { return t.description }

var types sync.Map // of reflect.Type to *Type

// For compiles a type, once. Its state is what encoding/json would save.
func For(of reflect.Type) (*Type, error) { return compile(of, nil) }

func compile(of reflect.Type, within []reflect.Type) (_ *Type, err error) {
	if known, ok := types.Load(of); ok {
		return known.(*Type), nil
	}
	for _, outer := range within {
		if outer == of {
			return nil, fmt.Errorf("a %s leads to another; keep an ID there, or make the field unexported", of)
		}
	}
	within = append(within, of)
	t := &Type{of: of, size: of.Size()}
	switch zero := reflect.Zero(of); {
	case t.findMarshalers() || of.Kind() == reflect.String:
		t.kind = text
	case of.Kind() == reflect.Bool:
		t.kind = boolean
	case zero.CanInt():
		t.kind = signed
	case zero.CanUint():
		t.kind = unsigned
	case zero.CanFloat():
		t.kind = float
	case of.Kind() == reflect.Struct:
		t.kind, err = record, t.addFields(within)
	case of.Kind() == reflect.Map:
		t.kind = table
		if t.key, err = compile(of.Key(), within); err == nil {
			t.elem, err = compile(of.Elem(), within)
		}
	case of.Kind() == reflect.Pointer:
		t.kind = pointer
		t.elem, err = compile(of.Elem(), within)
	case of.Kind() == reflect.Slice || of.Kind() == reflect.Array:
		t.kind = list
		t.elem, err = compile(of.Elem(), within)
	default:
		t.kind = nothing
	}
	if err != nil {
		return nil, err
	}
	t.description, t.decoder = t.describe(), sync.OnceValue(func() decoder { return match(t, t) })
	types.Store(of, t)
	return t, nil
}

// Go 1.24 has these two in package encoding.
type (
	binaryAppender interface{ AppendBinary([]byte) ([]byte, error) }
	textAppender   interface{ AppendText([]byte) ([]byte, error) }
)

func (t *Type) findMarshalers() bool {
	sample := reflect.Zero(reflect.PointerTo(t.of)).Interface()
	_, readsBinary := sample.(encoding.BinaryUnmarshaler)
	_, readsText := sample.(encoding.TextUnmarshaler)
	if _, appends := sample.(binaryAppender); appends && readsBinary {
		t.marshal = func(p any, to []byte) ([]byte, error) { return p.(binaryAppender).AppendBinary(to) }
		t.unmarshal = func(p any, from []byte) error { return p.(encoding.BinaryUnmarshaler).UnmarshalBinary(from) }
	} else if _, writes := sample.(encoding.TextMarshaler); writes && readsText {
		t.marshal = appendText
		t.unmarshal = func(p any, from []byte) error { return p.(encoding.TextUnmarshaler).UnmarshalText(from) }
	}
	return t.marshal != nil
}

func appendText(p any, to []byte) ([]byte, error) {
	if appender, ok := p.(textAppender); ok {
		return appender.AppendText(to)
	}
	written, err := p.(encoding.TextMarshaler).MarshalText()
	return append(to, written...), err
}

// addFields takes those of an embedded struct as the outer one's own.
func (t *Type) addFields(within []reflect.Type) error {
	of := t.of
	if reflect.PointerTo(of).Implements(reflect.TypeFor[json.Marshaler]()) {
		if err := plain.CheckSaved(of); err != nil { // only its MarshalJSON knows of that field
			return err
		}
	}
	for i := range of.NumField() {
		f := of.Field(i)
		if !plain.IsState(f) {
			continue
		}
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		inner, err := compile(f.Type, within)
		switch {
		case err != nil:
			return fmt.Errorf("in field %s: %w", f.Name, err)
		case f.Anonymous && name == "" && inner.kind == record:
			for _, promoted := range inner.fields {
				promoted.offset += f.Offset
				t.fields = append(t.fields, promoted)
			}
		default:
			t.fields = append(t.fields, field{f.Offset, inner.size, inner.kind, inner.kind.isInteger(), inner, cmp.Or(name, f.Name)})
		}
	}
	return nil
}
