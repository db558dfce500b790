package sandbox

import (
	"errors"
	"image"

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
	level          *levels.Level
	tool           *Tool
	brush          Brush
	drag           *drag
	tile           image.Point
	kind           string
	selected, path int
	moved          bool
	hovered        int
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
		p.Err = s.explain(p.Err, p.Object)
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

// explain names the object that an error is about as the editor does. inHand is the one that is being placed or changed, if any is.
func (s *Sandbox) explain(err error, inHand *levels.Object) error {
	about, ok := errors.AsType[*levels.ObjectError](err)
	switch {
	case err == nil:
		return nil
	case !ok:
		return &Refusal{Reason: words.Capital(err.Error())}
	}
	o, _ := s.host.Level().Object(about.Object)
	name := Title(o)
	switch {
	case inHand != nil && inHand.ID == about.Object:
		name = "This " + noun(*inHand)
	case Unique(o):
		name = "The " + noun(o)
	}
	return &Refusal{name + " would not work: " + about.Err.Error(), about.Object}
}
