package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"offguard/ai/inspect/why"
	"offguard/ai/scxml"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

func (m *Machines[C]) drawDetails(c Context, box ui.Rect) {
	s, parent := m.document.Find(m.chosen.state)
	m.form.Draw(c, "machine", fmt.Sprint(m.chosen), box, func(r *Rows) {
		if isLow(c) {
			m.drawTools(c, r.Row(""))
		}
		switch {
		case s == nil:
			m.drawVariables(r)
		case m.chosen.transition == 0:
			m.drawState(r, s, parent)
		default:
			m.drawTransition(r, s)
		}
	})
}

func (m *Machines[C]) drawVariables(r *Rows) {
	r.Heading(m.document.Title(), "")
	r.Note("Pick a state or one of its lines to change it. Each line is a transition, and the first that applies is taken.", ui.Muted)
	r.Heading("Variables", "set when it starts")
	for i := range len(m.document.Data) + 1 {
		value := ""
		if i < len(m.document.Data) {
			value = m.document.Data[i].ID + " = " + m.document.Data[i].Expr
		}
		r.Kit.Field(r.ID("variable."+strconv.Itoa(i+1)), r.Row(""), value, func(text string) error {
			return m.change("the variable", func(d *scxml.Document, _ *scxml.State) error {
				id, expr, assigns := strings.Cut(text, "=")
				if !assigns && strings.TrimSpace(text) != "" {
					return errors.New("write its name and its first value, as in tries = 0")
				}
				d.Data = edited(d.Data, i, assigns, func(datum *scxml.Datum) {
					datum.ID, datum.Expr = strings.TrimRight(strings.TrimSpace(id), ": "), strings.TrimSpace(expr)
				})
				return nil
			})
		}, widgets.Placeholder("another, as in tries = 0"))
	}
}

// edited changes an item of a list, adds one if i is past the end, or deletes it if it is not to be kept.
func edited[T any](list []T, i int, keep bool, change func(*T)) []T {
	if i >= len(list) {
		i, list = len(list), append(list, *new(T))
	}
	if !keep {
		return slices.Delete(list, i, i+1)
	}
	change(&list[i])
	return list
}

// set returns the callback of a field of the chosen state.
func (m *Machines[C]) set(what string, edit func(d *scxml.Document, s *scxml.State, text string) error) func(string) error {
	return func(text string) error {
		return m.change(what, func(d *scxml.Document, s *scxml.State) error { return edit(d, s, text) })
	}
}

func (m *Machines[C]) drawState(r *Rows, s, parent *scxml.State) {
	r.Heading("State", "")
	r.Field("Name", s.ID, m.set("the new name", func(d *scxml.Document, s *scxml.State, id string) error {
		d.Rename(s.ID, id)
		m.chosen.state = id
		return nil
	}))
	if s.Final {
		r.Field("Fails", s.Failure, m.set("the ending", func(_ *scxml.Document, s *scxml.State, reason string) error {
			s.Failure = reason
			return nil
		}), widgets.Placeholder("no; or give the reason"))
	} else {
		m.drawWork(r, s)
		m.drawTimeLimit(r, s)
	}
	m.drawPlace(r, s, parent)
	r.Heading("On entering", "")
	m.drawActions(r, "entry", func(s *scxml.State) *[]scxml.Action { return &s.OnEntry })
	r.Heading("On leaving", "")
	m.drawActions(r, "exit", func(s *scxml.State) *[]scxml.Action { return &s.OnExit })
	r.Rest.Cut(gap)
	r.Buttons(Button{"Start here", "Enter this state first", m.try("the new start", func(d *scxml.Document, s *scxml.State) {
		_, parent := d.Find(s.ID)
		_, initial := d.Within(parent)
		*initial = s.ID
	}), m.document.First(parent) == s}, Button{Label: "Delete", Tip: "With all that leads to it", Click: m.try("the deletion", func(d *scxml.Document, s *scxml.State) {
		d.Remove(s.ID)
	})})
	if live := runningIn(r.Agent, m.file); live.machine != nil && !live.in(s.ID) {
		if index := slices.Index(m.document.IDs(), s.ID); index < len(live.machine.Chart.States) {
			r.Heading("Why not?", "")
			r.Note("Because "+why.NotState(r.Agent, live.machine, index)+".", ui.Bright)
		}
	}
}

// timeout is the event of a state's time limit, unless its file has another name for it.
const timeout = "timeout"

func timeLimit(s *scxml.State) int {
	return slices.IndexFunc(s.OnEntry, func(a scxml.Action) bool { return a.Delay > 0 })
}

func (m *Machines[C]) drawTimeLimit(r *Rows, s *scxml.State) {
	value, event := "", timeout
	if i := timeLimit(s); i >= 0 {
		value, event = strconv.FormatFloat(s.OnEntry[i].Delay.Seconds(), 'f', -1, 64), s.OnEntry[i].Event
	}
	r.Field("Time limit", value, m.set("the time limit", func(_ *scxml.Document, s *scxml.State, text string) error {
		delay, err := time.ParseDuration(cmp.Or(strings.TrimRight(text, " s"), "0") + "s")
		if err != nil {
			return errors.New("give a number of seconds, or nothing")
		}
		at := timeLimit(s)
		if at < 0 {
			at = len(s.OnEntry)
		}
		s.OnEntry = edited(s.OnEntry, at, delay != 0, func(a *scxml.Action) { a.Event, a.Delay = event, delay })
		if delay == 0 {
			s.Transitions = slices.DeleteFunc(s.Transitions, func(t scxml.Transition) bool { return t.Event == event })
		}
		return nil
	}), widgets.Placeholder("none; or seconds"), widgets.Tip("After so many seconds it raises “"+event+"”, for a transition to take"))
}

func (m *Machines[C]) drawPlace(r *Rows, s, parent *scxml.State) {
	const top = "the machine"
	inside, around := top, []string{top}
	if parent != nil {
		inside = parent.ID
	}
	within := (&scxml.Document{States: []scxml.State{*s}}).IDs()
	for other := range m.document.All() {
		if !other.Final && !slices.Contains(within, other.ID) {
			around = append(around, other.ID)
		}
	}
	r.Choose("Inside", inside, around, func(id string) {
		m.try("the move", func(d *scxml.Document, s *scxml.State) { d.Move(s.ID, id) })()
	}, widgets.Tip("A state's transitions apply to all the states inside it"))
}

// drawActions has a field for each of a list of the chosen state's, and one for another. Its time limit has its own.
func (m *Machines[C]) drawActions(r *Rows, id string, of func(*scxml.State) *[]scxml.Action) {
	s, _ := m.document.Find(m.chosen.state)
	for i := range len(*of(s)) + 1 {
		value := ""
		if of(s) == &s.OnEntry && i == timeLimit(s) {
			continue
		} else if i < len(*of(s)) {
			value = (*of(s))[i].Text()
		}
		r.Kit.Field(r.ID(id+"."+strconv.Itoa(i+1)), r.Row(""), value, m.set("the action", func(_ *scxml.Document, s *scxml.State, text string) error {
			action, err := scxml.ReadAction(m.file, text)
			*of(s) = edited(*of(s), i, strings.TrimSpace(text) != "", func(a *scxml.Action) { action.Origin = a.Origin; *a = action })
			return err
		}), widgets.Placeholder("a script, or an instant <Leaf/>"))
	}
}

// The words for a transition that has no event, and for one that has no target.
const (
	anyTime = "at any time"
	nowhere = "nowhere: only act"
)

func (m *Machines[C]) drawTransition(r *Rows, s *scxml.State) {
	index := m.chosen.transition - 1
	t := &s.Transitions[index]
	try := func(what string, edit func(*scxml.Transition)) func() {
		return m.try(what, func(_ *scxml.Document, s *scxml.State) { edit(&s.Transitions[index]) })
	}
	r.Heading("Transition", "from "+s.ID)
	r.Menu("When", cmp.Or(eventLabel(t.Event), anyTime), func() (items []widgets.Item) {
		for _, event := range m.events(s) {
			items = append(items, widgets.Item{Label: cmp.Or(eventLabel(event.Name), anyTime), Note: event.Help, Pick: try("the event", func(t *scxml.Transition) {
				if t.Event = event.Name; event.Name == "" {
					t.Cond = cmp.Or(t.Cond, "false")
				} else if t.Cond == "false" {
					t.Cond = ""
				}
			})})
		}
		return items
	})
	r.Field("Event", t.Event, m.set("the event", func(_ *scxml.Document, s *scxml.State, text string) error {
		s.Transitions[index].Event = text
		return nil
	}), widgets.Placeholder("or type its name"))
	r.Expression("If", t.Cond, " && ", m.Words, m.set("the condition", func(_ *scxml.Document, s *scxml.State, text string) error {
		s.Transitions[index].Cond = text
		return nil
	}), m.History.Report, widgets.Placeholder("always"))
	r.Choose("Go to", cmp.Or(t.Target, nowhere), append(m.document.IDs(), nowhere), func(id string) {
		try("the target", func(t *scxml.Transition) { t.Target = strings.TrimSuffix(id, nowhere) })()
	})
	r.Heading("On the way", "")
	m.drawActions(r, "action", func(s *scxml.State) *[]scxml.Action { return &s.Transitions[index].Actions })
	swap := func(step int) func() {
		return m.try("the new order", func(_ *scxml.Document, s *scxml.State) {
			s.Transitions[index], s.Transitions[index+step] = s.Transitions[index+step], s.Transitions[index]
			m.chosen.transition += step
		})
	}
	r.Rest.Cut(gap)
	r.Buttons(Button{"Earlier", "The first that applies is taken", swap(-1), index == 0}, Button{"Later", "", swap(1), index == len(s.Transitions)-1},
		Button{Label: "Delete", Click: m.try("the deletion", func(_ *scxml.Document, s *scxml.State) {
			s.Transitions, m.chosen.transition = slices.Delete(s.Transitions, index, index+1), 0
		})})
	if test := runningIn(r.Agent, m.file).test(s.ID, index); test.Asked {
		r.Heading("Last test", fmt.Sprint("tick ", test.Tick))
		r.Note(test.String(), ui.Bright)
	}
}

// events lists what a state's transitions can wait for.
func (m *Machines[C]) events(s *scxml.State) []Word {
	events := []Word{{"", "Whenever its condition holds"}}
	if s.HasWork() || len(s.States) > 0 {
		events = append(events, Word{scxml.Done, "The state's work has succeeded"}, Word{scxml.Failed, "The state's work has failed"},
			Word{scxml.Done + " " + scxml.Failed, "The state's work has ended, either way"})
	}
	for _, name := range m.document.Raised() {
		events = append(events, Word{name, "A time limit or an action has raised it"})
	}
	return events
}
