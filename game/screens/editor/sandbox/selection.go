package sandbox

import (
	"image"
	"slices"

	"offguard/levels"
	"offguard/levels/tiled"
)

// proposeMove carries the selected object, or one of its handles, to the pointer.
func (s *Sandbox) proposeMove() Proposal {
	o, ok := s.Selected()
	if !ok || s.drag == nil || !s.drag.moved {
		return Proposal{}
	}
	o.Points = slices.Clone(o.Points)
	switch h := s.drag.handle; {
	case h.Number > len(o.Points) && o.Shape.IsPath(): // time has been rewound under the drag
		return Proposal{}
	case h.Between:
		o.Points = slices.Insert(o.Points, h.Number, middleOf(s.Tile()))
	case h.Number != 0 && o.Shape.IsPath():
		o.Points[h.Number-1] = o.Moved(s.pull()).Points[h.Number-1]
	case h.Number != 0:
		box := levels.TilesUnder(o)
		fixed := []image.Point{box.Max.Sub(image.Pt(1, 1)), box.Min}[h.Number-1]
		box = spanning(fixed, s.Tile())
		o.Shape, o.Points = tiled.Rectangle, []tiled.Point{cornerOf(box.Min), cornerOf(box.Max)}
	case o.Shape == tiled.Dot:
		o.Points[0] = middleOf(s.Tile())
	default:
		o = o.Moved(s.pull())
	}
	return s.changing(o)
}

func deletable(o levels.Object) error {
	if slices.Contains(landmarks, Class(o)) {
		return &Refusal{"A level needs its " + Class(o) + ", but you can move it", o.ID}
	}
	return nil
}

// Unique reports whether a level has exactly one object like o, so that it can be neither copied nor deleted.
func Unique(o levels.Object) bool { return deletable(o) != nil }

// Delete removes the selected route's chosen point, or else the selected object.
func (s *Sandbox) Delete() error {
	o, ok := s.Selected()
	if !ok {
		return nil
	}
	if err := deletable(o); err != nil {
		return err
	}
	vertex := s.Vertex()
	if s.vertex, s.drag = 0, nil; vertex != 0 && len(o.Points) > 2 {
		o.Points = slices.Delete(slices.Clone(o.Points), vertex-1, vertex)
		return s.accept(s.changing(o))
	}
	s.selected = 0
	return s.accept(s.try(Proposal{}, levels.Edit{Op: levels.DeleteObject, ID: o.ID}))
}

// Duplicate puts a copy of the selected object beside it, and selects that.
func (s *Sandbox) Duplicate() error {
	o, ok := s.Selected()
	if !ok || Unique(o) {
		return nil
	}
	level := s.host.Level()
	size := Footprint(level, o).Size()
	offsets := []image.Point{{X: size.X}, {Y: size.Y}, {X: -size.X}, {Y: -size.Y}}
	o.PropertySet = o.Without("crew")
	return s.accept(firstThatWorks(len(offsets), func(i int) Proposal { return s.adding(o.Moved(cornerOf(offsets[i]))) }))
}
