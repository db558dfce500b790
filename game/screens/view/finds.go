package view

import (
	"math"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// What the thief can take, use or hide in.

func (sc *scenery) queueLoot() {
	w, bob := sc.sim.World, 1.5*math.Sin(sc.clock/18)
	at, height := mapPixel(sc.level.Loot), 7.0
	if thief := &w.Bodies[world.ThiefBody]; w.Thief.HasLoot {
		if at, height = mapPixel(thief.Pos), 21; thief.Hideout != 0 {
			return
		}
	}
	sc.queue = append(sc.queue, standing{depth: at.Y + 4, sprite: sc.sprites.loot(art.LootOf(sc.level)), at: at.Sub(ui.Pt(0, height+bob))})
	sc.addGlow(at.Sub(ui.Pt(0, height+3)), 14, ui.Fade(ui.Gold, 0.14+bob/30))
	sc.addGlint(at.Sub(ui.Pt(-4, height+8)), 0)
}

func (sc *scenery) queuePickups() {
	for i, pickup := range sc.level.Pickups {
		if sc.sim.World.Pickups[i].Taken || !sc.Camera.Sees(pickup.Pos, geom.Tile) {
			continue
		}
		sprite, glow := sc.sprites.item[world.Pebble], ui.Fade(ui.Bright, 0.16)
		switch {
		case pickup.Key != levels.NoKey:
			sprite = sc.sprites.key(pickup.Key)
		case pickup.Valuable != "":
			sprite, glow = sc.sprites.valuable(pickup.Valuable), ui.Fade(ui.Gold, 0.24)
		case pickup.Stock.Smoke > 0:
			sprite = sc.sprites.item[world.Smoke]
		case pickup.Stock.Stun > 0:
			sprite = sc.sprites.item[world.Flash]
		}
		foot := mapPixel(pickup.Pos)
		at := foot.Sub(ui.Pt(0, 5+math.Sin(sc.clock/20+float64(i))))
		sc.drawSprite(sc.sprites.shadow, foot.Add(ui.Pt(0, 2)), 0, untinted)
		sc.queue = append(sc.queue, standing{depth: foot.Y, sprite: sprite, at: at})
		sc.addGlow(at, 10, glow)
		sc.addGlint(at.Add(ui.Pt(3, -3)), i)
	}
}

// queueHideouts chalks each empty hiding place, and shows who is in the others.
func (sc *scenery) queueHideouts() {
	w := sc.sim.World
	occupants := map[int]world.BodyID{w.Bodies[world.ThiefBody].Hideout - 1: world.ThiefBody}
	for _, g := range sc.guards {
		occupants[g.Body().Hideout-1] = g.BodyID
	}
	for _, i := range sc.near.hideouts {
		hideout := sc.level.Hideouts[i]
		if !sc.Camera.Sees(hideout.Centre(), 2*geom.Tile) {
			continue
		}
		foot := ui.Pt(mapPixel(hideout.Centre()).X, float64(hideout.Tiles.Max.Y*art.TileSize))
		mark := standing{depth: foot.Y - 1, sprite: sc.sprites.chalk, at: foot.Sub(ui.Pt(0.5-sc.wobble(hideout.Centre()), 7))}
		if id, occupied := occupants[i]; occupied && id == world.ThiefBody {
			glances := [...]int{0, 0, 0, -1, -1, -1, -1, 0, 2, 0, 0, 1, 1, 1, 1, 0}
			mark.sprite = sc.sprites.peephole(glances[int(sc.clock/12)%len(glances)])
		} else if occupied {
			mark.sprite, mark.tint = sc.sprites.boots, sc.tint(w.Lamps.Light(w.Bodies[id].Pos), 0.55)
			mark.at.Y -= 9
		}
		sc.queue = append(sc.queue, mark)
	}
}
