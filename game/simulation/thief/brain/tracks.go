package brain

import (
	"cmp"
	"slices"

	"offguard/game/simulation/thief/way"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// Track is what he remembers of one guard.
type Track struct {
	Sighting
	Seen  int64 // the tick of that sighting
	Since int64 // when the guard last set off or stopped
	// Since he stopped, he has faced as far as Sweep to each side of Bearing.
	Bearing, Sweep geom.Angle
	Alarmed        int64 `json:",omitempty"` // the last tick on which he was searching or hunting
}

func (tr *Track) moving() bool { return !tr.Velocity.Within(geom.Vec{}, 4*world.Tenth) }

// trails reports whether he seems to be following a scent to a place.
func (tr *Track) trails(to geom.Vec) bool {
	return tr.Smells && (tr.Temper == Curious || tr.Temper == Searching) && tr.moving() && tr.Velocity.Dot(to.Sub(tr.Pos())) > 0
}

// sweep is all that he has looked at since he stopped.
func (tr *Track) sweep() world.Sector {
	return world.Sector{Origin: tr.Pos(), Facing: tr.Bearing, Spread: tr.Cone.Spread + min(tr.Sweep, 90*geom.Degree), Reach: tr.Cone.Reach}
}

func (t *Thief) findTrack(id world.BodyID) (int, bool) {
	return slices.BinarySearchFunc(t.Tracks, id, func(tr Track, id world.BodyID) int { return cmp.Compare(tr.ID, id) })
}

// track returns nil for a guard whom he has not seen, or has forgotten.
func (t *Thief) track(id world.BodyID) *Track {
	if i, found := t.findTrack(id); found {
		return &t.Tracks[i]
	}
	return nil
}

// remember takes in a glance. Of guards who are not in it he soon forgets all but those with keys, and them once he finds them gone.
func (t *Thief) remember(glance *Glance) {
	const memory = 3 * world.Second
	for _, sighting := range glance.Guards {
		i, known := t.findTrack(sighting.ID)
		if !known {
			t.Tracks = slices.Insert(t.Tracks, i, Track{})
		}
		t.Tracks[i].update(sighting, glance.Tick, known)
	}
	t.Tracks = slices.DeleteFunc(t.Tracks, func(tr Track) bool {
		return glance.Tick-tr.Seen > memory && (tr.Key == levels.NoKey || way.TileOf(tr.Pos()).In(glance.Screen.Inset(4)))
	})
}

func (tr *Track) update(s Sighting, tick int64, known bool) {
	was := tr.moving()
	if tr.Sighting, tr.Seen = s, tick; s.Temper >= Searching {
		tr.Alarmed = tick
	}
	if !known || was != tr.moving() {
		tr.Since = tick
	}
	if !known || was || tr.moving() {
		tr.Bearing, tr.Sweep = s.Cone.Facing, 0
	} else if gap := tr.Bearing.Gap(s.Cone.Facing); gap > tr.Sweep {
		tr.Bearing, tr.Sweep = tr.Bearing.Turn(s.Cone.Facing, (gap-tr.Sweep)/2), tr.Sweep+(gap-tr.Sweep)/2
	}
}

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
			w.Berth = min(w.Berth, geom.Tile*2/3)
			quarry = append(quarry, w)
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

// expect guesses where a guard will be on each beat: he goes straight on, and the further ahead, the less sure that is.
func (t *Thief) expect(tr *Track, at func(beat int, w way.Watcher)) {
	const lookRound, post = 55 * geom.Degree, 5 * world.Second
	v, base := t.view, watcher(&tr.Sighting, 10*geom.Degree)
	if tr.Temper == Calm && tr.Alarmed != 0 {
		base.Keenness += 8
	}
	pos, velocity, moving := tr.Pos(), tr.Velocity, tr.moving()
	if tr.Temper == Hunting && !tr.Stunned {
		toMe := v.Self.Pos.Sub(pos)
		velocity, moving, base.Facing = toMe.Resize(43*world.Tenth), true, toMe.Angle()
		base.Berth, base.Deaf, base.Keenness = 3*geom.Tile, true, 4
	}
	chasing := tr.Temper == Hunting
	if tr.trails(v.Self.Pos) {
		velocity, chasing = v.Self.Pos.Sub(pos).Resize(velocity.Len()), true
	}
	ticks, halted := int64(0), int64(0) // since the sighting
	for beat := range horizon + 1 {
		ahead := v.Tick - tr.Seen + int64(beat)*way.Beat
		for ; moving && ticks < ahead; ticks += way.Beat / 3 {
			next := pos.Add(velocity.Scale(way.Beat/3, 1))
			if ahead := next.Add(velocity.Resize(geom.Tile / 2)); t.scratch.fixtures.plain.Toll(way.TileOf(ahead)) == way.Closed || chasing && pos.Within(v.Self.Pos, geom.Tile) {
				moving, halted = false, ticks
				break
			}
			pos = next
		}
		w, still := base, int32(ahead-halted)
		w.Pos = pos
		switch {
		case tr.Stunned:
			if ahead > world.Second {
				w.Reach, w.Doubt = tr.Cone.Reach, 128
			}
		case moving:
			w.Sweep = w.Spread + lookRound/60*geom.Angle(min(ahead, 60))*geom.Angle(min(tr.Temper, 1))
			w.Doubt = int32(min(ahead/12, 16))
		case !tr.moving() && tr.Seen-tr.Since > post && tr.Temper == Calm:
			w.Bearing, w.Sweep = tr.Bearing, w.Spread+tr.Sweep
			if ahead > 30 && tr.Sweep > 10*geom.Degree {
				w.Facing, w.Spread = tr.Bearing, w.Spread*2/3
			}
		default:
			if !tr.moving() {
				w.Bearing = tr.Bearing
			}
			w.Sweep, w.Doubt = w.Spread+lookRound, min(still/3, 64)
			w.Berth += geom.Length(min(still, 120)) * geom.Tile / 240
		}
		switch {
		case tr.Temper == Curious && t.hasHisChance() && !chasing: // he has eyes only for the pebble
			w.Doubt, w.Berth = w.Doubt/4, geom.Tile*5/4
		case tr.Temper != Calm:
			w.Doubt += int32(min(ahead/3, 48))
		}
		at(beat, w)
	}
}
