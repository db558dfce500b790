package bt

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"offguard/ai/suggest"
)

// variable is a working key of one use of one tree.
type variable struct {
	name      string
	valueType reflect.Type
	offset    uintptr
	firstUse  NodeID
	written   bool
	isTruth   bool    // a script made it, of true or false
	scripted  bool    // a script writes it
	changed   uintptr // if so, where the event of its last change is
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

// target is what a name stands for once remaps have been followed: a binding that names no
// other key of a scope, or else a name that is the host's or this scope's own.
type target struct {
	binding *Binding
	name    string
	scope   *scope
}

// follow takes a key's name outwards through the subtrees that remap it.
func (s *scope) follow(name string) target {
	name, global := strings.CutPrefix(name, "@")
	for global && s.parent != nil {
		s = s.parent
	}
	s.used[name] = true
	if remap, ok := s.remaps[name]; ok {
		return s.parent.targetOf(remap)
	}
	if s.autoRemap && !strings.HasPrefix(name, "_") {
		return s.parent.follow(name)
	}
	return target{name: name, scope: s}
}

func (s *scope) targetOf(b Binding) target {
	switch text := strings.TrimSpace(b.text); {
	case b.key != nil && b.key.agentType == nil:
		return s.follow(b.key.name)
	case text == "{=}":
		return s.follow(b.name)
	case len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}':
		return s.follow(strings.TrimSpace(text[1 : len(text)-1]))
	default:
		return target{binding: &b}
	}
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
