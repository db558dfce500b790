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
	Came           geom.Vec `json:",omitzero"`  // the way that he was last seen going
	Alarmed        int64    `json:",omitempty"` // the last tick on which he was searching or hunting
}

// atPost reports whether he has stood so long that he is likely to stay.
func (tr *Track) atPost() bool {
	return !tr.moving() && tr.Temper == Calm && tr.Seen-tr.Since > 5*world.Second
}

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
		if tr := &t.Tracks[i]; known && t.careful() {
			t.noteHabit(tr, &sighting)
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
	if tr.moving() {
		tr.Came = tr.Velocity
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

// Habit is a place where a guard pauses on his round, with the ways in which he comes and goes.
type Habit struct {
	Guard      world.BodyID
	Place      geom.Vec
	Came, Left geom.Angle
}

// noteHabit learns from a guard who sets off again.
func (t *Thief) noteHabit(tr *Track, now *Sighting) {
	const most = 64
	if now.Temper != Calm || now.Suspicion > 0 || tr.Came.IsZero() || tr.moving() || !now.moving() {
		return
	}
	habit := Habit{tr.ID, tr.Pos(), tr.Came.Angle(), now.Velocity.Angle()}
	if known := t.habit(tr.ID, habit.Place, habit.Came, 0); known != nil {
		*known = habit
	} else {
		t.Lore.Habits = append(t.Lore.Habits[max(0, len(t.Lore.Habits)+1-most):], habit)
	}
}

// habit returns the nearest that a guard will come to within some distance, if he goes straight on from a place.
func (t *Thief) habit(guard world.BodyID, from geom.Vec, heading geom.Angle, within geom.Length) (found *Habit) {
	const slack = geom.Tile * 3 / 4
	for i := range t.Lore.Habits {
		h := &t.Lore.Habits[i]
		if h.Guard != guard || h.Came.Gap(heading) > 30*geom.Degree {
			continue
		}
		if distance := h.Place.Dist(from); distance <= within+slack && from.Add(heading.Vec(distance)).Within(h.Place, slack) {
			found, within = h, distance-slack
		}
	}
	return found
}
