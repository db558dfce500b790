package brain

import (
	"slices"

	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// horizon is how many beats ahead he plans.
const horizon = 18

// forecast says where the guards near him will be. quarry is the one whom his errand is after, if he is near.
func (t *Thief) forecast() (forecast way.Forecast, quarry []way.Watcher) {
	var future [][]Sighting
	beats := horizon
	if t.view.Foresight != nil {
		future = t.view.Foresight()
		beats = len(future) - 1
	}
	forecast = slices.Grow(t.scratch.forecast[:0], beats+1)[:beats+1]
	t.scratch.forecast = forecast
	for beat := range forecast {
		forecast[beat] = forecast[beat][:0]
	}
	add := func(beat int, s *Sighting, w way.Watcher) {
		if s.ID == t.Errand.Guard {
			if w.Berth = min(w.Berth, geom.Tile*2/3); len(quarry) == beat {
				quarry = append(quarry, w)
			}
		}
		forecast[beat] = append(forecast[beat], w)
	}
	for beat, guards := range future {
		for i := range guards {
			if !guards[i].Fallen {
				add(beat, &guards[i], watcher(&guards[i], 10*geom.Degree))
			}
		}
	}
	for i := range t.Tracks {
		const concern, fresh = 20 * geom.Tile, 3 * world.Second
		if tr := &t.Tracks[i]; future == nil && !tr.Fallen && t.view.Tick-tr.Seen <= fresh && tr.Pos().Within(t.view.Self.Pos, concern) {
			t.expect(tr, func(beat int, w way.Watcher) { add(beat, &tr.Sighting, w) })
		}
	}
	if len(quarry) != len(forecast) {
		quarry = nil
	}
	return forecast, quarry
}

// watcher is a guard as he is, with a margin on each side of his cone.
func watcher(s *Sighting, margin geom.Angle) way.Watcher {
	w := way.Watcher{
		Pos: s.Pos(), Reach: s.Cone.Reach + geom.Tile/16 + s.Velocity.Len()*way.Beat, Facing: s.Cone.Facing, Spread: s.Cone.Spread + margin, Bearing: s.Cone.Facing,
		Keenness: 16 + int32(s.Suspicion)/2, Berth: geom.Tile * 5 / 4,
	}
	if s.Temper >= Searching {
		w.Keenness += 16
	}
	if s.Temper != Calm {
		w.Berth = geom.Tile * 5 / 2
	}
	if s.Stunned {
		w.Reach, w.Deaf = 0, true
	}
	return w
}

// walk is a guess that a guard will go straight from one place until he stops. Its times count from the sighting.
type walk struct {
	from, velocity geom.Vec
	starts, stops  int64
}

func (w walk) at(ticks int64) geom.Vec {
	return w.from.Add(w.velocity.Scale(max(0, min(ticks, w.stops)-w.starts), 1))
}

// walkFrom guesses at a walk that ends at a wall, or after some distance.
func (t *Thief) walkFrom(from, velocity geom.Vec, starts int64, distance geom.Length) walk {
	const stride = geom.Tile / 4
	gone := geom.Length(0)
	for gone < distance && t.scratch.fixtures.plain.Toll(way.TileOf(from.Add(velocity.Resize(gone+3*stride)))) != way.Closed {
		gone += stride
	}
	return walk{from, velocity, starts, starts + int64(gone/max(1, velocity.Len()))}
}

// guessWalks gives the walk that a guard is on, which may have no length, and one that may well follow it. That has no velocity if there is none.
func (t *Thief) guessWalks(tr *Track) (now, next walk) {
	const far, stroll, hurry, run, pause = 14 * geom.Tile, 16 * world.Tenth, 25 * world.Tenth, 43 * world.Tenth, world.Second * 5 / 4
	toMe := t.view.Self.Pos.Sub(tr.Pos())
	now = walk{from: tr.Pos()}
	switch {
	case tr.Stunned || tr.atPost() && tr.Suspicion < 25:
		return now, next
	case tr.Temper == Hunting:
		return t.walkFrom(tr.Pos(), toMe.Resize(run), 0, toMe.Len()-geom.Tile), next
	case tr.trails(t.view.Self.Pos):
		return t.walkFrom(tr.Pos(), toMe.Resize(tr.Velocity.Len()), 0, toMe.Len()-geom.Tile), next
	case !tr.moving() && tr.Suspicion >= 25: // he may come and look
		return now, t.walkFrom(tr.Pos(), toMe.Resize(hurry), world.Second/2, toMe.Len())
	}
	var habit *Habit
	distance, since := geom.Length(0), tr.Since-tr.Seen
	if tr.moving() {
		distance = far
	}
	if tr.Temper == Calm {
		habit = t.habit(tr.ID, tr.Pos(), tr.Came.Angle(), distance)
	}
	if tr.moving() {
		if habit != nil {
			distance = habit.Place.Dist(tr.Pos())
		}
		now = t.walkFrom(tr.Pos(), tr.Velocity, 0, distance)
		since = now.stops
	}
	switch starts := max(since+pause, way.Beat); {
	case habit != nil:
		next = t.walkFrom(habit.Place, habit.Left.Vec(stroll), starts, far)
	case tr.Temper == Calm && !tr.Came.IsZero(): // he may turn back
		next = t.walkFrom(now.at(now.stops), tr.Came.Resize(-stroll), starts, far)
	}
	return now, next
}

// expect guesses where a guard will be on each beat. The further ahead, the less sure that is.
func (t *Thief) expect(tr *Track, at func(beat int, w way.Watcher)) {
	const lookRound = 55 * geom.Degree
	base := watcher(&tr.Sighting, 10*geom.Degree)
	now, next := t.guessWalks(tr)
	if !now.velocity.IsZero() && (tr.Temper == Hunting || tr.trails(t.view.Self.Pos)) {
		base.Facing, base.Bearing = now.velocity.Angle(), now.velocity.Angle()
	}
	switch {
	case tr.Temper == Hunting && !tr.Stunned:
		base.Berth, base.Deaf, base.Keenness = 3*geom.Tile, true, 4
	case tr.Temper == Calm && tr.Alarmed != 0:
		base.Keenness += 8
	}
	for beat := range horizon + 1 {
		ahead := t.view.Tick - tr.Seen + int64(beat)*way.Beat
		w, still := base, int32(ahead-now.stops)
		switch w.Pos = now.at(ahead); {
		case tr.Stunned:
			if ahead > world.Second {
				w.Reach, w.Doubt = tr.Cone.Reach, 128
			}
		case still < 0:
			if w.Doubt = int32(min(ahead/12, 16)); tr.Temper != Calm {
				w.Sweep = w.Spread + lookRound/60*geom.Angle(min(ahead, 60))
			}
		case tr.atPost():
			w.Bearing, w.Sweep = tr.Bearing, w.Spread+min(tr.Sweep, 2*lookRound)
			if ahead > 30 && tr.Sweep > 10*geom.Degree {
				w.Facing, w.Spread = tr.Bearing, w.Spread*2/3
			}
		default:
			if !tr.moving() {
				w.Bearing = tr.Bearing
			}
			w.Sweep, w.Doubt = w.Spread+lookRound, min(still/3, 48)
			w.Berth += geom.Length(min(still, 120)) * geom.Tile / 240
		}
		switch {
		case tr.Temper == Curious && t.hasHisChance() && !tr.Smells: // he has eyes only for the pebble
			w.Doubt, w.Berth = w.Doubt/4, geom.Tile*5/4
		case tr.Temper != Calm:
			w.Doubt += int32(min(ahead/3, 48))
		}
		if at(beat, w); !next.velocity.IsZero() && ahead >= next.starts {
			w = base
			w.Pos, w.Facing, w.Bearing, w.Keenness = next.at(ahead), next.velocity.Angle(), next.velocity.Angle(), w.Keenness/2
			at(beat, w)
		}
	}
}
