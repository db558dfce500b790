package script

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// op is a kind of token, and of the term that it makes.
type op uint8

const (
	opEnd op = iota
	opLiteral
	opName

	opDeclare
	opAddTo
	opSubtractFrom
	opMultiplyBy
	opDivideBy
	opOr
	opAnd
	opEqual
	opUnequal
	opAtMost
	opAtLeast
	opJoin
	opLess
	opGreater
	opAssign
	opChoose
	opBitOr
	opBitXor
	opBitAnd
	opAdd
	opSubtract
	opMultiply
	opDivide
	opNot
	opComplement
	opColon
	opOpen
	opClose
	opSemicolon

	opNegate
	opCompare // a chain of comparisons
)

// level is how tightly an operator binds.
type level uint8

const (
	assignment level = iota + 1
	conditional
	disjunction
	conjunction
	comparison
	bitUnion
	bitIntersection
	sum
	product
	prefix
)

// operators has the longer of two that start alike first.
var operators = [...]struct {
	text  string
	level level // zero unless it stands between two operands
}{
	opDeclare: {":=", assignment}, opAddTo: {"+=", assignment}, opSubtractFrom: {"-=", assignment},
	opMultiplyBy: {"*=", assignment}, opDivideBy: {"/=", assignment}, opAssign: {"=", assignment},
	opChoose: {"?", conditional}, opOr: {"||", disjunction}, opAnd: {"&&", conjunction},
	opEqual: {"==", comparison}, opUnequal: {"!=", comparison}, opAtMost: {"<=", comparison},
	opAtLeast: {">=", comparison}, opLess: {"<", comparison}, opGreater: {">", comparison},
	opBitOr: {"|", bitUnion}, opBitXor: {"^", bitUnion}, opBitAnd: {"&", bitIntersection},
	opAdd: {"+", sum}, opSubtract: {"-", sum}, opJoin: {"..", sum}, opMultiply: {"*", product}, opDivide: {"/", product},
	opNot: {text: "!"}, opComplement: {text: "~"}, opNegate: {text: "-"}, opCompare: {},
	opColon: {text: ":"}, opOpen: {text: "("}, opClose: {text: ")"}, opSemicolon: {text: ";"},
}

func (o op) level() level   { return operators[o].level }
func (o op) String() string { return operators[o].text }

type token struct {
	op         op
	start, end int
	value      Value // a literal's, or a name as text
}

var (
	namePattern = regexp.MustCompile(`^@?[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)*`)
	// wordPattern takes all that clings to a number, so that 3rd and 1.2.3 are refused whole.
	wordPattern   = regexp.MustCompile(`^(0[xX]\w*|\d([eE][+-]\d|\w|\.\w)*)`)
	numberPattern = regexp.MustCompile(`^(0[xX][[:xdigit:]]+|\d+(\.\d+)?([eE][+-]?\d+)?)$`)
)

// scan returns the first token at or after an offset.
func (s source) scan(offset int) (token, error) {
	rest := strings.TrimSpace(string(s[offset:]))
	t := token{start: offset + strings.Index(string(s[offset:]), rest)}
	if t.end = t.start; rest == "" {
		return t, nil
	}
	for o := opDeclare; o <= opSemicolon; o++ {
		if strings.HasPrefix(rest, o.String()) {
			t.op, t.end = o, t.start+len(o.String())
			return t, nil
		}
	}
	if rest[0] == '\'' || rest[0] == '"' {
		text, _, closed := strings.Cut(rest[1:], rest[:1])
		if !closed {
			return t, s.errorAt(t.start, "the text has no closing %c", rest[0])
		}
		return token{opLiteral, t.start, t.start + len(text) + 2, Value{Kind: Text, Text: text}}, nil
	}
	if word := wordPattern.FindString(rest); word != "" {
		n, ok := parseNumber(word)
		if !ok {
			return t, s.errorAt(t.start, "%s is not a number", word)
		}
		return token{opLiteral, t.start, t.start + len(word), Value{Kind: Number, Number: n}}, nil
	}
	switch name := namePattern.FindString(rest); name {
	case "":
		r, _ := utf8.DecodeRuneInString(rest)
		return t, s.errorAt(t.start, "a script cannot have %q%s", string(r), advice[r])
	case "true", "false":
		return token{opLiteral, t.start, t.start + len(name), Truth(name == "true")}, nil
	default:
		return token{opName, t.start, t.start + len(name), Value{Kind: Text, Text: name}}, nil
	}
}

var advice = map[rune]string{
	'{': "; write a name without braces",
	'.': " here; a number has digits on both sides of its point",
	'‘': "; use a straight quote", '’': "; use a straight quote", '“': "; use a straight quote",
}

func parseNumber(word string) (float64, bool) {
	if !numberPattern.MatchString(word) {
		return 0, false
	}
	if strings.ContainsAny(word, "xX") {
		word += "p0"
	}
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil
}
