package why

import (
	"slices"
	"strings"

	"offguard/ai/inspect"
)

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
	default:
		return "no other state leads to it"
	}
}
