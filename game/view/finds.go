package view

import (
	"math"

	"offguard/assets/art"
	"offguard/game/geom"
	"offguard/game/ui"
	"offguard/game/world"
	"offguard/levels"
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
		sprite := v.sprites.item[world.Pebble]
		switch {
		case pickup.Key != levels.NoKey:
			sprite = v.sprites.key(pickup.Key)
		case pickup.Stock.Smoke > 0:
			sprite = v.sprites.item[world.Smoke]
		case pickup.Stock.Stun > 0:
			sprite = v.sprites.item[world.Flash]
		}
		foot := mapPixel(pickup.Pos)
		at := foot.Sub(ui.Pt(0, 5+math.Sin(v.clock/20+float64(i))))
		v.drawSprite(v.sprites.shadow, foot.Add(ui.Pt(0, 2)), 0, untinted)
		v.queue = append(v.queue, standing{depth: foot.Y, sprite: sprite, at: at})
		v.addGlow(at, 10, ui.Fade(ui.Bright, 0.16))
		v.addGlint(at.Add(ui.Pt(3, -3)), i)
	}
}

// addGlint twinkles now and then, at a time that depends on turn.
func (v *View) addGlint(at ui.Point, turn int) {
	const period, duration = 110, 30
	if age := math.Mod(v.clock+float64(turn)*37, period) / duration; age < 1 {
		v.addStar(at, 5*math.Sin(age*math.Pi), ui.Bright)
	}
}

func (v *View) addStar(at ui.Point, radius float64, ink ui.Color) {
	centre, long := v.Camera.window(at), radius*v.Camera.zoom
	for _, arm := range [...]ui.Point{{X: long}, {Y: long}} {
		waist := ui.Pt(arm.Y, arm.X).Mul(0.2)
		v.mesh.polygon(corner{centre.Add(arm), ink}, corner{centre.Add(waist), ink}, corner{centre.Sub(arm), ink}, corner{centre.Sub(waist), ink})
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
			mark.sprite, mark.tint = v.sprites.boots, v.tint(w.Light(w.Bodies[id].Pos), 0.55)
			mark.at.Y -= 9
		}
		v.queue = append(v.queue, mark)
	}
}

// wobble is how far, in map pixels, a hiding place at a position has been knocked aside.
func (v *View) wobble(pos geom.Vec) (aside float64) {
	const settleTime = 22
	for _, deed := range v.sim.World.Deeds {
		if age := float64(v.sim.World.Tick - deed.Tick); deed.Pos == pos && age < settleTime {
			aside = 2 * math.Sin(age) * (1 - age/settleTime)
		}
	}
	return aside
}

// addDeeds gives a small burst to whatever has just been done by hand.
func (v *View) addDeeds() {
	const lifetime, count = 26, 7
	for _, deed := range v.sim.World.Deeds {
		age := float64(v.sim.World.Tick-deed.Tick+1) / lifetime
		for i := 0.0; i < count && age < 1; i++ {
			at := mapPixel(deed.Pos).Add(ui.Polar(i*2*math.Pi/count, 13*easeOut(age))).Sub(ui.Pt(0, chestHeight))
			switch deed.Act {
			case world.Collect, world.LiftKey, world.Unlock:
				v.addStar(at, 3.5*(1-age), ui.Gold)
			case world.TakeDown:
				v.addStar(at.Sub(ui.Pt(0, 8)), 4*(1-age), ui.Bright)
			case world.Hide, world.Emerge, world.Stow, world.Rummage, world.Drop:
				v.addDot(at.Add(ui.Pt(0, 4)), 2.5, ui.Fade(ui.Muted, 0.7*(1-age)))
			case world.SmashBar:
				v.addDot(at.Add(ui.Pt(0, 10*age*age)), 3*(1-age*age), ui.Hex(0xe0b878))
			default:
			}
		}
	}
}

// addHighlight brackets what the thief would use.
func (v *View) addHighlight() {
	w := v.sim.World
	hand := w.AtHand()
	var size ui.Point
	centre := mapPixel(hand.Pos)
	switch hand.Act {
	case world.NoAct, world.Drop:
		return
	case world.Douse, world.Kindle:
		flame, _ := art.FlameAt(v.level, v.level.Lamps[hand.Index])
		centre, size = fromImage(flame).Sub(ui.Pt(0, 1)), ui.Pt(11, 16)
	case world.TakeDown, world.LiftKey:
		centre, size = centre.Sub(ui.Pt(0, 9)), ui.Pt(16, 24)
	case world.Drag:
		size = ui.Pt(24, 14)
	case world.Hide, world.Emerge, world.Stow:
		hideout := v.level.Hideouts[hand.Index]
		rise := map[levels.Bulk]float64{levels.Low: 3, levels.Tall: 14}[levels.PropBulks[hideout.Kind]]
		centre, size = centre.Sub(ui.Pt(0, rise/2)), fromImage(hideout.Tiles.Size().Mul(art.TileSize)).Add(ui.Pt(0, rise))
	default:
		centre, size = centre.Sub(ui.Pt(0, 4)), fromImage(v.level.Doors[hand.Index].Tiles.Size().Mul(art.TileSize)).Add(ui.Pt(2, 8))
	}
	breath := 2.5 + 0.7*math.Sin(v.clock/9)
	for _, stroke := range [...]struct {
		size float64
		ink  ui.Color
	}{{2, ui.Night}, {1, ui.Teal}} {
		for _, way := range [...]ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			tip := centre.Add(ui.Pt(way.X*(size.X/2+breath)-stroke.size/2, way.Y*(size.Y/2+breath)-stroke.size/2))
			for along := range 4 {
				v.addDot(tip.Sub(ui.Pt(way.X*float64(along), 0)), stroke.size, stroke.ink)
				v.addDot(tip.Sub(ui.Pt(0, way.Y*float64(along))), stroke.size, stroke.ink)
			}
		}
	}
}
