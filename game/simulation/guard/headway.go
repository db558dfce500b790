package guard

import (
	"slices"

	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// A guard who is following up a lead stops short of a place within this distance, if it is crowded.
const crowdedWithin = 6 * geom.Tile

func (m *Motion) mindsCrowds(e *entry) bool {
	return m.g.ExecutorOf(e) == TaskMove && (m.g.Mode() == Search || m.g.Mode() == Investigate)
}

// isCrowded reports whether so many are between a place and a goal that one may as well stop there.
func isCrowded(w *world.World, pos, goal geom.Vec) bool {
	const least = 4
	distance := pos.Dist(goal)
	if distance > crowdedWithin {
		return false
	}
	lacking := max(least, int(distance/geom.Tile*distance/geom.Tile)/2)
	for id := range w.Near(goal, distance-1) {
		if w.Bodies[id].Alive() {
			if lacking--; lacking == 0 {
				return w.Terrain.InSight(pos, goal)
			}
		}
	}
	return false
}

func (m *Motion) nearest() *geom.Length { return &m.g.env.Shared.Nearest[m.g.Identity.ID] }

// way is what a check of headway needs to know of a path.
type way struct {
	corner, next geom.Vec
	turns        bool        // there is a next corner
	beyond       geom.Length // from the first corner to the goal
	expected     geom.Length // the least gain between two checks that is headway
}

func (m *Motion) way(pace Pace) way {
	y := way{corner: m.Path[0], turns: len(m.Path) > 1, expected: pace.Speed() * checkEvery / 4}
	if y.turns {
		y.next = m.Path[1]
	}
	for i, corner := range m.Path[1:] {
		y.beyond += m.Path[i].Dist(corner)
	}
	return y
}

// headway is what a check finds.
type headway struct {
	left                     geom.Length
	barred, heldUp, shortcut bool
}

func (y *way) check(w *world.World, pos geom.Vec, nearest geom.Length) headway {
	if w.Terrain.CrossesBar(pos, pos.Add(y.corner.Sub(pos).Limit(2*geom.Tile))) {
		return headway{barred: true}
	}
	// Moving is not enough: two guards who want one spot would circle it for ever.
	left := 1 + pos.Dist(y.corner) + y.beyond
	return headway{left: left, heldUp: nearest != 0 && left > nearest-y.expected, shortcut: y.turns && w.Paths.Walkable(pos, y.next)}
}

// checkHeadway notices when a guard is held up, and finds a new way for one who was pushed off his.
func (m *Motion) checkHeadway(pace Pace) {
	if len(m.Path) == 0 || m.Query.Pending() {
		return
	}
	y := m.way(pace)
	found := y.check(m.g.env.World, m.g.Body().Pos, *m.nearest())
	switch {
	case found.barred:
		m.g.Speech.mutter("Barred! Break it down!|Open up!")
		return
	case found.heldUp:
		m.Stuck++
	default:
		m.Stuck, *m.nearest() = max(0, m.Stuck-1), found.left
	}
	if found.shortcut {
		m.Path = slices.Delete(m.Path, 0, 1)
	} else if m.Stuck > 0 {
		m.headFor(m.Asked)
	}
}
