package scxml

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"offguard/ai/suggest"
)

var (
	stateName    = regexp.MustCompile(`^[\pL_][\pL\d_.-]*$`)
	eventName    = regexp.MustCompile(`^[\pL\d_:-]+(\.[\pL\d_:-]+)*$`)
	variableName = regexp.MustCompile(`^[A-Za-z]\w{0,63}$`)
)

// isStateName counts for itself, because a counted pattern of letters is slow to compile.
func isStateName(name string) bool {
	return utf8.RuneCountInString(name) <= 64 && stateName.MatchString(name)
}

const maxDelay = 24 * time.Hour

// Check finds the mistakes that do not depend on a game. [Read] and [Describe] call it.
func (d *Document) Check() error {
	c := checker{Document: d, states: map[string]*State{}, parents: map[*State]*State{}}
	if len(d.States) == 0 {
		return c.errorAt(d.Origin, "the machine has no states")
	}
	if d.Name != "" && !isStateName(d.Name) {
		return c.errorAt(d.Origin, "name=%.80q: %s", d.Name, nameRule)
	}
	if err := cmp.Or(c.index(), c.data(), c.initial(nil, d.Origin)); err != nil {
		return err
	}
	for s := range d.All() {
		if err := c.state(s); err != nil {
			return err
		}
	}
	return c.cycles()
}

const nameRule = "a name has up to 64 letters, digits, _ and -, starts with a letter, and has no spaces"

type checker struct {
	*Document
	states      map[string]*State
	parents     map[*State]*State
	transitions int
}

func (d *Document) errorAt(at Origin, format string, args ...any) error {
	return errorAt(d.File, at.Line, format, args...)
}

func (c *checker) index() error {
	depths := map[*State]int{}
	for s, parent := range c.All() {
		switch depths[s] = depths[parent] + 1; {
		case s.ID == "":
			return c.errorAt(s.Origin, "the state needs an id")
		case !isStateName(s.ID):
			return c.errorAt(s.Origin, "id=%.80q: %s", s.ID, nameRule)
		case c.states[s.ID] != nil:
			return c.errorAt(s.Origin, "there is already a state called %q", s.ID)
		case len(c.states) == MaxStates:
			return c.errorAt(s.Origin, "the machine has more than %d states", MaxStates)
		case depths[s] > MaxDepth:
			return c.errorAt(s.Origin, "states are more than %d deep", MaxDepth)
		}
		c.states[s.ID], c.parents[s] = s, parent
	}
	return nil
}

func (c *checker) data() error {
	seen := map[string]bool{}
	for _, datum := range c.Data {
		switch {
		case !variableName.MatchString(datum.ID):
			return c.errorAt(datum.Origin, "id=%.80q: a variable's name has letters, digits and _, and starts with a letter", datum.ID)
		case seen[datum.ID]:
			return c.errorAt(datum.Origin, "there is already a variable called %q", datum.ID)
		case datum.Expr == "":
			return c.errorAt(datum.Origin, "%s needs an expr, which is its value at the start", datum.ID)
		}
		seen[datum.ID] = true
	}
	return nil
}

func (c *checker) initial(parent *State, at Origin) error {
	switch _, initial := c.Within(parent); {
	case *initial == "" || c.First(parent) != nil:
		return nil
	case c.states[*initial] != nil:
		return c.errorAt(at, "the initial state must lie directly inside; %q does not", *initial)
	default:
		return c.unknown(at, *initial)
	}
}

func (c *checker) unknown(at Origin, id string) error {
	if len(strings.Fields(id)) > 1 {
		return c.errorAt(at, "%.80q names several states, which is not supported: only one can be entered", id)
	}
	return c.errorAt(at, "there is no state called %.80q%s", id, suggest.Hint(id, c.IDs()))
}

func (c *checker) state(s *State) error {
	if s.Final && (len(s.Transitions) > 0 || len(s.States) > 0 || s.HasWork()) {
		return c.errorAt(s.Origin, "%s is final, so it can have no work, transitions or states", s.ID)
	}
	err := cmp.Or(c.initial(s, s.Origin), c.actions(s.OnEntry, true), c.actions(s.OnExit, false))
	for i := 0; err == nil && i < len(s.Transitions); i++ {
		err = c.transition(&s.Transitions[i])
	}
	return err
}

func (c *checker) transition(t *Transition) error {
	switch c.transitions++; {
	case c.transitions > MaxTransitions:
		return c.errorAt(t.Origin, "the machine has more than %d transitions", MaxTransitions)
	case t.Target == "" && t.Event == "":
		return c.errorAt(t.Origin, "a transition needs a target, or else an event")
	case t.Target != "" && c.states[t.Target] == nil:
		return c.unknown(t.Origin, t.Target)
	}
	for _, name := range descriptors(t.Event) {
		if name != "*" && !eventName.MatchString(name) {
			return c.errorAt(t.Origin, "%.80q is not the name of an event; a test belongs in cond", name)
		}
	}
	return c.actions(t.Actions, false)
}

// descriptors lists what a transition listens for. As in SCXML, "a", "a." and "a.*" are the same.
func descriptors(events string) []string {
	names := strings.Fields(events)
	for i, name := range names {
		names[i] = strings.TrimSuffix(strings.TrimSuffix(name, ".*"), ".")
	}
	return names
}

// matches reports whether an event is the one described, or one of its finer kinds.
func matches(descriptor, event string) bool {
	rest, begins := strings.CutPrefix(event, descriptor)
	return descriptor == "*" || begins && (rest == "" || rest[0] == '.')
}

func (c *checker) actions(actions []Action, entering bool) error {
	for _, a := range actions {
		switch {
		case a.Script != "" || a.Leaf != nil:
		case a.Event == "":
			return c.errorAt(a.Origin, "the action is empty: <script> needs text, and <raise> and <send> an event")
		case !eventName.MatchString(a.Event):
			return c.errorAt(a.Origin, "%.80q is not the name of an event", a.Event)
		case a.Delay < 0 || a.Delay > maxDelay:
			return c.errorAt(a.Origin, "a delay must be between 0 and 24 hours")
		case a.Delay > 0 && !entering:
			return c.errorAt(a.Origin, "a delay is supported only in <onentry>, since it belongs to a state")
		}
	}
	return nil
}

// cycles finds transitions that need neither an event nor a condition, and lead round in a ring.
func (c *checker) cycles() error {
	for start := range c.All() {
		var ring []string
		for at := c.innermost(start); !slices.Contains(ring, at.ID); {
			t := c.certain(at)
			if t == nil {
				break
			}
			if ring, at = append(ring, at.ID), c.innermost(c.states[t.Target]); at.ID == ring[0] {
				return c.errorAt(t.Origin, "%s → %s never rests; give one of these transitions an event or a cond", strings.Join(ring, " → "), at.ID)
			}
		}
	}
	return nil
}

func (c *checker) innermost(s *State) *State {
	for len(s.States) > 0 {
		s = c.First(s)
	}
	return s
}

// certain returns the transition that is taken as soon as a state is entered, whatever holds, or nil.
func (c *checker) certain(s *State) *Transition {
	for ; s != nil; s = c.parents[s] {
		if i := slices.IndexFunc(s.Transitions, func(t Transition) bool { return t.Event == "" }); i >= 0 {
			if s.Transitions[i].Cond != "" {
				return nil
			}
			return &s.Transitions[i]
		}
	}
	return nil
}
