package fsm_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/ai/fsm"
)

type (
	run        = fsm.Run[string, string]
	config     = fsm.Config[*rig, string, string]
	state      = fsm.State[*rig, string, string]
	transition = fsm.Transition[*rig, string, string]
	automatic  = fsm.Automatic[*rig, string]
)

// rig is an agent that writes down its hooks, such as "enter a", and then does what on says.
type rig struct {
	t       *testing.T
	machine *fsm.Machine[*rig, string, string]
	run     run
	inbox   fsm.Mailbox[string]
	hooks   []string
	on      map[string]func()
	open    bool // the gate
	halted  bool // a state from slow may be left
}

func gate(r *rig) bool { return r.open }

func hook(name string) func(*rig, *run) {
	return func(r *rig, _ *run) {
		r.hooks = append(r.hooks, name)
		if then := r.on[name]; then != nil {
			then()
		}
	}
}

func st(id string, children ...state) state {
	return state{ID: id, Enter: hook("enter " + id), Update: hook("update " + id), Exit: hook("exit " + id), Children: children}
}

func slow(id string) state {
	s := st(id)
	s.Leave = func(r *rig, run *run) bool {
		hook("leave "+id)(r, run)
		return r.halted
	}
	return s
}

func link(from, on, to string) transition { return transition{From: from, On: on, To: to} }

func mailbox(r *rig) *fsm.Mailbox[string] { return &r.inbox }

func newRig(t *testing.T, c config) *rig {
	t.Helper()
	c.Name = "m"
	return &rig{t: t, machine: fsm.MustNew(c), on: map[string]func(){}}
}

func started(t *testing.T, c config) *rig {
	t.Helper()
	r := newRig(t, c)
	wantEqual(t, r.machine.Start(r, &r.run), nil)
	r.hooks = nil
	return r
}

func (r *rig) raises(hook string, events ...string) {
	r.on[hook] = func() {
		for _, event := range events {
			r.run.Raise(event)
		}
	}
}

// did checks the hooks since it was last called.
func (r *rig) did(want string) {
	r.t.Helper()
	wantEqual(r.t, strings.Join(r.hooks, "; "), want)
	r.hooks = nil
}

func (r *rig) fire(event string, want fsm.Outcome, hooks string) {
	r.t.Helper()
	outcome, err := r.machine.Fire(r, &r.run, event)
	wantEqual(r.t, err, nil)
	wantEqual(r.t, outcome, want)
	r.did(hooks)
}

func (r *rig) update(hooks string) {
	r.t.Helper()
	wantEqual(r.t, r.machine.Update(r, &r.run), nil)
	r.did(hooks)
}

func wantEqual[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func TestNewRefusesAMistake(t *testing.T) {
	for want, c := range map[string]config{
		"it has no states":         {},
		"state a is defined twice": {States: []state{st("a", st("a"))}},
		"from a to z names a":      {States: []state{st("a")}, Transitions: []transition{link("a", "go", "z")}},
		"from z to a names a":      {States: []state{st("a")}, Automatic: []automatic{{From: "z", To: "a"}}},
	} {
		_, err := fsm.New(c)
		wantError(t, err, want)
	}
}

func TestAChartListsStatesByPathAndTheirLinks(t *testing.T) {
	chart := newRig(t, config{
		States:      []state{st("p", st("a")), st("b")},
		Transitions: []transition{link("a", "go", "b")},
		Automatic:   []automatic{{From: "b", To: "p"}},
	}).machine.Chart()
	if !slices.Equal(chart.States, []string{"p", "p/a", "b"}) ||
		!slices.Equal(chart.Links, []fsm.Link{{From: 1, To: 2, Event: "go"}, {From: 2, To: 0}}) {
		t.Errorf("got %+v", chart)
	}
}
