package view

import (
	"math"

	"offguard/assets/art"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// drawLamps draws a flame on each lamp that burns, and a thread of smoke over each that is out.
func (e effects) drawLamps() {
	const flareTime = 20
	w := e.sim.World
	for _, lamp := range e.near.lamps {
		if !e.Camera.Sees(lamp.Pos, 3*geom.Tile) {
			continue
		}
		i := lamp.index
		at, since := lamp.flame, float64(w.Tick-w.Lamps.All[i].Since)
		if w.Lamps.All[i].Out {
			e.addWisp(at, since)
			continue
		}
		flare := max(0, 1-since/flareTime) * e.flashing()
		e.addGlow(at.Sub(ui.Pt(0, 3)), 13+12*flare, ui.Fade(ui.Gold, 3*(e.flicker(i)-0.86)+flare/2))
		e.drawSprite(e.sprites.flame((int(e.clock)/6+i)%art.FlameFrames), at, 0, untinted)
		if lamp.Lasting && lamp.bare {
			e.drawSprite(e.sprites.cage, at, 0, untinted)
			continue
		}
		for ember := range 2 {
			age := math.Mod(e.clock/90+float64(i)*0.37+float64(ember)/2, 1)
			e.addDot(at.Add(ui.Pt(3*math.Sin(age*7+float64(i+ember)), -6-16*age)), 1, ui.Fade(ui.Gold, 1-age))
		}
	}
}

// addWisp draws the smoke of a wick, which is thick for a moment after it is put out.
func (e effects) addWisp(wick ui.Point, since float64) {
	const puffs, thickTime = 9, 100
	thick := max(0, 1-since/thickTime)
	for i := range puffs {
		age := math.Mod(e.clock/110+float64(i)/puffs, 1)
		size := 1 + age*(1+3*thick)
		at := wick.Add(ui.Pt(4*age*math.Sin(age*6-e.clock/40)-size/2, -2-17*age))
		e.addDot(at, size, ui.Fade(ui.Hex(0xc8cce0), (0.6+0.3*thick)*(1-age)))
	}
	e.addDot(wick.Sub(ui.Pt(0.5, 1)), 1.5, ui.Hex(0xe86030))
}
