package script

import "unicode/utf8"

// term is a node of a script's syntax. Checking fills in the rest.
type term struct {
	op       op
	at       int     // the offset of its operator, or of itself
	operands []*term // an assignment's first is its target
	tests    []op    // between the operands of a chain of comparisons
	value    Value   // a literal's, or a name as text
	assigns  bool    // it or an operand is an assignment
	enclosed bool    // it is in brackets

	kind     Kind
	choices  []string
	variable int   // a name's place among the script's
	summed   bool  // a name is in a comparison of sums, which tells it its leeway
	drifting []int // the places of a comparison's names that are so told
}

func newTerm(o op, at int, operands ...*term) *term {
	t := &term{op: o, at: at, assigns: o.level() == assignment}
	for _, operand := range operands {
		t.add(operand)
	}
	return t
}

func (t *term) add(operand *term) {
	t.operands, t.assigns = append(t.operands, operand), t.assigns || operand.assigns
}

// parser stops at its first mistake, and sees only the end of the script from then on.
type parser struct {
	source
	next  token
	depth int
	err   error
}

// parse returns a script's statements.
func parse(s source) ([]*term, error) {
	if len(s) > MaxLength {
		return nil, s.errorAt(len(s), "the script is longer than %d bytes", MaxLength)
	}
	if !utf8.ValidString(string(s)) {
		return nil, s.errorAt(len(s), "the script is not UTF-8 text")
	}
	p := parser{source: s}
	if p.take(); p.next.op == opEnd {
		p.fail(len(s), "the script is empty")
	}
	var statements []*term
	for p.next.op != opEnd {
		statement := p.expression(assignment)
		statements = append(statements, statement)
		// Only an assignment may lack its semicolon: after anything else, an operator has been forgotten.
		if o := p.next.op; o == opClose {
			p.fail(p.next.start, "this ) closes nothing")
		} else if o != opSemicolon && o != opEnd && (!statement.assigns || o != opName) {
			p.fail(p.next.start, "an operator or a ; is missing before this%s", wordAdvice[p.next.value.Text])
		}
		for p.next.op == opSemicolon {
			p.take()
		}
	}
	return statements, p.err
}

var wordAdvice = map[string]string{"and": "; write &&", "or": "; write ||", "not": "; write !"}

func (p *parser) fail(offset int, format string, args ...any) {
	if p.err == nil {
		p.err = p.errorAt(offset, format, args...)
	}
	p.next = token{}
}

func (p *parser) take() token {
	taken := p.next
	if p.err == nil {
		p.next, p.err = p.scan(taken.end)
	}
	return taken
}

// expression reads operands joined by operators that bind at least as tightly as least.
func (p *parser) expression(least level) *term {
	if p.depth++; p.depth > MaxDepth {
		p.fail(p.next.start, "the script nests more than %d deep", MaxDepth)
	}
	left := p.operand()
	for p.next.op.level() >= least {
		switch t := p.next; t.op.level() {
		case assignment:
			if left.op != opName {
				p.fail(t.start, "%v needs a name on its left; to compare, write ==", t.op)
			}
			p.take()
			left = newTerm(t.op, t.start, left, p.expression(assignment))
		case conditional:
			p.take()
			yes := p.expression(assignment)
			p.expect(opColon, t)
			left = newTerm(t.op, t.start, left, yes, p.expression(conditional))
		case comparison:
			for left = newTerm(opCompare, t.start, left); p.next.op.level() == comparison; {
				left.tests = append(left.tests, p.take().op)
				left.add(p.expression(comparison + 1))
			}
		default:
			p.take()
			left = newTerm(t.op, t.start, left, p.expression(t.op.level()+1))
		}
	}
	p.depth--
	return left
}

func (p *parser) expect(o op, opener token) {
	if p.next.op != o {
		p.fail(opener.start, "this %v has no %v", opener.op, o)
	}
	p.take()
}

func (p *parser) operand() *term {
	switch t := p.take(); t.op {
	case opLiteral, opName:
		if t.op == opName && p.next.op == opOpen {
			p.fail(t.start, "there are no functions%s", wordAdvice[t.value.Text])
		} else if t.op == opName && t.value.Text == "not" && p.next.op == opName {
			p.fail(t.start, "not is no operator%s", wordAdvice["not"])
		}
		return &term{op: t.op, at: t.start, value: t.value}
	case opSubtract:
		return newTerm(opNegate, t.start, p.expression(prefix))
	case opNot, opComplement:
		return newTerm(t.op, t.start, p.expression(prefix))
	case opOpen:
		inner := p.expression(assignment)
		p.expect(opClose, t)
		inner.enclosed = true
		return inner
	case opEnd:
		p.fail(len(p.source), "a value is missing at the end")
	default:
		p.fail(t.start, "a value is missing before %v", t.op)
	}
	return &term{}
}
