package script

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"unsafe"
)

// Enumerated is an integer type whose values have names. Scripts see the names.
type Enumerated interface {
	// Choices returns the name of 0, of 1, and so on.
	Choices() []string
}

// Scaled is an integer type that counts fractions of a unit. Scripts see units, and what they write is rounded.
type Scaled interface {
	// Scale returns the value that is one unit, and the least and the most units that are valid.
	Scale() (unit, least, most float64)
}

// layout converts between a Value and the memory of one Go type.
type layout struct {
	kind        Kind // zero if scripts cannot use the type
	base        reflect.Kind
	choices     []string
	unit        float64 // zero unless it is Scaled
	least, most float64
}

// exact is the greatest whole number below which a float64 holds them all.
const exact = 1 << 53

func layoutOf(t reflect.Type) *layout {
	l, zero := &layout{base: t.Kind()}, reflect.Zero(t)
	switch {
	case zero.CanInt():
		l.kind, l.most = Number, min(exact, float64(int64(math.MaxInt64)>>(64-bits(t))))
		l.least = max(-exact, -l.most-1)
	case zero.CanUint():
		l.kind, l.most = Number, min(exact, float64(uint64(math.MaxUint64)>>(64-bits(t))))
	case l.base == reflect.Float32:
		l.kind, l.least, l.most = Number, -math.MaxFloat32, math.MaxFloat32
	case l.base == reflect.Float64:
		l.kind, l.least, l.most = Number, -math.MaxFloat64, math.MaxFloat64
	case l.base == reflect.Bool:
		l.kind = Bool
	case l.base == reflect.String:
		l.kind = Text
	default:
		return l
	}
	switch value := zero.Interface().(type) {
	case Enumerated:
		l.kind, l.choices = Text, value.Choices()
	case Scaled:
		l.unit, l.least, l.most = value.Scale()
	case encoding.TextMarshaler:
		l.kind = 0 // its text would not be what a script saw
	}
	return l
}

// bits is the width of an integer type on the narrowest platform.
func bits(t reflect.Type) int {
	if k := t.Kind(); k == reflect.Int || k == reflect.Uint || k == reflect.Uintptr {
		return 32
	}
	return t.Bits()
}

func (l *layout) load(p unsafe.Pointer) Value {
	switch {
	case l.base == reflect.String:
		return Value{Kind: Text, Text: *(*string)(p)}
	case l.base == reflect.Bool:
		return Truth(*(*bool)(p))
	case l.choices != nil:
		return choice(l.choices, int(l.number(p, nil)))
	case l.unit != 0:
		return Value{Kind: Number, Number: l.number(p, nil) / l.unit}
	default:
		return Value{Kind: Number, Number: l.number(p, nil)}
	}
}

func choice(choices []string, i int) Value {
	if i < 0 || i >= len(choices) {
		return Value{Kind: Text}
	}
	return Value{Kind: Text, Text: choices[i]}
}

func (l *layout) store(p unsafe.Pointer, v Value) error {
	n, isFloat := v.Number, l.base == reflect.Float32 || l.base == reflect.Float64
	switch {
	case l.choices != nil && !slices.Contains(l.choices, v.Text):
		return notAChoice(v.Text, l.choices)
	case l.base == reflect.String:
		*(*string)(p) = v.Text
		return nil
	case l.base == reflect.Bool:
		*(*bool)(p) = n != 0
		return nil
	case l.choices != nil:
		n = float64(slices.Index(l.choices, v.Text))
	case n < l.least || n > l.most:
		return fmt.Errorf("%v is not from %v to %v", v, Value{Number: l.least}, Value{Number: l.most})
	case l.unit != 0:
		n = math.Round(n * l.unit)
	case !isFloat && n != math.Trunc(n):
		return fmt.Errorf("%v is not a whole number", v)
	case n == 0:
		n = 0 // a save cannot tell -0 from 0
	}
	l.number(p, &n)
	return nil
}

// number returns the number at p, after setting it if to is not nil.
func (l *layout) number(p unsafe.Pointer, to *float64) float64 {
	switch l.base {
	case reflect.Float64:
		return access[float64](p, to)
	case reflect.Float32:
		return access[float32](p, to)
	case reflect.Int:
		return access[int](p, to)
	case reflect.Int8:
		return access[int8](p, to)
	case reflect.Int16:
		return access[int16](p, to)
	case reflect.Int32:
		return access[int32](p, to)
	case reflect.Int64:
		return access[int64](p, to)
	case reflect.Uint8:
		return access[uint8](p, to)
	case reflect.Uint16:
		return access[uint16](p, to)
	case reflect.Uint32:
		return access[uint32](p, to)
	case reflect.Uint64:
		return access[uint64](p, to)
	default:
		return access[uint](p, to)
	}
}

type numeric interface {
	float32 | float64 | int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64
}

func access[T numeric](p unsafe.Pointer, to *float64) float64 {
	if to != nil {
		*(*T)(p) = T(*to)
	}
	return float64(*(*T)(p))
}
