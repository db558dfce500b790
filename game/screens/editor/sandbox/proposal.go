package sandbox

import (
	"image"
	"regexp"
	"strconv"
	"strings"

	"offguard/game/words"
	"offguard/levels"
)

// Proposal is what would happen if the pointer were pressed, or let go, where it is.
type Proposal struct {
	Tiles  []image.Point  // to be painted or cleared
	Object *levels.Object // to be placed, as it would be
	Doomed []int          // the objects to be deleted
	Err    error          // why it cannot be done

	edit, undo levels.Edit
	next       *levels.Level // nil if nothing would change
}

// Level returns the level as it would be, or nil if it would not change.
func (p Proposal) Level() *levels.Level { return p.next }

// situation is everything that a proposal depends on.
type situation struct {
	level                *levels.Level
	tool                 *Tool
	brush                Brush
	drag                 *drag
	tile                 image.Point
	kind, selected, path int
	moved                bool
	hovered              int
}

// Proposal says what the tool in hand would do now.
func (s *Sandbox) Proposal() Proposal {
	level := s.host.Level()
	now := situation{level, s.tool, s.Brush, s.drag, s.Tile(), s.kinds[s.tool], s.selected, len(s.path), s.drag != nil && s.drag.moved, 0}
	if s.tool == Erase {
		now.hovered = s.Hovered()
	}
	if now != s.proposed {
		if s.proposed, s.proposal = now, (Proposal{}); now.tile.In(level.Bounds()) {
			s.proposal = s.tool.propose(s)
		}
	}
	return s.proposal
}

// try fills in what a proposal's edits would do.
func (s *Sandbox) try(p Proposal, edits ...levels.Edit) Proposal {
	if p.edit = (levels.Edit{Op: levels.Batch, Edits: edits}); len(edits) == 1 {
		p.edit = edits[0]
	}
	if len(edits) > 0 {
		p.next, p.undo, p.Err = s.host.Level().Edited(p.edit)
		p.Err = explain(p.Err)
	}
	return p
}

// adding proposes a new object, and any edits that go with it.
func (s *Sandbox) adding(o levels.Object, more ...levels.Edit) Proposal {
	o.ID = s.host.Level().NextID()
	return s.try(Proposal{Object: &o}, append([]levels.Edit{{Op: levels.AddObject, Object: &o}}, more...)...)
}

func (s *Sandbox) changing(o levels.Object) Proposal {
	return s.try(Proposal{Object: &o}, change(o))
}

func change(o levels.Object) levels.Edit { return levels.Edit{Op: levels.ChangeObject, Object: &o} }

// firstThatWorks returns the first of count proposals that can be done, or else the first.
func firstThatWorks(count int, propose func(i int) Proposal) Proposal {
	first := propose(0)
	for i := 1; i < count && first.Err != nil; i++ {
		if p := propose(i); p.Err == nil {
			return p
		}
	}
	return first
}

// Refusal is why an edit cannot be made, in words for someone who is looking at the map.
type Refusal struct {
	Reason string
	Object int // the one at fault, or 0
}

func (r *Refusal) Error() string { return r.Reason }

var (
	aboutObject = regexp.MustCompile(`^object (\d+) \((\w+)\): (?:point \d+: )?(.*)`)
	coordinates = regexp.MustCompile(` at tile -?\d+,-?\d+`)
	tileNamed   = regexp.MustCompile(`tile -?\d+,-?\d+`)
)

// explain rewords the loader's error, which is meant for someone with the file in front of him.
func explain(err error) error {
	if err == nil {
		return nil
	}
	parts := aboutObject.FindStringSubmatch(err.Error())
	if parts == nil {
		return &Refusal{Reason: words.Capital(err.Error())}
	}
	id, _ := strconv.Atoi(parts[1]) // it is all digits
	class, cause := parts[2], coordinates.ReplaceAllString(parts[3], "")
	reason := "The " + class + " would not work: " + tileNamed.ReplaceAllString(cause, "a tile")
	switch state, is := strings.CutPrefix(cause, "it is "); {
	case is:
		reason = "The " + class + " would be " + state
	case strings.Contains(cause, "is not in a gap"):
		_, gap, _ := strings.Cut(cause, " is not")
		reason = "A door must stand" + gap
	}
	return &Refusal{reason, id}
}
