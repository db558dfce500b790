package bt

import (
	"fmt"
	"slices"
	"strings"
)

// AbortMode says what a [When] does about its condition after it has first looked.
type AbortMode uint8

// The observer modes.
const (
	// AbortNone never looks again.
	AbortNone AbortMode = iota
	// AbortSelf aborts the body and fails when the condition turns false.
	AbortSelf
	// AbortLowerPriority makes the parent [Fallback] try this node again when
	// the condition turns true while a later child is running.
	AbortLowerPriority
	// AbortBoth does both.
	AbortBoth
)

var abortModeNames = []string{"none", "self", "lower_priority", "both"}

// MarshalText writes the mode as tree files do.
func (m AbortMode) MarshalText() ([]byte, error) {
	if m > AbortBoth {
		return nil, fmt.Errorf("%d is not an abort mode", m)
	}
	return []byte(abortModeNames[m]), nil
}

// UnmarshalText reads the mode as tree files write it.
func (m *AbortMode) UnmarshalText(text []byte) error {
	i := slices.Index(abortModeNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(abortModeNames, ", "))
	}
	*m = AbortMode(i)
	return nil
}
