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

func (v *View) queueLoot() {
	w, bob := v.sim.World, 1.5*math.Sin(v.clock/18)
	at, height := mapPixel(v.level.Loot), 7.0
	if thief := &w.Bodies[world.ThiefBody]; w.Thief.HasLoot {
		if at, height = mapPixel(thief.Pos), 21; thief.Hideout != 0 {
			return
		}
	}
	v.queue = append(v.queue, standing{depth: at.Y + 4, sprite: v.sprites.loot(art.LootOf(v.level)), at: at.Sub(ui.Pt(0, height+bob))})
	v.addGlow(at.Sub(ui.Pt(0, height+3)), 14, ui.Fade(ui.Gold, 0.14+bob/30))
	v.addGlint(at.Sub(ui.Pt(-4, height+8)), 0)
}

func (v *View) queuePickups() {
	for i, pickup := range v.level.Pickups {
		if v.sim.World.Pickups[i].Taken || !v.Camera.Sees(pickup.Pos, geom.Tile) {
			continue
		}
		sprite, glow := v.sprites.item[world.Pebble], ui.Fade(ui.Bright, 0.16)
		switch {
		case pickup.Key != levels.NoKey:
			sprite = v.sprites.key(pickup.Key)
		case pickup.Valuable != "":
			sprite, glow = v.sprites.valuable(pickup.Valuable), ui.Fade(ui.Gold, 0.24)
		case pickup.Stock.Smoke > 0:
			sprite = v.sprites.item[world.Smoke]
		case pickup.Stock.Stun > 0:
			sprite = v.sprites.item[world.Flash]
		}
		foot := mapPixel(pickup.Pos)
		at := foot.Sub(ui.Pt(0, 5+math.Sin(v.clock/20+float64(i))))
		v.drawSprite(v.sprites.shadow, foot.Add(ui.Pt(0, 2)), 0, untinted)
		v.queue = append(v.queue, standing{depth: foot.Y, sprite: sprite, at: at})
		v.addGlow(at, 10, glow)
		v.addGlint(at.Add(ui.Pt(3, -3)), i)
	}
}

// queueHideouts chalks each empty hiding place, and shows who is in the others.
func (v *View) queueHideouts() {
	w := v.sim.World
	occupants := map[int]world.BodyID{w.Bodies[world.ThiefBody].Hideout - 1: world.ThiefBody}
	for _, g := range v.guards {
		occupants[g.Body().Hideout-1] = g.BodyID
	}
	for _, i := range v.near.hideouts {
		hideout := v.level.Hideouts[i]
		if !v.Camera.Sees(hideout.Centre(), 2*geom.Tile) {
			continue
		}
		foot := ui.Pt(mapPixel(hideout.Centre()).X, float64(hideout.Tiles.Max.Y*art.TileSize))
		mark := standing{depth: foot.Y - 1, sprite: v.sprites.chalk, at: foot.Sub(ui.Pt(0.5-v.wobble(hideout.Centre()), 7))}
		if id, occupied := occupants[i]; occupied && id == world.ThiefBody {
			glances := [...]int{0, 0, 0, -1, -1, -1, -1, 0, 2, 0, 0, 1, 1, 1, 1, 0}
			mark.sprite = v.sprites.peephole(glances[int(v.clock/12)%len(glances)])
		} else if occupied {
			mark.sprite, mark.tint = v.sprites.boots, v.tint(w.Lamps.Light(w.Bodies[id].Pos), 0.55)
			mark.at.Y -= 9
		}
		v.queue = append(v.queue, mark)
	}
}
