package view

import (
	"math"

	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/overlay/ui"
)

// addDeeds gives a small burst to whatever has just been done by hand.
func (e effects) addDeeds() {
	const lifetime, count = 26, 7
	for _, deed := range e.sim.World.RecentActs {
		age := float64(e.sim.World.Tick-deed.Tick+1) / lifetime
		for i := 0.0; i < count && age < 1; i++ {
			at := mapPixel(deed.Pos).Add(ui.Polar(i*2*math.Pi/count, 13*easeOut(age))).Sub(ui.Pt(0, chestHeight))
			switch deed.Act {
			case world.Collect, world.LiftKey, world.Unlock:
				e.addStar(at, 3.5*(1-age), ui.Gold)
			case world.TakeDown:
				e.addStar(at.Sub(ui.Pt(0, 8)), 4*(1-age), ui.Bright)
			case world.Hide, world.Emerge, world.Stow, world.Rummage, world.Drop:
				e.addDot(at.Add(ui.Pt(0, 4)), 2.5, ui.Fade(ui.Muted, 0.7*(1-age)))
			case world.SmashBar:
				e.addDot(at.Add(ui.Pt(0, 10*age*age)), 3*(1-age*age), ui.Hex(0xe0b878))
			default:
			}
		}
	}
}

// addHighlight brackets what the thief would use.
func (e effects) addHighlight() {
	w := e.sim.World
	hand := w.Hands.AtHand()
	var size ui.Point
	centre := mapPixel(hand.Pos)
	switch hand.Act {
	case world.NoAct, world.Drop:
		return
	case world.Douse, world.Kindle:
		flame, _ := art.FlameAt(e.level, e.level.Lamps[hand.Index])
		centre, size = fromImage(flame).Sub(ui.Pt(0, 1)), ui.Pt(11, 16)
	case world.TakeDown, world.LiftKey:
		centre, size = centre.Sub(ui.Pt(0, 9)), ui.Pt(16, 24)
	case world.Drag:
		size = ui.Pt(24, 14)
	case world.Hide, world.Emerge, world.Stow:
		hideout := e.level.Hideouts[hand.Index]
		rise := map[levels.Bulk]float64{levels.Low: 3, levels.Tall: 14}[levels.PropBulks[hideout.Kind]]
		centre, size = centre.Sub(ui.Pt(0, rise/2)), fromImage(hideout.Tiles.Size().Mul(art.TileSize)).Add(ui.Pt(0, rise))
	default:
		centre, size = centre.Sub(ui.Pt(0, 4)), fromImage(e.level.Doors[hand.Index].Tiles.Size().Mul(art.TileSize)).Add(ui.Pt(2, 8))
	}
	breath := 2.5 + 0.7*math.Sin(e.clock/9)
	for _, stroke := range [...]struct {
		size float64
		ink  ui.Color
	}{{2, ui.Night}, {1, ui.Teal}} {
		for _, way := range [...]ui.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			tip := centre.Add(ui.Pt(way.X*(size.X/2+breath)-stroke.size/2, way.Y*(size.Y/2+breath)-stroke.size/2))
			for along := range 4 {
				e.addDot(tip.Sub(ui.Pt(way.X*float64(along), 0)), stroke.size, stroke.ink)
				e.addDot(tip.Sub(ui.Pt(0, way.Y*float64(along))), stroke.size, stroke.ink)
			}
		}
	}
}
