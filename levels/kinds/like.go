package kinds

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"offguard/ai/suggest"
)

// Over returns a file with all that it inherits from the kind that it is like, which is already whole.
//
// A mode with the name of an inherited one changes only what it gives. Its score and considerations
// go together, and so do the four kinds of work. An action or a task replaces the one of its name.
func (f *File) Over(parent *File) *File {
	whole := &File{
		Values: map[string]any{}, sources: maps.Clone(parent.sources),
		Modes:   merge(parent.Modes, f.Modes, func(m Mode) string { return m.Name }, Mode.over),
		Actions: merge(parent.Actions, f.Actions, func(a Action) string { return a.Name }, func(own, _ Action) Action { return own }),
		Tasks:   merge(parent.Tasks, f.Tasks, func(t Task) string { return t.Name }, func(own, _ Task) Task { return own }),
	}
	maps.Copy(whole.Values, parent.Values)
	delete(whole.Values, "about") // it would be of somebody else
	maps.Copy(whole.Values, f.Values)
	if whole.sources == nil {
		whole.sources = map[string]Source{}
	}
	maps.Copy(whole.sources, f.sources)
	return whole
}

func merge[T any](inherited, own []T, name func(T) string, over func(own, inherited T) T) []T {
	merged := slices.Clone(inherited)
	for _, item := range own {
		if i := slices.IndexFunc(merged, func(other T) bool { return name(other) == name(item) }); i >= 0 {
			merged[i] = over(item, merged[i])
		} else {
			merged = append(merged, item)
		}
	}
	return merged
}

func (m Mode) over(inherited Mode) Mode {
	m.Group, m.CountsAs = cmp.Or(m.Group, inherited.Group), cmp.Or(m.CountsAs, inherited.CountsAs)
	m.When, m.Because = cmp.Or(m.When, inherited.When), cmp.Or(m.Because, inherited.Because)
	if m.Score == "" && m.Consider == nil {
		m.Score, m.Consider = inherited.Score, inherited.Consider
	}
	if m.works() == 0 {
		m.Tree, m.Machine, m.Goal, m.Task = inherited.Tree, inherited.Machine, inherited.Goal, inherited.Task
	}
	return m
}

// works counts the things that are to do a mode's work.
func (m Mode) works() (count int) {
	for _, given := range []bool{m.Tree != "", m.Machine != "", len(m.Goal) > 0, m.Task != ""} {
		if given {
			count++
		}
	}
	return count
}

// CheckWhole refuses a kind that, with all that it inherits, lacks something or is past a limit.
func (f *File) CheckWhole() error {
	methods := 0
	for _, t := range f.Tasks {
		methods += len(t.Methods)
	}
	switch {
	case len(f.Modes) == 0:
		return f.Errorf("", `he has no modes; start with like = %q, or give him a [modes.patrol]`, Shipped[0])
	case len(f.Modes) > MaxModes:
		return f.Errorf("modes", "he has %d, and the most is %d", len(f.Modes), MaxModes)
	case len(f.Actions) > MaxActions:
		return f.Errorf("actions", "he has %d, and the most is %d", len(f.Actions), MaxActions)
	case methods > MaxMethods:
		return f.Errorf("tasks", "they have %d methods, and the most is %d", methods, MaxMethods)
	}
	for i, m := range f.Modes {
		switch key := "modes." + m.Name; {
		case m.works() == 0:
			return f.Errorf(key, "give it a tree, a machine, a goal or a task, since it is a new mode%s", meant(m, f.Modes[:i]))
		case m.When == "" && m.Score == "" && len(m.Consider) == 0:
			return f.Errorf(key, "give it a score, a when or something to consider, since it is a new mode%s", meant(m, f.Modes[:i]))
		case len(m.Consider) > MaxConsiderations:
			return f.Errorf(key+".consider", "it has %d, and the most is %d", len(m.Consider), MaxConsiderations)
		}
	}
	for _, a := range f.Actions {
		if strings.TrimSpace(a.Do) == "" {
			return f.Errorf("actions."+a.Name, "give it something to do, such as do = '<Shout/>'")
		}
	}
	return nil
}

// meant suggests the mode that an incomplete one may have been meant to change.
func meant(m Mode, earlier []Mode) string {
	if len(earlier) == 0 {
		return fmt.Sprintf("; or inherit it, with like = %q", Shipped[0])
	}
	var names []string
	for _, other := range earlier {
		names = append(names, other.Name)
	}
	return suggest.Hint(m.Name, names)
}
