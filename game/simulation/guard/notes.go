package guard

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"offguard/ai/script"
	"offguard/ai/suggest"
	"offguard/ai/trace"
	"offguard/levels"
)

// NotePrefix begins the name of a number that a guard keeps for himself, from mode to mode. Each starts at 0, which is false.
const NotePrefix = "my_"

// MaxNotes is how many notes a guard can have.
const MaxNotes = 32

// Note is a number that a guard's own scripts have written.
type Note struct {
	Name  string
	Value float64
	Event trace.ID // of its last change
}

// Notes holds those that have been set, oldest first.
type Notes []Note

func (ns Notes) find(name string) *Note {
	if i := slices.IndexFunc(ns, func(n Note) bool { return n.Name == name }); i >= 0 {
		return &ns[i]
	}
	return nil
}

func noteVariable(name string) script.Variable[*Guard] {
	return script.Variable[*Guard]{
		Kind: script.Number,
		Get: func(g *Guard) script.Value {
			value := script.Value{Kind: script.Number}
			if note := inMode(g).Agenda.Notes.find(name); note != nil {
				g.Log().Read(&note.Value, note.Event)
				value.Number = note.Value
			}
			return value
		},
		Set: func(g *Guard, to script.Value) error { return g.Agenda.note(name, to.Number) },
	}
}

// note traces a change as that of a fact.
func (a *Agenda) note(name string, value float64) error {
	if a.Notes.find(name) == nil {
		if len(a.Notes) == MaxNotes {
			return fmt.Errorf("he already has %d notes, which is the most", MaxNotes)
		}
		a.Notes = append(a.Notes, Note{Name: name})
	}
	if note, log := a.Notes.find(name), inMode(a.g).Log(); note.Value != value {
		defer log.Because(log.Cause())
		if event := log.Add(trace.Fact); event != nil {
			event.Fact, event.Source, event.From, event.To = name, "his own note", fmt.Sprint(note.Value), fmt.Sprint(value)
		}
		if note.Value, note.Event = value, log.Cause(); value == 0 {
			note.Value = 0 // a save cannot tell -0 from 0
		}
	}
	return nil
}

// notingScope is [Scope], and lists the notes that are asked for.
type notingScope struct{ set *map[string]bool }

func (s notingScope) Find(name string, use script.Use) (script.Variable[*Guard], error) {
	if strings.HasPrefix(name, NotePrefix) {
		if *s.set == nil {
			*s.set = map[string]bool{}
		}
		(*s.set)[name] = (*s.set)[name] || use.Writes
	}
	return Scope.Find(name, use)
}

// NoteWarnings names each note that the files which have been loaded read and never set, as when it is misspelt.
func (t *Trees) NoteWarnings() (warnings []levels.Warning) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	names := slices.Sorted(maps.Keys(t.notes))
	set := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !t.notes[name] })
	for _, name := range names {
		if !t.notes[name] {
			warnings = append(warnings, levels.Warning{Cause: fmt.Sprintf("%s is read, but nothing sets it%s", name, suggest.Hint(name, set))})
		}
	}
	return warnings
}
