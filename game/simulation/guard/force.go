package guard

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/trace"
)

// Forcing is a debugger's answer to every one of a guard's conditions that has a name.
type Forcing struct {
	Node   string
	Answer bool
	Event  trace.ID
}

// Forced returns the answer that a guard's condition is forced to give, if it is.
func (g *Guard) Forced(node string) (answer, forced bool) {
	if i := g.forcing(node); i >= 0 {
		return g.Forcings[i].Answer, true
	}
	return false, false
}

func (g *Guard) forcing(node string) int {
	return slices.IndexFunc(g.Forcings, func(f Forcing) bool { return f.Node == node })
}

func (g *Guard) overrule(call *bt.Call) (answer, forced bool) {
	if len(g.Forcings) == 0 {
		return false, false
	}
	i := g.forcing(call.Name())
	if i < 0 {
		return false, false
	}
	g.env.log.Because(g.Forcings[i].Event)
	return g.Forcings[i].Answer, true
}

// Conditions lists the names of the conditions in all of a guard's trees.
func (g *Guard) Conditions() []string {
	names := map[string]bool{}
	for _, tree := range append(g.trees.modes[:], g.trees.fallback, g.Mind.Tree.Tree()) {
		for i := 0; tree != nil && i < len(tree.Nodes()); i++ {
			if node := &tree.Nodes()[i]; node.Kind == bt.KindCondition && !strings.HasPrefix(node.ID, "Always") {
				names[node.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Force makes a condition answer "true" or "false" or, given "", as it likes.
func (g *Guard) Force(node, text string) (Change, error) {
	answer, err := strconv.ParseBool(text)
	if _, forced := g.Forced(node); !forced && !slices.Contains(g.Conditions(), node) {
		return nil, fmt.Errorf("%s has no condition called %.40q", g.name, node)
	} else if err != nil && text != "" {
		return nil, fmt.Errorf("%.40q is not true or false", text)
	}
	return func() error {
		g.Forcings = slices.DeleteFunc(g.Forcings, func(f Forcing) bool { return f.Node == node })
		if text != "" {
			g.Forcings = append(g.Forcings, Forcing{node, answer, g.env.log.Cause()})
		}
		return nil
	}, nil
}
