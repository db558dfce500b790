package agenttest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/agent"
)

// Soak runs a game for some ticks, and returns the first thing that goes wrong: a fault in a tree, a broken
// rule, or a save that does not carry on as the run does. start must make the same new game each time;
// give it [Chaos] to try the rarer paths. prepare, which may be nil, sets the checker up.
func Soak[C, O any](start func() *agent.Runtime[C, O], ticks int, prepare func(*Checker[C, O])) error {
	const saveEvery = 97
	rt := start()
	checker := NewChecker(rt)
	if prepare != nil {
		prepare(checker)
	}
	var twin *agent.Runtime[C, O] // loaded from the last save
	for tick := range ticks {
		if tick%saveEvery == 0 {
			saved, err := compare(rt, twin)
			if err != nil {
				return fmt.Errorf("tick %d: %w", rt.Now(), err)
			}
			twin = start()
			if err := twin.Load(saved); err != nil {
				return fmt.Errorf("tick %d: %w", rt.Now(), err)
			}
		}
		if err := errors.Join(rt.Step(), twin.Step()); err != nil {
			return err
		}
		if broken := checker.Check(rt.Events()); len(broken) > 0 {
			return fmt.Errorf("tick %d: %s", rt.Now(), strings.Join(broken, "; "))
		}
		if !slices.Equal(rt.Events(), twin.Events()) {
			return fmt.Errorf("tick %d: %w", rt.Now(), errUnsaved)
		}
	}
	_, err := compare(rt, twin)
	return err
}

var errUnsaved = errors.New("a loaded save has gone another way, so some state is not saved, or a hook is not deterministic")

// compare saves a run, and checks that its twin, if it has one, is in the same state.
func compare[C, O any](rt, twin *agent.Runtime[C, O]) ([]byte, error) {
	saved, err := rt.Save()
	if err != nil || twin == nil {
		return saved, err
	}
	if other, _ := twin.Save(); !bytes.Equal(saved, other) {
		return nil, errUnsaved
	}
	return saved, nil
}
