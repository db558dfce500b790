package overlay

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/inspect"
)

// selection is which agent the panels show.
type selection struct {
	target   inspect.Target
	foremost func(shown string) string // may be nil

	name      string
	pinned    bool
	following bool   // the camera stays with it while it is pinned
	first     string // where a round of pinNext began
	since     int64  // the tick on which it was selected
}

func (s *selection) present() bool {
	_, present := s.target.Glance(s.name)
	return present
}

// shown names the selected agent or, if that one has gone, the one who takes its place.
func (s *selection) shown() string {
	if s.present() {
		return s.name
	} else if s.foremost != nil {
		return s.foremost("")
	}
	for name := range s.target.Agents() {
		return name
	}
	return ""
}

func (s *selection) isPinned() bool { return s.pinned && s.present() }

func (s *selection) isFollowed() bool { return s.following && s.isPinned() }

func (s *selection) pin(name string) {
	s.following = s.isFollowed()
	s.name, s.first, s.pinned = name, name, true
}

func (s *selection) follow(name string, on bool) {
	s.pin(name)
	s.following = on
}

// togglePin pins an agent, or unpins it if it is the pinned one.
func (s *selection) togglePin(name string) {
	was := s.pinned && s.name == name
	s.pin(name)
	s.pinned = !was
}

// pinNext pins the agent on show, then each of the others in turn, and then none.
func (s *selection) pinNext() {
	switch shown := s.shown(); {
	case shown == "":
	case !s.isPinned():
		s.pin(shown)
	default:
		names := slices.Collect(s.target.Agents())
		s.name = names[(slices.Index(names, shown)+1)%len(names)]
		s.pinned = s.name != s.first
	}
}

// review turns to the agent who matters most, once the present one has had its moment.
func (s *selection) review() {
	const moment = 2 // seconds
	now := s.target.Now()
	s.since = min(s.since, now)
	switch {
	case !s.present():
		s.name, s.pinned, s.since = s.shown(), false, now
	case !s.pinned && s.foremost != nil && now-s.since >= moment*s.target.TickRate():
		if next := s.foremost(s.name); next != s.name {
			s.name, s.since = next, now
		}
	}
}

// find follows the agent whose name or tag has been typed.
func (s *selection) find(typed, noun string) error {
	if typed = strings.TrimSpace(typed); typed == "" {
		return nil
	}
	first, last := "", ""
	for name := range s.target.Agents() {
		summary, _ := s.target.Glance(name)
		if strings.EqualFold(name, typed) || strings.EqualFold(summary.Tag, typed) {
			s.follow(name, true)
			return nil
		}
		if last = summary.Tag; first == "" {
			first = last
		}
	}
	return fmt.Errorf("there is no %s %.20q; they go from %s to %s", noun, typed, first, last)
}
