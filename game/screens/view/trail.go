package view

import (
	"slices"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// trail paints what the thief leaves behind him.
type trail struct{ *brush }

// addFootprints presses the thief's trail into snow, for as long as a hound could follow it.
func (t trail) addFootprints() {
	w := t.sim.World
	for i := 1; i < len(w.Scents) && t.mood.Air == art.Snowfall; i++ {
		from, stride := w.Scents[i-1].Pos, w.Scents[i].Pos.Sub(w.Scents[i-1].Pos)
		if stride.Len() > 2*geom.Tile || !t.Camera.Sees(from, 2*geom.Tile) {
			continue
		}
		ink := ui.Fade(ui.Hex(0x202c58), 0.5*min(1, 3*(1-float64(w.Tick-w.Scents[i].Tick)/world.ScentTime)))
		for foot := range int64(2) {
			at := from.Add(stride.Scale(foot, 2)).Add(stride.Right().Scale(2*foot-1, 9))
			if t.level.At(at.Cell()).Floor == levels.Grass {
				t.addDot(mapPixel(at), 2, ink)
				t.addDot(mapPixel(at.Add(stride.Scale(1, 8))), 2, ink)
			}
		}
	}
}

// addScents shows the thief's trail while a hound is near enough to matter.
func (t trail) addScents() {
	w := t.sim.World
	near := func(g *guard.Guard) bool {
		return g.Kind().Costume == "hound" && g.Body().Alive() && t.Camera.Sees(g.Body().Pos, 2*geom.Tile)
	}
	if !slices.ContainsFunc(t.guards, near) {
		return
	}
	for _, scent := range w.Scents {
		ink := ui.Fade(ui.Green, 0.7*(1-float64(w.Tick-scent.Tick)/world.ScentTime))
		for wisp := range 3 {
			phase := float64(scent.Tick) + float64(wisp)*2.1 + t.clock/30
			t.addDot(mapPixel(scent.Pos).Add(ui.Polar(phase, 3)), 1, ink)
		}
	}
}
