package view

import (
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// throws paints what is thrown or shot, and where it would land.
type throws struct{ *noises }

// flight returns a throw's place in the air, in map pixels, a fraction t of the way.
func flight(from, to geom.Vec, t float64) ui.Point {
	a, b := mapPixel(from), mapPixel(to)
	height := chestHeight*(1-t) + t*(1-t)*b.Sub(a).Len()*0.7
	return a.Add(b.Sub(a).Mul(t)).Sub(ui.Pt(0, height))
}

func (th throws) drawMissiles() {
	w := th.sim.World
	for _, m := range w.Missiles.All {
		sprite := th.sprites.item[m.Item]
		if m.Item == world.Pebble {
			sprite = th.sprites.pebble
		}
		th.drawSprite(sprite, flight(m.From, m.To, float64(w.Tick-m.Thrown)/float64(m.Lands-m.Thrown)), 0, untinted)
	}
	for _, bolt := range w.Bolts.All {
		th.drawSprite(th.sprites.bolt, mapPixel(bolt.Pos).Sub(ui.Pt(0, chestHeight)), bolt.End.Sub(bolt.Pos).Angle().Radians(), untinted)
	}
}

// drawSmoke puts a puff on every tile that a cloud hides.
func (th throws) drawSmoke() {
	const reach, growTime, thinTime = 3, 10, 50
	w := th.sim.World
	for _, cloud := range w.Clouds {
		if !th.Camera.Sees(cloud.Pos, (reach+2)*geom.Tile) {
			continue
		}
		age := float64(w.Tick - cloud.Tick)
		shade := th.tint(w.Lamps.Light(cloud.Pos), 0.4)
		shade.ScaleAlpha(float32(0.62 * min(1, 0.3+(world.CloudTime-age)/thinTime)))
		x, y := cloud.Pos.Cell()
		for i := range (2*reach + 1) * (2*reach + 1) {
			if centre := geom.Centre(x+i%(2*reach+1)-reach, y+i/(2*reach+1)-reach); w.Terrain.InCloud(cloud, centre) {
				out := mapPixel(centre).Sub(mapPixel(cloud.Pos)).Mul(easeOut((age + 1) / growTime))
				th.drawSprite(th.sprites.puff(i%3), mapPixel(cloud.Pos).Add(out).Add(ui.Polar(age/25+float64(i*i), 2.5)), 0, shade)
			}
		}
	}
}

// drawAim shows where a throw would land, and, while one is held, how far it would reach.
func (th throws) drawAim(c *ui.Canvas, aim Aim) {
	w, holding := th.sim.World, aim.Holding != world.Nothing
	if !w.ThiefAbout() || w.Bodies[world.ThiefBody].Hideout != 0 || !aim.ByMouse && !holding {
		return
	}
	item, landing, ink := aim.Holding, w.Missiles.Landing(aim.Offset), ui.Fade(ui.Teal, 0.3)
	if holding && w.Thief.Wait(item) == 0 && w.Thief.Stock[item] > 0 {
		ink = ui.Teal
		for t := 0.12; t < 0.95; t += 0.07 {
			c.Mark(ui.Disc, th.Camera.window(flight(w.ThiefPos(), landing, t)).Mul(1/c.Scale()), 3, ink)
		}
	}
	centre, radius := th.Camera.Point(landing), item.Radius()
	c.Mark(ui.Ring, centre, 13, ui.Fade(ui.Teal, 0.85))
	c.Mark(ui.Disc, centre, 3, ui.Teal)
	switch {
	case !holding:
	case item == world.Pebble:
		th.survey(w.Noises.WouldReach(landing, radius))
		for _, tile := range th.earshot.tiles {
			th.addBorder(tile, ui.Fade(ink, 0.8), false)
		}
		th.mesh.draw(th.screen)
	default:
		const dots = 36
		for i := range dots {
			if p := landing.Add((geom.Angle(i) * 10 * geom.Degree).Vec(radius)); w.Terrain.InSight(landing, p) {
				c.Mark(ui.Disc, th.Camera.Point(p), 2.5, ink)
			}
		}
	}
}
