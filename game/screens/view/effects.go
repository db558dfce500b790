package view

import (
	"math"

	"offguard/ai/random"
	"offguard/assets/art"
	"offguard/game/simulation/world"
	"offguard/overlay/ui"
)

// chestHeight is how far above the ground, in map pixels, weapons and sparks are drawn.
const chestHeight = 6

func easeOut(t float64) float64 { return 1 - math.Pow(1-min(1, max(0, t)), 3) }

// flashing is the strength of flashes, from 0 to 1.
func (v *View) flashing() float64 {
	if v.Calm {
		return 0.1
	}
	return 1
}

func (v *View) addSlashes() {
	w := v.sim.World
	v.addSlash(w.Thief.Stab, float64(w.Tick-w.Thief.Struck), ui.Hex(0xc8fff4))
	for _, g := range v.guards {
		if age, swinging := v.swingAge(g); swinging && g.Kind().Costume != "hound" {
			v.addSlash(g.Arms.Ground, age-float64(g.WindUp()), ui.Hex(0xfff0dc))
		}
	}
}

// addSlash draws the crescent that a blade leaves, age ticks after the blow.
func (v *View) addSlash(sector world.Sector, age float64, ink ui.Color) {
	const lifetime, segments = 10, 14
	if age < 0 || age >= lifetime {
		return
	}
	centre := v.Camera.window(mapPixel(sector.Origin).Sub(ui.Pt(0, chestHeight/2)))
	reach := sector.Reach.Tiles() * art.TileSize * v.Camera.zoom
	start, sweep := sector.Facing.Radians()-sector.Spread.Radians(), 2*sector.Spread.Radians()*easeOut((age+1)/4)
	edge := func(t float64) (outer, inner corner) {
		angle, thickness := start+sweep*t, 0.5*math.Sin(t*t*math.Pi)
		return corner{centre.Add(ui.Polar(angle, reach*0.95)), ui.Fade(ink, (0.3+t)*(1-age/lifetime))},
			corner{centre.Add(ui.Polar(angle, reach*(0.92-thickness))), ui.Fade(ink, 0.1)}
	}
	for i := 0.0; i < segments; i++ {
		a, b := edge(i / segments)
		d, c := edge((i + 1) / segments)
		v.mesh.polygon(a, b, c, d)
	}
}

func (v *View) addSparks() {
	const count = 16
	w := v.sim.World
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
			v.addDot(p, math.Ceil(2*(1-age)), ink)
		}
	}
}

func (v *View) addGlow(at ui.Point, radius float64, ink ui.Color) {
	const segments = 12
	centre := v.Camera.window(at)
	rim := func(i float64) corner {
		return corner{centre.Add(ui.Polar(i*2*math.Pi/segments, radius*v.Camera.zoom)), ui.Fade(ink, 0)}
	}
	for i := 0.0; i < segments; i++ {
		v.mesh.polygon(corner{centre, ink}, rim(i), rim(i+1))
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

func (v *View) addDot(at ui.Point, size float64, ink ui.Color) {
	v.mesh.square(v.Camera.window(at), size*v.Camera.zoom, ink)
}
