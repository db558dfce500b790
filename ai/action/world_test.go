package action_test

import (
	"slices"
	"strings"
	"testing"

	"offguard/ai/action"
	"offguard/ai/trace"
)

const (
	ada action.AgentID = iota
	bo
)

const (
	mover action.ResourceID = iota + 1
	hands
	cover
)

const timeout = 10

// An order is the generation of the target that its decision read.
type entry = action.Entry[int]

// world is a host with two agents and three resources.
type world struct {
	*action.Ledger[int]
	t       reporter
	log     *trace.Log
	now     int64
	target  int // the target's generation
	started []string
}

type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newWorld(t reporter) *world {
	w := &world{t: t, log: &trace.Log{Recording: true}}
	w.Ledger = action.NewLedger[int](timeout, w.log)
	w.AddAgent()
	w.AddAgent()
	for _, name := range []string{"mover", "hands", "cover"} {
		w.AddResource(name)
	}
	return w
}

// chasing returns a world in which ada's Chase#1 has the mover, and whose trace is empty.
func chasing(t *testing.T) (*world, action.CommandID, action.InstanceID) {
	w := newWorld(t)
	command := w.ask(ada, "Chase", mover)
	w.tick(1)
	w.wantTrace("command Chase", "admit Chase", "acquire mover Chase#1")
	return w, command, w.Slot(mover).Owner
}

func (w *world) Refuse(e *entry) string {
	if e.Order != w.target {
		return "the target has changed"
	}
	return ""
}

func (w *world) Start(e *entry) { w.started = append(w.started, e.Owner()) }

func (w *world) ask(agent action.AgentID, name string, resources ...action.ResourceID) action.CommandID {
	var needs action.Needs
	copy(needs[:], resources)
	return w.Register(agent, name, w.target, needs)
}

func (w *world) tick(ticks int64) {
	w.now += ticks
	w.Admit(ada, w.now, w)
	w.Admit(bo, w.now, w)
}

func (w *world) wantPoll(agent action.AgentID, command action.CommandID, phase action.Phase, reason string) {
	w.t.Helper()
	if got, why := w.Poll(agent, command); got != phase || why != reason {
		w.t.Fatalf("command %d is %v (%q), want %v (%q)", command, got, why, phase, reason)
	}
}

func (w *world) wantOwner(id action.ResourceID, want string, generation uint32) {
	w.t.Helper()
	got := ""
	if e := w.Owner(id); e != nil {
		got = e.Owner()
	}
	if slot := w.Slot(id); got != want || slot.Generation != generation {
		w.t.Fatalf("%+v is owned by %q, want %q in generation %d", slot, got, want, generation)
	}
}

// wantTrace checks the events since it was last called, and that the ledger is sound.
func (w *world) wantTrace(want ...string) {
	w.t.Helper()
	var got []string
	for _, e := range w.log.Events {
		subject := e.Action
		if e.Resource != "" {
			subject = e.Resource + " " + e.From + " " + e.Owner
		}
		got = append(got, strings.Join(strings.Fields(string(e.Kind)+" "+subject+" "+e.Status), " "))
	}
	w.log.Events = nil
	if broken := slices.Collect(w.Audit()); !slices.Equal(got, want) || broken != nil {
		w.t.Fatalf("traced %q, want %q; broken rules: %q", got, want, broken)
	}
}

func (w *world) wantEmpty(agent action.AgentID) {
	w.t.Helper()
	if len(w.Entries[agent]) != 0 {
		w.t.Fatalf("left behind %+v", w.Entries[agent])
	}
}
