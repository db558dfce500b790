package view

import (
	"offguard/game/geom"
	"offguard/game/guard"
	"offguard/game/ui"
	"offguard/game/world"
)

var calmCone = ui.Hex(0xdfe8ff)

// ModeColor is the colour of a guard's cone, label and markers.
func ModeColor(mode guard.Mode) ui.Color {
	return [...]ui.Color{
		guard.Patrol: calmCone, guard.Investigate: ui.Gold, guard.Engage: ui.Red, guard.Search: ui.Amber, guard.Retreat: ui.Hex(0x9db8ff),
	}[mode]
}

// sectorStyle says how to paint the ground that a sector covers.
type sectorStyle struct {
	ink        ui.Color
	near, far  float64 // opacity at the origin and at full reach
	edge       float64 // opacity of the outline
	fill       ui.Color
	fillExtent float64 // how far out, from 0 to 1, fill has spread
}

func (v *View) addSector(sector world.Sector, style sectorStyle) {
	if !v.Camera.sees(sector.Origin, sector.Reach) {
		return
	}
	window := func(p geom.Vec) ui.Point { return v.Camera.window(mapPixel(p)) }
	shade := func(p geom.Vec) corner {
		out := p.Dist(sector.Origin).Tiles() / sector.Reach.Tiles()
		return corner{window(p), ui.Fade(style.ink, style.near+(style.far-style.near)*out)}
	}
	filled := func(p geom.Vec) corner {
		extent := geom.Length(style.fillExtent * float64(sector.Reach))
		return corner{window(sector.Origin.Add(p.Sub(sector.Origin).Limit(extent))), style.fill}
	}
	v.outline = v.sim.World.Outline(v.outline[:0], sector)
	last := sector.Origin
	for _, p := range append(v.outline, sector.Origin) {
		v.mesh.polygon(shade(sector.Origin), shade(last), shade(p))
		if style.fillExtent > 0 {
			v.mesh.polygon(filled(sector.Origin), filled(last), filled(p))
		}
		v.mesh.line(window(last), window(p), 0.7*v.Camera.zoom, ui.Fade(style.ink, style.edge))
		last = p
	}
}

func (v *View) addCones() {
	for _, g := range v.sim.Guards {
		if !g.Body().Alive() {
			continue
		}
		style := sectorStyle{ink: ModeColor(g.Mode.State), near: 0.2, far: 0.08, edge: 0.5}
		if suspicion := float64(g.Senses.Suspicion) / guard.Certain; suspicion < 1 {
			style.fill, style.fillExtent = ui.Fade(ui.Amber, 0.3), suspicion
		}
		v.addSector(g.Cone(), style)
	}
}

// addWindUps marks the ground that each raised sword will hit, filling as the blow comes.
func (v *View) addWindUps() {
	for _, g := range v.sim.Guards {
		if age, swinging := v.swingAge(g); swinging && age <= guard.WindUpTime {
			v.addSector(g.Swing.Ground, sectorStyle{
				ink: ui.Hex(0xff3040), near: 0.3, far: 0.3, edge: 1,
				fill: ui.Fade(ui.Hex(0xff4a3a), 0.6), fillExtent: age / guard.WindUpTime,
			})
		}
	}
}

func (v *View) swingAge(g *guard.Guard) (ticks float64, swinging bool) {
	return float64(v.sim.World.Tick - g.Swing.Began), g.Doing(guard.TaskSwing) != nil
}
