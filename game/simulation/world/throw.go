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
func (w *World) InCloud(cloud Cloud, centre geom.Vec) bool {
	return cloud.Pos.Within(centre, Smoke.Radius()) && w.InSight(cloud.Pos, centre)
}

// Wait returns the ticks until the thief can throw an item again.
func (w *World) Wait(item Item) int64 { return max(0, w.Thief.Threw[item]+item.Cooldown()-w.Tick) }

// Landing returns where a throw with this aim would land.
func (w *World) Landing(aim geom.Vec) geom.Vec {
	from := w.ThiefPos()
	end, free := w.cast(from, from.Add(aim.Limit(throwRange)), opaque)
	if free {
		return end
	}
	flight := end.Sub(from)
	return from.Add(flight.Resize(max(0, flight.Len()-geom.Tile/4)))
}

func (w *World) throw(item Item, aim geom.Vec) {
	const speed = 140 * Tenth
	from, to := w.ThiefPos(), w.Landing(aim)
	if w.Thief.Stock[item] == 0 {
		w.noteInput("has run out, and cannot throw ", item.String())
		w.did(EmptyHand, from)
		return
	}
	w.Thief.Threw[item] = w.Tick
	w.Thief.Stock[item]--
	w.Missiles = append(w.Missiles, Missile{item, from, to, w.Tick, w.Tick + 8 + int64(from.Dist(to)/speed), w.noteInput("threw ", item.String())})
}

func (w *World) landMissiles() {
	for _, m := range w.Missiles {
		if m.Lands != w.Tick {
			continue
		}
		switch w.log.Because(m.Event); m.Item {
		case Smoke:
			w.log.Add(EventSmoke)
			w.Clouds = append(w.Clouds, Cloud{m.To, w.Tick})
			w.retile()
		case Flash:
			w.flash(m.To)
		default:
			w.MakeNoise(Clatter, m.To, Pebble.Radius(), Word{})
		}
	}
	w.Missiles = slices.DeleteFunc(w.Missiles, func(m Missile) bool { return m.Lands <= w.Tick })
	if len(w.Clouds) > 0 && w.Tick-w.Clouds[0].Tick >= CloudTime {
		w.Clouds = slices.Delete(w.Clouds, 0, 1)
		w.retile()
	}
}

func (w *World) flash(at geom.Vec) {
	w.MakeNoise(Bang, at, Pebble.Radius(), Word{})
	bang := w.log.Cause()
	for id := ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		if body := &w.Bodies[id]; body.Alive() && at.Within(body.Pos, Flash.Radius()) && w.InSight(at, body.Pos) {
			w.log.Because(bang)
			w.Stun(id)
			w.Shove(id, body.Pos.Sub(at))
		}
	}
}
