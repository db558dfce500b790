package view

import (
	"offguard/game/simulation/world"
	"offguard/game/words"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// errand is the key that the thief must find next. It is worked out again when the level or his keys change.
type errand struct {
	level  *levels.Level
	held   world.Keys
	key    levels.Key
	within func(geom.Vec) bool
}

// goal returns where the thief should make for: a key that he cannot do without, or else the loot, and then the exit.
func (v *View) goal() (name string, place geom.Vec, ink ui.Color) {
	w, e := v.sim.World, &v.errand
	if w.Thief.HasLoot {
		return "Exit", v.level.Exit, ui.Teal
	}
	if e.level != v.level || e.held != w.Thief.Keys {
		var held []levels.Key
		for key := range levels.Key(len(levels.KeyNames)) {
			if w.Thief.Keys.Has(key) {
				held = append(held, key)
			}
		}
		e.level, e.held = v.level, w.Thief.Keys
		e.key, e.within = v.level.NextKey(held)
	}
	if e.key != levels.NoKey {
		name = words.Capital(e.key.String()) + " key"
		for i, pickup := range v.level.Pickups {
			if pickup.Key == e.key && !w.Pickups[i].Taken && e.within(pickup.Pos) {
				return name, pickup.Pos, ui.Gold
			}
		}
		for i := range w.Bodies {
			if body := &w.Bodies[i]; body.Key == e.key && !body.Gone {
				return name, body.Pos, ui.Gold
			}
		}
	}
	return words.Capital(v.level.LootName()), v.level.Loot, ui.Gold
}
