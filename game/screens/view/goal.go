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
func (sg *signs) goal() (name string, place geom.Vec, ink ui.Color) {
	w, e := sg.sim.World, &sg.errand
	if w.Thief.HasLoot {
		return "Exit", sg.level.Exit, ui.Teal
	}
	if e.level != sg.level || e.held != w.Thief.Keys {
		var held []levels.Key
		for key := range levels.Key(len(levels.KeyNames)) {
			if w.Thief.Keys.Has(key) {
				held = append(held, key)
			}
		}
		e.level, e.held = sg.level, w.Thief.Keys
		e.key, e.within = sg.level.NextKey(held)
	}
	if e.key != levels.NoKey {
		name = words.Capital(e.key.String()) + " key"
		for i, pickup := range sg.level.Pickups {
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
	return words.Capital(sg.level.LootName()), sg.level.Loot, ui.Gold
}
