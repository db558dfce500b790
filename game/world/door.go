package world

import (
	"slices"

	"offguard/game/geom"
)

// DoorState is how a door stands.
type DoorState uint8

// The states. Anyone opens a shut door by walking into it; only the thief lifts a bar.
const (
	Open DoorState = iota
	Shut
	Barred
)

func (s DoorState) String() string { return [...]string{"open", "shut", "barred"}[s] }

// Door is the state of one of the level's doors.
type Door struct {
	State  DoorState
	Pushed int // ticks for which someone has been walking into it
}

// DoorPoint returns the point of a door that is nearest to p.
func (w *World) DoorPoint(door int, p geom.Vec) geom.Vec {
	tiles := w.level.Doors[door].Tiles
	return clamp(p, cornerOf(tiles.Min), cornerOf(tiles.Max))
}

// DoorAtHand returns the door that the thief can reach, or -1.
func (w *World) DoorAtHand() int {
	pos, best, nearest := w.Bodies[ThiefBody].Pos, -1, geom.Tile*5/4
	for i := range w.Doors {
		if d := w.DoorPoint(i, pos).Dist(pos); d < nearest {
			best, nearest = i, d
		}
	}
	return best
}

// useDoor shuts an open door, bars a shut one and opens a barred one.
func (w *World) useDoor() {
	if door := w.DoorAtHand(); door >= 0 {
		w.SetDoor(door, (w.Doors[door].State+1)%3)
	}
}

// SetDoor changes a door, unless it would close on someone. Whoever only brushes it is nudged aside.
func (w *World) SetDoor(door int, state DoorState) {
	before := w.Doors[door].State
	inTheWay := func(b Body) bool { return w.DoorPoint(door, b.Pos).Within(b.Pos, BodyRadius/2) }
	if state == before || before == Open && slices.ContainsFunc(w.Bodies, inTheWay) {
		return
	}
	w.Doors[door] = Door{State: state}
	if state == Barred || before == Barred {
		w.Bars++
	}
	if event := w.log.Add(EventDoor); event != nil {
		event.From, event.To = before.String(), state.String()
	}
	w.DoorEvent = w.log.Cause()
	if w.Refresh(); before == Open {
		w.nudgeClear()
	}
}

func (w *World) pushDoors() {
	const pushTime = 14
	for i := range w.Doors {
		door := &w.Doors[i]
		if door.State != Shut {
			continue
		}
		if door.Pushed++; !w.isPushed(i) {
			door.Pushed = 0
		} else if door.Pushed >= pushTime {
			w.SetDoor(i, Open)
		}
	}
}

func (w *World) isPushed(door int) bool {
	const reach = BodyRadius * 5 / 4
	tiles, margin := w.level.Doors[door].Tiles, geom.Vec{X: reach, Y: reach}
	for id := range w.crowd.within(cornerOf(tiles.Min).Sub(margin), cornerOf(tiles.Max).Add(margin)) {
		body := &w.Bodies[id]
		if to := w.DoorPoint(door, body.Pos).Sub(body.Pos); to.Within(geom.Vec{}, reach) && to.Dot(body.Velocity) > 0 {
			return true
		}
	}
	return false
}

// CrossesBar reports whether a barred door lies on the line between two points.
func (w *World) CrossesBar(from, to geom.Vec) bool {
	_, free := w.cast(from, to, barred)
	return !free
}
