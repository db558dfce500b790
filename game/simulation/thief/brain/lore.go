package brain

import (
	"image"
	"iter"

	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// Lore is what a careful thief has learnt of the ground, tile by tile, and of the guards' rounds.
type Lore struct {
	Watched  []uint8 `json:",omitempty"` // how much of the time it is in a guard's cone, in 255ths
	Balked   []uint8 `json:",omitempty"` // the toll that he has put on it, for stopping him
	Surveyed bits    `json:",omitempty"` // it has been on screen
	Visited  bits    `json:",omitempty"` // he has been beside it since he last got a key or the loot
	Habits   []Habit `json:",omitempty"`
	Next     int64   `json:",omitempty"` // the tick on which he next takes note
}

type bits []byte

func (b bits) has(i int) bool { return uint(i/8) < uint(len(b)) && i >= 0 && b[i/8]>>(i%8)&1 != 0 }
func (b bits) set(i int)      { b[i/8] |= 1 << (i % 8) }

func newLore(tiles int) Lore {
	return Lore{Watched: make([]uint8, tiles), Balked: make([]uint8, tiles), Surveyed: make(bits, (tiles+7)/8), Visited: make(bits, (tiles+7)/8)}
}

func (l *Lore) fits(tiles int) bool {
	return len(l.Watched) == tiles && len(l.Balked) == tiles && len(l.Surveyed) == (tiles+7)/8 && len(l.Visited) == len(l.Surveyed)
}

func (l *Lore) surveyed(tile int) bool { return l.Surveyed.has(tile) }

// learn notes what is on screen, and what the guards there are looking at.
func (t *Thief) learn() {
	const every, memory, never = 40, 16, 20 // what has once been watched is never thought quite safe
	l, v, plain := &t.Lore, t.view, &t.scratch.fixtures.plain
	if v.Tick < l.Next || v.Patrolled != nil {
		return
	}
	l.Next = v.Tick + every
	screen := v.Glance.Screen.Intersect(v.Map.Bounds())
	for y := screen.Min.Y; y < screen.Max.Y; y++ {
		for i := y*plain.Width + screen.Min.X; i < y*plain.Width+screen.Max.X; i++ {
			if l.Watched[i] > never {
				l.Watched[i] -= l.Watched[i] / memory
			}
			l.Surveyed.set(i)
		}
	}
	for i := range v.Glance.Guards {
		g := &v.Glance.Guards[i]
		if !g.able() {
			continue
		}
		for tile := range levels.TilesIn(g.Cone.Bounds().Union(square(g.Pos(), 0)).Intersect(v.Map.Bounds())) {
			i, centre := plain.Index(tile), way.Centre(tile)
			if plain.Tolls[i] != way.Closed && (centre.Within(g.Pos(), geom.Tile) || inSector(g.Cone, centre) && v.Terrain.InSight(centre, g.Pos())) {
				l.Watched[i] = uint8(min(255, int(l.Watched[i])+255/memory))
			}
		}
	}
}

// tilesNear yields the tiles of a map in a square that holds all those within some distance of p.
func tilesNear(p geom.Vec, distance geom.Length, level *levels.Level) iter.Seq[image.Point] {
	return levels.TilesIn(square(p, distance).Intersect(level.Bounds()))
}

func square(p geom.Vec, distance geom.Length) image.Rectangle {
	at := way.TileOf(p)
	return image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-int(distance/geom.Tile) - 1)
}

// watched is how much of the time he thinks that a tile is watched, in 255ths.
func (t *Thief) watched(tile image.Point) int32 {
	switch i := t.scratch.fixtures.plain.Index(tile); {
	case i < 0:
		return 0
	case t.view.Patrolled != nil:
		return int32(t.view.Patrolled[i])
	default:
		return int32(t.Lore.Watched[i])
	}
}

func inSector(s world.Sector, p geom.Vec) bool {
	return s.Origin.Within(p, s.Reach) && s.Facing.Gap(p.Sub(s.Origin).Angle()) <= s.Spread
}

// awaitsRaft reports whether his way soon comes to a dock whose raft is elsewhere.
func (t *Thief) awaitsRaft() bool {
	const soon = 7
	if len(t.view.Platforms) == 0 || t.Errand.Purpose == noPurpose {
		return false
	}
	count := 0
	for tile := range t.field().From(t.tile()) {
		if count++; !t.ground().Firm(tile, 0) || count > soon {
			return count <= soon
		}
	}
	return false
}

// notePatience makes him more impatient, unless he has come to new ground.
func (t *Thief) notePatience() {
	const relief, most = 2 * world.Second, 2 * 60 * world.Second
	tile := t.tile()
	if t.view.Self.Afloat || t.view.Tick%4 != 0 && t.awaitsRaft() {
		return
	}
	if t.Impatience++; t.Impatience == desperation+1 {
		t.Impatience += 10 * relief
	}
	t.Impatience = min(most, t.Impatience)
	if i := t.scratch.fixtures.plain.Index(image.Pt(tile.X&^1, tile.Y&^1)); i >= 0 && !t.Lore.Visited.has(i) {
		t.Lore.Visited.set(i)
		if t.Impatience > desperation { // he does not lose his nerve half way
			t.Impatience -= relief
		} else {
			t.Impatience = max(0, t.Impatience-max(relief, t.Impatience/5))
		}
	}
}

// balk puts a toll on the first of the watched ground ahead, for each second that he is stuck, so that in time he tries another way.
func (t *Thief) balk() {
	const toll, watched = 5, 48
	if t.view.Tick%world.Second != 0 || t.Impatience < t.Whims.Patience || !t.Errand.Purpose.Essential() || t.Errand.Guard != 0 {
		return
	}
	worst, most := geom.Vec{}, watched*way.Rate(0)
	for _, p := range t.stretch() {
		if risk := t.watched(way.TileOf(p)) * way.Rate(t.view.Light(p)); risk > most {
			worst, most = p, risk*5/4
		}
	}
	if !worst.IsZero() {
		t.shun(worst, toll)
	}
}

// shun adds to the toll of the ground round a place.
func (t *Thief) shun(place geom.Vec, toll int) {
	const radius = 3 * geom.Tile
	for tile := range tilesNear(place, radius, t.view.Map) {
		if p := way.Centre(tile); p.Within(place, radius) && t.view.Terrain.InSight(place, p) {
			balked := &t.Lore.Balked[t.scratch.fixtures.plain.Index(tile)]
			*balked = uint8(min(160, int(*balked)+toll))
		}
	}
}

// chart returns the map with every door open. A careful thief puts a toll on light, on loud floors and on what the guards watch.
func (t *Thief) chart() way.Chart {
	chart := t.scratch.fixtures.plain.Clone()
	if !t.careful() {
		return chart
	}
	t.scratch.work += len(chart.Tolls) / 4
	for i, toll := range chart.Tolls {
		if toll == way.Closed {
			continue
		}
		tile := image.Pt(i%chart.Width, i/chart.Width)
		light := t.ground().Light(tile)
		cost := int32(light)/16 + t.watched(tile)*way.Rate(light)/160 + int32(t.Lore.Balked[i])
		if t.view.Terrain.FootingAt(way.Centre(tile)) == world.Loud {
			cost += 2
		}
		chart.Tolls[i] = way.Toll(min(cost, int32(way.Closed)-1))
	}
	return chart
}
