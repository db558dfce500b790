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

func (w *World) liftKey(from BodyID) {
	body := &w.Bodies[from]
	w.Thief.Keys |= 1 << body.Key
	body.Key = levels.NoKey
	w.did(LiftKey, body.Pos)
}

// collect takes what the thief is standing over and has room for, and the key of anyone who lies there.
func (w *World) collect() {
	thief := &w.Bodies[ThiefBody]
	for i, pickup := range w.level.Pickups {
		if w.Pickups[i].Taken || !w.grabs(pickup.Pos) {
			continue
		}
		before := w.Thief.Stock
		for item, count := range byItem(pickup.Stock) {
			w.Thief.Stock[item] = min(levels.MaxStock, before[item]+count)
		}
		if pickup.Key != levels.NoKey {
			w.Thief.Keys |= 1 << pickup.Key
		} else if w.Thief.Stock == before {
			continue
		}
		w.Pickups[i].Taken = true
		w.log.Because(thief.Impulse)
		w.did(Collect, pickup.Pos)
	}
	for id := ThiefBody + 1; int(id) < len(w.Bodies); id++ {
		if body := &w.Bodies[id]; body.Key != levels.NoKey && body.Lying() && w.grabs(body.Pos) {
			w.log.Because(thief.Impulse)
			w.liftKey(id)
		}
	}
}
