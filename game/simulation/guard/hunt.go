package guard

import (
	"image"
	"iter"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// A hunt spreads a tile at a time, at about the thief's walking pace, over a square round its origin.
const (
	huntSteps    = 16
	huntSide     = 2*huntSteps + 1
	huntStepTime = 18
	glanceEvery  = 6
	huntLinger   = 2 * world.Second // after its last searcher has left

	unreached = 0
	cleared   = 255
)

// Hunt is a search that guards share: where the thief could have got to, less what they have looked at.
type Hunt struct {
	Serial uint32 // zero if the slot has never been used
	Origin geom.Vec
	Drift  geom.Vec // which way he was going
	Seen   int64    // when he was at the origin
	Tended int64    // the last tick on which anyone was searching
	Steps  int      // how far it has spread
	// Ground holds, row by row, the step from 1 on which each tile was reached, or unreached, or cleared.
	Ground   []uint8
	Claims   [8]Claim    // the latest, newest first
	Hideouts [6]geom.Vec // those that someone has already thought about, newest first
}

// Claim is a place that one searcher has taken as his to check.
type Claim struct {
	Guard world.BodyID // zero if there is no claim
	Pos   geom.Vec
}

// Lead is what a hunt makes of one tile.
type Lead struct {
	Tile    image.Point
	Cleared bool // someone has looked at it; otherwise the thief may be there
	Steps   int  // from the origin, if it is not cleared
}

// Searcher is a guard's part in a hunt.
type Searcher struct {
	Serial uint32 // of the hunt, or zero
	Slot   int    // its place in [Shared.Hunts]

	g *Guard
}

// IsZero reports whether he has no part, so that a save can leave it out.
func (s *Searcher) IsZero() bool { return *s == Searcher{g: s.g} }

// Hunt returns the search that the guard is part of, or nil.
func (s *Searcher) Hunt() *Hunt {
	if hunts, slot := s.g.env.Shared.Hunts, s.Slot; s.Serial != 0 && uint(slot) < uint(len(hunts)) && hunts[slot].Serial == s.Serial && hunts[slot].isOn(s.g.Now()) {
		return &hunts[slot]
	}
	return nil
}

// Leads yields every tile that the hunt has reached, row by row.
func (h *Hunt) Leads() iter.Seq[Lead] {
	return func(yield func(Lead) bool) {
		for i, step := range h.Ground {
			if step != unreached && !yield(Lead{h.tile(i), step == cleared, int(step) - 1}) {
				return
			}
		}
	}
}

func (h *Hunt) isOn(now int64) bool { return h.Serial != 0 && now-h.Tended <= huntLinger }

func (h *Hunt) tile(i int) image.Point {
	return image.Pt(h.Origin.Cell()).Add(image.Pt(i%huntSide-huntSteps, i/huntSide-huntSteps))
}

// at returns a tile's entry in Ground, or nil if it has none.
func (h *Hunt) at(tile image.Point) *uint8 {
	p := tile.Sub(h.tile(0))
	if i := p.Y*huntSide + p.X; p.In(image.Rect(0, 0, huntSide, huntSide)) && i < len(h.Ground) {
		return &h.Ground[i]
	}
	return nil
}

func (h *Hunt) suspects(tile image.Point) bool {
	step := h.at(tile)
	return step != nil && isSuspect(*step)
}

func isSuspect(step uint8) bool { return step != unreached && step != cleared }

func (h *Hunt) clear(tile image.Point) {
	if h.suspects(tile) {
		*h.at(tile) = cleared
	}
}

// join makes him part of the search from a place, and begins one if there is none as new as what he knows.
func (s *Searcher) join(origin geom.Vec, seen int64) *Hunt {
	const near, headStart = 4 * geom.Tile, 3
	shared, now := &s.g.env.Shared, s.g.Now()
	spare, serial := len(shared.Hunts), uint32(0)
	for i := range shared.Hunts {
		switch h := &shared.Hunts[i]; {
		case !h.isOn(now):
			spare = min(spare, i)
		case h.Origin.Within(origin, near) && seen-h.Seen <= 2*world.Second:
			s.Serial, s.Slot = h.Serial, i
			return h
		}
		serial = max(serial, shared.Hunts[i].Serial)
	}
	if s.Slot = spare; spare == len(shared.Hunts) {
		shared.Hunts = append(shared.Hunts, Hunt{})
	}
	slot := &shared.Hunts[spare]
	ground := append(slot.Ground[:0], make([]uint8, huntSide*huntSide)...)
	*slot = Hunt{Serial: serial + 1, Origin: s.g.env.World.Paths.Standable(origin), Seen: seen, Tended: now, Ground: ground}
	if seen == s.g.Senses.SeenAt {
		slot.Drift = s.g.Senses.Drift
	}
	ground[len(ground)/2], s.Serial = 1, slot.Serial
	for slot.Steps < headStart || slot.isBehind(now) {
		slot.spread(s.g.env.World)
	}
	return slot
}

func (h *Hunt) isBehind(now int64) bool {
	return h.Steps < huntSteps && int64(h.Steps)*huntStepTime < now-h.Seen
}

// spread goes one tile on from the newest tiles that are still suspect, so it does not pass
// ground that is being watched. Every other step takes in the diagonals, to keep it round.
func (h *Hunt) spread(w *world.World) {
	open := func(p image.Point) bool {
		return !w.Level().At(p.X, p.Y).Solid || !w.Terrain.Solid(geom.Centre(p.X, p.Y))
	}
	h.Steps++
	for i, step := range h.Ground {
		if int(step) != h.Steps {
			continue
		}
		from := h.tile(i)
		for n := range 9 {
			to := from.Add(image.Pt(n%3-1, n/3-1))
			straight := to.X == from.X || to.Y == from.Y
			passable := open(to) && (straight || h.Steps%2 == 0 && open(image.Pt(to.X, from.Y)) && open(image.Pt(from.X, to.Y)))
			if next := h.at(to); passable && next != nil && *next == unreached {
				*next = step + 1
			}
		}
	}
}

// nextTending is the next tick on which tend might do more than keep his search going.
func (s *Searcher) nextTending() int64 {
	h := s.Hunt()
	if h == nil {
		return longestSleep
	}
	// He glances only on a tick that is also one of his turns.
	now, turn := s.g.Now(), int64(s.g.Interval())
	next := now + turn - (now+int64(s.g.BodyID))%turn
	for (next+int64(s.g.BodyID))%glanceEvery != 0 {
		next += turn
	}
	if h.Steps < huntSteps {
		return min(next, h.Seen+int64(h.Steps)*huntStepTime)
	}
	return next
}

// tend keeps his search spreading, and clears what he can see.
func (s *Searcher) tend() {
	h, w := s.Hunt(), s.g.env.World
	if h == nil || s.g.Mode() != Search {
		s.Serial = 0
		return
	}
	if h.Tended = s.g.Now(); h.isBehind(s.g.Now()) {
		h.spread(w)
	}
	if (s.g.Now()+int64(s.g.BodyID))%glanceEvery != 0 || !s.g.CanSee() {
		return
	}
	cone := s.g.Cone()
	home, reach, corner := image.Pt(cone.Origin.Cell()), int(cone.Reach/geom.Tile), h.tile(0)
	view := image.Rectangle{home, home.Add(image.Pt(1, 1))}.Inset(-reach).Sub(corner).Intersect(image.Rect(0, 0, huntSide, len(h.Ground)/huntSide))
	for y := view.Min.Y; y < view.Max.Y; y++ {
		for x := view.Min.X; x < view.Max.X; x++ {
			if step := &h.Ground[y*huntSide+x]; isSuspect(*step) {
				if p := geom.Centre(corner.X+x, corner.Y+y); p.Within(cone.Origin, geom.Tile) || w.Terrain.Covers(cone, p) {
					*step = cleared
				}
			}
		}
	}
}
