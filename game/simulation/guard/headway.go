package guard

import (
	"slices"

	"offguard/levels/geom"
)

// goalIsCrowded reports whether so many are between him and the place where he is going that he may as well stop.
func (m *Motion) goalIsCrowded() bool {
	const furthest, least = 6 * geom.Tile, 4
	w, pos, goal := m.g.env.World, m.g.Body().Pos, m.Goal
	distance, ahead := pos.Dist(goal), 0
	if distance > furthest {
		return false
	}
	for id := range w.Near(goal, distance-1) {
		if w.Bodies[id].Alive() {
			ahead++
		}
	}
	return ahead >= max(least, int(distance/geom.Tile*distance/geom.Tile)/2) && w.Terrain.InSight(pos, goal)
}

// checkHeadway notices when a guard is held up, and finds a new way for one who was pushed off his.
func (m *Motion) checkHeadway(pace Pace) {
	body := m.g.Body()
	if len(m.Path) == 0 || m.Query.Pending() {
		return
	}
	if m.g.env.World.Terrain.CrossesBar(body.Pos, body.Pos.Add(m.Path[0].Sub(body.Pos).Limit(2*geom.Tile))) {
		m.g.Speech.mutter("Barred! Break it down!|Open up!")
		return
	}
	// Moving is not enough: two guards who want one spot would circle it for ever.
	left, from := geom.Length(1), body.Pos
	for _, corner := range m.Path {
		left, from = left+from.Dist(corner), corner
	}
	if m.Nearest != 0 && left > m.Nearest-pace.Speed()*checkEvery/4 {
		m.Stuck++
	} else {
		m.Stuck, m.Nearest = max(0, m.Stuck-1), left
	}
	if len(m.Path) > 1 && m.g.env.World.Paths.Walkable(body.Pos, m.Path[1]) {
		m.Path = slices.Delete(m.Path, 0, 1)
	} else if m.Stuck > 0 {
		m.headFor(m.Asked)
	}
}
