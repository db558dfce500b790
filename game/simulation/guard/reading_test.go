package guard_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/trace"
)

// describe puts an event on one line, such as "guard1 admit action=Chase instance=3".
func describe(e trace.Event) string {
	line := e.Agent + " " + string(e.Kind)
	for _, field := range [...][2]string{
		{"node", e.Node}, {"fact", e.Fact}, {"action", e.Action}, {"resource", e.Resource}, {"from", e.From}, {"to", e.To},
		{"status", e.Status}, {"source", e.Source}, {"instance", fmt.Sprint(e.Instance)}, {"reason", e.Reason},
	} {
		if field[1] != "" && field[1] != "0" {
			line += " " + field[0] + "=" + field[1]
		}
	}
	return line
}

// matches reports whether every word of a pattern is a word of the event's description.
func matches(e trace.Event, pattern string) bool {
	words := strings.Fields(pattern)
	if !slices.Contains(words, string(e.Kind)) {
		return false
	}
	have := strings.Fields(describe(e))
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(have, word) })
}

// await runs until each pattern in turn has matched an event after the last
// one awaited, and returns the final match. A pattern includes the event's kind.
func (s *stage) await(patterns ...string) trace.Event {
	s.t.Helper()
	for _, pattern := range patterns {
		s.until("the trace had: "+pattern, func() bool {
			for s.read < len(s.events) {
				if s.read++; matches(s.events[s.read-1], pattern) {
					return true
				}
			}
			return false
		})
	}
	return s.events[s.read-1]
}

// since lists the matching events after one, or all of them after the zero event.
func (s *stage) since(start trace.Event, pattern string) (found []trace.Event) {
	for _, e := range s.events[start.ID:] {
		if matches(e, pattern) {
			found = append(found, e)
		}
	}
	return found
}

func (s *stage) all(pattern string) []trace.Event { return s.since(trace.Event{}, pattern) }

// never fails if anything has matched since an event.
func (s *stage) never(start trace.Event, pattern string) {
	s.t.Helper()
	if found := s.since(start, pattern); len(found) > 0 {
		s.fatalf("on tick %d the trace has %s", found[0].Tick, describe(found[0]))
	}
}

func (s *stage) expect(isSo bool, format string, args ...any) {
	s.t.Helper()
	if !isSo {
		s.fatalf(format, args...)
	}
}

// fatalf ends the test, and shows the end of the trace.
func (s *stage) fatalf(format string, args ...any) {
	s.t.Helper()
	var tail []string
	for _, e := range slices.Backward(s.events) {
		if len(tail) < 40 && e.Kind != trace.Acquire && e.Kind != trace.Release && e.Kind != trace.Command {
			tail = append(tail, fmt.Sprintf("%5d %s", e.Tick, describe(e)))
		}
	}
	slices.Reverse(tail)
	s.t.Fatalf("tick %d: %s\n%s", s.World.Tick, fmt.Sprintf(format, args...), cmp.Or(strings.Join(tail, "\n"), "no events"))
}
