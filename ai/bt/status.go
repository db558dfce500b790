package bt

import "fmt"

// Status is what a node returns from a tick. The zero value is no result yet.
type Status uint8

// The results. Skipped is neither success nor failure: the node stood aside, as a script told it to.
const (
	Success Status = iota + 1
	Failure
	Running
	Skipped
)

func (s Status) String() string {
	if s > Skipped {
		return fmt.Sprintf("Status(%d)", uint8(s))
	}
	return [...]string{"idle", "success", "failure", "running", "skipped"}[s]
}

// Result is the outcome of one tick of a tree.
type Result struct {
	Status Status
	Reason string // why it failed or is still running, if the last node to be ticked said
}

// Source is where a node was written. It is zero for a node built in Go.
type Source struct {
	File string
	Line int
}

func (s Source) String() string { return fmt.Sprintf("%s:%d", s.File, s.Line) }

// Error is a fault in a tree's definition or in one of its ticks. It is never a
// way of saying Failure.
type Error struct {
	Path   string // the names from the root to the node, joined by "/"
	Source Source
	Err    error
}

func (e *Error) Error() string {
	if e.Source.File == "" {
		return fmt.Sprintf("%s: %v", e.Path, e.Err)
	}
	return fmt.Sprintf("%s: %s: %v", e.Source, e.Path, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }
