package bt_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// script gives each leaf's result on each tick, from tick 1, as S, F or R. The
// last letter repeats. An action's precondition is listed as "Name?".
type script map[string]string

// actor is an agent whose leaves follow a script and write down their hooks.
type actor struct {
	script script
	hooks  []string
}

type node = bt.Node[*actor]

func (a *actor) result(name string, call *bt.Call) bt.Status {
	letters := a.script[name]
	letter := letters[min(int(call.Now()), len(letters))-1]
	return map[byte]bt.Status{'S': bt.Success, 'F': bt.Failure, 'R': bt.Running}[letter]
}

func (a *actor) did(what string) { a.hooks = append(a.hooks, what) }

func cond(name string) node {
	return bt.Condition(name, func(a *actor, call *bt.Call) bool { return a.result(name, call) == bt.Success })
}

func instant(name string) node {
	return bt.Instant(name, func(a *actor, call *bt.Call) bt.Status {
		a.did("do " + name)
		return a.result(name, call)
	})
}

func scriptedHooks(name string) bt.Hooks[*actor, struct{}] {
	return bt.Hooks[*actor, struct{}]{
		Ready: func(a *actor, call *bt.Call) bool {
			return a.script[name+"?"] == "" || a.result(name+"?", call) == bt.Success
		},
		Enter: func(a *actor, _ *struct{}, _ *bt.Call) { a.did("enter " + name) },
		Tick:  func(a *actor, _ *struct{}, call *bt.Call) bt.Status { return a.result(name, call) },
		Exit:  func(a *actor, _ *struct{}, _ *bt.Call) { a.did("exit " + name) },
		Abort: func(a *actor, _ *struct{}, _ *bt.Call) { a.did("abort " + name) },
	}
}

func act(name string) node { return bt.Action(name, scriptedHooks(name)) }

const threeTicks = 50 * time.Millisecond // at 60 Hz

// stage is one actor in one tree, with a recording trace.
type stage struct {
	*actor
	t      *testing.T
	tree   *bt.Tree[*actor]
	in     bt.Instance[*actor]
	runner bt.Runner[*actor]
	log    trace.Log
	now    int64
}

func newStage(t *testing.T, root node, s script) *stage {
	t.Helper()
	return newStageWith(t, root, s, bt.Options{TickRate: 60})
}

func newStageWith(t *testing.T, root node, s script, options bt.Options) *stage {
	t.Helper()
	tree, err := bt.Build(root, options)
	if err != nil {
		t.Fatal(err)
	}
	st := &stage{actor: &actor{script: s}, t: t, tree: tree, in: tree.NewInstance(1), log: trace.Log{Recording: true}}
	st.runner.Trace = &st.log
	return st
}

// try runs the next tick, keeping only that tick's hooks and events.
func (s *stage) try() (bt.Result, error) {
	s.now++
	s.hooks, s.log.Events = nil, nil
	s.log.Begin(s.now, "actor")
	return s.runner.Tick(s.in, s.actor, s.now)
}

func (s *stage) tick() bt.Result {
	s.t.Helper()
	result, err := s.try()
	if err != nil {
		s.t.Fatalf("tick %d: %v", s.now, err)
	}
	return result
}

// expect runs one tick for each line, which lists its hooks and then the root's status.
func (s *stage) expect(lines ...string) {
	s.t.Helper()
	for _, want := range lines {
		status := s.tick().Status
		if got := strings.Join(append(s.hooks, status.String()), "; "); got != want {
			s.t.Fatalf("tick %d:\n got %s\nwant %s", s.now, got, want)
		}
	}
}

// events lists the last tick's events of the given kinds, as "kind node".
func (s *stage) events(kinds ...trace.Kind) []string {
	var lines []string
	for _, e := range s.log.Events {
		if slices.Contains(kinds, e.Kind) {
			lines = append(lines, string(e.Kind)+" "+e.Node)
		}
	}
	return lines
}

func (s *stage) lifecycle() []string { return s.events(trace.Enter, trace.Exit, trace.Abort) }

func (s *stage) active() []string {
	var names []string
	for id := range s.in.Active() {
		names = append(names, s.tree.Nodes()[id].Name)
	}
	return names
}

// story is a tree, a script and what each tick must do.
type story struct {
	name   string
	root   node
	script script
	ticks  []string
}

func ticks(lines ...string) []string { return lines }

func tell(t *testing.T, stories []story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) { newStage(t, s.root, s.script).expect(s.ticks...) })
	}
}

func wantList(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func wantEqual[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}
