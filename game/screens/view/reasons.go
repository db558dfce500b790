package view

import (
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// Why a guard has taken notice.

// reasonTime is how long a reason is shown, in ticks.
const reasonTime = 5 * world.Second / 2

// reasonOf says in a few words what a guard has just noticed, and on which tick. It is "" if there is nothing new.
func reasonOf(g *guard.Guard, w *world.World) (reason string, tick int64) {
	spotting := &g.Senses.Spotting
	switch facts := g.Facts(); {
	case !facts.Tracking.Value && facts.Visible.Value:
		return "sees you " + exposure(w.Thief.Light, w.Thief.Gait), w.Tick
	case !facts.Tracking.Value:
		reason, tick = g.Noticed()
	case spotting.Hiding:
		reason, tick = "found you hiding", spotting.Tick
	case spotting.Struck:
		reason, tick = "felt your blow", spotting.Tick
	default:
		reason, tick = "saw you "+exposure(spotting.Light, spotting.Gait), spotting.Tick
	}
	if w.Tick-tick >= reasonTime {
		return "", 0
	}
	return reason, tick
}

// exposure names what does most to give the thief away.
func exposure(light int, gait world.Gait) string {
	switch {
	case light >= world.LitFrom:
		return "in the light"
	case gait == world.Sprinting:
		return "running"
	default:
		return "even in shadow"
	}
}

// drawReason puts a guard's reason beside his badge, on the side away from the thief if there is room.
func (v *View) drawReason(c *ui.Canvas, g *guard.Guard, badge ui.Point, bounds ui.Rect, taken []ui.Rect) []ui.Rect {
	const fadeTime = 15
	w, font := v.sim.World, ui.Bold(11)
	reason, tick := reasonOf(g, w)
	if reason == "" {
		return taken
	}
	opacity, width := float64(reasonTime-(w.Tick-tick))/fadeTime, c.Measure(reason, font)+12
	aside := ui.Pt(width/2+14, 0)
	if badge.X < v.Camera.Point(w.ThiefPos()).X {
		aside.X = -aside.X
	}
	if box := ui.Around(badge.Add(aside), width, 17); box != box.Inside(bounds) {
		aside.X = -aside.X
	}
	box, fits := ui.Around(badge.Add(aside), width, 17).Placed(bounds, taken, 2)
	if !fits {
		return taken
	}
	c.Rounded(box, 8, ui.Fade(ui.Night, 0.85*min(1, opacity)))
	c.Centred(reason, box.Centre(), font, ui.Fade(ui.Gold, opacity))
	return append(taken, box)
}

// drawLeads joins each guard who has just been drawn by something to where it was.
func (v *View) drawLeads(c *ui.Canvas) {
	for _, g := range v.guards {
		lead := &g.Facts().Lead
		age := float64(v.sim.World.Tick-lead.Updated) / reasonTime
		if g.Body().Alive() && g.Mode() == guard.Investigate && lead.Value.Known && age < 1 && v.Camera.Sees(lead.Value.Pos, 8*geom.Tile) {
			at, ink := v.Camera.Point(lead.Value.Pos), ui.Fade(ui.Gold, 2*(1-age))
			c.Dots(at, v.Camera.Point(g.Body().Pos), 10, 3, 12, ui.Fade(ink, 0.7))
			c.Mark(ui.Ring, at, 18, ink)
		}
	}
}

// queueGhost shows where the hunters last saw the thief, once none of them can see him.
func (v *View) queueGhost() {
	const lifetime, fadeTime = 8 * world.Second, world.Second
	w, newest := v.sim.World, int64(world.LongAgo)
	var place geom.Vec
	for _, g := range v.guards {
		facts := g.Facts()
		switch {
		case !g.Body().Alive():
		case facts.Tracking.Value && facts.Visible.Value:
			return
		case g.Senses.Spotting.Happened && g.InCombat() && facts.LastKnown.Value.Known && facts.LastKnown.Updated > newest:
			newest, place = facts.LastKnown.Updated, facts.LastKnown.Value.Pos
		}
	}
	if left := lifetime - (w.Tick - newest); left > 0 && w.ThiefAbout() && !place.Within(w.ThiefPos(), geom.Tile) {
		ghost := standing{depth: mapPixel(place).Y, sprite: v.sprites.ghost, at: mapPixel(place).Add(ui.Pt(0, 2))}
		ghost.tint.ScaleAlpha(0.75 * min(1, float32(left)/fadeTime))
		v.queue = append(v.queue, ghost)
	}
}
