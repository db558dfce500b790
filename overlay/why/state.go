package why

import (
	"slices"
	"strings"

	"offguard/ai/fsm"
)

// NotState says why a machine is not in one of its chart's states. current is "" if it is stopped.
func NotState(chart fsm.Chart, current string, state int) string {
	if current == "" {
		return "the machine is not running"
	}
	var sources, awaited []string
	for _, link := range chart.Links {
		switch from := chart.States[link.From]; {
		case link.To != state || link.From == state:
		case from != current:
			if !slices.Contains(sources, from) {
				sources = append(sources, from)
			}
		case link.Event == "":
			awaited = append(awaited, "its condition to hold")
		default:
			awaited = append(awaited, "“"+link.Event+"”")
		}
	}
	switch {
	case len(awaited) > 0:
		return "the move from " + current + " waits for " + strings.Join(awaited, " or ")
	case len(sources) > 0:
		return "it follows only " + strings.Join(sources, " or ") + ", and the machine is in " + current
	default:
		return "no other state leads to it"
	}
}
