package kinds

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/suggest"
)

// Read checks the form of a kind's file, whose name is for messages. A mistake is an [*Error].
func Read(name string, data []byte) (*File, error) {
	root, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	r := reader{&File{sources: map[string]Source{"": {File: name}}}, name}
	if err := r.each("", item{value: root}, r.top); err != nil {
		return nil, err
	}
	return r.File, nil
}

type reader struct {
	*File
	name string
}

// visitor is given an item, and its whole key.
type visitor func(key string, it item) error

// each notes where each item of a table was written, and visits it.
func (r reader) each(key string, it item, visit visitor) error {
	t, ok := it.value.(*table)
	if !ok {
		return r.Errorf(key, "it is %s; it must be a table, such as [%s]", describe(it.value), key)
	}
	for _, inner := range t.items {
		innerKey := strings.TrimPrefix(key+"."+inner.name, ".")
		r.sources[innerKey] = Source{r.name, inner.line}
		if err := visit(innerKey, inner); err != nil {
			return err
		}
	}
	return nil
}

var topKeys = []string{"like", "senses", "weapon", "modes", "actions", "tasks"}

func (r reader) top(key string, it item) error {
	switch it.name {
	case "like":
		return r.decode(key, it, reflect.ValueOf(&r.Like).Elem())
	case "senses", "weapon":
		return r.each(key, it, r.setting)
	case "modes":
		return r.each(key, it, r.named(r.mode))
	case "actions":
		return r.each(key, it, r.named(func(key string, it item) error {
			r.Actions = append(r.Actions, Action{Name: it.name})
			return r.decode(key, it, reflect.ValueOf(&r.Actions[len(r.Actions)-1]).Elem())
		}))
	case "tasks":
		return r.each(key, it, r.named(func(key string, it item) error {
			r.Tasks = append(r.Tasks, Task{Name: it.name})
			return r.decode(key, it, reflect.ValueOf(&r.Tasks[len(r.Tasks)-1].Methods).Elem())
		}))
	default:
		return r.setting(key, it)
	}
}

func (r reader) named(visit visitor) visitor {
	return func(key string, it item) error {
		if err := CheckName(it.name); err != nil {
			return &Error{r.Source(key), err}
		}
		return visit(key, it)
	}
}

func (r reader) setting(key string, it item) error {
	if s := SettingNamed(it.name); s == nil || s.Key() != key {
		known := slices.Clone(topKeys)
		for _, s := range Settings {
			known = append(known, s.Name)
		}
		return r.unknown(key, it.name, known)
	}
	if err := r.Set(it.name, it.value); err != nil {
		return r.Errorf(key, "%w", err)
	}
	return nil
}

// unknown knows the commonest slip in TOML: a key that is written under the wrong header.
func (r reader) unknown(key, name string, known []string) error {
	switch s := SettingNamed(name); {
	case s != nil && s.Table != "":
		return r.Errorf(key, "%s belongs under [%s]", name, s.Table)
	case s != nil || name == "like":
		return r.Errorf(key, "%s belongs at the top of the file, before any [table]", name)
	}
	hint := suggest.Hint(name, known)
	if hint == "" {
		hint = "; the keys are " + strings.Join(known, ", ")
	}
	return r.Errorf(key, "there is no such key%s", hint)
}

func (r reader) mode(key string, it item) error {
	m := Mode{Name: it.name}
	if err := r.decode(key, it, reflect.ValueOf(&m).Elem()); err != nil {
		return err
	}
	if err := oneOf(m.Standard(), StandardModes); err != nil {
		return r.Errorf(key+".counts_as", "%w", err)
	} else if err := CheckName(m.GroupName()); err != nil {
		return r.Errorf(key+".group", "%w", err)
	} else if m.works() > 1 {
		return r.Errorf(key, "give it only one of tree, machine, goal and task")
	}
	for i, c := range m.Consider {
		if err := c.check(); err != nil {
			return r.Errorf(fmt.Sprint(key, ".consider.", i+1), "%w", err)
		}
	}
	r.Modes = append(r.Modes, m)
	return nil
}

func (c *Consideration) check() error {
	switch {
	case c.Input == "":
		return errors.New("it needs an input")
	case c.Over[0] == c.Over[1]:
		return errors.New("over needs two different numbers")
	case min(c.Gives[0], c.Gives[1]) < 0 || max(c.Gives[0], c.Gives[1]) > 1:
		return errors.New("gives needs two scores, each from 0 to 1")
	default:
		return oneOf(c.Curve, Curves)
	}
}

// formulas are the keys whose text is an expression, and so may be written as a bare number or truth.
var formulas = []string{"when", "score", "input", "cost", "cost_per_tile", "retry_after"}

// decode fills in a value of one of this package's types.
func (r reader) decode(key string, it item, into reflect.Value) error {
	switch into.Kind() {
	case reflect.Struct:
		return r.decodeStruct(key, it, into)
	case reflect.Slice, reflect.Array:
		return r.decodeList(key, it, into)
	}
	value := it.value
	switch value.(type) {
	case float64, bool:
		if slices.Contains(formulas, it.name) {
			value = describe(value)
		}
	}
	if reflect.TypeOf(value) != into.Type() {
		wanted := map[reflect.Kind]string{reflect.String: "text in quotes", reflect.Bool: "true or false", reflect.Float64: "a number"}
		return r.Errorf(key, "it is %s; it must be %s", describe(value), wanted[into.Kind()])
	}
	into.Set(reflect.ValueOf(value))
	return nil
}

func (r reader) decodeStruct(key string, it item, into reflect.Value) error {
	if c, ok := into.Addr().Interface().(*Consideration); ok {
		*c = Consider("")
	}
	keys, fields := keysOf(into)
	return r.each(key, it, func(key string, it item) error {
		if i := slices.Index(keys, it.name); i >= 0 {
			return r.decode(key, it, fields[i])
		}
		return r.unknown(key, it.name, keys)
	})
}

// decodeList takes a lone value for a list of one.
func (r reader) decodeList(key string, it item, into reflect.Value) error {
	items, isList := it.value.(list)
	if !isList {
		items = list{{line: it.line, value: it.value}}
	}
	if into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	} else if len(items) != into.Len() {
		return r.Errorf(key, "it must be two numbers, such as [0, 1]")
	}
	for i, inner := range items {
		innerKey := key + "." + strconv.Itoa(i+1)
		r.sources[innerKey] = Source{r.name, inner.line}
		if err := r.decode(innerKey, inner, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

// keysOf lists the fields of a struct that a file has keys for.
func keysOf(v reflect.Value) (keys []string, fields []reflect.Value) {
	for i := range v.NumField() {
		if key := v.Type().Field(i).Tag.Get("toml"); key != "" {
			keys, fields = append(keys, key), append(fields, v.Field(i))
		}
	}
	return keys, fields
}
