// Package htn plans by breaking a task into smaller ones, until only steps remain.
//
// S is the planner's picture of the world. Assignment must copy all of it, since
// that is how a failed attempt is undone: use arrays, not slices or maps, for
// anything that a task changes. P is a step of the finished plan.
package htn

import (
	"fmt"
	"slices"

	"offguard/ai/suggest"
)

// Task is primitive if it has Do, and compound if it has Methods.
type Task[S, P any] struct {
	Name string
	// Do checks that the step is possible, and applies its expected effects to
	// the planner's copy of the state. If it reports false, they are undone.
	Do      func(*S) (step P, ok bool)
	Methods []Method[S, P] // tried in order
}

// Method is one way to carry out a compound task.
type Method[S, P any] struct {
	Name     string
	When     func(S) bool // nil is always
	Subtasks []string     // the names of tasks, in order; may be empty
}

// Domain is an immutable set of tasks, which agents and goroutines can share.
type Domain[S, P any] struct {
	names []string
	tasks []task[S, P]
}

// task and method have their names resolved.
type task[S, P any] struct {
	name    string
	do      func(*S) (P, bool)
	methods []method[S, P]
}

type method[S, P any] struct {
	name     string
	when     func(S) bool
	subtasks []*task[S, P]
}

// NewDomain checks that each task has its own name, either Do or Methods, and
// only known subtasks. Tasks may be recursive.
func NewDomain[S, P any](tasks ...Task[S, P]) (*Domain[S, P], error) {
	d := &Domain[S, P]{tasks: make([]task[S, P], len(tasks))}
	for i, t := range tasks {
		switch {
		case t.Name == "":
			return nil, fmt.Errorf("task %d has no name", i+1)
		case slices.Contains(d.names, t.Name):
			return nil, fmt.Errorf("two tasks are named %q", t.Name)
		case (t.Do == nil) == (len(t.Methods) == 0):
			return nil, fmt.Errorf("task %q must have either Do or Methods", t.Name)
		}
		d.names = append(d.names, t.Name)
		d.tasks[i] = task[S, P]{name: t.Name, do: t.Do}
	}
	for i, t := range tasks {
		for _, m := range t.Methods {
			resolved := method[S, P]{name: m.Name, when: m.When}
			for _, name := range m.Subtasks {
				subtask, err := d.find(name)
				if err != nil {
					return nil, fmt.Errorf("task %q, method %q: %w", t.Name, m.Name, err)
				}
				resolved.subtasks = append(resolved.subtasks, subtask)
			}
			d.tasks[i].methods = append(d.tasks[i].methods, resolved)
		}
	}
	return d, nil
}

// MustDomain is [NewDomain] for package variables: it panics on an error.
func MustDomain[S, P any](tasks ...Task[S, P]) *Domain[S, P] {
	d, err := NewDomain(tasks...)
	if err != nil {
		panic(err)
	}
	return d
}

func (d *Domain[S, P]) find(name string) (*task[S, P], error) {
	i := slices.Index(d.names, name)
	if i < 0 {
		return nil, fmt.Errorf("unknown task %q%s", name, suggest.Hint(name, d.names))
	}
	return &d.tasks[i], nil
}
