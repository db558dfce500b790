// Package scxml reads and writes state machines as a subset of W3C SCXML, and runs them.
//
// [Load] turns a file into a [bt.Node], so a machine can be a whole mind or one leaf of a
// tree, and is saved, copied, traced and aborted as a tree is. Its states do their work with the
// leaves that trees use, and its conditions and assignments are in the language of package
// script, over the same names. Package fsm takes its transitions.
//
// Editors start from [Read]. Whatever SCXML has that this package lacks is an error that names
// it, with the file and line. docs/machines.md describes the format.
package scxml

import (
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/btxml"
)

// Extension ends the name of a machine file.
const Extension = ".scxml"

// Limits on a machine. Its file may be as large as [btxml.MaxFileSize].
const (
	MaxStates      = 200
	MaxDepth       = 8      // of states inside each other, and of machines inside each other
	MaxTransitions = 1000   // in all
	MaxElements    = 20_000 // in the file
	MaxEvents      = 1000   // different names, counting two for each state that has work
	// MaxWaits is how much can be awaited at once: the work, delays and game's events of a state and those around it.
	MaxWaits = 32
)

// The events that end a state's work. Their whole names go on with ".invoke." and the state's ID or,
// when it is a final state that has been reached, with ".state." and its parent's.
const (
	Done   = "done"
	Failed = "failed"
)

func errorAt(file string, line int, format string, args ...any) error {
	return &btxml.Error{Source: bt.Source{File: file, Line: line}, Err: fmt.Errorf(format, args...)}
}
