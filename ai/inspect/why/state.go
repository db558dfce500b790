package why

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/inspect"
)

// Test is the last answer that the condition of a transition gave.
type Test struct {
	Condition    string
	Asked, Holds bool
	Tick         int64
	Values       string // those that it read, as in "health = 1, wary = false"
}

// Tested returns the last answer for one of the links of a machine in a tree.
func Tested(a *inspect.Agent, m *inspect.Machine, link int) Test {
	test, part := Test{Condition: m.Chart.Links[link].Condition}, m.Chart.Links[link].Part
	if part == 0 {
		return test
	}
	t, id := installed{Tree: m.Tree, agent: a}, m.Tree.Nodes[m.Node].Children[part-1]
	test.Asked, test.Holds, test.Tick = t.report(id).Status != 0, t.report(id).Status == bt.Success, t.report(id).Tick
	for len(t.Nodes[id].Children) > 0 { // the leaf under an Inverter
		id = t.Nodes[id].Children[0]
	}
	test.Values, _ = t.inputs(&t.Nodes[id], t.report(id))
	return test
}

func (t Test) String() string {
	if !t.Asked {
		return "“" + t.Condition + "” has not been tested"
	}
	return strings.TrimSuffix(fmt.Sprintf("“%s” is %v (%s)", t.Condition, t.Holds, t.Values), " ()")
}

func lastAsked(t Test) string {
	if !t.Asked || t.Holds {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf(", which on tick %d it did not (%s)", t.Tick, t.Values), " ()")
}

// NotState says why one of an agent's machines is not in one of its chart's states.
func NotState(a *inspect.Agent, m *inspect.Machine, state int) string {
	if unable := Unable(a); unable != nil {
		return unable[0].Text
	} else if m.State == "" {
		return "the machine is not running"
	}
	var sources, events, conditions []string
	add := func(list *[]string, text string) {
		if !slices.Contains(*list, text) {
			*list = append(*list, text)
		}
	}
	for i, link := range m.Chart.Links {
		switch from := m.Chart.States[link.From]; {
		case link.To != state || link.From == state:
		case from != m.State && !strings.HasPrefix(m.State, from+"/"):
			add(&sources, from)
		case link.Part != 0 && link.Event == "":
			add(&conditions, Tested(a, m, i).String())
		case link.Part != 0:
			add(&events, "“"+link.Event+"” while “"+link.Condition+"” holds"+lastAsked(Tested(a, m, i)))
		case link.Condition != "" && (m.Allows == nil && link.Event == "" || m.Allows != nil && !m.Allows[i]):
			add(&conditions, "“"+link.Condition+"” is false")
		case link.Event == "":
			add(&events, "that state to let go")
		case link.Condition != "" && m.Allows == nil:
			add(&events, "“"+link.Event+"” while “"+link.Condition+"” holds")
		default:
			add(&events, "“"+link.Event+"”")
		}
	}
	switch {
	case len(events) > 0:
		return strings.Join(append(conditions, "the move from "+m.State+" waits for "+strings.Join(events, " or ")), ", and ")
	case len(conditions) > 0:
		return strings.Join(conditions, ", and ") + ", which bars the move from " + m.State
	case len(sources) > 0:
		return "it follows only " + strings.Join(sources, " or ") + ", and the machine is in " + m.State
	case strings.Contains(m.Chart.States[state], "/"):
		return "no transition names it, so it can be entered only with " + path.Dir(m.Chart.States[state])
	default:
		return "no other state leads to it"
	}
}
