package world

import "offguard/levels/geom"

func (w *World) pushDoors() {
	for i := range w.Doors {
		door := &w.Doors[i]
		if door.State == Open {
			if door.Locked && w.Tick-door.Since >= swingTime {
				w.log.Because(door.Event)
				w.SetDoor(i, Shut)
			}
		} else if id, pushed := w.pusher(i); pushed {
			door.Pushed++
			w.log.Because(w.Bodies[id].Impulse)
			w.push(i, id)
		} else if door.State == Shut {
			door.Pushed = 0
		}
	}
}

func (w *World) push(door int, by BodyID) {
	const thumpEvery = Second * 2 / 3
	d, pos := &w.Doors[door], w.Bodies[by].Pos
	switch {
	case d.State == Barred && d.Pushed >= BarTime:
		w.did(SmashBar, w.DoorPoint(door, pos))
		w.SetDoor(door, Open)
	case d.State == Barred && d.Pushed%thumpEvery == thumpEvery/2:
		w.MakeNoise(Thump, pos, clashRadius, Word{Speaker: by})
	case d.State == Barred || d.Pushed < pushTime:
	case d.Locked && by == ThiefBody:
		w.unlock(door)
	default:
		w.SetDoor(door, Open)
	}
}

// pusher returns the first of those who are walking into a door and might open it.
func (w *World) pusher(door int) (first BodyID, found bool) {
	const reach = BodyRadius * 5 / 4
	for id := range w.Near(w.aroundDoor(door)) {
		body := &w.Bodies[id]
		to := w.DoorPoint(door, body.Pos).Sub(body.Pos)
		if to.Within(geom.Vec{}, reach) && to.Dot(body.Velocity) > 0 && (!found || id < first) && (id != ThiefBody || !w.keepsThiefOut(door)) {
			first, found = id, true
		}
	}
	return first, found
}
