package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/suggest"
)

// checker gives each term its kind, and each name its variable.
type checker[C any] struct {
	*Script[C]
	scope Scope[C]
}

// check is given the choices of the enum that the term is compared with or assigned to, if any.
func (c checker[C]) check(t *term, choices []string) error {
	switch {
	case t.op == opLiteral:
		return c.literal(t, choices)
	case t.op == opName && slices.Contains(choices, t.value.Text) && !c.isEnum(t.value.Text):
		t.op = opLiteral
		return c.literal(t, choices)
	case t.op == opName:
		err := c.bind(t, Use{})
		if hint := suggest.Hint(t.value.Text, choices); hint != "" && errors.Is(err, ErrUnknownName) {
			return c.errorAt(t.at, "%w", notAChoice(t.value.Text, choices))
		}
		return err
	case t.op.level() == assignment:
		return c.assignment(t)
	case t.op == opCompare:
		return c.comparison(t)
	case t.op == opChoose:
		return c.conditional(t, choices)
	default:
		return c.operation(t)
	}
}

// isEnum reports whether a name is a variable that an enum could equal. It then hides a choice of that name.
func (c checker[C]) isEnum(name string) bool {
	v, err := c.scope.Find(name, Use{})
	return err == nil && v.Kind == Text
}

func (c checker[C]) literal(t *term, choices []string) error {
	if t.kind = t.value.Kind; choices != nil && !slices.Contains(choices, t.value.Text) {
		return c.errorAt(t.at, "%w", notAChoice(string(t.value.appendTo(nil)), choices))
	}
	return nil
}

func notAChoice(text string, choices []string) error {
	return fmt.Errorf("'%s' is not one of %s%s", text, strings.Join(choices, ", "), suggest.Hint(text, choices))
}

func (c checker[C]) bind(t *term, use Use) error {
	name := t.value.Text
	v, err := c.scope.Find(name, use)
	switch {
	case err != nil:
		return c.errorAt(t.at, "%w", err)
	case v.Kind == 0:
		return c.errorAt(t.at, "%s is neither a number, a text nor true or false, so a script cannot use it", name)
	case use.Writes && v.Set == nil:
		return c.errorAt(t.at, "%s is read-only", name)
	}
	t.kind, t.choices = v.Kind, v.Choices
	if t.variable = slices.IndexFunc(c.names, func(b binding[C]) bool { return b.name == name }); t.variable < 0 {
		t.variable, c.names = len(c.names), append(c.names, binding[C]{name: name})
	}
	b := &c.names[t.variable]
	b.Variable, b.read, b.written = v, b.read || !use.Writes, b.written || use.Writes
	return nil
}

func (c checker[C]) assignment(t *term) error {
	target, value := t.operands[0], t.operands[1]
	if t.op != opDeclare && t.op != opAssign { // x += y is x = x + y
		o := map[op]op{opAddTo: opAdd, opSubtractFrom: opSubtract, opMultiplyBy: opMultiply, opDivideBy: opDivide}[t.op]
		value = newTerm(o, t.at, &term{op: opName, at: target.at, value: target.value}, value)
	}
	known, _ := c.scope.Find(target.value.Text, Use{}) // bind reports what is wrong with it
	if err := c.check(value, known.Choices); err != nil {
		return err
	}
	use := Use{Writes: true}
	if t.op == opDeclare {
		use.Declares = value.kind
	}
	if err := c.bind(target, use); err != nil {
		return err
	}
	t.op, t.operands[1], t.kind = opAssign, value, target.kind
	if target.kind == Text && value.kind != Text {
		return c.errorAt(t.at, "%s holds text, not %v", target.value.Text, value.kind)
	}
	if target.kind != Text {
		if err := c.convert(value); err != nil {
			return err
		}
	}
	if accepts := c.names[target.variable].Accepts; accepts != nil && value.op == opLiteral {
		if err := accepts(value.value); err != nil {
			return c.errorAt(target.at, "%s: %w", target.value.Text, err)
		}
	}
	return nil
}

// convert prepares a term to be used as a number. A text that is not fixed is converted as the script runs.
func (c checker[C]) convert(t *term) (err error) {
	if t.choices != nil {
		return c.errorAt(t.at, "this is not a number, but one of %s", strings.Join(t.choices, ", "))
	}
	if t.op == opLiteral {
		if t.value, err = t.value.numeric(); err != nil {
			return c.errorAt(t.at, "%w", err)
		}
	}
	return nil
}

func (c checker[C]) comparison(t *term) error {
	t.kind = Bool
	var choices []string
	for _, operand := range t.operands {
		if operand.op == opName && choices == nil {
			known, _ := c.scope.Find(operand.value.Text, Use{}) // check reports what is wrong with it
			choices = known.Choices
		}
	}
	for i, right := range t.operands {
		if err := c.check(right, choices); err != nil {
			return err
		}
		if i == 0 {
			continue
		}
		left, test := t.operands[i-1], t.tests[i-1]
		if choices != nil && test != opEqual && test != opUnequal {
			return c.errorAt(t.at, "%s have no order; use == or !=", strings.Join(choices, ", "))
		}
		if (left.kind == Text) != (right.kind == Text) {
			if err := cmp.Or(c.convert(left), c.convert(right)); err != nil {
				return err
			}
		}
	}
	if len(t.operands) == 2 && t.operands[0].kind == Number && t.operands[1].kind == Number {
		c.noteSummed(t, t.operands)
	}
	return nil
}

func (c checker[C]) noteSummed(comparison *term, terms []*term) {
	for _, t := range terms {
		if t.op == opAdd || t.op == opSubtract {
			c.noteSummed(comparison, t.operands)
		} else if t.op == opName && c.names[t.variable].Leeway != nil {
			t.summed, comparison.drifting = true, append(comparison.drifting, t.variable)
		}
	}
}

func (c checker[C]) conditional(t *term, choices []string) error {
	test, yes, no := t.operands[0], t.operands[1], t.operands[2]
	if err := cmp.Or(c.check(test, nil), c.check(yes, choices), c.check(no, choices), c.needNumber(test, "?")); err != nil {
		return err
	}
	if (yes.kind == Text) != (no.kind == Text) {
		return c.errorAt(t.at, "one answer is %v and the other is %v", yes.kind, no.kind)
	}
	t.kind = max(yes.kind, no.kind)
	return nil
}

func (c checker[C]) operation(t *term) error {
	texts := 0
	for _, operand := range t.operands {
		if err := c.check(operand, nil); err != nil {
			return err
		}
		if operand.kind == Text {
			texts++
		}
	}
	switch {
	case t.op == opAdd && texts == 2, t.op == opJoin && texts > 0:
		t.op, t.kind = opJoin, Text
		return nil
	case t.op == opAdd && texts == 1:
		return c.errorAt(t.at, "+ cannot add a text and a number; to join them, write ..")
	case t.op == opJoin:
		return c.errorAt(t.at, ".. needs a text on one side")
	case t.op == opAnd || t.op == opOr || t.op == opNot:
		t.kind = Bool
	default:
		t.kind = Number
	}
	return cmp.Or(c.needNumber(t.operands[0], t.op.String()), c.needNumber(t.operands[len(t.operands)-1], t.op.String()))
}

func (c checker[C]) needNumber(t *term, user string) error {
	if t.kind == Text {
		return c.errorAt(t.at, "%s needs a number or a comparison, but this is text", user)
	}
	return nil
}
