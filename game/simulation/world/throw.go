package world

import (
	"slices"

	"offguard/ai/trace"
	"offguard/levels/geom"
)

// Item is something that the thief throws.
type Item uint8

// The items.
const (
	Nothing Item = iota
	Pebble       // makes a noise
	Smoke        // blocks sight for a while
	Flash        // stuns the guards near it

	itemCount
)

// How far things fly, and how long they last, in ticks.
const (
	throwRange = 8 * geom.Tile
	CloudTime  = 6 * Second
	StunTime   = 5 * Second / 2
)

func (i Item) String() string { return [...]string{"nothing", "a pebble", "smoke", "a stun"}[i] }

// Radius is how far an item's effect reaches.
func (i Item) Radius() geom.Length {
	return [...]geom.Length{Pebble: 5 * geom.Tile, Smoke: geom.Tile * 5 / 2, Flash: 2 * geom.Tile}[i]
}

// Cooldown is the ticks from one throw of an item to the next.
func (i Item) Cooldown() int64 {
	return [...]int64{Pebble: 45, Smoke: 3 * Second, Flash: 3 * Second}[i]
}

// Missiles is the throws in the air.
type Missiles struct {
	List[Missile]
	w *World
}

// Missile is a throw in the air.
type Missile struct {
	Item          Item
	From, To      geom.Vec
	Thrown, Lands int64
	Event         trace.ID
}

// Cloud is smoke.
type Cloud struct {
	Pos  geom.Vec
	Tick int64 // when it burst
}

// InCloud reports whether a cloud fills the tile whose centre is given.
func (t *Terrain) InCloud(cloud Cloud, centre geom.Vec) bool {
	return cloud.Pos.Within(centre, Smoke.Radius()) && t.InSight(cloud.Pos, centre)
}

// Wait returns the ticks until the thief can throw an item again.
func (t *Thief) Wait(item Item) int64 { return max(0, t.Threw[item]+item.Cooldown()-t.w.Tick) }

// Landing returns where a throw with this aim would land.
func (ms *Missiles) Landing(aim geom.Vec) geom.Vec {
	from := ms.w.ThiefPos()
	end, free := ms.w.Terrain.cast(from, from.Add(aim.Limit(throwRange)), opaque)
	if free {
		return end
	}
	flight := end.Sub(from)
	return from.Add(flight.Resize(max(0, flight.Len()-geom.Tile/4)))
}

func (ms *Missiles) throw(item Item, aim geom.Vec) {
	const speed = 140 * Tenth
	from, to := ms.w.ThiefPos(), ms.Landing(aim)
	if ms.w.Thief.Stock[item] == 0 {
		ms.w.noteInput("has run out, and cannot throw ", item.String())
		ms.w.did(EmptyHand, from)
		return
	}
	ms.w.Thief.Threw[item] = ms.w.Tick
	ms.w.Thief.Stock[item]--
	ms.All = append(ms.All, Missile{item, from, to, ms.w.Tick, ms.w.Tick + 8 + int64(from.Dist(to)/speed), ms.w.noteInput("threw ", item.String())})
}

func (ms *Missiles) land() {
	for _, m := range ms.All {
		if m.Lands != ms.w.Tick {
			continue
		}
		switch ms.w.log.Because(m.Event); m.Item {
		case Smoke:
			ms.w.log.Add(EventSmoke)
			ms.w.Clouds = append(ms.w.Clouds, Cloud{m.To, ms.w.Tick})
			ms.w.retile()
		case Flash:
			ms.flash(m.To)
		default:
			ms.w.Noises.Make(Clatter, m.To, Pebble.Radius(), Word{})
		}
	}
	ms.All = slices.DeleteFunc(ms.All, func(m Missile) bool { return m.Lands <= ms.w.Tick })
	if len(ms.w.Clouds) > 0 && ms.w.Tick-ms.w.Clouds[0].Tick >= CloudTime {
		ms.w.Clouds = slices.Delete(ms.w.Clouds, 0, 1)
		ms.w.retile()
	}
}

func (ms *Missiles) flash(at geom.Vec) {
	ms.w.Noises.Make(Bang, at, Pebble.Radius(), Word{})
	bang := ms.w.log.Cause()
	for id := ThiefBody + 1; int(id) < len(ms.w.Bodies); id++ {
		if body := &ms.w.Bodies[id]; body.Alive() && at.Within(body.Pos, Flash.Radius()) && ms.w.Terrain.InSight(at, body.Pos) {
			ms.w.log.Because(bang)
			ms.w.Stun(id)
			ms.w.Shove(id, body.Pos.Sub(at))
		}
	}
}
