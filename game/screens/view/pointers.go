package view

import (
	"fmt"
	"math"

	"offguard/game/words"
	"offguard/overlay/ui"
)

// Arrows to what may be off screen.

// DrawGoal points to the loot or the exit from within bounds, keeps its label clear of what is taken, and returns its room.
func (v *View) DrawGoal(c *ui.Canvas, bounds ui.Rect, taken []ui.Rect) ui.Rect {
	w := v.sim.World
	if !w.ThiefAbout() {
		return ui.Rect{}
	}
	name, ink := words.Capital(v.level.LootName()), ui.Gold
	if w.Thief.HasLoot {
		name, ink = "Exit", ui.Teal
	}
	if at := v.above(w.Thief.Goal(), 1.7+0.1*math.Sin(v.clock/10)); bounds.Contains(at) {
		c.Turned(ui.Dart, at.Add(ui.Pt(0, 1)), 20, math.Pi/2, ui.Night)
		c.Turned(ui.Dart, at, 16, math.Pi/2, ink)
		return ui.Box(at.X-10, at.Y-10, 20, 20+1.7*v.Camera.TileSize())
	}
	tip, at := v.drawEdgeArrow(c, bounds, v.Camera.Point(w.Thief.Goal()), ink)
	arrow := ui.Around(tip, 24, 24)
	label := fmt.Sprintf("%s, %.0f tiles", name, w.Thief.Goal().Dist(w.ThiefPos()).Tiles())
	box, _ := ui.Around(at, c.Measure(label, ui.Bold(12))+14, 20).Nearest(bounds, append(taken, arrow), 2)
	c.Rounded(box, 10, ui.Fade(ui.Night, 0.85))
	c.Centred(label, box.Centre(), ui.Bold(12), ink)
	return box.Union(arrow)
}

// drawEdgeArrow points from the edge of bounds at something outside, and returns its own place and one for its label.
func (v *View) drawEdgeArrow(c *ui.Canvas, bounds ui.Rect, target ui.Point, ink ui.Color) (tip, label ui.Point) {
	inner := bounds.Inset(12)
	from := ui.Around(v.Camera.Point(v.sim.World.ThiefPos()), 0, 0).Inside(inner.Inset(1)).Centre()
	way := target.Sub(from)
	reach := min(
		max((inner.X-from.X)/way.X, (inner.Right()-from.X)/way.X),
		max((inner.Y-from.Y)/way.Y, (inner.Bottom()-from.Y)/way.Y),
	)
	tip, angle := from.Add(way.Mul(reach)), math.Atan2(way.Y, way.X)
	c.Turned(ui.Dart, tip, 24, angle, ui.Night)
	c.Turned(ui.Dart, tip, 18, angle, ink)
	return tip, tip.Sub(ui.Polar(angle, 24))
}
