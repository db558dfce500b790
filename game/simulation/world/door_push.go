package world

import "offguard/levels/geom"

func (ds *Doors) swing() {
	for i := range ds.All {
		door := &ds.All[i]
		if door.State == Open {
			if door.Locked && ds.w.Tick-door.Since >= swingTime {
				ds.w.log.Because(door.Event)
				ds.Set(i, Shut)
			}
		} else if id, pushed := ds.pusher(i); pushed {
			door.Pushed++
			ds.w.log.Because(ds.w.Bodies[id].Impulse)
			ds.push(i, id)
		} else if door.State == Shut {
			door.Pushed = 0
		}
	}
}

func (ds *Doors) push(door int, by BodyID) {
	const thumpEvery = Second * 2 / 3
	d, pos := &ds.All[door], ds.w.Bodies[by].Pos
	switch {
	case d.State == Barred && d.Pushed >= BarTime:
		ds.w.did(SmashBar, ds.Point(door, pos))
		ds.Set(door, Open)
	case d.State == Barred && d.Pushed%thumpEvery == thumpEvery/2:
		ds.w.Noises.Make(Thump, pos, clashRadius, Word{Speaker: by})
	case d.State == Barred || d.Pushed < pushTime:
	case d.Locked && by == ThiefBody:
		ds.unlock(door)
	default:
		ds.Set(door, Open)
	}
}

// pusher returns the first of those who are walking into a door and might open it.
func (ds *Doors) pusher(door int) (first BodyID, found bool) {
	const reach = BodyRadius * 5 / 4
	for id := range ds.w.Near(ds.around(door)) {
		body := &ds.w.Bodies[id]
		to := ds.Point(door, body.Pos).Sub(body.Pos)
		if to.Within(geom.Vec{}, reach) && to.Dot(body.Velocity) > 0 && (!found || id < first) && (id != ThiefBody || !ds.keepsThiefOut(door)) {
			first, found = id, true
		}
	}
	return first, found
}
