package sandbox

import (
	"crypto/sha256"
	"slices"

	"offguard/levels"
)

// hash identifies a level by all that its map holds.
type hash [sha256.Size]byte

func hashOf(level *levels.Level) hash { return sha256.Sum256(level.TMX()) }

// history is a line of levels, and the edits that lead along it both ways.
// Rewinding or loading can change the level too, so it finds its place by hash.
type history struct {
	stops []stop
	at    int
	level *levels.Level // the one that stops[at] was last checked against
}

type stop struct {
	hash     hash
	do, undo levels.Edit // from the stop before, and back to it
}

func (h *history) follow(level *levels.Level) {
	if level == h.level {
		return
	}
	h.level = level
	now := hashOf(level)
	if len(h.stops) > 0 && h.stops[h.at].hash == now {
		return
	}
	if h.at = slices.IndexFunc(h.stops, func(s stop) bool { return s.hash == now }); h.at < 0 {
		h.stops, h.at = []stop{{hash: now}}, 0
	}
}

// do makes a proposal's edit, unless it would change nothing.
func (h *history) do(host Host, p Proposal) error {
	h.follow(host.Level())
	next := hashOf(p.next)
	if next == h.stops[h.at].hash {
		return nil
	}
	if err := host.Apply(p.edit); err != nil {
		return err
	}
	h.at++
	h.stops, h.level = append(h.stops[:h.at], stop{next, p.edit, p.undo}), host.Level()
	return nil
}

// CanUndo reports whether there is an edit, or a point of an unfinished route, to take back.
func (s *Sandbox) CanUndo() bool {
	s.history.follow(s.host.Level())
	return s.history.at > 0 || s.path != nil
}

// CanRedo reports whether an edit has been taken back.
func (s *Sandbox) CanRedo() bool {
	s.history.follow(s.host.Level())
	return s.history.at+1 < len(s.history.stops)
}

// Undo takes back the last point of an unfinished route, or else the last edit.
func (s *Sandbox) Undo() error {
	switch h := &s.history; {
	case len(s.path) > 1:
		s.path = s.path[:len(s.path)-1]
	case s.path != nil:
		s.path = nil
	case s.CanUndo():
		return s.travel(h.stops[h.at].undo, h.at-1)
	}
	return nil
}

// Redo makes the last edit that was taken back again.
func (s *Sandbox) Redo() error {
	if h := &s.history; s.CanRedo() {
		return s.travel(h.stops[h.at+1].do, h.at+1)
	}
	return nil
}

func (s *Sandbox) travel(edit levels.Edit, to int) error {
	s.drag, s.vertex = nil, 0
	if err := s.host.Apply(edit); err != nil {
		return s.explain(err, nil)
	}
	s.history.at = to
	return nil
}
