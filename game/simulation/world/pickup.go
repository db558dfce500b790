package world

import (
	"offguard/levels"
)

// Pickup is the state of one of the level's pickups.
type Pickup struct{ Taken bool }

// Keys is a set of keys.
type Keys uint8

// Has reports whether a key is in the set.
func (k Keys) Has(key levels.Key) bool { return k&(1<<key) != 0 }

// byItem arranges a stock as the thief keeps it.
func byItem(stock levels.Stock) [itemCount]int {
	return [...]int{Pebble: stock.Pebbles, Smoke: stock.Smoke, Flash: stock.Stun}
}

// Valuables counts those that the thief has taken, and all that the level has.
func (w *World) Valuables() (taken, all int) {
	for i, pickup := range w.level.Pickups {
		if pickup.Valuable == "" {
			continue
		}
		if all++; w.Pickups[i].Taken {
			taken++
		}
	}
	return taken, all
}

func (hs *Hands) liftKey(from BodyID) {
	body := &hs.w.Bodies[from]
	hs.w.Thief.Keys |= 1 << body.Key
	body.Key = levels.NoKey
	hs.w.did(LiftKey, body.Pos)
}

// collect takes what the thief is standing over and has room for, and the key of anyone who lies there.
func (hs *Hands) collect() {
	thief := &hs.w.Bodies[ThiefBody]
	for i, pickup := range hs.w.level.Pickups {
		if hs.w.Pickups[i].Taken || !hs.grabs(pickup.Pos) {
			continue
		}
		before := hs.w.Thief.Stock
		for item, count := range byItem(pickup.Stock) {
			hs.w.Thief.Stock[item] = min(levels.MaxStock, before[item]+count)
		}
		if pickup.Key != levels.NoKey {
			hs.w.Thief.Keys |= 1 << pickup.Key
		} else if pickup.Valuable == "" && hs.w.Thief.Stock == before {
			continue
		}
		hs.w.Pickups[i].Taken = true
		hs.w.log.Because(thief.Impulse)
		hs.w.did(Collect, pickup.Pos)
	}
	for _, id := range hs.withinReach(thief.Pos) {
		if body := &hs.w.Bodies[id]; body.Key != levels.NoKey && body.Lying() && hs.grabs(body.Pos) {
			hs.w.log.Because(thief.Impulse)
			hs.liftKey(id)
		}
	}
}
