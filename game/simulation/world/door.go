package world

import (
	"offguard/ai/trace"
	"offguard/levels"
	"offguard/levels/geom"
)

// DoorState is how a door stands.
type DoorState uint8

// The states. Anyone opens a shut door by walking into it. The thief lifts a bar; guards must batter it down.
const (
	Open DoorState = iota
	Shut
	Barred
)

func (s DoorState) String() string { return [...]string{"open", "shut", "barred"}[s] }

// How long doors take, in ticks.
const (
	BarTime   = 4 * Second // to batter one down
	pushTime  = 14
	swingTime = 2 * Second // for a locked one to close behind a guard
)

// Doors is the level's doors, in its order.
type Doors struct {
	List[Door]
	w *World
}

// Door is the state of one of the level's doors.
type Door struct {
	State DoorState
	// Locked keeps the thief out until he brings the key. Guards pass, and it closes behind them.
	Locked bool
	// LeftOpen is set while a door that the level has shut stands as the thief opened it, until a guard has noticed.
	LeftOpen bool   `json:",omitempty"`
	Pushed   int    // ticks for which someone has been walking into it, or battering it
	Since    int64  // the tick on which State last changed
	WasShut  uint64 // bit n is set if it was not open n ticks ago, so that a noise keeps the reach that it had
	Event    trace.ID
}

func newDoor(door levels.Door) Door {
	if door.Shut {
		return Door{State: Shut, Locked: door.Lock != levels.NoKey, Since: LongAgo, WasShut: 1<<64 - 1}
	}
	return Door{Since: LongAgo}
}

// Point returns the point of a door that is nearest to p.
func (ds *Doors) Point(door int, p geom.Vec) geom.Vec {
	return nearestIn(ds.w.level.Doors[door].Tiles, p)
}

var (
	unlockVerbs = phrases("unlock it with the ", " key")
	rattleVerbs = phrases("try the door: it needs the ", " key")
)

func (ds *Doors) offer(n *nearest) {
	for i, door := range ds.All {
		at, lock := ds.Point(i, n.from), ds.w.level.Doors[i].Lock
		if !at.Within(n.from, HandReach) {
			continue
		}
		h := Interaction{Pos: ds.w.level.Doors[i].Centre(), Index: i}
		switch {
		case door.Locked && ds.w.Thief.Keys.Has(lock):
			h.Act, h.Verb = Unlock, unlockVerbs[lock]
		case door.State == Open:
			h.Act, h.Verb = ShutDoor, "shut the door"
		case door.Locked:
			h.Act, h.Verb = Rattle, rattleVerbs[lock]
		case door.State == Shut:
			h.Act, h.Verb = BarDoor, "bar the door"
		default:
			h.Act, h.Verb = OpenDoor, "lift the bar"
		}
		n.offer(h, at)
	}
}

func (ds *Doors) unlock(door int) {
	ds.All[door].Locked = false
	ds.w.did(Unlock, ds.Point(door, ds.w.ThiefPos()))
	ds.Set(door, Open)
}

// Set changes a door, unless it would close on someone. Whoever only brushes it is nudged aside.
func (ds *Doors) Set(door int, state DoorState) {
	d := &ds.All[door]
	before := d.State
	if state == before {
		return
	}
	for id := range ds.w.Near(ds.around(door)) {
		if b := &ds.w.Bodies[id]; before == Open && !b.Gone && ds.Point(door, b.Pos).Within(b.Pos, BodyRadius/2) {
			return
		}
	}
	if state == Barred || before == Barred {
		ds.w.Bars++
	}
	if event := ds.w.log.Add(EventDoor); event != nil {
		event.From, event.To = before.String(), state.String()
	}
	d.State, d.Pushed, d.Since, d.Event = state, 0, ds.w.Tick, ds.w.log.Cause()
	d.LeftOpen = state == Open && ds.w.level.Doors[door].Shut && ds.Point(door, ds.w.ThiefPos()).Within(ds.w.ThiefPos(), HandReach)
	ds.w.DoorEvent = d.Event
	if ds.w.retile(); before == Open {
		ds.w.physics.nudgeClear()
	}
}

func (ds *Doors) remember() {
	for i := range ds.All {
		door := &ds.All[i]
		if door.WasShut <<= 1; door.State != Open {
			door.WasShut |= 1
		}
	}
}

// keepsThiefOut reports whether the thief cannot open a door by walking into it.
func (ds *Doors) keepsThiefOut(door int) bool {
	d := &ds.All[door]
	return d.State == Barred || d.Locked && !ds.w.Thief.Keys.Has(ds.w.level.Doors[door].Lock)
}

// around returns a circle that holds every body that is on or beside a door.
func (ds *Doors) around(door int) (centre geom.Vec, radius geom.Length) {
	tiles := ds.w.level.Doors[door].Tiles
	half := cornerOf(tiles.Size()).Scale(1, 2)
	return cornerOf(tiles.Min).Add(half), half.X + half.Y + BodyRadius
}

// CrossesBar reports whether a barred door lies on the line between two points.
func (t *Terrain) CrossesBar(from, to geom.Vec) bool {
	if !t.hasBars {
		return false
	}
	_, free := t.cast(from, to, barred)
	return !free
}
