package script

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Kind is the type of a name or of an expression.
type Kind uint8

// The kinds. A Bool is a Number that is shown as true or false; the two mix freely.
const (
	Bool Kind = iota + 1
	Number
	Text
)

func (k Kind) String() string { return [...]string{"nothing", "true or false", "a number", "text"}[k] }

// Value is a number, a truth or a text.
type Value struct {
	Kind   Kind
	Number float64 // 1 or 0 for a Bool
	Text   string
}

// Truth returns the value true or false.
func Truth(b bool) Value {
	if b {
		return Value{Kind: Bool, Number: 1}
	}
	return Value{Kind: Bool}
}

// Literal returns what a text without quotes spells: a number, true or false, or else itself.
func Literal(text string) Value {
	if v, err := (Value{Kind: Text, Text: text}).numeric(); err == nil {
		return v
	}
	return Value{Kind: Text, Text: text}
}

// String writes the value as a script does.
func (v Value) String() string {
	switch {
	case v.Kind == Text:
		return "'" + v.Text + "'"
	case v.Kind == Bool && (v.Number == 0 || v.Number == 1):
		return strconv.FormatBool(v.Number == 1)
	default:
		return string(v.appendTo(nil))
	}
}

// appendTo writes the value as a part of a text.
func (v Value) appendTo(text []byte) []byte {
	switch size := math.Abs(v.Number); {
	case v.Kind == Text:
		return append(text, v.Text...)
	case size == 0:
		return append(text, '0') // never -0
	case size < 1e-6 || size >= 1e21:
		return strconv.AppendFloat(text, v.Number, 'g', -1, 64)
	default:
		return strconv.AppendFloat(text, v.Number, 'f', -1, 64)
	}
}

// numeric converts a text that spells a number, true or false.
func (v Value) numeric() (Value, error) {
	if v.Kind != Text {
		return v, nil
	}
	text := strings.TrimSpace(v.Text)
	if text == "true" || text == "false" {
		return Truth(text == "true"), nil
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil && isFinite(n) {
		return Value{Kind: Number, Number: n}, nil
	}
	return v, fmt.Errorf("%v is not a number", v)
}

func isFinite(n float64) bool { return math.Abs(n) <= math.MaxFloat64 }

// Equal reports whether two numbers, or two texts, are the same as == sees them.
func (v Value) Equal(other Value) bool {
	const tolerance = 1.0 / (1 << 23)
	if v.Kind == Text || other.Kind == Text {
		return v.Kind == other.Kind && v.Text == other.Text
	}
	return math.Abs(v.Number-other.Number) <= tolerance
}
