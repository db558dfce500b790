// Package plain copies state, and checks that a type is plain data: assignment copies all of it,
// and encoding/json saves all of it.
package plain

import (
	"encoding"
	"fmt"
	"reflect"
)

// Check says why t is not plain data, or returns nil.
func Check(t reflect.Type) error { return check(t, false) }

// check allows unexported fields inside a type that saves itself as text, and those that say that they are not saved.
func check(t reflect.Type, savesItself bool) error {
	switch t.Kind() {
	case reflect.Array:
		return check(t.Elem(), savesItself)
	case reflect.Struct:
		savesItself = savesItself || reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
		for i := range t.NumField() {
			field := t.Field(i)
			if !field.IsExported() && !savesItself && field.Tag.Get("json") != "-" {
				return fmt.Errorf("field %s must be exported to be saved", field.Name)
			}
			if err := check(field.Type, savesItself); err != nil {
				return fmt.Errorf("in field %s: %w", field.Name, err)
			}
		}
		return nil
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Func, reflect.Chan, reflect.Interface,
		reflect.UnsafePointer, reflect.Complex64, reflect.Complex128:
		return fmt.Errorf("%s cannot be copied and saved; use numbers, strings, arrays and structs", t)
	default:
		return nil
	}
}
