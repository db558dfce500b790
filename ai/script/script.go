package script

import "strings"

// Script is a checked script.
type Script[C any] struct {
	source
	statements []*term
	names      []binding[C]
}

type binding[C any] struct {
	Variable[C]
	name          string
	read, written bool
}

// Compile checks a script that may assign. A mistake is an [*Error].
func Compile[C any](text string, scope Scope[C]) (*Script[C], error) {
	return compile(source(text), scope, "")
}

// Condition checks an expression that is true or false, and assigns nothing.
func Condition[C any](text string, scope Scope[C]) (*Script[C], error) {
	return compile(source(text), scope, "a condition")
}

// Formula checks an expression that gives a number, and assigns nothing.
func Formula[C any](text string, scope Scope[C]) (*Script[C], error) {
	return compile(source(text), scope, "a formula")
}

// compile is told what the script is for, if it must be one numeric expression.
func compile[C any](text source, scope Scope[C], role string) (*Script[C], error) {
	statements, err := parse(text)
	if err != nil {
		return nil, err
	}
	c := checker[C]{&Script[C]{source: text, statements: statements}, scope}
	for i, statement := range statements {
		switch {
		case role != "" && statement.assigns:
			return nil, text.errorAt(statement.at, "%s cannot assign; to compare, write ==", role)
		case i < len(statements)-1 && !statement.assigns:
			return nil, text.errorAt(statement.at, "this has no effect, since it assigns nothing and is not last")
		}
		if err := c.check(statement, nil); err != nil {
			return nil, err
		}
	}
	if role != "" {
		if err := c.needNumber(statements[0], role); err != nil {
			return nil, err
		}
	}
	return c.Script, nil
}

// String returns the source.
func (s *Script[C]) String() string { return string(s.source) }

// Kind is the kind of the last statement.
func (s *Script[C]) Kind() Kind { return s.statements[len(s.statements)-1].kind }

// Run returns the value of the last statement. A fault, such as 0 / 0 or a value that its
// variable cannot hold, is an [*Error]. The assignments before it have been made, and none after.
func (s *Script[C]) Run(context C) (Value, error) {
	r := run[C]{Script: s, context: context}
	if result := r.all(); r.err == nil {
		return result, nil
	}
	return Value{}, r.err
}

// Holds runs a condition. After a fault it is false.
func (s *Script[C]) Holds(context C) (bool, error) {
	result, err := s.Run(context)
	return result.Number != 0, err
}

// Number runs a formula. An infinite result is a fault, and after a fault it is 0.
func (s *Script[C]) Number(context C) (float64, error) {
	result, err := s.Run(context)
	if !isFinite(result.Number) {
		return 0, s.errorAt(0, "the result is %v", Value{Number: result.Number})
	}
	return result.Number, err
}

// Reads lists the names that the script may read, in the order that it first has them.
func (s *Script[C]) Reads() []string { return s.list(func(b binding[C]) bool { return b.read }) }

// Writes lists the names that it may assign.
func (s *Script[C]) Writes() []string { return s.list(func(b binding[C]) bool { return b.written }) }

func (s *Script[C]) list(wanted func(binding[C]) bool) (names []string) {
	for _, b := range s.names {
		if wanted(b) {
			names = append(names, b.name)
		}
	}
	return names
}

// Reading is the value that a name had.
type Reading struct {
	Name  string
	Value Value
}

func (r Reading) String() string { return r.Name + " = " + r.Value.String() }

// Readings returns the values that decide the result now: it leaves out what &&, || and ? pass over. It assigns nothing.
func (s *Script[C]) Readings(context C) []Reading {
	r := run[C]{Script: s, context: context, explaining: true}
	r.all()
	return r.readings
}

// Explain words [Script.Readings], as in "wounds = 1, wary = false".
func (s *Script[C]) Explain(context C) string { return join(s.Readings(context)) }

func join(readings []Reading) string {
	var parts []string
	for _, reading := range readings {
		parts = append(parts, reading.String())
	}
	return strings.Join(parts, ", ")
}

// Unmet explains a condition or a formula that gives 0. Of a && b && c, part is the source of the first that is false, and
// otherwise it is the whole. values words the readings that decide that part.
func (s *Script[C]) Unmet(context C) (part, values string) {
	r := run[C]{Script: s, context: context, explaining: true}
	t, from, to := s.statements[len(s.statements)-1], 0, len(s.source)
	for t.op == opAnd && !t.enclosed {
		if r.holds(t.operands[0]) {
			t, from = t.operands[1], t.at+len("&&")
		} else {
			t, to = t.operands[0], t.at
		}
	}
	t = r.decider(t)
	r.readings = nil
	r.eval(t)
	return strings.Join(strings.Fields(string(s.source[from:to])), " "), join(r.readings)
}

// decider returns the least part of a term that is enough to settle whether it holds.
func (r *run[C]) decider(t *term) *term {
	if t.op == opNot {
		return r.decider(t.operands[0])
	}
	if t.op == opAnd || t.op == opOr {
		for _, operand := range t.operands {
			if r.holds(operand) == (t.op == opOr) {
				return r.decider(operand)
			}
		}
	}
	return t
}
