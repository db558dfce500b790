package view

import (
	"cmp"

	"offguard/assets/art"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

var (
	calmCone = ui.Hex(0xdfe8ff)
	danger   = ui.Hex(0xff2a3a)
)

// ModeColor is the colour of a guard's cone, label and markers.
func ModeColor(mode guard.Mode) ui.Color {
	return [...]ui.Color{
		guard.Patrol: calmCone, guard.Investigate: ui.Gold, guard.Engage: ui.Red, guard.Search: ui.Amber, guard.Retreat: ui.Hex(0x9db8ff),
	}[mode]
}

// markings paints what the guards mark on the ground: their cones, their attacks and their wounds.
type markings struct {
	*brush
	outline []geom.Vec
}

// sectorStyle says how to paint the ground that a sector covers.
type sectorStyle struct {
	ink        ui.Color
	near, far  float64  // opacity at the origin and at full reach
	edge       float64  // opacity of the outline
	rim        ui.Color // its colour, if that is not ink
	fill       ui.Color
	fillExtent float64 // how far out, from 0 to 1, fill has spread
}

func (m *markings) addSector(sector world.Sector, style sectorStyle) {
	if !scaled(sector.Bounds(), art.TileSize).Overlaps(m.Camera.visible(0)) {
		return
	}
	window := func(p geom.Vec) ui.Point { return m.Camera.window(mapPixel(p)) }
	shade := func(p geom.Vec) corner {
		out := p.Dist(sector.Origin).Tiles() / sector.Reach.Tiles()
		return corner{window(p), ui.Fade(style.ink, style.near+(style.far-style.near)*out)}
	}
	filled := func(p geom.Vec) corner {
		extent := geom.Length(style.fillExtent * float64(sector.Reach))
		return corner{window(sector.Origin.Add(p.Sub(sector.Origin).Limit(extent))), style.fill}
	}
	m.outline = m.sim.World.Terrain.Outline(m.outline[:0], sector)
	apex, rim := shade(sector.Origin), ui.Fade(cmp.Or(style.rim, style.ink), style.edge)
	last, from := sector.Origin, apex
	for _, p := range append(simplified(m.outline), sector.Origin) {
		to := shade(p)
		m.mesh.polygon(apex, from, to)
		if style.fillExtent > 0 {
			m.mesh.polygon(filled(sector.Origin), filled(last), filled(p))
		}
		m.mesh.edge(from.at, to.at, 0.9*m.Camera.zoom, rim)
		last, from = p, to
	}
}

// simplified drops, in place, the points that bend a line by too little to see. Thin triangles are costly.
func simplified(line []geom.Vec) []geom.Vec {
	const unseen = int64(geom.Tile / 96)
	kept := line[:0]
	for i, p := range line {
		if i > 0 && i < len(line)-1 {
			from := kept[len(kept)-1]
			chord, way := line[i+1].Sub(from), p.Sub(from)
			if bend, along := chord.Cross(way), chord.Dot(way); max(bend, -bend) < unseen*int64(chord.Len()) && along >= 0 && along <= chord.Dot(chord) {
				continue
			}
		}
		kept = append(kept, p)
	}
	return kept
}

func (m *markings) addCones() {
	for _, g := range m.guards {
		if !g.CanSee() {
			continue
		}
		style := sectorStyle{ink: ModeColor(g.Mode()), near: 0.24, far: 0.11, edge: 0.7}
		if g.Mode() == guard.Engage {
			style.near, style.far = 0.12, 0.08 // so that a wind-up's mark stands out
		}
		if suspicion := float64(g.Senses.Suspicion) / guard.Certain; suspicion < 1 {
			style.fill, style.fillExtent = ui.Fade(ui.Amber, 0.3), suspicion
		}
		m.addSector(g.Cone(), style)
	}
}

// addWindUps marks the ground that each raised sword will hit, filling as the blow comes.
func (m *markings) addWindUps() {
	for _, g := range m.guards {
		if age, swinging := m.swingAge(g); swinging && age <= float64(g.WindUp()) {
			m.addSector(g.Arms.Ground, sectorStyle{
				ink: danger, near: 0.45, far: 0.45, edge: 1, rim: ui.Bright,
				fill: ui.Fade(danger, 0.75), fillExtent: age / float64(g.WindUp()),
			})
		} else if g.Doing(guard.TaskAim) != nil {
			m.addLane(g.Arms.Ground, age/guard.AimTime)
		}
	}
}

// addLane marks the strip in which a bolt will hit.
func (m *markings) addLane(lane world.Sector, readiness float64) {
	end, side := m.sim.World.Terrain.LaneEnd(lane), (lane.Facing + geom.South).Vec(world.BoltWidth)
	strip := func(side geom.Vec, ink ui.Color) (corners [4]corner) {
		for i, p := range [...]geom.Vec{lane.Origin.Add(side), end.Add(side), end.Sub(side), lane.Origin.Sub(side)} {
			corners[i] = corner{m.Camera.window(mapPixel(p)), ink}
		}
		m.mesh.polygon(corners[:]...)
		return corners
	}
	strip(side.Scale(int64(100*readiness), 100), ui.Fade(danger, 0.5))
	corners := strip(side, ui.Fade(danger, 0.3))
	for i := range corners {
		m.mesh.line(corners[i].at, corners[(i+1)%len(corners)].at, 0.7*m.Camera.zoom, ui.Bright)
	}
}

// addWounds puts what is left of each hurt guard's health on the floor at his feet, where it covers nobody and lies under the marks.
func (m *markings) addWounds() {
	const pip, most = 3, 10
	for _, g := range m.guards {
		health, full := g.Body().Health, g.Kind().Health
		if health >= full || !g.Body().Alive() {
			continue
		}
		pips := min(full, most)
		for i := range pips {
			at := mapPixel(g.Body().Pos).Add(ui.Pt(pip*(float64(i)-float64(pips)/2), 5))
			if m.addDot(at.Sub(ui.Pt(0.5, 0.5)), pip+0.5, ui.Night); i*full < health*pips {
				m.addDot(at, pip-0.5, ui.Red)
			}
		}
	}
}
