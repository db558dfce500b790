package view

import (
	"math"

	"offguard/ai/random"
	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// effects paints what flares and fades: blows, deeds and flames.
type effects struct{ *brush }

// chestHeight is how far above the ground, in map pixels, weapons and sparks are drawn.
const chestHeight = 6

func easeOut(t float64) float64 { return 1 - math.Pow(1-min(1, max(0, t)), 3) }

func (e effects) addSlashes() {
	w := e.sim.World
	e.addSlash(w.Thief.Stab, float64(w.Tick-w.Thief.Struck), ui.Hex(0xc8fff4))
	for _, g := range e.guards {
		if age, swinging := e.swingAge(g); swinging && g.Kind().Costume != "hound" {
			e.addSlash(g.Arms.Ground, age-float64(g.WindUp()), ui.Hex(0xfff0dc))
		}
	}
}

// addSlash draws the crescent that a blade leaves, age ticks after the blow.
func (e effects) addSlash(sector world.Sector, age float64, ink ui.Color) {
	const lifetime, segments = 10, 14
	if age < 0 || age >= lifetime {
		return
	}
	centre := e.Camera.window(mapPixel(sector.Origin).Sub(ui.Pt(0, chestHeight/2)))
	reach := sector.Reach.Tiles() * art.TileSize * e.Camera.zoom
	start, sweep := sector.Facing.Radians()-sector.Spread.Radians(), 2*sector.Spread.Radians()*easeOut((age+1)/4)
	edge := func(t float64) (outer, inner corner) {
		angle, thickness := start+sweep*t, 0.5*math.Sin(t*t*math.Pi)
		return corner{centre.Add(ui.Polar(angle, reach*0.95)), ui.Fade(ink, (0.3+t)*(1-age/lifetime))},
			corner{centre.Add(ui.Polar(angle, reach*(0.92-thickness))), ui.Fade(ink, 0.1)}
	}
	for i := 0.0; i < segments; i++ {
		a, b := edge(i / segments)
		d, c := edge((i + 1) / segments)
		e.mesh.polygon(a, b, c, d)
	}
}

func (e effects) addSparks() {
	const count = 16
	w := e.sim.World
	for _, hit := range w.Hits {
		cosmetic := random.New(uint64(hit.Tick), uint64(hit.On))
		away := hit.Pos.Sub(hit.From).Angle().Radians()
		for i := range count {
			angle := away + float64(cosmetic.Between(-100, 100))/80
			reach, lifetime := float64(cosmetic.Between(8, 30)), float64(cosmetic.Between(12, 26))
			age := float64(w.Tick-hit.Tick+1) / lifetime
			if age >= 1 {
				continue
			}
			p := mapPixel(hit.Pos).Add(ui.Polar(angle, reach*easeOut(age))).Add(ui.Pt(0, age*age*6-chestHeight))
			ink := [...]ui.Color{ui.Bright, ui.Gold, ui.Amber}[i%3]
			e.addDot(p, math.Ceil(2*(1-age)), ink)
		}
	}
}
