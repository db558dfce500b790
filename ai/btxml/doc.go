// Package btxml reads and writes behavior trees as BehaviorTree.CPP version 4
// XML, the format that the Groot2 editor saves, and draws them with Graphviz.
//
// [Load] turns a file into the same [bt.Node] description that Go code would
// make, ready for [bt.Build]. Load checks the file and its names; Build checks
// ports, keys and numbers of children. Both give the file, line and cause.
//
// BehaviorTree.CPP nodes that package bt lacks are errors. Nothing that would change a
// tree's behavior is ignored. As in that library, an attribute may have a bare & or <.
//
// Editors and linters, which may not have the leaves, start from [Read].
package btxml

import (
	"fmt"

	"offguard/ai/bt"
	"offguard/ai/internal/xmltree"
)

// Limits on a document. Elements nest at most [bt.MaxDepth] deep, and
// [bt.Build] limits a tree's size with its subtrees expanded.
const (
	MaxFileSize = xmltree.MaxFileSize // bytes in one file: 4 MiB
	MaxFiles    = 64                  // the first file and all that it includes
	MaxElements = 100_000             // in those files together
	MaxTrees    = 1000                // likewise
)

// Error is a mistake in a tree file. Its line is zero if it concerns the whole file.
type Error struct {
	Source bt.Source
	Err    error
}

func (e *Error) Error() string {
	if e.Source.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Source.File, e.Err)
	}
	return fmt.Sprintf("%s: %v", e.Source, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

func errorAt(source bt.Source, format string, args ...any) error {
	return &Error{source, fmt.Errorf(format, args...)}
}
