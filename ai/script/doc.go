// Package script is BehaviorTree.CPP 4's scripting language, for trees, machines, scores and plans.
//
// Give [Condition], [Formula] or [Compile] a text and the [Names] that it may use. The text is
// checked once, and the [Script] is immutable: any number of agents and goroutines can share it.
// C is the caller's own type, which the names are read from.
//
// From the loosest to the tightest, the operators are
//
//	:=  =  +=  -=  *=  /=     assignments, separated by ;
//	c ? a : b
//	||
//	&&
//	==  !=  <  <=  >  >=      which chain, as in 0 < n < 3
//	|  ^
//	&
//	+  -  ..                  .. joins texts, or a text and a number
//	*  /
//	-  !  ~
//
// A value is a number or a 'text'. True and false are 1 and 0, and any number but 0 is true.
// Two numbers are equal if they are within 2^-23 of each other. Each operation is rounded
// by itself, so every platform has the same result. Running a script allocates nothing,
// except to join a text that has not been made lately.
package script

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Limits on a script.
const (
	MaxLength = 8192 // bytes of source
	MaxDepth  = 64   // of brackets and operators inside each other
	MaxText   = 1024 // bytes in a text that it joins
)

// Error is a mistake in a script, or a fault in running it.
type Error struct {
	Source string
	Offset int // in bytes
	Err    error
}

// Position returns the place in the source, counted from 1.
func (e *Error) Position() (line, column int) {
	before := e.Source[:e.Offset]
	return 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
}

// Error gives the place by quoting the start of what stands there.
func (e *Error) Error() string {
	const shown = 24
	rest, _, _ := strings.Cut(e.Source[e.Offset:], "\n")
	if rest = strings.TrimSpace(rest); rest == "" {
		return e.Err.Error()
	}
	if runes := []rune(rest); len(runes) > shown {
		rest = string(runes[:shown]) + "…"
	}
	_, column := e.Position()
	return fmt.Sprintf("column %d, at %q: %v", column, rest, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// source is the text that a mistake is found in.
type source string

func (s source) errorAt(offset int, format string, args ...any) error {
	return &Error{string(s), offset, fmt.Errorf(format, args...)}
}
