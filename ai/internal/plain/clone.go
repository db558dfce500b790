package plain

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"
)

// Clone returns a deep copy of the state in a value. State is what encoding/json would
// save: any other field is a link, and is only assigned, as are functions and interfaces.
// A struct with links and a method Clone() of its own type, on the value, copies itself.
// The type must pass [CheckSaved].
func Clone[T any](value *T) T {
	clone := *value
	Detach(&clone)
	return clone
}

// Detach makes a shallow copy deep, given a pointer to it.
func Detach(pointer any) {
	v := reflect.ValueOf(pointer)
	if detach := detacherOf(v.Type().Elem()); detach != nil {
		detach(v.UnsafePointer())
	}
}

// DetachEach is [Detach] for the items of a slice.
func DetachEach[T any](items []T) {
	t := reflect.TypeFor[T]()
	detacherOf(t).repeat(unsafe.Pointer(unsafe.SliceData(items)), len(items), t.Size())
}

// Assign gives one struct a deep copy of another's state, and leaves its links alone. Both are pointers.
func Assign(to, from any) {
	assign(reflect.ValueOf(to).Elem(), reflect.ValueOf(from).Elem())
	Detach(to)
}

func assign(to, from reflect.Value) {
	for i := range to.NumField() {
		switch field := to.Type().Field(i); {
		case !IsState(field):
		case field.Anonymous && field.Type.Kind() == reflect.Struct:
			assign(to.Field(i), from.Field(i))
		default:
			to.Field(i).Set(from.Field(i))
		}
	}
}

// CheckSaved refuses a struct with an unexported field that looks like state, since it would be lost.
func CheckSaved(t reflect.Type) error {
	for i := range t.NumField() {
		if field := t.Field(i); !IsState(field) && field.Tag.Get("json") != "-" && field.Type.Size() > 0 && Check(field.Type) == nil {
			return fmt.Errorf("field %s of %s would not be saved; export it or, if it is not state, tag it `json:\"-\"`", field.Name, t)
		}
	}
	return checkCloneable(t, map[reflect.Type]bool{})
}

// checkCloneable refuses a type whose state points to another of its type, which would be copied in turn.
func checkCloneable(t reflect.Type, within map[reflect.Type]bool) error {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return checkCloneable(t.Elem(), within)
	case reflect.Struct:
		if within[t] {
			return fmt.Errorf("a %s leads to another; keep an ID there, or make the field unexported", t)
		}
		within[t] = true
		defer delete(within, t)
		for i := range t.NumField() {
			if !IsState(t.Field(i)) {
				continue
			}
			if err := checkCloneable(t.Field(i).Type, within); err != nil {
				return fmt.Errorf("in field %s: %w", t.Field(i).Name, err)
			}
		}
	default:
	}
	return nil
}

// IsState reports whether encoding/json would save a field.
func IsState(field reflect.StructField) bool {
	return (field.IsExported() || field.Anonymous && field.Type.Kind() == reflect.Struct) && field.Tag.Get("json") != "-"
}

// detacher gives the value at an address its own copy of all that it refers to. It is nil if there is nothing.
type detacher func(unsafe.Pointer)

var detachers sync.Map // of reflect.Type to detacher

func detacherOf(t reflect.Type) detacher {
	known, ok := detachers.Load(t)
	if !ok {
		known, _ = detachers.LoadOrStore(t, newDetacher(t))
	}
	return known.(detacher)
}

func newDetacher(t reflect.Type) detacher {
	switch t.Kind() {
	case reflect.Struct:
		return structDetacher(t)
	case reflect.Array:
		if each := detacherOf(t.Elem()); each != nil {
			return func(p unsafe.Pointer) { each.repeat(p, t.Len(), t.Elem().Size()) }
		}
	case reflect.Slice:
		each := detacherOf(t.Elem())
		return replace(t, func(old reflect.Value) reflect.Value {
			fresh := reflect.MakeSlice(t, old.Len(), old.Len())
			reflect.Copy(fresh, old)
			each.repeat(fresh.UnsafePointer(), old.Len(), t.Elem().Size())
			return fresh
		})
	case reflect.Pointer:
		return replace(t, func(old reflect.Value) reflect.Value { return cloneOf(old.Elem()) })
	case reflect.Map:
		return replace(t, func(old reflect.Value) reflect.Value {
			fresh := reflect.MakeMapWithSize(t, old.Len())
			for entry := old.MapRange(); entry.Next(); {
				fresh.SetMapIndex(entry.Key(), cloneOf(entry.Value()).Elem())
			}
			return fresh
		})
	default:
	}
	return nil
}

func (d detacher) repeat(first unsafe.Pointer, count int, stride uintptr) {
	for i := 0; d != nil && i < count; i++ {
		d(unsafe.Add(first, uintptr(i)*stride))
	}
}

// cloneOf returns a pointer to a deep copy.
func cloneOf(value reflect.Value) reflect.Value {
	fresh := reflect.New(value.Type())
	fresh.Elem().Set(value)
	detacherOf(value.Type()).repeat(fresh.UnsafePointer(), 1, 0)
	return fresh
}

func replace(t reflect.Type, clone func(old reflect.Value) reflect.Value) detacher {
	return func(p unsafe.Pointer) {
		if v := reflect.NewAt(t, p).Elem(); !v.IsZero() {
			v.Set(clone(v))
		}
	}
}

func structDetacher(t reflect.Type) detacher {
	type part struct {
		offset uintptr
		detach detacher
	}
	var parts []part
	for i := range t.NumField() {
		if field := t.Field(i); !IsState(field) {
			if m, ok := t.MethodByName("Clone"); ok && m.Type.NumIn() == 1 && m.Type.NumOut() == 1 && m.Type.Out(0) == t {
				return replace(t, func(old reflect.Value) reflect.Value { return m.Func.Call([]reflect.Value{old})[0] })
			}
		} else if detach := detacherOf(field.Type); detach != nil {
			parts = append(parts, part{field.Offset, detach})
		}
	}
	if parts == nil {
		return nil
	}
	return func(p unsafe.Pointer) {
		for _, part := range parts {
			part.detach(unsafe.Add(p, part.offset))
		}
	}
}
