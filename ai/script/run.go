package script

import (
	"cmp"
	"math"
	"slices"
	"unique"
	"unsafe"
)

// run is one evaluation. After a fault it writes nothing more, and its values mean nothing.
type run[C any] struct {
	*Script[C]
	context C
	err     error

	explaining bool // it writes nothing, and keeps what it reads
	readings   []Reading
}

func (r *run[C]) all() (result Value) {
	for _, statement := range r.statements {
		result = r.eval(statement)
	}
	return result
}

func (r *run[C]) fail(t *term, format string, args ...any) {
	if r.err == nil {
		r.err = r.errorAt(t.at, format, args...)
	}
}

func (r *run[C]) holds(t *term) bool { return r.eval(t).Number != 0 }

func (r *run[C]) eval(t *term) Value {
	switch t.op {
	case opLiteral:
		return t.value
	case opName:
		return r.read(t)
	case opAssign:
		return r.assign(t.operands[0], r.eval(t.operands[1]))
	case opCompare:
		return Truth(r.compare(t))
	case opChoose:
		if r.holds(t.operands[0]) {
			return r.eval(t.operands[1])
		}
		return r.eval(t.operands[2])
	case opNot:
		return Truth(!r.holds(t.operands[0]))
	case opAnd, opOr:
		left := r.holds(t.operands[0])
		if left != (t.op == opOr) {
			return Truth(r.holds(t.operands[1]))
		}
		if t.operands[1].assigns { // the language runs both sides, and only an assignment can tell
			r.eval(t.operands[1])
		}
		return Truth(left)
	case opJoin:
		return r.join(t, r.eval(t.operands[0]), r.eval(t.operands[1]))
	case opNegate:
		return Value{Kind: Number, Number: -r.eval(t.operands[0]).Number}
	case opComplement:
		return Value{Kind: Number, Number: float64(^r.whole(t, math.Trunc(r.eval(t.operands[0]).Number)))}
	default:
		return Value{Kind: Number, Number: r.arithmetic(t, r.eval(t.operands[0]).Number, r.eval(t.operands[1]).Number)}
	}
}

func (r *run[C]) read(t *term) Value {
	b := &r.names[t.variable]
	value := b.Get(r.context)
	if b.Leeway != nil && !t.summed {
		b.Leeway(r.context, 0)
	}
	if r.explaining && !slices.ContainsFunc(r.readings, func(seen Reading) bool { return seen.Name == b.name }) {
		r.readings = append(r.readings, Reading{b.name, value})
	}
	return value
}

func (r *run[C]) assign(target *term, value Value) Value {
	b := &r.names[target.variable]
	if target.kind != Text {
		if value = r.numeric(target, value); !isFinite(value.Number) {
			r.fail(target, "%s cannot hold %v", b.name, value)
		}
	}
	if r.err == nil && !r.explaining {
		if err := b.Set(r.context, value); err != nil {
			r.fail(target, "%s: %w", b.name, err)
		}
	}
	return value
}

func (r *run[C]) numeric(t *term, v Value) Value {
	v, err := v.numeric()
	if err != nil {
		r.fail(t, "%w", err)
	}
	return v
}

func (r *run[C]) compare(t *term) bool {
	left := r.eval(t.operands[0])
	for i, test := range t.tests {
		right := r.eval(t.operands[i+1])
		a, b := left, right
		if (a.Kind == Text) != (b.Kind == Text) {
			a, b = r.numeric(t.operands[i], a), r.numeric(t.operands[i+1], b)
		}
		for _, name := range t.drifting {
			r.names[name].Leeway(r.context, gap(a.Number, b.Number)/float64(len(t.drifting)))
		}
		if !passes(test, a, b) {
			return false
		}
		left = right
	}
	return true
}

// gap is 0 between two infinities.
func gap(a, b float64) float64 {
	if gap := math.Abs(a - b); !math.IsNaN(gap) {
		return gap
	}
	return 0
}

func passes(test op, a, b Value) bool {
	if test == opEqual || test == opUnequal {
		return a.Equal(b) == (test == opEqual)
	}
	order := cmp.Compare(a.Number, b.Number)
	if a.Kind == Text {
		order = cmp.Compare(a.Text, b.Text)
	}
	switch test {
	case opLess:
		return order < 0
	case opGreater:
		return order > 0
	case opAtMost:
		return order <= 0
	default:
		return order >= 0
	}
}

// arithmetic does one operation, so that no compiler can fuse two and round them as one.
func (r *run[C]) arithmetic(t *term, a, b float64) (result float64) {
	switch t.op {
	case opAdd:
		result = a + b
	case opSubtract:
		result = a - b
	case opMultiply:
		result = a * b
	case opDivide:
		result = a / b
	case opBitAnd:
		result = float64(r.whole(t, a) & r.whole(t, b))
	case opBitOr:
		result = float64(r.whole(t, a) | r.whole(t, b))
	default:
		result = float64(r.whole(t, a) ^ r.whole(t, b))
	}
	if math.IsNaN(result) {
		r.fail(t, "%v %v %v has no value", Value{Number: a}, t.op, Value{Number: b})
	}
	return result
}

// whole refuses what platforms convert differently.
func (r *run[C]) whole(t *term, n float64) int64 {
	if n != math.Trunc(n) || math.Abs(n) > exact {
		r.fail(t, "%v needs whole numbers up to 2^53, not %v", t.op, Value{Number: n})
		return 0
	}
	return int64(n)
}

// join builds a text on the stack, and allocates only if the program does not have it already.
func (r *run[C]) join(t *term, a, b Value) Value {
	var room [MaxText]byte
	text := b.appendTo(a.appendTo(room[:0]))
	if len(text) > MaxText {
		r.fail(t, "the text would be longer than %d bytes", MaxText)
		return Value{Kind: Text}
	}
	return Value{Kind: Text, Text: unique.Make(unsafe.String(unsafe.SliceData(text), len(text))).Value()}
}
