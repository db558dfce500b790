package bt

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"offguard/ai/script"
	"offguard/ai/suggest"
)

// operand is a fixed value or a {key} of a Switch.
type operand struct {
	get func(*Call) script.Value
}

// matches compares as BehaviorTree.CPP's Switch does: as texts, or else as the numbers that they spell.
func (o operand) matches(call *Call, value script.Value) bool {
	other := o.get(call)
	return other.Equal(value) || spelt(other).Equal(spelt(value))
}

// spelt is script.Literal, which allocates unless the text is a number, for a text that may be one.
func spelt(v script.Value) script.Value {
	isNumeral := strings.ContainsAny(v.Text, "0123456789") && strings.Trim(v.Text, " +-.0123456789eE") == ""
	if isNumeral || v.Text == "true" || v.Text == "false" {
		return script.Literal(v.Text)
	}
	return v
}

// source returns what a text stands for where a fixed value or a {key} is due. A fixed value is read as text.
func (n *names) source(port, text string) (v script.Variable[*Call], isFixed bool, err error) {
	t := n.job.scope.targetOf(Attr(port, text))
	if t.binding != nil && t.binding.key == nil {
		n.places = append(n.places, place{other: "=" + t.binding.shown()})
		return constant(script.Value{Kind: script.Text, Text: t.binding.shown()}), true, nil
	}
	name := strings.Trim(text, "{} ")
	if v, err = n.find(t, script.Use{}); err == nil && v.Kind == 0 {
		err = fmt.Errorf("{%s} is neither a number, a text nor true or false", name)
	}
	return n.watched(name, v), false, err
}

// cases reads a Switch's variable and its cases, and refuses a case that could never be chosen.
func (n *names) cases(texts []string) ([]operand, error) {
	n.shown = true
	variable, isFixed, err := n.source("variable", texts[0])
	if err == nil && isFixed && !strings.Contains(texts[0], "{") {
		err = fmt.Errorf("%q is a fixed value; write a key in braces, as in {%s}", texts[0], texts[0])
	}
	if err != nil {
		return nil, err
	}
	operands := []operand{{variable.Get}}
	for i, text := range texts[1:] {
		port := fmt.Sprint("case_", i+1)
		v, isFixed, err := n.source(port, text)
		if isFixed && text != "" {
			switch value := v.Get(nil); {
			case variable.Choices != nil && !slices.Contains(variable.Choices, value.Text):
				err = fmt.Errorf("%q is not one of %s%s", value.Text, strings.Join(variable.Choices, ", "), suggest.Hint(value.Text, variable.Choices))
			case variable.Kind != script.Text && spelt(value).Kind == script.Text:
				err = fmt.Errorf("%s holds %v, so it is never %q", texts[0], variable.Kind, value.Text)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", port, err)
		}
		operands = append(operands, operand{v.Get})
	}
	return operands, nil
}

// assignment returns the work of a SetBlackboard.
func (n *names) assignment(key, value string) (func(*Call), error) {
	n.shown = true
	if key = strings.Trim(key, "{} "); key == "" {
		return nil, errors.New("output_key needs the name of a key")
	}
	to, from := n.job.scope.follow(key), n.job.scope.targetOf(Attr("value", value))
	for _, t := range []target{to, from} {
		if valueType := n.typeOf(t); valueType != nil && script.At[*Call](valueType, nil).Kind == 0 {
			return n.copying(valueType, to, from)
		}
	}
	source, isFixed, err := n.source("value", value)
	if err != nil {
		return nil, err
	}
	kind := source.Kind
	if isFixed {
		kind = spelt(source.Get(nil)).Kind
	}
	sink, err := n.Find(key, script.Use{Writes: true, Declares: kind})
	if err == nil && isFixed && sink.Kind != script.Text {
		source = constant(spelt(source.Get(nil)))
	}
	switch {
	case err != nil:
		return nil, err
	case sink.Set == nil:
		return nil, fmt.Errorf("{%s} is read-only", key)
	case (sink.Kind == script.Text) != (source.Kind == script.Text):
		return nil, fmt.Errorf("{%s} holds %v, not %v", key, sink.Kind, source.Kind)
	case isFixed && sink.Accepts != nil:
		err = sink.Accepts(source.Get(nil))
	}
	return func(call *Call) {
		call.writeCause = call.Log().Cause()
		call.Check(sink.Set(call, source.Get(call)))
		call.Log().Because(call.writeCause)
	}, err
}

// typeOf returns the Go type of a key, or nil.
func (n *names) typeOf(t target) reflect.Type {
	if key, _ := n.hostKey(t); key != nil { // copying reports what is wrong with it
		return key.valueType
	}
	if t.binding == nil && t.scope.variables[t.name] != nil {
		return t.scope.variables[t.name].valueType
	}
	return nil
}

// copying is assignment for a type that scripts cannot use.
func (n *names) copying(valueType reflect.Type, to, from target) (func(*Call), error) {
	sink, err := n.resolve(n.job.at, &PortInfo{Name: "output_key", Direction: Out, Type: valueType}, to)
	source, err2 := n.resolve(n.job.at, &PortInfo{Name: "value", Direction: In, Type: valueType}, from)
	if err = errors.Join(err, err2); err != nil {
		return nil, err
	}
	n.typed(to)
	n.places = append(n.places, place{sink.variable, to.name}, place{source.variable, from.name})
	for _, key := range []*keyInfo{sink.host, source.host} {
		if key != nil {
			return func(call *Call) { key.copy(call, &sink, &source) }, nil
		}
	}
	return func(call *Call) {
		value := source.constant
		if value == nil {
			value = unsafe.Add(call.block, source.variable.offset)
		}
		reflect.NewAt(valueType, unsafe.Add(call.block, sink.variable.offset)).Elem().Set(reflect.NewAt(valueType, value).Elem())
	}, nil
}
