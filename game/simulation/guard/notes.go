package guard

import (
	"fmt"
	"slices"

	"offguard/ai/script"
)

// NotePrefix begins the name of a number that a guard keeps for himself, from mode to mode. Each starts at 0, which is false.
const NotePrefix = "my_"

// MaxNotes is how many notes a guard can hold at once, not counting those that are 0.
const MaxNotes = 32

// Note is a number that a guard's own scripts have written.
type Note struct {
	Name  string
	Value float64
}

// Notes holds those that are not 0, oldest first.
type Notes []Note

func noteVariable(name string) script.Variable[*Guard] {
	return script.Variable[*Guard]{
		Kind: script.Number,
		Get: func(g *Guard) script.Value {
			return script.Value{Kind: script.Number, Number: g.Agenda.Notes.Get(name)}
		},
		Set: func(g *Guard, to script.Value) error { return g.Agenda.Notes.set(name, to.Number) },
	}
}

func (ns Notes) index(name string) int {
	return slices.IndexFunc(ns, func(n Note) bool { return n.Name == name })
}

// Get returns the value of a note.
func (ns Notes) Get(name string) float64 {
	if i := ns.index(name); i >= 0 {
		return ns[i].Value
	}
	return 0
}

func (ns *Notes) set(name string, value float64) error {
	switch i := ns.index(name); {
	case i >= 0 && value == 0:
		*ns = slices.Delete(*ns, i, i+1)
	case i >= 0:
		(*ns)[i].Value = value
	case value == 0:
	case len(*ns) == MaxNotes:
		return fmt.Errorf("he already has %d notes, which is the most", MaxNotes)
	default:
		*ns = append(*ns, Note{name, value})
	}
	return nil
}
