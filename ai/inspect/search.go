package inspect

import (
	"slices"
	"strconv"
	"strings"

	"offguard/ai/trace"
)

// Filter chooses events.
type Filter struct {
	Agent string // "" for everyone
	// Words must each be found in some field, whatever their case. One that starts
	// with a minus must not be, and a|b is satisfied by either.
	Words string
}

// Search keeps the IDs of the events that pass a filter. The zero value is ready.
type Search struct {
	filter Filter
	reader Reader
	ids    []trace.ID
}

// Matches returns the IDs of the events that pass, in order. It looks only at what
// is new since the last call, unless the filter has changed or the events were cut short.
func (s *Search) Matches(t Events, filter Filter) []trace.ID {
	if filter != s.filter {
		*s = Search{filter: filter}
	}
	fresh, afresh := s.reader.Next(t)
	if afresh {
		s.ids = nil
	}
	words := strings.Fields(strings.ToLower(filter.Words))
	for i := range fresh {
		if e := &fresh[i]; (filter.Agent == "" || e.Agent == filter.Agent) && passes(e, words) {
			s.ids = append(s.ids, e.ID)
		}
	}
	if len(t) > 0 {
		dropped, _ := slices.BinarySearch(s.ids, t[0].ID)
		s.ids = s.ids[dropped:]
	}
	return s.ids
}

func passes(e *trace.Event, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := strings.ToLower(strings.Join([]string{
		e.Agent, string(e.Kind), e.Node, e.Machine, e.Fact, e.From, e.To, e.Source, Owner(e), e.Resource, e.Status, e.Reason,
	}, " "))
	for _, word := range words {
		word, unwanted := strings.CutPrefix(word, "-")
		found := slices.ContainsFunc(strings.Split(word, "|"), func(part string) bool { return part != "" && strings.Contains(text, part) })
		if word != "" && found == unwanted {
			return false
		}
	}
	return true
}

// Owner names the action of a ledger's event, with its instance if it has one, as in "Chase#17".
func Owner(e *trace.Event) string {
	switch {
	case e.Owner != "":
		return e.Owner
	case e.Instance == 0:
		return e.Action
	default:
		return e.Action + "#" + strconv.FormatUint(e.Instance, 10)
	}
}
