package bt

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Format writes a port's value as a tree file does. Strings, booleans and
// numbers have a text form, and so does any [encoding.TextMarshaler].
func Format(value any) (string, error) {
	if m, ok := value.(encoding.TextMarshaler); ok {
		text, err := m.MarshalText()
		return string(text), err
	}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.String:
		return v.String(), nil
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool()), nil
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10), nil
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10), nil
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits()), nil
	default:
		return "", fmt.Errorf("a %T cannot be written as text; give it a MarshalText method", value)
	}
}

// Parse is the reverse of [Format]. It returns a value of the same type as like.
func Parse(text string, like any) (any, error) {
	pointer, err := parse(text, reflect.TypeOf(like))
	return pointer.Elem().Interface(), err
}

// parse is the reverse of Format. It returns a pointer to a new t.
func parse(text string, t reflect.Type) (reflect.Value, error) {
	pointer := reflect.New(t)
	v, trimmed := pointer.Elem(), strings.TrimSpace(text)
	if u, ok := pointer.Interface().(encoding.TextUnmarshaler); ok {
		return pointer, u.UnmarshalText([]byte(trimmed))
	}
	switch {
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.Kind() == reflect.Bool:
		b, err := strconv.ParseBool(trimmed)
		if err != nil {
			return pointer, fmt.Errorf("%q is not true or false", text)
		}
		v.SetBool(b)
	case v.CanInt():
		n, err := strconv.ParseInt(trimmed, 10, t.Bits())
		if errors.Is(err, strconv.ErrSyntax) {
			return pointer, fmt.Errorf("%q is not a whole number", text)
		} else if err != nil {
			return pointer, fmt.Errorf("%q is not a whole number from %d to %d", text, int64(-1)<<(t.Bits()-1), ^(int64(-1) << (t.Bits() - 1)))
		}
		v.SetInt(n)
	case v.CanUint():
		n, err := strconv.ParseUint(trimmed, 10, t.Bits())
		if err != nil {
			return pointer, fmt.Errorf("%q is not a whole number from 0 to %d", text, ^uint64(0)>>(64-t.Bits()))
		}
		v.SetUint(n)
	case v.CanFloat():
		f, err := strconv.ParseFloat(trimmed, t.Bits())
		if err != nil || math.IsNaN(f) {
			return pointer, fmt.Errorf("%q is not a number", text)
		}
		v.SetFloat(f)
	default:
		return pointer, fmt.Errorf("it needs a {key} that another node gives it, since a %s cannot be written as %q", t, text)
	}
	return pointer, nil
}
