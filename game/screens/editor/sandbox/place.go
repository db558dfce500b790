package sandbox

import (
	"image"
	"math"
	"slices"
	"strconv"

	"offguard/levels"
	"offguard/levels/tiled"
)

// placed returns the tool's sample, at the tile where the gesture began.
func (s *Sandbox) placed() levels.Object {
	o, tile := s.Kind().Sample, s.Tile()
	if s.drag != nil {
		tile = s.drag.from
	}
	o.Points = []tiled.Point{middleOf(tile)}
	return o
}

// pull returns how far the pointer has been dragged, in tiles.
func (s *Sandbox) pull() tiled.Point {
	if s.drag == nil {
		return tiled.Point{}
	}
	return cornerOf(s.Tile().Sub(s.drag.from))
}

// placing proposes a new object, unless its like is there already, as after a double click.
func (s *Sandbox) placing(o levels.Object) Proposal {
	level, tiles := s.host.Level(), levels.TilesUnder(o)
	for _, other := range level.Objects() {
		alike := Class(other) == o.Class && (o.Shape == tiled.Dot || other.Properties["kind"] == o.Properties["kind"])
		if alike && !IsWords(o) && tiles.In(Footprint(level, other)) {
			return Proposal{}
		}
	}
	return s.adding(o)
}

// proposePoint puts the thing under the pointer, wherever the gesture began.
func (s *Sandbox) proposePoint() Proposal { return s.placing(s.placed().Moved(s.pull())) }

func (s *Sandbox) proposeBox() Proposal {
	o, box := s.Kind().Sample, s.dragged()
	o.Shape, o.Points = tiled.Rectangle, []tiled.Point{cornerOf(box.Min), cornerOf(box.Max)}
	for p := range levels.TilesIn(box) {
		if levels.PropBulks[levels.PropKind(o.Properties["kind"])] != levels.Flat && s.host.Level().At(p.X, p.Y).Wall {
			return Proposal{Object: &o, Err: &Refusal{Reason: "The " + s.Kind().Name + " would be inside a wall"}}
		}
	}
	return s.placing(o)
}

func (s *Sandbox) proposeLandmark() Proposal {
	objects := s.host.Level().Objects()
	o := objects[slices.IndexFunc(objects, func(o levels.Object) bool { return Class(o) == s.Kind().Name })]
	o.Shape, o.Points = tiled.Dot, []tiled.Point{middleOf(s.Tile())}
	return s.changing(o)
}

func (s *Sandbox) proposeLamp() Proposal {
	o := s.placed()
	if pull := s.pull(); pull != (tiled.Point{}) {
		o.PropertySet = levels.Set(o.PropertySet, "radius", strconv.Itoa(min(widestLamp, int(math.Round(math.Hypot(pull.X, pull.Y))))))
	}
	return s.placing(o)
}

func (s *Sandbox) proposeGuard() Proposal {
	o := s.placed()
	if pull := s.pull(); pull != (tiled.Point{}) {
		eighths := int(math.Round(math.Atan2(pull.Y, pull.X)*4/math.Pi)+8) % 8
		o.PropertySet = levels.Set(o.PropertySet, "facing", strconv.Itoa(eighths*45))
	}
	for _, route := range s.host.Level().Objects() {
		if Class(route) == "route" && distanceToPath(route, o.Points[0]) < 0.5 {
			o.PropertySet = levels.Set(o.PropertySet, "route", strconv.Itoa(route.ID))
		}
	}
	return s.placing(o)
}

// proposePlatform slides a deck both ways from the pointer until it meets the shores, and tries smaller decks on narrow water.
func (s *Sandbox) proposePlatform() Proposal {
	const largest = 3
	level, step := s.host.Level(), image.Pt(1, 0)
	if s.Kind().Name == "down" {
		step = image.Pt(0, 1)
	}
	afloat := func(deck image.Rectangle) bool {
		for p := range levels.TilesIn(deck) {
			if t := level.At(p.X, p.Y); t.Wall || t.Floor != levels.Water {
				return false
			}
		}
		return true
	}
	if !afloat(spanning(s.Tile(), s.Tile())) {
		return Proposal{Tiles: []image.Point{s.Tile()}, Err: &Refusal{Reason: "A raft needs water; lay some with the Floor tool"}}
	}
	return firstThatWorks(largest, func(shrink int) Proposal {
		o, side := s.Kind().Sample, largest-shrink
		o.Shape = tiled.Polyline
		for _, name := range []string{"width", "height"} {
			o.PropertySet = levels.Set(o.PropertySet, name, strconv.Itoa(side))
		}
		for _, way := range []image.Point{step.Mul(-1), step} {
			deck := image.Rect(0, 0, side, side).Add(s.Tile().Sub(image.Pt(side/2, side/2)))
			for back := 0; back < side/2 && !afloat(deck) && afloat(deck.Sub(way)); back++ {
				deck = deck.Sub(way) // the pointer is at the water's edge
			}
			for afloat(deck.Add(way)) {
				deck = deck.Add(way)
			}
			corners := cornerOf(deck.Min.Add(deck.Max))
			o.Points = append(o.Points, tiled.Point{X: corners.X / 2, Y: corners.Y / 2})
		}
		return s.adding(o)
	})
}
