package view

import (
	"math"

	"offguard/assets/art"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// drawLamps draws a flame on each lamp that burns, and a thread of smoke over each that is out.
func (v *View) drawLamps() {
	const flareTime = 20
	w := v.sim.World
	for _, lamp := range v.near.lamps {
		if !v.Camera.Sees(lamp.Pos, 3*geom.Tile) {
			continue
		}
		i := lamp.index
		at, since := lamp.flame, float64(w.Tick-w.Lamps.All[i].Since)
		if w.Lamps.All[i].Out {
			v.addWisp(at, since)
			continue
		}
		flare := max(0, 1-since/flareTime) * v.flashing()
		v.addGlow(at.Sub(ui.Pt(0, 3)), 13+12*flare, ui.Fade(ui.Gold, 3*(v.flicker(i)-0.86)+flare/2))
		v.drawSprite(v.sprites.flame((int(v.clock)/6+i)%art.FlameFrames), at, 0, untinted)
		if lamp.Lasting && lamp.bare {
			v.drawSprite(v.sprites.cage, at, 0, untinted)
			continue
		}
		for ember := range 2 {
			age := math.Mod(v.clock/90+float64(i)*0.37+float64(ember)/2, 1)
			v.addDot(at.Add(ui.Pt(3*math.Sin(age*7+float64(i+ember)), -6-16*age)), 1, ui.Fade(ui.Gold, 1-age))
		}
	}
}

// addWisp draws the smoke of a wick, which is thick for a moment after it is put out.
func (v *View) addWisp(wick ui.Point, since float64) {
	const puffs, thickTime = 9, 100
	thick := max(0, 1-since/thickTime)
	for i := range puffs {
		age := math.Mod(v.clock/110+float64(i)/puffs, 1)
		size := 1 + age*(1+3*thick)
		at := wick.Add(ui.Pt(4*age*math.Sin(age*6-v.clock/40)-size/2, -2-17*age))
		v.addDot(at, size, ui.Fade(ui.Hex(0xc8cce0), (0.6+0.3*thick)*(1-age)))
	}
	v.addDot(wick.Sub(ui.Pt(0.5, 1)), 1.5, ui.Hex(0xe86030))
}
