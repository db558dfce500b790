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

// SetDoor changes a door, unless it would close on someone.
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
	w.Refresh()
}

func (w *World) pushDoors() {
	const pushTime = 14
	for i := range w.Doors {
		door := &w.Doors[i]
		if door.State != Shut {
			continue
		}
		pushed := slices.ContainsFunc(w.Bodies, func(b Body) bool {
			to := w.DoorPoint(i, b.Pos).Sub(b.Pos)
			return to.Within(geom.Vec{}, BodyRadius*5/4) && to.Dot(b.Velocity) > 0
		})
		if door.Pushed++; !pushed {
			door.Pushed = 0
		} else if door.Pushed >= pushTime {
			w.SetDoor(i, Open)
		}
	}
}

// CrossesBar reports whether a barred door lies on the line between two points.
func (w *World) CrossesBar(from, to geom.Vec) bool {
	_, free := w.cast(from, to, barred)
	return !free
}
