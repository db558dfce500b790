package why_test

import (
	"slices"
	"testing"

	"offguard/ai/fsm"
	"offguard/ai/inspect"
	"offguard/ai/inspect/why"
)

func TestWhyNotAStateNamesTheFalseConditionOrWhatItWaitsFor(t *testing.T) {
	type dog struct{ hungry bool }
	hungry := func(d dog) bool { return d.hungry }
	machine := fsm.MustNew(fsm.Config[dog, string, string]{
		States:    []fsm.State[dog, string, string]{{ID: "Sit"}, {ID: "Beg"}, {ID: "Eat"}, {ID: "Run"}},
		Automatic: []fsm.Automatic[dog, string]{{From: "Sit", To: "Beg", When: hungry, Condition: "hungry"}},
		Transitions: []fsm.Transition[dog, string, string]{
			{From: "Beg", On: "fed", To: "Eat", Guard: hungry, Condition: "hungry"},
			{From: "Sit", On: "ball", To: "Run"}, {From: "Sit", On: "cat", To: "Run"},
		},
	})
	for _, c := range []struct {
		dog                          *dog // nil if its conditions cannot be asked
		halted, current, state, want string
	}{
		{nil, "", "", "Run", "the machine is not running"},
		{nil, "it is dead", "", "Run", "it is dead"},
		{nil, "", "Sit", "Run", "the move from Sit waits for “ball” or “cat”"},
		{nil, "", "Sit", "Beg", "“hungry” is false, which bars the move from Sit"},
		{nil, "", "Beg", "Eat", "the move from Beg waits for “fed” while “hungry” holds"},
		{&dog{}, "", "Beg", "Eat", "“hungry” is false, which bars the move from Beg"},
		{&dog{true}, "", "Beg", "Eat", "the move from Beg waits for “fed”"},
		{nil, "", "Sit", "Eat", "it follows only Beg, and the machine is in Sit"},
	} {
		m := &inspect.Machine{Chart: machine.Chart(), State: c.current}
		for link := 0; c.dog != nil && link < len(m.Chart.Links); link++ {
			m.Allows = append(m.Allows, machine.Allows(*c.dog, link))
		}
		if got := why.NotState(&inspect.Agent{Halted: inspect.Reason{Text: c.halted}}, m, slices.Index(m.Chart.States, c.state)); got != c.want {
			t.Errorf("in %q, why not %s? %s; want %s", c.current, c.state, got, c.want)
		}
	}
}
