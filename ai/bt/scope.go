package bt

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"offguard/ai/suggest"
)

// variable is a working key of one use of one tree.
type variable struct {
	name      string
	valueType reflect.Type
	offset    uintptr
	firstUse  NodeID
	written   bool
}

// scope holds the keys of one use of one tree.
type scope struct {
	parent    *scope
	remaps    map[string]Binding
	used      map[string]bool // the names that nodes inside have asked for
	autoRemap bool
	variables map[string]*variable
}

func newScope(parent *scope, bindings []Binding) (*scope, error) {
	s := &scope{parent: parent, remaps: map[string]Binding{}, used: map[string]bool{}, variables: map[string]*variable{}}
	for _, b := range bindings {
		if b.name != autoRemapName {
			s.remaps[b.name] = b
			continue
		}
		on, err := parse(b.text, reflect.TypeFor[bool]())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", autoRemapName, err)
		}
		s.autoRemap = on.Elem().Bool()
	}
	return s, nil
}

// checkRemaps catches a misspelt remap, which would otherwise do nothing.
func (s *scope) checkRemaps() error {
	for _, name := range slices.Sorted(maps.Keys(s.remaps)) {
		if hint := suggest.Hint(name, s.unmapped()); !s.used[name] && hint != "" {
			return fmt.Errorf("the subtree has no key %q%s", name, hint)
		}
	}
	return nil
}

func (s *scope) unmapped() []string { return slices.Sorted(maps.Keys(s.variables)) }
