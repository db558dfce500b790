package sandbox

import (
	"image"
	"slices"
	"strconv"

	"offguard/levels"
	"offguard/levels/tiled"
)

// Help says what can be done next.
func (s *Sandbox) Help() string {
	o, selected := s.Selected()
	switch {
	case len(s.path) > 2:
		return "Click the first point to close a loop, or the last again for a walk there and back."
	case len(s.path) > 1:
		return "Click the next point, or the last again for a walk there and back."
	case s.path != nil:
		return "Click the next point."
	case s.tool == Route && s.selectedGuard() != nil:
		return "Click each point of the selected guard's new route."
	case s.tool == Select && selected && Class(o) == "route":
		return "Drag a point to move it, or a ring between two to add one. Delete removes the chosen point."
	}
	return s.tool.Help
}

// proposeRoute shows the route as it would be if it ended at the pointer.
func (s *Sandbox) proposeRoute() Proposal {
	tile := s.Tile()
	switch last := len(s.path) - 1; {
	case last > 0 && tile == s.path[last]:
		return s.routing(s.path, tiled.Polyline)
	case last > 1 && tile == s.path[0]:
		return s.routing(s.path, tiled.Polygon)
	case last < 0:
		return s.routing([]image.Point{tile, tile}, tiled.Polyline)
	}
	return s.routing(append(slices.Clone(s.path), tile), tiled.Polyline)
}

// routing proposes a route, and gives it to the selected guard.
func (s *Sandbox) routing(tiles []image.Point, shape tiled.Shape) Proposal {
	route := levels.Object{Class: "route", Shape: shape}
	for _, tile := range tiles {
		route.Points = append(route.Points, middleOf(tile))
	}
	guard := s.selectedGuard()
	if guard == nil {
		return s.adding(route)
	}
	guard.PropertySet = levels.Set(guard.PropertySet, "route", strconv.Itoa(s.host.Level().NextID()))
	return s.adding(route, change(*guard))
}

// extendRoute adds the point under the pointer, or ends the route if that is its first or last.
func (s *Sandbox) extendRoute() error {
	p, tile, last := s.Proposal(), s.Tile(), len(s.path)-1
	switch {
	case p.Err != nil:
		return p.Err
	case last > 0 && tile == s.path[last], last > 1 && tile == s.path[0]:
		s.path = nil
		return s.accept(p)
	case last < 0:
		if o, _ := s.host.Level().Object(s.Hovered()); Class(o) == "guard" {
			s.selected = o.ID
		}
		if s.drag.from != tile && !s.host.Level().At(s.drag.from.X, s.drag.from.Y).Solid {
			s.path = append(s.path, s.drag.from) // a drag draws the first leg
		}
	case tile == s.path[last]:
		return nil
	}
	s.path = append(s.path, tile)
	return nil
}

// Routing reports whether a route has been begun.
func (s *Sandbox) Routing() bool { return s.path != nil }

// FinishRoute ends the route that is being drawn at its last point. One of a single point is dropped.
func (s *Sandbox) FinishRoute() error {
	path := s.path
	if s.path = nil; len(path) < 2 {
		return nil
	}
	return s.accept(s.routing(path, tiled.Polyline))
}
