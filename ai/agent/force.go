package agent

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// Forcing is a debugger's answer to every one of an agent's conditions that has a name.
type Forcing struct {
	Node   string
	Answer bool
	Event  trace.ID
}

// Forcible returns a condition that obeys the [Force] input. Any other node is returned as it is.
func Forcible[C Embedder[C, O], O any](leaf bt.Node[C]) bt.Node[C] {
	return bt.Forcible(leaf, func(c C, call *bt.Call) (answer, forced bool) {
		a := c.embedded()
		if len(a.Forcings) == 0 {
			return false, false
		}
		f := a.Forced(call.Name())
		if f == nil {
			return false, false
		}
		a.rt.log.Because(f.Event)
		return f.Answer, true
	})
}

// WithScriptCondition adds to some leaves a [Forcible] ScriptCondition, which a loader uses in place of the built-in one.
func WithScriptCondition[C Embedder[C, O], O any](leaves []bt.Node[C]) []bt.Node[C] {
	scripted := bt.ScriptCondition[C]("")
	if slices.ContainsFunc(leaves, func(n bt.Node[C]) bool { return n.ID() == scripted.ID() }) {
		return leaves
	}
	return append(slices.Clone(leaves), Forcible(scripted))
}

// Forced returns what overrules its conditions of a name, or nil.
func (a *Agent[C, O]) Forced(node string) *Forcing {
	if i := slices.IndexFunc(a.Forcings, func(f Forcing) bool { return f.Node == node }); i >= 0 {
		return &a.Forcings[i]
	}
	return nil
}

// Conditions lists the names of the conditions in all of its trees.
func (a *Agent[C, O]) Conditions() []string {
	names := map[string]bool{}
	for tree := range a.Trees() {
		for i := range tree.Nodes() {
			if node := &tree.Nodes()[i]; node.Kind == bt.KindCondition && !strings.HasPrefix(node.ID, "Always") {
				names[node.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func (a meddler[C, O]) force(node, text string) (Change, error) {
	answer, err := strconv.ParseBool(text)
	if a.Forced(node) == nil && !slices.Contains(a.Conditions(), node) {
		return nil, fmt.Errorf("%s has no condition called %.40q", a.Name(), node)
	} else if err != nil && text != "" {
		return nil, fmt.Errorf("%.40q is not true or false", text)
	}
	return Sure(func() {
		a.Forcings = slices.DeleteFunc(a.Forcings, func(f Forcing) bool { return f.Node == node })
		if text != "" {
			a.Forcings = append(a.Forcings, Forcing{node, answer, a.rt.log.Cause()})
		}
	})
}
