// Package sandbox is the level editor without its window: tools, gestures,
// selection and undo. It turns what the pointer does into [levels.Edit] values.
package sandbox

import (
	"image"
	"slices"

	"offguard/levels"
	"offguard/levels/geom"
	"offguard/levels/tiled"
)

// Host is the run whose level is edited.
type Host interface {
	Level() *levels.Level
	// Apply makes an edit at once, or says why it cannot.
	Apply(levels.Edit) error
	// Walkers lists the characters as they stand now.
	Walkers() []Walker
	// Trees lists the tree files that a guard can be given.
	Trees() []string
	// GuardKinds lists the kinds that a guard can be.
	GuardKinds() []string
}

// Walker is a character, who may have left the place where his object puts him.
type Walker struct {
	Object int
	Pos    geom.Vec
}

// Sandbox edits a host's level.
type Sandbox struct {
	Brush Brush

	host    Host
	history history
	tool    *Tool
	kinds   map[*Tool]string

	movesWest, movesNorth bool // which edges a resize moves

	selected int // an object's ID, or 0
	vertex   int // the selected point of a path, from 1, or 0

	pointer tiled.Point
	drag    *drag
	path    []image.Point // of the route that is being drawn

	proposal Proposal
	proposed situation // what proposal was made for
}

// drag is a press that has not been let go.
type drag struct {
	from   image.Point
	trail  []image.Point // every tile that it has crossed
	start  tiled.Point
	moved  bool   // further than a hand shakes in a click
	handle Handle // if it began on one
}

// New returns a sandbox with the first tool in hand.
func New(host Host) *Sandbox { return &Sandbox{host: host, tool: Tools[0], kinds: map[*Tool]string{}} }

// Tool returns the tool in hand.
func (s *Sandbox) Tool() *Tool { return s.tool }

// Kind returns the kind of thing that the tool in hand makes.
func (s *Sandbox) Kind() Kind {
	kinds := s.Kinds()
	return kinds[max(0, slices.IndexFunc(kinds, func(k Kind) bool { return k.Name == s.kinds[s.tool] }))]
}

// Kinds lists all that it can make. The kinds of guard are the host's.
func (s *Sandbox) Kinds() []Kind {
	if s.tool == Guard {
		return kinds("guard", s.host.GuardKinds())
	}
	return s.tool.Kinds
}

// Use takes up a tool, and drops any gesture. Only a guard stays selected, for a route to be drawn for him.
func (s *Sandbox) Use(tool *Tool) {
	s.tool, s.drag, s.path = tool, nil, nil
	if tool != Select && (tool != Route || s.selectedGuard() == nil) {
		s.selected = 0
	}
}

// Choose picks one of the kinds of the tool in hand.
func (s *Sandbox) Choose(kind int) { s.kinds[s.tool] = s.Kinds()[kind].Name }

// Selected returns the selected object, if it is still in the level.
func (s *Sandbox) Selected() (levels.Object, bool) { return s.host.Level().Object(s.selected) }

// Pick selects an object.
func (s *Sandbox) Pick(object int) { s.selected, s.vertex = object, 0 }

func (s *Sandbox) selectedGuard() *levels.Object {
	if o, ok := s.Selected(); ok && levels.Is(o, "guard") {
		return &o
	}
	return nil
}

// Tile returns the tile under the pointer. During a drag it stops at the map's edge.
func (s *Sandbox) Tile() image.Point {
	tile := tileOf(s.pointer)
	if l := s.host.Level(); s.drag != nil {
		return image.Pt(max(0, min(tile.X, l.Width-1)), max(0, min(tile.Y, l.Height-1)))
	}
	return tile
}

// Point moves the pointer to a place in the world.
func (s *Sandbox) Point(at geom.Vec) {
	s.pointer = pointOf(at)
	if d := s.drag; d != nil {
		d.trail = append(d.trail, between(d.trail[len(d.trail)-1], s.Tile())...)
		d.moved = d.moved || s.Tile() != d.from && distance(d.start, s.pointer) > 0.3
	}
}

// Press begins a gesture at the pointer. It reports false if there is nothing to do there.
func (s *Sandbox) Press() bool {
	tile := s.Tile()
	d := &drag{from: tile, start: s.pointer, trail: []image.Point{tile}}
	if s.tool == Select {
		if d.handle, s.vertex = s.HandleAt(), 0; d.handle.Number == 0 {
			s.selected = s.Hovered()
		} else if !d.handle.Between {
			s.vertex = d.handle.Number
		}
		if s.selected == 0 {
			return false
		}
	} else if !tile.In(s.host.Level().Bounds()) {
		return false
	}
	s.drag = d
	return true
}

// Dragging reports whether a press is being held.
func (s *Sandbox) Dragging() bool { return s.drag != nil }

// Abandon ends a press without its edit.
func (s *Sandbox) Abandon() { s.drag = nil }

// Release ends a gesture, and makes its edit.
func (s *Sandbox) Release() error {
	if s.drag == nil {
		return nil
	}
	defer func() { s.drag = nil }()
	if s.tool == Route {
		return s.extendRoute()
	}
	return s.accept(s.Proposal())
}

// Back takes one step out: it drops a gesture, else a tool, else the selection.
// It reports false if there was none.
func (s *Sandbox) Back() bool {
	_, selected := s.Selected()
	switch {
	case s.drag != nil || s.path != nil:
		s.drag, s.path = nil, nil
	case s.tool != Select:
		s.Use(Select)
	case selected:
		s.selected = 0
	default:
		return false
	}
	return true
}

// accept makes a proposal's edit, and selects what it is about.
func (s *Sandbox) accept(p Proposal) error {
	if p.Err != nil || p.next == nil {
		return p.Err
	}
	if err := s.history.do(s.host, p); err != nil {
		return s.explain(err, p.Object)
	}
	if p.Object != nil && p.Object.ID != s.selected {
		s.Pick(p.Object.ID)
	}
	return nil
}
