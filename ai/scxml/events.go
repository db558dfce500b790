package scxml

import (
	"fmt"
	"slices"

	"offguard/ai/suggest"
)

// events are those that a machine can raise.
type events struct {
	names []string
	ids   map[string]eventID
	// within has, for the end of a state's work or of its children, that state and those around it. Only they
	// hear it by a short name, so that a child's "done" is never its parent's.
	within [][]*State
}

func workEvents(s *State) (done, failed string) {
	return Done + ".invoke." + s.ID, Failed + ".invoke." + s.ID
}

func endEvent(final, parent *State) string {
	if final.Failure != "" {
		return Failed + ".state." + parent.ID
	}
	return Done + ".state." + parent.ID
}

func eventsOf(d *Document) events {
	e, lineages := events{ids: map[string]eventID{}}, map[*State][]*State{}
	for s, parent := range d.All() {
		lineages[s] = append(slices.Clip(lineages[parent]), s)
		if done, failed := workEvents(s); s.HasWork() {
			e.add(done, lineages[s])
			e.add(failed, lineages[s])
		}
		if s.Final && parent != nil {
			e.add(endEvent(s, parent), lineages[parent])
		}
		actions := slices.Concat(s.OnEntry, s.OnExit)
		for _, t := range s.Transitions {
			actions = append(actions, t.Actions...)
		}
		for _, a := range actions {
			if a.Event != "" {
				e.add(a.Event, nil)
			}
		}
	}
	return e
}

func (e *events) add(name string, within []*State) eventID {
	if _, known := e.ids[name]; !known {
		e.ids[name], e.names, e.within = eventID(len(e.names)), append(e.names, name), append(e.within, within)
	}
	return e.ids[name]
}

// matching lists those that a transition from a state takes for a descriptor.
func (e *events) matching(descriptor string, s *State) (found []eventID) {
	for i, name := range e.names[:min(len(e.names), MaxEvents)] {
		if name == descriptor || matches(descriptor, name) && (e.within[i] == nil || slices.Contains(e.within[i], s)) {
			found = append(found, eventID(i))
		}
	}
	return found
}

func (e *events) whyNever(descriptor string, s *State) string {
	if descriptor == Done || descriptor == Failed {
		return fmt.Sprintf("%q never comes, since %s has no work", descriptor, s.ID)
	}
	hint := suggest.Hint(descriptor, append([]string{Done, Failed}, e.names...))
	if descriptor == "error" {
		hint = fmt.Sprintf("; work that fails raises %q", Failed)
	}
	return fmt.Sprintf("nothing raises the event %q%s", descriptor, hint)
}

// Raised lists the events that the machine's own actions raise.
func (d *Document) Raised() (names []string) {
	all := eventsOf(d)
	for i, name := range all.names {
		if all.within[i] == nil {
			names = append(names, name)
		}
	}
	return names
}
